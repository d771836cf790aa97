"""A pupil at her own pace: what the room makes of each action. No page has a say in that."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tutorial.activities.lessons.player import LessonPlayer
from tutorial.course.lesson import END
from tutorial.drills.exercise import Showing
from tutorial.drills.puzzle import Puzzle

from .assignments import WHOLE, Assignment
from .place import Place, frame_at, is_finished


class Mark(NamedTuple):
    """How a step has gone. Only its first try counts, however often it is done again."""

    first: Literal["", "right", "missed", "seen"] = ""
    slips: int = 0
    stars: int = 0  # The most that it has earned. With any, it is done.


class Progress(NamedTuple):
    """Where a place is, and what the action that led to it did."""

    step: str
    finished: bool
    outcome: Literal["", "slipped", "solved", "seen"] = ""
    stars: int = 0

    def counted_in(self, mark: Mark) -> Mark:
        if self.outcome == "slipped":
            return Mark(mark.first or "missed", mark.slips + 1, mark.stars)
        if self.outcome:
            first = mark.first or ("seen" if self.outcome == "seen" else "right")
            return Mark(first, mark.slips, max(mark.stars, self.stars))
        return mark


@lru_cache(maxsize=2048)
def progress_at(item: Assignment, place: Place) -> Progress:
    frame = frame_at(item, place)
    steps, finished = frame.inner, is_finished(frame)
    if not isinstance(steps, LessonPlayer):
        return Progress(WHOLE, finished, "seen" if finished else "", 1)
    if steps.here == END or frame.branch:
        return Progress(steps.here, finished)
    exercise = steps.exercise
    if isinstance(exercise, Showing):
        return Progress(steps.here, finished, "seen" if exercise.solved else "", 1)
    if steps.happened == "slipped" or _has_thrown_it_away(steps, place):
        return Progress(steps.here, finished, "slipped")
    return Progress(steps.here, finished, "solved" if steps.happened == "solved" else "", steps.tally.stars)


def _has_thrown_it_away(steps: LessonPlayer, place: Place) -> bool:
    """A lesson counts this slip only when the trick ends, and a pupil could leave the step before that."""
    puzzle = steps.exercise
    return (
        isinstance(puzzle, Puzzle)
        and place.last.startswith("play ")
        and not puzzle.goal.succeeds(puzzle.game)
    )
