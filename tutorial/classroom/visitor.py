"""One open page, as the room knows it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tutorial.screen.protocol import State

Role: TypeAlias = Literal["pupil", "board", "desk"]

MOST_A_SECOND, MOST_AT_ONCE = 15, 40  # Messages from one page. A held key sends about as many.


@dataclass(eq=False)
class Visitor:
    role: Role
    language: str
    came_by: str  # The server's address, as this page knows it.
    device: str = ""  # A pupil's.
    key: str = ""  # With which the desk or the board was opened.
    wake: Callable[[], None] = lambda: None  # Called when its view may have changed.
    state: State | None = None  # Until then, its view.
    panel: str = ""  # The action that opened what this page has in front of it, such as "person 3".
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

    def refresh(self) -> None:
        self.state = None
        self.wake()
