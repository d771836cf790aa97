"""This activity compares the five games in one grid, which is made from their rules."""

from cangkul import Rules
from cangkul.rules import GAMES
from tutorial.actions.activity import Activity
from tutorial.actions.audience import Audience
from tutorial.screen import blocks
from tutorial.screen.screen import Screen
from tutorial.words.language import _, number
from tutorial.words.names import rank_order
from tutorial.words.rules import rules_name


def facts(rules: Rules) -> dict[str, str]:
    """Return the facts that set one game apart, by their headings."""
    pass_costs = {
        "none": _("Nothing"),
        "in-turn": _("Pick up the trick"),
        "casual": _("Pick up the trick"),
        "at-once": _("Pick up the trick at once"),
    }
    return {
        _("Players"): _("2 to {most}", most=rules.max_players),
        _("Cards in the pack"): number(len(rules.pack.cards)),
        _("From low to high"): rank_order(rules.pack.ranks),
        _("Cards dealt"): number(rules.hand_size),
        _("Direction"): _("Clockwise") if rules.clockwise else _("Anticlockwise"),
        _("Digging"): _("By choice too") if rules.free_draw else _("Only without the suit"),
        _("The stock"): _("Stands, and can topple") if rules.standing_stock else _("Lies flat"),
        _("A pass costs"): pass_costs[rules.pickup],
        _("The end"): _("The last one holding cards loses") if rules.play_on else _("The first one out wins"),
    }


class Family(Activity):
    def actions(self) -> list[str]:
        return []

    def screen(self, audience: Audience) -> Screen:
        rows = [[_("Game"), *facts(Rules.of())]]
        rows += [[rules_name(rules), *facts(rules).values()] for rules in GAMES.values()]
        return Screen(_("The five games"), below=[blocks.grid(_("The five games"), rows)], fills_phone=False)
