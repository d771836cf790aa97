"""What can be done with any step: play it, put it on paper, or get another like it."""

from functools import lru_cache
from random import Random

from cangkul import Rules
from cangkul.cards import JOKER
from tutorial.actions.outcomes import StepOutline
from tutorial.words.language import N_, translated

from .choice import ask, choice_on_paper
from .exercise import Exercise, Showing
from .lesson import Lesson
from .paper_form import PaperForm
from .steps import Choice, Drill, Show, Step, game_at, learner
from .tasks import TASKS
from .twin import in_other_suits

LONGEST_NAMING = (
    400  # Characters of the words that name a step. None of ours is cut, so each can be translated.
)
_IN_ITS_PLACE = {
    ("pickup", "pickup", "casual"): "casual-pickup",
    ("pickup", "pickup", "at-once"): "pickup-at-once",
    ("lead-after-pickup", "pickup", "at-once"): "pickup-at-once",
    ("going-out", "ending", "fewest-cards"): "fewest-cards",
    ("going-out", "play_on", "True"): "play-on",
}  # By a rule, an option and its value.


def begin(step: Step) -> Exercise:
    if isinstance(step, Show):
        return Showing(step)
    return ask(step) if isinstance(step, Choice) else TASKS[step.task].begin(step)


@lru_cache(maxsize=1024)
def rules_of(step: Step) -> tuple[str, ...]:
    """Those that it says it teaches. Failing that, a drill's comes from its task, or is the house rule in its place."""
    if step.teaches or not isinstance(step, Drill):
        return step.teaches
    game = game_at(step.position)
    rule, rules = TASKS[step.task].rule_at(game), game.rules
    if rule in ("follow", "dig", "pass") and JOKER in game.hands[learner(game)]:
        if rule != "follow" and rules.joker == "forced":
            return ("joker-forced",)  # She may neither dig nor pass, so those rules are not in question.
        return (f"{rule}-with-joker",)  # A miss may be of either rule, so neither is blamed alone.
    replaced = (_IN_ITS_PLACE.get((rule, name, str(value))) for name, value in rules.options.items())
    return (
        "hand-size"
        if rule == "deal" and "hand_size" in rules.options
        else next(filter(None, replaced), rule),
    )


def outline_of(lesson: Lesson, step: Step) -> StepOutline:
    """Return what a map, a grid or a link needs of a step. One with no words of its own is named by its kind."""
    kind = TASKS[step.task].title if isinstance(step, Drill) else N_("Words")
    return StepOutline(
        step.id,
        f"goto {step.id}",
        lesson.star_key(step),
        is_asked=not isinstance(step, Show),
        teaches=rules_of(step),
        words=step.text[:LONGEST_NAMING] or kind,
    )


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
