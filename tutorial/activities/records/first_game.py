"""This is the learner's first game: a short deal that she wins by any legal play, and after it a full deal."""

from tutorial.actions.activity import Activity
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import WHOLE, GameOutline, Outcome, StepOutline
from tutorial.activities.onward import onward
from tutorial.course.content import FIRST_GAMES, FIRST_HAND
from tutorial.course.script import load_script
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import N_, _

from .annotated import AnnotatedHand
from .asking import playing


class FirstGame(Activity):
    precomputed_verbs = AnnotatedHand.precomputed_verbs
    verbs_to_step_start = tuple(FIRST_GAMES)

    def __init__(self) -> None:
        self.on_short("")

    def _deal(self, length: str) -> None:
        self.length = length
        self.hand = AnnotatedHand(load_script(FIRST_GAMES[length]))
        self.hand.detail = "brief"  # The rules have just been taught.

    def on_short(self, _rest: str) -> None:
        """Start the short game."""
        self._deal("short")

    def on_full(self, _rest: str) -> None:
        """Start the full game."""
        self._deal("full")

    def delegate(self, action: str) -> Outcome | None:
        return self.hand.act(action)

    def actions(self) -> list[str]:
        return [self.length, *self.hand.actions()]

    @property
    def steps(self) -> list[StepOutline]:
        return [StepOutline(WHOLE, star_key=FIRST_HAND, words=N_("Played to the end"))]

    @property
    def game_outline(self) -> GameOutline:
        """Return one outline for both deals, since either earns the star."""
        return GameOutline(f"play/{FIRST_HAND}", N_("Your first game"), tuple(self.steps))

    @property
    def is_at_end(self) -> bool:
        return self.hand.is_at_end

    @property
    def should_precompute(self) -> bool:
        return self.length == "short"

    @property
    def in_play(self) -> bool:
        return self.hand.in_play and not self.hand.game.is_over

    def would_discard(self, action: str) -> bool:
        return action in FIRST_GAMES or self.hand.would_discard(action)

    def screen(self, audience: Audience) -> Screen:
        screen = self.hand.screen(audience)
        screen.topic = self.length
        # The short game needs no remembering, and the end of either has no room for one more button on a phone.
        screen.scenes[0].has_history = self.length == "full" and not self.hand.game.is_over
        if self.hand.game.is_over:
            screen.controls += onward(FIRST_HAND, audience)
            screen.tools = [Control("short", _("A short game")), Control("full", _("A full game"))]
        elif self.length == "short":
            screen.tools = [tool for tool in screen.tools if tool.action != "restart"]
        return screen


def build(record: str, seat: str | None = None) -> Activity:
    """Return the activity that plays a seat of a record. For `FIRST_HAND` with no seat, that is `FirstGame`."""
    return FirstGame() if record == FIRST_HAND and seat is None else playing(load_script(record), seat)
