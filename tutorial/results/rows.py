"""What results are made of: a row for each pupil, with her marks over one occasion or several."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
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
