"""A question whose answers its author wrote."""

from random import Random

from cangkul.start import shuffled
from tutorial.course.steps import Choice, game_at, learner
from tutorial.screen.screen import Scene
from tutorial.words.language import _, translated

from .questions import Question
from .quiz import Quiz


def ask(step: Choice) -> Quiz:
    feedback = dict(step.wrong)
    # An answer is known by its place, which tells nothing, and which a mended typo leaves as it is.
    answers = {str(place): answer for place, answer in enumerate(_in_order(step))}
    labels = {key: translated(answer) for key, answer in answers.items()}
    wrong = {
        key: translated(feedback[answer]) or _("Not that one. Try another.")
        for key, answer in answers.items()
        if answer in feedback
    }
    question = Question(translated(step.text), labels, wrong, translated(step.why))
    if not step.position:
        return Quiz(question, None, None)
    game = game_at(step.position)
    scene = Scene(game, game.players, learner(game), frozen=True, asking=True)
    return Quiz(question, scene, scene)


def _in_order(step: Choice) -> list[str]:
    answers = [*step.right, *dict(step.wrong)]
    if all(answer.isdecimal() for answer in answers):
        return sorted(answers, key=int)
    return shuffled(answers, Random(step.id))
