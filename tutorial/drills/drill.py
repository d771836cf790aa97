"""From a step to the exercise that plays it."""

from collections.abc import Callable
from functools import lru_cache

from cangkul import Game, Rules
from tutorial.course.outline import LESSONS
from tutorial.course.steps import Drill, Show, Step, Task

from . import quiz
from .exercise import Exercise, Showing
from .fresh import fresh
from .marking import Marking
from .puzzle import Puzzle

DRILLS = {step.id: step for lesson in LESSONS for step in lesson.steps if isinstance(step, Drill)}

_QUIZZES: dict[Task, Callable[[Game], quiz.Quiz]] = {
    Task.HIGHEST: quiz.highest,
    Task.DECIDE: quiz.decide,
    Task.ENDS: quiz.ends,
    Task.DEALT: quiz.dealt,
    Task.STOCK: quiz.left_in_stock,
    Task.DEALER: quiz.dealer,
    Task.MATCH: quiz.penalties,
}


_fresh = lru_cache(maxsize=16)(fresh)  # The search is made again for each action, as the list is replayed.


def begin(step: Step, seed: int = 0, rules: Rules | None = None) -> Exercise:
    """Seed 0 is the composed position, and any other a fresh one, perhaps under other `rules`."""
    if isinstance(step, Show):
        return Showing(step)
    position, slip = _fresh(step, seed, rules) if seed else (step.position.start(), step.slip)
    game, task = position.copy(), step.task
    if slip:
        return quiz.spot(game, slip)
    if task in (Task.PLAY, Task.WIN, Task.OUT):
        return Puzzle(game, task, step.pointer and not seed)
    if task in (Task.MARK, Task.SUIT):
        return Marking(game, by_suit=task is Task.SUIT)
    return _QUIZZES[task](game) if task in _QUIZZES else quiz.about_a_trick(task, game)
