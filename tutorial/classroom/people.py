"""This module describes the pupils of a class, and tracks which of them have a page open."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cangkul.notation import fold
from tutorial.lessons.scoring import Mark, mark_of
from tutorial.screen.faces import FACES, animal

from .lessons.place import Place
from .work import History, Work

LOCKED_PHONE_GRACE_SECONDS = 120  # How long a locked phone still counts as in the room.


@dataclass(eq=False)
class Pupil:
    """A pupil is one row of a class, with her phone and her work. Her fields are stored."""

    id: int
    name: str
    work: Work  # Her work in the class's latest meeting.
    known_as: list[str] = field(default_factory=list)  # Other names that she may type. Ani 2 has "Ani".
    face: str = ""  # The face that she has chosen, or "".
    device: str = ""  # A hash of the secret in the browser that she had last.
    came: bool = False  # Whether she came to the latest meeting.
    present: bool = False  # Whether she came and has not said "Not me" since.
    removed: bool = False
    in_doubt: bool = False  # Whether the desk is asked who she is, because her name is like another's.
    actions: int = 0  # How many actions she has taken at her own pace.
    # When she arrived or last made progress at her own pace, in seconds since 1970. A slip or a vote is not progress.
    active: float = 0
    item: str = ""  # The key of the assignment that she is in.
    places: dict[str, Place] = field(default_factory=dict)  # Her place in each assignment, by its key.
    # The cards that she has marked and not handed in, by ballot.
    draft: dict[str, list[str]] = field(default_factory=dict)
    last_device: str = ""  # The device on which she last said "Not me".
    senders: list[str] = field(default_factory=list)  # The senders of the hand-in lines that are hers.
    is_from_a_line: bool = False  # Whether a hand-in line added her, and she is on no list of names.
    past: History = field(default_factory=History)  # Her work in earlier meetings.
    merges: tuple["Merge", ...] = ()  # The rows that were merged into hers, oldest first.

    @property
    def head(self) -> str:
        """Return the animal's head that stands for this pupil: the one she chose, or one picked by her id."""
        return animal(self.face or FACES[(self.id - 1) % len(FACES)])

    @property
    def works(self) -> list[Work]:
        """Return this pupil's work in each meeting that she came to, the earliest first."""
        latest = [self.work] if self.came else []
        return sorted([*self.past.works, *latest], key=lambda work: work.when)

    def set_works(self, works: Iterable[Work]) -> None:
        """Replace this pupil's work in every meeting, and set `came` by whether any is from the latest."""
        by_meeting, when = {work.when: work for work in works}, self.work.when
        self.came = when in by_meeting
        self.work = by_meeting.pop(when, Work(when)).copy()
        if tuple(by_meeting.values()) != self.past.works:
            self.past = History(by_meeting.values())

    def answers_to(self, typed: str) -> bool:
        """Return whether a typed name is this pupil's name, or one of her other names."""
        return fold(typed) in map(fold, [self.name, *self.known_as])

    def mark(self, item: str, step: str) -> Mark:
        """Return this pupil's mark for a step of an assignment, in the latest meeting alone."""
        return mark_of(self.work.outcomes.get(item, {}).get(step, ""))

    def outcomes(self, item: str) -> dict[str, str]:
        """Return the outcomes of this pupil's present run through an assignment, by step id.

        The run may have begun in an earlier meeting.
        """
        carried, latest = self.past.carried(item), self.work.outcomes.get(item, {})
        return carried | {step: carried.get(step, "") + letters for step, letters in latest.items()}

    def stars(self, item: str, step: str) -> int:
        """Return this pupil's stars for a step: the better of the latest meeting's and the earlier ones'."""
        earlier = self.past.marks.get(item, {}).get(step)
        return max(self.mark(item, step).stars, earlier.stars if earlier else 0)


class Merge(NamedTuple):
    """A merge records that another row became part of a pupil's, with all that is needed to undo it."""

    when: float  # The start of the meeting in which the merge was made.
    is_claim: bool  # Whether it came of someone typing the pupil's name and claiming to be her.
    took_phone: bool  # Whether the pupil went on with the other row's phone.
    other: Pupil  # The other row, as it was before the merge.
    before: Pupil  # The pupil before the merge. Her history has only the meetings that the other came to.


class Presence:
    """A presence tracks which devices have a page open. It is not stored."""

    def __init__(self) -> None:
        self.pages: Counter[str] = Counter()  # How many pages are open, by device.
        self.left: dict[str, float] = {}  # When a page last closed, by device.

    def is_here(self, pupil: Pupil) -> bool:
        """Return whether a pupil is present and has a page open."""
        return pupil.present and self.pages[pupil.device] > 0

    def was_here_lately(self, pupil: Pupil, now: float) -> bool:
        """Return whether a pupil is here, or is present and had a page open a short while ago."""
        left = self.left.get(pupil.device)
        return self.is_here(pupil) or (
            pupil.present and left is not None and now - left < LOCKED_PHONE_GRACE_SECONDS
        )
