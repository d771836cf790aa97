"""This is free play against bots that a notebook has chosen, which may be a pupil's own functions."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from cangkul import Game, GameError, IllegalMoveError, Move, Record, View
from cangkul.strategy import Bot, BotError
from cangkul.strategy.faults import ask
from cangkul.strategy.simulation import BOTS
from tutorial.actions.activity import BadActionError, require
from tutorial.actions.audience import Audience
from tutorial.actions.bots import YOU
from tutorial.actions.time_limit import time_limited
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import _, join
from tutorial.words.refusals import describe, explain

from .free_play import FreePlay
from .local_game import LocalGame

# This is a bot's name at the table, with its function or else the name of one of ours. A function cannot be
# stored or sent, so outside its own notebook None stands in its place.
SeatedBot: TypeAlias = tuple[str, Bot | str | None]


class BotsGame(LocalGame):
    """This is one person's game against bots that may fail. A failure pauses the game, and changes nothing."""

    def __init__(self, game: Game, bots: dict[str, Bot], samples: int) -> None:
        super().__init__(game, [YOU], self._checked_move, samples)
        self.bots = bots
        self.fault: BotError | None = None  # This says why the bot in turn has just failed to move.

    def _checked_move(self, view: View, rng: Random) -> Move:
        """Return the move of the bot in turn, or raise `BotError`. As in a simulation, it is asked only to choose."""
        name = view.seat or ""
        if len(view.legal) == 1:
            return view.legal[0]
        move = ask(name, self.bots[name], self.game, view, rng)
        if view != self.game.view(name):
            reason = GameError("The bot {name} changed its view. It should change only a copy.", name=name)
            raise BotError(name, [reason], self.game)
        return move

    def on_next(self, rest: str) -> None:
        try:
            super().on_next(rest)
        except BotError as error:
            self.fault = error

    def screen(self, audience: Audience) -> Screen:
        screen = super().screen(audience)
        if not self.fault:
            return screen
        screen.lines, screen.auto, screen.repeats = [], None, {}
        for index, reason in enumerate(self.fault.reasons):
            words = explain(reason, self.game) if isinstance(reason, IllegalMoveError) else describe(reason)
            screen.say("note" if index else "bad", words)
        screen.say("ask", _("Mend the bot, and run its cell and this one again. The game goes on from here."))
        screen.scenes[0].shown = [
            YOU,
            self.fault.name,
        ]  # She needs to see the cards that it had to choose from.
        screen.controls = [Control("next", _("Try again"))]
        return screen


class AgainstBots(FreePlay):
    """This activity seats one person with the `bots`, in order. It has no ladder, and its rules are fixed."""

    def __init__(self, bots: Sequence[SeatedBot], game: str = "cangkul", **options: object) -> None:
        super().__init__(1 + len(bots), game, **options)
        self.names = [name for name, _bot in bots]
        self.absent = [name for name, bot in bots if bot is None]  # These bots' code is not here to be run.
        self.bots = {
            name: BOTS[bot] if isinstance(bot, str) else time_limited(bot)
            for name, bot in bots
            if bot is not None
        }

    @property
    def has_ladder(self) -> bool:
        return False

    def on_climb(self, seed: str) -> None:
        raise BadActionError

    def on_load(self, text: str) -> None:
        raise BadActionError

    def _players(self, is_lettered: bool) -> int | list[str]:
        require(not self.absent)
        return [YOU, *self.names]

    def _new_table(self, game: Game, samples: int) -> LocalGame:
        return BotsGame(game, self.bots, samples)

    def _record_to_save(self, game: Game) -> Record:
        """Return the game alone, since a file cannot hold the bots with which a match would go on."""
        return Record.from_game(game)

    def _setup_screen(self) -> Screen:
        screen = Screen(_("Play"), presentable=False)
        if self.absent:
            words = _(
                "This page cannot run the code of {names}. To play, run the notebook in JupyterLab or in the lab.",
                names=join(self.absent),
            )
            screen.say("main", words)
            return screen
        deal = Game.deal(self.rules, [YOU, *self.names], seed=0)
        screen.boards = [Scene(deal, shown=[], you=YOU, asking=True)]
        screen.say("main", _("Can you beat {names}?", names=join(self.names)))
        screen.beside.append(blocks.folded(_("Settings"), blocks.fields(*self._fields_of_a_sitting())))
        screen.controls = [Control("start", _("Deal"), primary=True)]
        return screen
