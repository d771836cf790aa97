"""The pupils of a class, and which of them are here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from cangkul import GameError
from cangkul.notation import MAX_NAME, check_name, fold, tidy
from tutorial.lessons.scoring import Mark, mark_of

from .lessons.place import Place

MOST_PUPILS = 500
LATELY = 120  # Seconds for which a locked phone still counts as in the room.


@dataclass(eq=False)
class Pupil:
    id: int
    name: str
    device: str  # A hash of the secret that her browser holds.
    removed: bool = False
    actions: int = 0  # How many she has made at her own pace.
    active: float = 0  # When she last got further.
    item: str = ""  # The lesson that she is in.
    places: dict[str, Place] = field(default_factory=dict)
    outcomes: dict[str, dict[str, str]] = field(default_factory=dict)  # By lesson, and by step.
    finished: list[str] = field(default_factory=list)
    votes: dict[str, list[str]] = field(default_factory=dict)  # By ballot.
    draft: dict[str, list[str]] = field(default_factory=dict)  # Cards marked for a ballot, and not handed in.
    games: int = 0
    wins: int = 0

    def mark(self, item: str, step: str) -> Mark:
        return mark_of(self.outcomes.get(item, {}).get(step, ""))


class Presence:
    """Which devices have a page open. It is not stored."""

    def __init__(self) -> None:
        self.pages: Counter[str] = Counter()
        self.left: dict[str, float] = {}

    def is_here(self, pupil: Pupil) -> bool:
        return self.pages[pupil.device] > 0

    def was_here(self, pupil: Pupil, now: float) -> bool:
        return self.is_here(pupil) or (pupil.device in self.left and now - self.left[pupil.device] < LATELY)


def free_name(typed: str, taken: Iterable[str]) -> str:
    """A name that obeys the engine's rule. A second Ani becomes Ani 2."""
    name, folded = tidy(typed), set(map(fold, taken))
    if not fold(name):
        raise GameError("Type a name first.")
    check_name(name)
    free, count = name, 1
    while fold(free) in folded:
        count += 1
        free = f"{name[: MAX_NAME - len(str(count)) - 1].rstrip()} {count}"
    return free
