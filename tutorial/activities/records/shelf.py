"""This activity lets a learner choose among the course's annotated hands, and play them."""

from tutorial.actions.activity import Activity, require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import GameOutline, Outcome, StepOutline
from tutorial.activities.onward import onward
from tutorial.course.content import HANDS
from tutorial.course.script import load_script
from tutorial.screen.protocol import StepView
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, number

from .annotated import AnnotatedHand


class Shelf(Activity):
    """A shelf shows one of the short games, with a button for each of the others."""

    precomputed_verbs = verbs_to_step_start = ("goto",)

    def __init__(self) -> None:
        self.on_goto(HANDS[0])

    @property
    def steps(self) -> list[StepOutline]:
        return [StepOutline(name, f"goto {name}", name) for name in HANDS]

    def on_goto(self, name: str) -> None:
        """Start the annotated hand with this name."""
        require(name in HANDS)
        self.name = name
        self.hand = AnnotatedHand(load_script(name))

    def on_open(self, fragment: str) -> None:
        """Start the hand that a link names after its "#", unless it is open already. Any other name is ignored.

        A link to homework stays in the address, so it is opened again at every reload.
        """
        if self._is_another_hand(fragment):
            self.on_goto(fragment)

    def _is_another_hand(self, name: str) -> bool:
        return name in HANDS and name != self.name

    @property
    def game_outline(self) -> GameOutline:
        return self.hand.game_outline

    @property
    def is_ready_to_hand_in(self) -> bool:
        return self.hand.is_ready_to_hand_in

    @property
    def in_play(self) -> bool:
        return self.hand.in_play and not self.hand.game.is_over

    def would_discard(self, action: str) -> bool:
        if action.startswith("open "):
            return self._is_another_hand(action.removeprefix("open "))
        return action.startswith("goto ") or self.hand.would_discard(action)

    def delegate(self, action: str) -> Outcome | None:
        outcome = self.hand.act(action)
        return outcome and outcome._replace(step=self.name)

    def actions(self) -> list[str]:
        place = [] if self.name == HANDS[0] else [f"goto {self.name}"]
        return place + self.hand.actions()

    def screen(self, audience: Audience) -> Screen:
        screen = self.hand.screen(audience)
        screen.topic, screen.opens = self.name, None if audience.in_class else "open"
        for count, name in enumerate(HANDS, 1):
            label, is_current = load_script(name).title, name == self.name
            screen.steps.append(
                StepView(action=f"goto {name}", id=name, text=number(count), label=label, current=is_current)
            )
        if self.hand.game.is_over:
            later = HANDS[HANDS.index(self.name) + 1 :]
            if later:
                screen.controls.append(Control(f"goto {later[0]}", _("Next game"), primary=True))
            else:
                screen.controls += onward(self.name, audience)
        return screen
