"""One open page, as the room knows it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tutorial.results.gradebook.pasting import Lines
from tutorial.results.name_list import NameList
from tutorial.screen.protocol import State

from .storage.store import ClassStore

Role: TypeAlias = Literal["pupil", "board", "desk"]

MOST_A_SECOND, MOST_AT_ONCE = 15, 40  # Messages from one page. A held key sends about as many.


@dataclass(eq=False)
class Visitor:
    role: Role
    language: str
    came_by: str  # The server's address, as this page knows it.
    device: str = ""  # A pupil's.
    key: str = ""  # With which the desk or the board was opened. A pupil's socket has one too.
    opened: float = 0  # When a pupil's tab was. It can do nothing once "Not me" has been said in another.
    wake: Callable[[], None] = lambda: None  # Called when its view may have changed.
    state: State | None = None  # Until then, its view.
    panel: str = ""  # The action that opened what this page has in front of it, such as "person 3".
    looks_at: int = 0  # The class that the desk's panel is about, if it is not the live one.
    period: str = ""  # Of its results, or the lesson whose homework it shows.
    behind: str = ""  # The panel from which a pupil's was opened.
    typed: str = ""  # A pupil's name, while she is asked whether it is hers.
    names: NameList = field(default_factory=NameList)  # A list that the desk has pasted, and not yet added.
    left_out: dict[str, Lines] = field(default_factory=dict)  # Deleted lines that its last paste held.
    remark: str = ""  # Why its last action did nothing.
    news: str = ""  # What its last action did, where that does not show.
    allowance: float = MOST_AT_ONCE
    heard: float = 0

    def may_speak(self, now: float) -> bool:
        self.allowance = min(MOST_AT_ONCE, self.allowance + max(0, now - self.heard) * MOST_A_SECOND)
        self.heard = now
        if self.allowance < 1:
            return False
        self.allowance -= 1
        return True

    def class_in(self, store: ClassStore) -> int:
        return self.looks_at if self.looks_at in store.classes else store.live.number

    def open_panel(self, action: str) -> None:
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
        self.panel = self.behind

    def close_panel(self) -> None:
        self.panel, self.looks_at, self.period, self.behind, self.typed = "", 0, "", "", ""

    def refresh(self) -> None:
        self.state = None
        self.wake()
