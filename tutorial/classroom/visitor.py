"""A visitor is one open page of a live class."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tutorial.results.gradebook.pasting import LeftOut
from tutorial.results.name_list import NameList
from tutorial.screen.protocol import State

from .storage.store import ClassStore

Role: TypeAlias = Literal["pupil", "board", "desk"]

# How many messages one page may send in a second, and in one burst. A held key sends about as many.
MOST_MESSAGES_A_SECOND, MOST_MESSAGES_AT_ONCE = 15, 40


@dataclass(eq=False)
class Visitor:
    """A visitor holds what the server knows of one open page. None of it is stored."""

    role: Role
    language: str
    came_by: str  # The server's address, as this page knows it.
    device: str = ""  # The hash that identifies a pupil's browser. It is empty for the teacher's pages.
    key: str = ""  # The key with which the desk or the board was opened. A pupil's socket has one too.
    # When a pupil's tab was opened. The tab can do nothing once "Not me" has been said later in another.
    opened: float = 0
    wake: Callable[[], None] = lambda: None  # What to call when the page's view may have changed.
    state: State | None = None  # The page's view, or None if it must be drawn again.
    panel: str = ""  # The action that opened the page's panel, such as "person 3", or "".
    looks_at: int = 0  # The number of the class that the desk's panel is about, or 0 for the live one.
    period: str = ""  # The period whose results the desk shows, or the lesson whose homework it shows.
    behind: str = ""  # The panel to go back to when the desk closes its panel about one pupil.
    typed: str = ""  # The name that a pupil typed, while she is asked whether she is the pupil of that name.
    names: NameList = field(default_factory=NameList)  # A list that the desk has pasted, and not yet added.
    # The hand-in lines that the desk's last paste left out because they had been deleted.
    left_out: dict[str, LeftOut] = field(default_factory=dict)
    remark: str = ""  # Why the page's last action did nothing.
    news: str = ""  # What the page's last action did, where that does not show.
    allowance: float = MOST_MESSAGES_AT_ONCE  # How many more messages the page may send at once.
    heard: float = 0  # When the page last sent a message, in seconds since the epoch.

    def spend_allowance(self, now: float) -> bool:
        """Count one message against the page's allowance. Return False if it is sending too fast."""
        self.allowance = min(
            MOST_MESSAGES_AT_ONCE, self.allowance + max(0, now - self.heard) * MOST_MESSAGES_A_SECOND
        )
        self.heard = now
        if self.allowance < 1:
            return False
        self.allowance -= 1
        return True

    def class_in(self, store: ClassStore) -> int:
        """Return the number of the class that this page is looking at, which is the live one by default."""
        return self.looks_at if self.looks_at in store.classes else store.live.number

    def open_panel(self, action: str) -> None:
        """Carry out an action that opens, changes or closes this page's panel.

        The action that opened a panel closes it when it is sent again.
        """
        match action.split():
            case ("dismiss",) if self.panel.startswith("person"):
                self.close_person()
            case ("dismiss" | "fill",):
                self.close_panel()
            case _ if action == self.panel:
                self.close_panel()
            case "set", "period", period:
                self.period = period
            case "set", "class", number:
                self.open_panel(f"results {number}")
            case "results" | "class" | "list" | "homework", number:
                self.panel, self.looks_at, self.names, self.left_out = action, int(number), NameList(), {}
                self.period = self.period if self.behind == action else ""
                self.behind = action
            case "person" | "confirm", *_rest:
                self.panel = action
            case _:
                self.close_panel()
                self.panel = action

    def close_person(self) -> None:
        """Close the panel about one pupil, and go back to the panel from which it was opened."""
        self.panel = self.behind

    def close_panel(self) -> None:
        self.panel, self.looks_at, self.period, self.behind, self.typed = "", 0, "", "", ""

    def refresh(self) -> None:
        """Discard this page's view, and wake its socket to send a new one."""
        self.state = None
        self.wake()
