"""From a step to the exercise that plays it."""

from collections.abc import Callable
from functools import lru_cache

from cangkul import Game
from tutorial.course.outline import LESSONS
from tutorial.course.steps import Drill, Show, Step, Task

from . import quiz
from .exercise import Exercise, Showing
from .fresh import Slip, fresh
from .marking import Marking
from .puzzle import Puzzle

DRILLS = {step.id: step for lesson in LESSONS for step in lesson.steps if isinstance(step, Drill)}

_QUIZZES: dict[Task, Callable[[Game], quiz.Quiz]] = {
    Task.HIGHEST: quiz.highest,
    Task.DECIDE: quiz.decide,
    Task.ENDS: quiz.ends,
    Task.DEALT: quiz.dealt,
    Task.DEALER: quiz.dealer,
    Task.MATCH: quiz.penalties,
}


@lru_cache(maxsize=16)
def _position(drill_id: str, seed: int, game: str | None) -> tuple[Game, Slip]:
    drill = DRILLS[drill_id]
    return fresh(drill, seed, game) if seed else (drill.position.start(), drill.slip)


def begin(step: Step, seed: int = 0, relative: str | None = None) -> Exercise:
    """Seed 0 is the composed position, and any other a fresh one, perhaps from a close `relative` of its game."""
    if isinstance(step, Show):
        return Showing(step)
    shared, slip = _position(step.id, seed, relative)
    game, task = shared.copy(), step.task
    if slip:
        return quiz.spot(game, slip)
    if task in (Task.PLAY, Task.WIN, Task.OUT):
        return Puzzle(game, task, step.pointer and not seed)
    if task in (Task.MARK, Task.SUIT):
        return Marking(game, by_suit=task is Task.SUIT)
    return _QUIZZES[task](game) if task in _QUIZZES else quiz.about_a_trick(task, game)
