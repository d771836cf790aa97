"""Defines the data of results: a sheet with a row for each pupil, which holds her marks.

The marks may cover several occasions. An occasion is a meeting, or a piece of homework that was handed in.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tutorial.actions.outcomes import StepOutline
from tutorial.lessons.scoring import FULL_STARS, FirstTry, Mark, mark_of

# The letters of one occasion's outcomes, by lesson and then by step.
Outcomes: TypeAlias = Mapping[str, Mapping[str, str]]


class StepMarks(NamedTuple):
    """One pupil's marks on one step, over all the occasions on which she did it."""

    earliest: Mark = Mark()  # The mark of the first occasion.
    latest: FirstTry = ""  # Her first try on the latest occasion, if there was more than one.
    stars: int = 0  # The most stars that she has earned on any occasion.

    @property
    def is_right_now(self) -> bool:
        """Whether she was right at her latest first try.

        Without a later try, full stars earned since also count.
        """
        if self.latest:
            return self.latest == "right"
        return self.earliest.first == "right" or self.earliest.stars < self.stars == FULL_STARS


Marks: TypeAlias = dict[str, dict[str, StepMarks]]  # One pupil's marks, by lesson and then by step.
NO_MARKS = StepMarks()


@lru_cache(maxsize=4096)  # A term needs tens of thousands of calls, and few of them differ.
def _with_later(marks: StepMarks, letters: str) -> StepMarks:
    """Return a step's marks with the outcomes of one later occasion added."""
    mark = mark_of(letters)
    if not marks.earliest.first:
        return StepMarks(mark, "", mark.stars)
    return StepMarks(
        marks.earliest, mark.first if mark.was_tried else marks.latest, max(marks.stars, mark.stars)
    )


def marks_over(occasions: Iterable[Outcomes], earlier: Marks | None = None) -> Marks:
    """Return a pupil's marks over these occasions, which are given in the order in which they happened.

    `earlier` holds her marks from before them, and is not changed.
    """
    marks = {lesson: dict(steps) for lesson, steps in (earlier or {}).items()}
    for outcomes in occasions:
        for lesson, steps in outcomes.items():
            known = marks.setdefault(lesson, {})
            for step, letters in steps.items():
                known[step] = _with_later(known.get(step, NO_MARKS), letters)
    return marks


class Vote(NamedTuple):
    """A pupil's part in a question that was put to the class. A result is None where she did not vote."""

    lesson: str
    step: str
    at_first: bool | None  # Whether she was right in the class's first vote.
    later: bool | None  # Whether she was right in the last of the later votes that she took part in.


class ResultLesson(NamedTuple):
    """A lesson, as the results need to know it."""

    key: str
    title: str
    steps: Sequence[StepOutline]  # This is empty for a lesson that the course no longer has.
    replaced: Sequence[StepOutline] = ()  # Steps that only earlier editions had. They count in no total.
    is_on_the_desk: bool = False  # Whether the desk has the lesson, and so can put its steps on the board.


@dataclass
class ResultRow:
    """One pupil's results."""

    name: str
    action: str  # The action that opens this pupil's own screen.
    marks: Marks
    finished: int = 0  # How many lessons she has finished.
    occasions: int = 0  # How many times she came, or handed something in.
    votes: list[Vote] = field(default_factory=list)
    games: int = 0
    wins: int = 0
    replaced: Marks = field(default_factory=dict)  # Her marks on steps that their lessons no longer have.
    # For homework, the ids of the steps in the editions that she did, by lesson.
    steps_set: Mapping[str, Collection[str]] = field(default_factory=dict)
    # For homework, the keys of the lessons that were set and that she has not handed in.
    not_handed_in: Sequence[str] = ()

    @property
    def is_blank(self) -> bool:
        """Whether she has no marks, and did not come to a meeting either."""
        return not self.marks and (not self.occasions or bool(self.steps_set))

    def with_replaced_apart(self, lessons: Iterable[ResultLesson]) -> "ResultRow":
        """Return this row with its marks on replaced steps moved out of those that count."""
        marks, replaced = dict(self.marks), {}
        for lesson in (each for each in lessons if each.steps and each.key in marks):
            by_step = marks[lesson.key]
            if gone := by_step.keys() - {step.id for step in lesson.steps}:
                replaced[lesson.key] = {step: by_step[step] for step in gone}
                marks[lesson.key] = {step: by_step[step] for step in by_step if step not in gone}
        return replace(self, marks=marks, replaced=replaced)

    def was_asked(self, lesson: str, step: str) -> bool:
        """Return whether she was given this step.

        She was, unless she did an edition of the lesson that lacks it.
        """
        return step in self.steps_set[lesson] if self.steps_set.get(lesson) else True

    def score(self, lesson: ResultLesson) -> tuple[int, int]:
        """Return how many steps she got right at the first try, and how many she was asked.

        A step that she has only seen, or whose first try is unknown, counts in neither number. Nor does an
        optional question that she has passed over.
        """
        asked = [
            step
            for step in lesson.steps
            if step.is_asked
            and self.was_asked(lesson.key, step.id)
            and (step.is_required or self.at(lesson.key, step.id).earliest.first)
        ]
        first_tries = [self.at(lesson.key, step.id).earliest.first for step in asked]
        return first_tries.count("right"), sum(first not in ("seen", "unknown") for first in first_tries)

    def at(self, lesson: str, step: str) -> StepMarks:
        """Return her marks on one step, which are `NO_MARKS` if she has not done it."""
        return self.marks.get(lesson, {}).get(step, NO_MARKS)

    def step_marks(self, lesson: str | None = None) -> list[StepMarks]:
        """Return her marks on each step that she has done, in one lesson or else in all."""
        return [each for key, steps in self.marks.items() if lesson in (None, key) for each in steps.values()]


@dataclass
class ResultSheet:
    """A class's results, from which the grid, the CSV and the printed page are made."""

    title: str
    file_name: str  # The name of the CSV file, without its ending.
    lessons: list[ResultLesson]
    rows: list[ResultRow]
    nothing: str  # The note on a pupil who has no work to show, such as "absent".
    is_homework: bool = False
