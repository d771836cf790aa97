"""This is "What if?", in which the learner leaves the script and tries moves for every seat."""

from cangkul import Game
from tutorial.actions.activity import require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.turns import Turns
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _


class WhatIf(Turns):
    """This is a copy of a game, in which the learner may make or take back any move."""

    def __init__(self, game: Game, you: str | None) -> None:
        super().__init__(game.copy(), game.players)
        self.you = you
        self.fork = self.base  # "What if?" was pressed after this many moves.

    def actions(self) -> list[str]:
        moves = super().actions()
        return moves if self.base == self.fork else [f"fork {self.base}", *moves]

    def on_fork(self, ply: str) -> None:
        """Branch off earlier than where "What if?" was pressed: after `ply` moves."""
        self.base = whole_number(ply, self.base)
        self.rewind(self.base)

    def on_back(self, _rest: str) -> None:
        """Take back one move. This may go back past the fork, so that an earlier move can be changed too."""
        require(self.game.moves)
        self.rewind(self.game.ply - 1)
        self.base = min(self.base, self.game.ply)

    def on_next(self, _rest: str) -> None:
        """Let a bot make the next move."""
        self.move_for()

    def screen(self, audience: Audience) -> Screen:
        game = self.game
        screen = Screen(counter=_("What if?"), boards=[self.scene(self.you, game.players)])
        if not self.say_refusal(screen, self.you):
            self.say_last_move(screen, self.you, audience.sees(game, game.players))
        if not game.is_over:
            screen.say(
                "ask", _("Choose any move for {name}, or press Next for a likely one.", name=game.turn)
            )
            screen.controls = [*self.move_controls(lead_the_way=False), Control("next", _("Next"))]
            screen.forward = "next"
        screen.topic, screen.repeats = "what if", {"next": "what if", "back": "what if"}
        screen.backward = "back" if game.moves else None
        screen.tools = [
            Control("back", _("Back"), bool(game.moves)),
            *self.long_dig_controls(),
            Control("return", _("Back to the lesson"), primary=True),
        ]
        self.pace(screen, "next")
        return screen
