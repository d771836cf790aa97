"""This module opens a game that a teacher has handed out, to be stepped through or played from one seat."""

from contextlib import suppress

from cangkul import GameError
from tutorial.actions.activity import Activity, require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.activities import handout
from tutorial.course.script import Script
from tutorial.course.sharing import FIRST_SEAT, WATCH, Shared, modes, unpack_link
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .annotated import AnnotatedHand
from .walkthrough import Walkthrough


class OpenedGame(Activity):
    def __init__(self, shared: Shared) -> None:
        self.shared, self.inner = shared, _activity_for(shared)

    @classmethod
    def ready_to_play(cls, shared: Shared) -> "OpenedGame":
        """Open a game. One with no moves to step through is played from the first seat."""
        has_nothing_to_watch = shared.mode == WATCH and not shared.record.entries
        return cls(shared._replace(mode=FIRST_SEAT) if has_nothing_to_watch else shared)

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
        return self.inner.act(action)

    def download(self) -> Control:
        """Return the button that saves the record as a file."""
        return handout.download(self.shared.record)

    def screen(self, audience: Audience) -> Screen:
        screen, players = self.inner.screen(audience), self.shared.record.start.players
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
    return AnnotatedHand(script, shared.record.start.players[int(shared.mode)])
