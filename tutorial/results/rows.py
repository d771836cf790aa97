"""What results are made of: a row for each pupil, with her marks over one occasion or several."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tutorial.actions.outcomes import StepOutline
from tutorial.lessons.scoring import FULL_STARS, FirstTry, Mark, mark_of

Outcomes: TypeAlias = Mapping[str, Mapping[str, str]]  # Of one occasion: the letters, by lesson and by step.


class StepMarks(NamedTuple):
    earliest: Mark = Mark()
    latest: FirstTry = ""  # Her first try on the latest occasion, if there was more than one.
    stars: int = 0  # The most that it has earned on any.

    @property
    def is_right_now(self) -> bool:
        if self.latest:
            return self.latest == "right"
        return self.earliest.first == "right" or self.earliest.stars < self.stars == FULL_STARS


Marks: TypeAlias = dict[str, dict[str, StepMarks]]  # By lesson, and by step.
NO_MARKS = StepMarks()


@lru_cache(maxsize=4096)  # A term has tens of thousands, and few that differ.
def _with_later(marks: StepMarks, letters: str) -> StepMarks:
    mark = mark_of(letters)
    if not marks.earliest.first:
        return StepMarks(mark, "", mark.stars)
    return StepMarks(
        marks.earliest, mark.first if mark.was_tried else marks.latest, max(marks.stars, mark.stars)
    )


def marks_over(occasions: Iterable[Outcomes], earlier: Marks | None = None) -> Marks:
    """The occasions are given in the order in which they happened."""
    marks = {lesson: dict(steps) for lesson, steps in (earlier or {}).items()}
    for outcomes in occasions:
        for lesson, steps in outcomes.items():
            known = marks.setdefault(lesson, {})
            for step, letters in steps.items():
                known[step] = _with_later(known.get(step, NO_MARKS), letters)
    return marks


class Vote(NamedTuple):
    """A pupil's part in a question that was put to the class. None where she did not vote."""

    lesson: str
    step: str
    at_first: bool | None  # Whether she was right in the class's first vote.
    later: bool | None  # And in her last of the later ones.


class ResultLesson(NamedTuple):
    key: str
    title: str
    steps: Sequence[StepOutline]  # Empty for one that the course no longer has.
    replaced: Sequence[StepOutline] = ()  # Steps of its earlier editions. They count in no total.
    is_on_the_desk: bool = False  # So its steps can be put on the board.


@dataclass
class ResultRow:
    name: str
    action: str  # It opens her own row.
    marks: Marks
    finished: int = 0  # Lessons.
    occasions: int = 0  # On which she came, or handed something in.
    votes: list[Vote] = field(default_factory=list)
    games: int = 0
    wins: int = 0
    replaced: Marks = field(default_factory=dict)  # Her marks on steps that their lessons no longer have.
    # For homework: the steps of the editions that she did, by lesson; and the lessons that she has not handed in.
    steps_set: Mapping[str, Collection[str]] = field(default_factory=dict)
    owed: Sequence[str] = ()

    @property
    def is_blank(self) -> bool:
        """Whether she has no marks, and did not come to a meeting either."""
        return not self.marks and (not self.occasions or bool(self.steps_set))

    def with_replaced_apart(self, lessons: Iterable[ResultLesson]) -> "ResultRow":
        """Return this row with its marks on replaced steps moved out of those that count."""
        marks, replaced = dict(self.marks), {}
        for lesson in (each for each in lessons if each.steps and each.key in marks):
            own = marks[lesson.key]
            if gone := own.keys() - {step.id for step in lesson.steps}:
                replaced[lesson.key] = {step: own[step] for step in gone}
                marks[lesson.key] = {step: own[step] for step in own if step not in gone}
        return replace(self, marks=marks, replaced=replaced)

    def was_asked(self, lesson: str, step: str) -> bool:
        """Return False only if she did an edition of the lesson that lacks this step."""
        return step in self.steps_set[lesson] if self.steps_set.get(lesson) else True

    def score(self, lesson: ResultLesson) -> tuple[int, int]:
        """Return how many steps were right at the first try, and how many she was asked. An unknown try is in neither."""
        asked = [step for step in lesson.steps if step.is_asked and self.was_asked(lesson.key, step.id)]
        firsts = [self.at(lesson.key, step.id).earliest.first for step in asked]
        return firsts.count("right"), sum(first not in ("seen", "unknown") for first in firsts)

    def at(self, lesson: str, step: str) -> StepMarks:
        return self.marks.get(lesson, {}).get(step, NO_MARKS)

    def step_marks(self, lesson: str | None = None) -> list[StepMarks]:
        """In one lesson, or else in all."""
        return [each for key, steps in self.marks.items() if lesson in (None, key) for each in steps.values()]


@dataclass
class ResultSheet:
    title: str
    file_name: str  # With no ending.
    lessons: list[ResultLesson]
    rows: list[ResultRow]
    nothing: str  # What is said of a pupil with no occasion, such as "absent".
    is_homework: bool = False
