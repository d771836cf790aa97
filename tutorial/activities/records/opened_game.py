"""This module opens a game that a teacher has handed out, to be stepped through or played from one seat."""

from contextlib import suppress

from cangkul import GameError
from tutorial.actions.activity import Activity, require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import GameOutline, Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.activities import handout
from tutorial.course.script import Script
from tutorial.course.sharing import WATCH, Shared, modes, unpack_link
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .asking import AskingHand, playing
from .walkthrough import Walkthrough


class OpenedGame(Activity):
    """This activity holds a shared record, and the walkthrough or annotated hand in which it is open."""

    def __init__(self, shared: Shared) -> None:
        self.shared, self.inner = shared, _activity_for(shared)

    @classmethod
    def ready_to_play(cls, shared: Shared) -> "OpenedGame":
        """Open a game. One with questions, or with no moves to step through, is played from its usual seat."""
        record = shared.record
        if shared.mode == WATCH and (record.questions or not record.entries):
            return cls(shared._replace(mode=str(record.start.players.index(Script(record).usual_seat))))
        return cls(shared)

    @property
    def steps(self) -> list[StepOutline]:
        """Return the steps of a game with questions. Each one's id is its star key, which no other game has."""
        return [step._replace(id=step.star_key) for step in self.inner.steps if step.star_key]

    @property
    def game_outline(self) -> GameOutline | None:
        """Return the outline of a game with questions. No other keeps its outcomes, so no other is handed in."""
        return self.inner.game_outline if isinstance(self.inner, AskingHand) else None

    @property
    def is_ready_to_hand_in(self) -> bool:
        return self.inner.is_ready_to_hand_in

    def _with_outcomes(self) -> Activity:
        """Give the activity that is open its outcomes, and return it."""
        self.inner.outcomes = {step.id: self.outcomes.get(step.star_key, "") for step in self.inner.steps}
        return self.inner

    def is_opened_by(self, link: str) -> bool:
        """Return whether a link leads to this same game, opened in the same way."""
        with suppress(GameError):
            return unpack_link(link) == self.shared
        return False

    def actions(self) -> list[str]:
        return [f"load {self.shared.record}", f"set mode {self.shared.mode}", *self.inner.actions()]

    def would_discard(self, action: str) -> bool:
        return self.inner.in_play and (action.startswith("set mode") or self.inner.would_discard(action))

    def on_set(self, rest: str) -> None:
        """Start the game again in another mode. `rest` is "mode" and then one of the record's `modes`."""
        field, _space, mode = rest.partition(" ")
        require(field == "mode" and mode in modes(self.shared.record))
        self.shared = self.shared._replace(mode=mode)
        self.inner = _activity_for(self.shared)

    def delegate(self, action: str) -> Outcome | None:
        outcome = self._with_outcomes().act(action)
        star_keys = {step.id: step.star_key for step in self.inner.steps}
        return outcome and outcome._replace(step=star_keys.get(outcome.step, ""))

    def question(self, audience: Audience) -> Question | None:
        return self.inner.question(audience)

    def download(self) -> Control:
        """Return the button that saves the record as a file."""
        return handout.download(self.shared.record)

    def screen(self, audience: Audience) -> Screen:
        screen, players = self._with_outcomes().screen(audience), self.shared.record.start.players
        mode_labels = {WATCH: _("Step through it")} | {
            str(seat): _("Play as {name}", name=name) for seat, name in enumerate(players)
        }
        screen.topic += f" {self.shared.mode}"
        screen.below = [
            blocks.fields(blocks.select("mode", _("How to open it"), self.shared.mode, mode_labels))
        ]
        return screen


def _activity_for(shared: Shared) -> Activity:
    script = Script(shared.record)
    if shared.mode == WATCH:
        return Walkthrough(script)
    return playing(script, shared.record.start.players[int(shared.mode)])
