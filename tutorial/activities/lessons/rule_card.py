"""This activity shows Cangkul's rule card as text that fits a phone, and prints it as a sheet."""

from cangkul import Rules
from tutorial.actions.activity import Activity
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import WHOLE, Outcome, StepOutline
from tutorial.paper.parts import document
from tutorial.paper.sheets import house_ruling_note, rule_card
from tutorial.screen import blocks
from tutorial.screen.protocol import PaperBlock
from tutorial.screen.screen import Auto, Control, Screen
from tutorial.words.language import _, number
from tutorial.words.rules import how_to_play

STAR_KEY = "rule-card"


class RuleCard(Activity):
    """The card earns its stars by being seen, so that Continue leads to its page once, and then past it."""

    precomputed_verbs = ("seen",)

    def __init__(self) -> None:
        self.is_seen = False

    @property
    def steps(self) -> list[StepOutline]:
        return [StepOutline(WHOLE, star_key=STAR_KEY)]

    def actions(self) -> list[str]:
        return ["seen"] if self.is_seen else []

    def on_seen(self, _rest: str) -> Outcome:
        """Count the card as seen. The page sends this by itself."""
        self.is_seen = True
        return Outcome("seen")

    def screen(self, audience: Audience) -> Screen:
        rules, title = Rules.of(), _("Rule card")
        screen = Screen(title, fills_phone=False, auto=None if self.is_seen else Auto("seen"))
        for count, line in enumerate(how_to_play(rules), 1):
            # A translated template would isolate the words, and a Persian line would then run left to right.
            screen.say("lead", f"{number(count)}. {line}")
        screen.say("past", house_ruling_note())
        screen.beside = [blocks.buttons(Control("print", _("Print"), effect="print"))]
        screen.below = [
            PaperBlock(kind="paper", label=title, html=document(title, rule_card(rules)), unseen=True)
        ]
        return screen
