"""Applies a change of a lesson's rules to its steps. Changing the rules back restores the steps as they were."""

from cangkul import Rules
from tutorial.lessons.steps import game_at

from .draft import Draft, DraftStep, step_without_notes
from .positions import under_rules


def change_rules(draft: Draft, rules: Rules) -> None:
    """Give the lesson other rules. A step that was made under rules of its own keeps those."""
    for step in (each for each in draft.steps if each.position):
        if not step.original and not step.has_own_rules:
            if game_at(step.position).rules == draft.rules:
                step.original = {"position": step.position, "kept": step.kept, "teaches": step.teaches}
            else:
                step.has_own_rules = True
        if step.original:
            _apply_rules(step, rules)
    draft.game, draft.options = rules.game, rules.options


def _apply_rules(step: DraftStep, rules: Rules) -> None:
    """Put a step under other rules, starting from the step as its author left it.

    What no longer fits is dropped only for as long as these rules last.
    """
    original = step.original
    step.position, step.kept = original["position"], dict(original["kept"])
    step.teaches = original["teaches"] if step.kind == "drill" else step.teaches
    before = game_at(step.position)
    if before.rules == rules:
        step.original = {}
        return
    position = under_rules(step.position, rules)
    if position == step.position:
        return
    step.position = position
    if "second" in step.kept and game_at(step.kept["second"]).rules == before.rules:
        step.kept["second"] = under_rules(step.kept["second"], rules)
    if step.kind == "drill":
        step.teaches = []  # A miss then counts against the rule that the new position turns on.
    if game_at(position).moves != before.moves or not step_without_notes(step):
        step.forget_choices()


def steps_under_other_rules(draft: Draft) -> list[int]:
    """Return the numbers of the steps that a change of the lesson's rules has not reached."""
    return [
        number
        for number, step in enumerate(draft.steps, 1)
        if (step.original or step.has_own_rules) and game_at(step.position).rules != draft.rules
    ]


def shortened_steps(draft: Draft) -> list[int]:
    """Return the numbers of the steps that have lost a move or a card to the present rules."""

    def size(position: str) -> int:
        game = game_at(position)
        return game.ply + sum(map(len, game.start.hands))

    return [
        number
        for number, step in enumerate(draft.steps, 1)
        if step.original and size(step.position) < size(step.original["position"])
    ]
