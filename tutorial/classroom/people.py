"""The pupils of a class, and which of them have a page open."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cangkul.notation import fold
from tutorial.lessons.scoring import Mark, mark_of
from tutorial.screen.faces import FACES, animal

from .lessons.place import Place
from .work import History, Work

LATELY = 120  # Seconds for which a locked phone still counts as in the room.


@dataclass(eq=False)
class Pupil:
    id: int
    name: str
    work: Work  # In the class's latest meeting.
    known_as: list[str] = field(default_factory=list)  # Other names that she may type. Ani 2 has "Ani".
    face: str = ""  # If she has chosen one.
    device: str = ""  # A hash of the secret in the browser that she had last.
    came: bool = False  # To the latest meeting.
    present: bool = False  # She came, and has not said "Not me" since.
    removed: bool = False
    in_doubt: bool = False  # The desk is asked who she is.
    actions: int = 0  # How many she has made at her own pace.
    active: float = 0  # When she last got further.
    item: str = ""  # The lesson that she is in.
    places: dict[str, Place] = field(default_factory=dict)
    draft: dict[str, list[str]] = field(default_factory=dict)  # Cards marked for a ballot, and not handed in.
    last_device: str = ""  # The one on which she has said "Not me".
    senders: list[str] = field(default_factory=list)  # Of the hand-in lines that are hers.
    is_from_a_line: bool = False  # A line added her, and she is on no list.
    past: History = field(default_factory=History)
    merges: tuple["Merge", ...] = ()  # Oldest first.

    @property
    def head(self) -> str:
        return animal(self.face or FACES[(self.id - 1) % len(FACES)])

    @property
    def works(self) -> list[Work]:
        """The earliest first."""
        return sorted([*self.past.works, *([self.work] if self.came else [])], key=lambda work: work.when)

    def set_works(self, works: Iterable[Work]) -> None:
        by_meeting, when = {work.when: work for work in works}, self.work.when
        self.came = when in by_meeting
        self.work = by_meeting.pop(when, Work(when)).copy()
        if tuple(by_meeting.values()) != self.past.works:
            self.past = History(by_meeting.values())

    def answers_to(self, typed: str) -> bool:
        return fold(typed) in map(fold, [self.name, *self.known_as])

    def mark(self, item: str, step: str) -> Mark:
        """In the latest meeting."""
        return mark_of(self.work.outcomes.get(item, {}).get(step, ""))

    def outcomes(self, item: str) -> dict[str, str]:
        """Those that her lesson goes by, which may have begun in an earlier meeting."""
        carried, own = self.past.carried(item), self.work.outcomes.get(item, {})
        return carried | {step: carried.get(step, "") + letters for step, letters in own.items()}

    def stars(self, item: str, step: str) -> int:
        earlier = self.past.marks.get(item, {}).get(step)
        return max(self.mark(item, step).stars, earlier.stars if earlier else 0)


class Merge(NamedTuple):
    """Another row that has become a part of a pupil's, with all that is needed to take it out again."""

    when: float  # The meeting in which that was done.
    is_claim: bool  # Someone typed her name, and said that it was hers.
    took_phone: bool  # The pupil went on with the other row's phone.
    other: Pupil
    before: Pupil  # She herself, with her work in those meetings alone that the other came to.


class Presence:
    """Which devices have a page open. It is not stored."""

    def __init__(self) -> None:
        self.pages: Counter[str] = Counter()
        self.left: dict[str, float] = {}

    def is_here(self, pupil: Pupil) -> bool:
        return pupil.present and self.pages[pupil.device] > 0

    def was_here(self, pupil: Pupil, now: float) -> bool:
        left = self.left.get(pupil.device)
        return self.is_here(pupil) or (pupil.present and left is not None and now - left < LATELY)
