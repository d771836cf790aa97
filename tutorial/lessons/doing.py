"""Does what can be done with any step: begin it, put it on paper, or get another like it."""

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

# The words that name a step are cut to this length. None of ours is cut, so each can be translated.
MOST_NAMING_CHARACTERS = 400
# The house rule that takes the place of a rule. Each key is that rule, an option and the option's value.
_HOUSE_RULE_INSTEAD = {
    ("pickup", "pickup", "casual"): "casual-pickup",
    ("pickup", "pickup", "at-once"): "pickup-at-once",
    ("lead-after-pickup", "pickup", "at-once"): "pickup-at-once",
    ("going-out", "ending", "fewest-cards"): "fewest-cards",
    ("going-out", "play_on", "True"): "play-on",
}


def begin(step: Step) -> Exercise:
    """Return a new exercise for a step."""
    if isinstance(step, Show):
        return Showing(step)
    return ask(step) if isinstance(step, Choice) else TASKS[step.task].begin(step)


@lru_cache(maxsize=1024)
def rules_of(step: Step) -> tuple[str, ...]:
    """Return the names of the rules that a step teaches.

    A drill that names none teaches its task's rule, or the house rule that takes that rule's place.
    """
    if step.teaches or not isinstance(step, Drill):
        return step.teaches
    game = game_at(step.position)
    rule, rules = TASKS[step.task].rule_at(game), game.rules
    if rule in ("follow", "dig", "pass") and JOKER in game.hands[learner(game)]:
        if rule != "follow" and rules.joker == "forced":
            # The learner may neither dig nor pass, so those rules are not in question.
            return ("joker-forced",)
        return (f"{rule}-with-joker",)  # A miss may be of either rule, so neither is blamed alone.
    if rule == "deal" and "hand_size" in rules.options:
        return ("hand-size",)
    for option, value in rules.options.items():
        if house_rule := _HOUSE_RULE_INSTEAD.get((rule, option, str(value))):
            return (house_rule,)
    return (rule,)


def outline_of(lesson: Lesson, step: Step) -> StepOutline:
    """Return what a map, a grid or a link needs of a step.

    A step with no words of its own is named by its kind.
    """
    kind = TASKS[step.task].title if isinstance(step, Drill) else N_("Words")
    return StepOutline(
        step.id,
        f"goto {step.id}",
        lesson.star_key(step),
        is_asked=not isinstance(step, Show),
        teaches=rules_of(step),
        words=" ".join(step.text.split())[:MOST_NAMING_CHARACTERS] or kind,
    )


def on_paper(step: Step) -> PaperForm:
    """Return a step as it is on paper, where its prompt begins with the author's text."""
    if isinstance(step, Show):
        return Showing(step).paper_form()
    if isinstance(step, Choice):
        return choice_on_paper(step)
    form, text = TASKS[step.task].on_paper(step), translated(step.text)
    return form if form.prompt.startswith(text) else form._replace(prompt=f"{text} {form.prompt}")


def fresh(drill: Drill, seed: int, rules: Rules | None = None) -> Drill:
    """Return the drill at a new position, under its own rules or under other `rules` that keep its point.

    If the author has narrowed the right answers, only the author knows the point, so the same position comes
    back in other suits. That also happens if no similar position can be found.
    """
    task = TASKS[drill.task]
    similar = None if drill.right else task.another(drill, rules, seed, Random(f"{drill.id} {seed}"))
    return similar or in_other_suits(drill, seed, task.kept_suit)
