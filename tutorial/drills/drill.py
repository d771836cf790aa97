"""From a step to the exercise that plays it."""

from collections.abc import Callable

from cangkul import Game
from tutorial.course.steps import PLAYED_OUT, Choice, Drill, Show, Step, Task, game_at

from . import quiz
from .choice import ask
from .exercise import Exercise, Showing
from .marking import Marking
from .puzzle import Puzzle

_QUIZZES: dict[Task, Callable[[Game], quiz.Quiz]] = {
    Task.HIGHEST: quiz.highest,
    Task.DECIDE: quiz.decide,
    Task.ENDING: quiz.ends,
    Task.DEAL: quiz.dealt,
    Task.STOCK: quiz.left_in_stock,
    Task.DEALER: quiz.dealer,
    Task.MATCH: quiz.penalties,
}


def begin(step: Step) -> Exercise:
    if isinstance(step, Show):
        return Showing(step)
    if isinstance(step, Choice):
        return ask(step)
    return begin_drill(step)


def begin_drill(drill: Drill) -> Puzzle | Marking | quiz.Quiz:
    if drill.task in PLAYED_OUT:
        return Puzzle(drill)
    if drill.task in (Task.MARK, Task.SUIT):
        return Marking(drill)
    game = game_at(drill.position)
    if drill.slip:
        asked = quiz.spot(game, drill.slip)
    elif drill.task in _QUIZZES:
        asked = _QUIZZES[drill.task](game)
    else:
        asked = quiz.about_a_trick(drill.task, game)
    asked.notes = dict(drill.notes)
    if drill.right:
        asked.question.narrow(drill.right)
    return asked
