"""Asks a question whose answers its author wrote, on a screen or on paper."""

from random import Random

from cangkul.start import shuffled
from tutorial.screen.screen import Scene
from tutorial.words.language import _, translated

from .paper_form import PaperForm, position_parts
from .quiz import MultipleChoice, Quiz
from .steps import Choice, game_at, learner


def ask(step: Choice) -> Quiz:
    """Return the quiz that asks a question step."""
    feedback = dict(step.wrong)
    # An answer's key is its index, which gives nothing away and stays the same when a typo is mended.
    answers = {str(index): answer for index, answer in enumerate(_in_order(step))}
    labels = {key: translated(answer) for key, answer in answers.items()}
    wrong = {
        key: translated(feedback[answer]) or _("Not that one. Try another.")
        for key, answer in answers.items()
        if answer in feedback
    }
    question = MultipleChoice(translated(step.text), labels, wrong, translated(step.why), as_written=answers)
    if not step.position:
        return Quiz(question, None, None)
    game = game_at(step.position)
    scene = Scene(game, game.players, learner(game), frozen=True, asking=True)
    return Quiz(question, scene, scene)


def choice_on_paper(step: Choice) -> PaperForm:
    quiz = ask(step)
    if not isinstance(quiz.before, Scene):
        return quiz.paper_form([])
    game = quiz.before.game
    return quiz.paper_form(position_parts(game, game.players))


def _in_order(step: Choice) -> list[str]:
    """Return the answers in the author's order if one is given, sorted if all are numbers, or else shuffled."""
    if step.order:
        return list(step.order)
    answers = [*step.right, *dict(step.wrong)]
    if all(answer.isdecimal() for answer in answers):
        return sorted(answers, key=int)
    return shuffled(answers, Random(step.id))
