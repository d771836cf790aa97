"""The first game: a short deal that the learner wins by any legal play, and after it a full one."""

from tutorial.actions.activity import Activity
from tutorial.activities.onward import onward
from tutorial.course.script import load_script
from tutorial.course.steps import FULL_STARS
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .annotated import AnnotatedHand

NAME = "first-hand"  # Of the full deal, and of this activity's place and star.
RECORDS = {"short": "first-game", "full": NAME}


class FirstGame(Activity):
    """The first release had only the full deal, and stored its bare moves. So a list that names neither means that."""

    precomputed_verbs = AnnotatedHand.precomputed_verbs
    lasting = tuple(RECORDS)

    def __init__(self) -> None:
        self.on_short("")
        self.is_named = False

    def _deal(self, length: str) -> None:
        self.length, self.is_named = length, True
        self.hand = AnnotatedHand(load_script(RECORDS[length]))
        self.hand.detail = "brief"  # The rules have just been taught.

    def on_short(self, _rest: str) -> None:
        self._deal("short")

    def on_full(self, _rest: str) -> None:
        self._deal("full")

    def prepare(self, _action: str) -> None:
        self.is_named = True

    def delegate(self, action: str) -> None:
        if not self.is_named:
            self.on_full("")
        self.hand.act(action)

    def actions(self) -> list[str]:
        return [self.length, *self.hand.actions()]

    @property
    def star_keys(self) -> list[str]:
        return [NAME]

    @property
    def should_precompute(self) -> bool:
        return self.length == "short"

    @property
    def in_play(self) -> bool:
        return self.hand.in_play and not self.hand.game.is_over

    def would_discard(self, action: str) -> bool:
        return action in RECORDS or self.hand.would_discard(action)

    def screen(self) -> Screen:
        screen = self.hand.screen()
        screen.topic = self.length
        if self.hand.game.is_over:
            screen.stars = {NAME: FULL_STARS}
            screen.controls += onward(NAME)
            screen.tools = [Control("short", _("A short game")), Control("full", _("A full game"))]
        elif self.length == "short":
            screen.tools = [tool for tool in screen.tools if tool.action != "restart"]
        return screen


def build(record: str, seat: str | None = None) -> Activity:
    return FirstGame() if record == NAME and seat is None else AnnotatedHand(load_script(record), seat)
