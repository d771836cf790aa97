"""What can be done with any step: play it, put it on paper, or get another like it."""

from random import Random

from cangkul import Rules
from tutorial.words.language import translated

from .choice import ask, choice_on_paper
from .exercise import Exercise, Showing
from .paper_form import PaperForm
from .steps import Choice, Drill, Show, Step
from .tasks import TASKS
from .twin import in_other_suits


def begin(step: Step) -> Exercise:
    if isinstance(step, Show):
        return Showing(step)
    return ask(step) if isinstance(step, Choice) else TASKS[step.task].begin(step)


def on_paper(step: Drill | Choice) -> PaperForm:
    if isinstance(step, Choice):
        return choice_on_paper(step)
    form, text = TASKS[step.task].on_paper(step), translated(step.text)
    return form if form.prompt.startswith(text) else form._replace(prompt=f"{text} {form.prompt}")


def fresh(drill: Drill, seed: int, rules: Rules | None = None) -> Drill:
    """The drill at a new position, under its own rules or under others by which its point holds too.

    Only its author knows the point of a narrowed drill. That one comes back in other suits, and so
    does one whose like cannot be found.
    """
    task = TASKS[drill.task]
    found = None if drill.right else task.another(drill, rules, seed, Random(f"{drill.id} {seed}"))
    return found or in_other_suits(drill, seed, task.kept_suit)
