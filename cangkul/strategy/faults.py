"""Asks a bot for its move, and says what was wrong if it gives no legal one."""

import linecache
import reprlib
from collections.abc import Sequence
from dataclasses import FrozenInstanceError
from random import Random
from traceback import walk_tb

from ..errors import GameError
from ..game import Game
from ..moves import TOPPLE, Move, parse_move
from ..record import Record
from ..referee import IllegalMoveError
from ..view import View
from .bots import Bot

# `line_at_fault` skips every module that sets this, as pytest and IPython do.
__tracebackhide__ = True


class BotError(RuntimeError):
    """The bot called `name` has raised an error, or has given no legal move, at the position `game`.

    Each of the `reasons` is one sentence, which a caller can translate. The whole message adds the `seed`
    of the hand, if it had one, and the position as a record.
    """

    def __init__(self, name: str, reasons: Sequence[GameError], game: Game, seed: str | None = None) -> None:
        super().__init__(name, reasons, game, seed)
        self.name, self.game, self.seed = name, game, seed
        moves = ", ".join(map(str, game.legal_moves()))
        self.reasons = [*reasons, GameError("It could have played: {moves}.", moves=moves)]

    @property
    def summary(self) -> str:
        """Return the reasons, one on each line."""
        return "\n".join(map(str, self.reasons))

    def __str__(self) -> str:
        hand = "" if self.seed is None else f" in the hand with seed {self.seed!r}"
        return f"{self.summary}\nIt failed as {self.game.turn}{hand}:\n{Record.from_game(self.game)}"

    def _render_traceback_(self) -> list[str]:
        """Return what a notebook shows in place of a long traceback through the simulation."""
        return [f"BotError: {self.summary}"]


class UnwrittenBotError(BotError):
    """The bot has returned `...`, which stands in an exercise until the pupil writes her answer."""


def ask(name: str, bot: Bot, game: Game, view: View, rng: Random, seed: str | None = None) -> Move:
    """Return the legal move that a bot chooses from the `view` of the player in turn, or raise `BotError`.

    The bot may give its move as text.
    """
    try:
        choice: object = bot(view, rng)
    except (Exception, SystemExit) as error:
        raise BotError(name, _why_it_stopped(name, error), game, seed) from error
    if choice is ...:
        reason = GameError("The bot {name} still has three dots in place of its move.", name=name)
        raise UnwrittenBotError(name, [reason], game, seed)
    try:
        move = parse_move(str(choice), game.rules.pack)
    except GameError:
        raise BotError(name, [_why_it_is_no_move(name, choice)], game, seed) from None
    if move in game.legal_moves():
        return move
    reasons = [GameError("The bot {name} chose {move}, which is not allowed.", name=name, move=move)]
    try:
        if move is not TOPPLE:  # A topple is an accident, so there is no rule of play to name.
            game.after(move)
    except IllegalMoveError as refusal:
        reasons.append(refusal)
    raise BotError(name, reasons, game, seed)


def error_words(error: BaseException) -> str:
    """Return an error's type and its message, as the last line of a traceback gives them."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _why_it_stopped(name: str, error: BaseException) -> list[GameError]:
    reasons = [GameError("The bot {name} stopped with {error}", name=name, error=error_words(error))]
    if line := line_at_fault(error):
        reasons.append(line)
    if isinstance(error, AttributeError | TypeError) and _is_about_changing(error):
        reasons.append(GameError("A bot cannot change its view. Change a copy, such as list(view.hand)."))
    return reasons


def _is_about_changing(error: AttributeError | TypeError) -> bool:
    """Return whether an error comes from using part of a view as if it could be changed."""
    if isinstance(error, TypeError):
        return str(error).startswith(
            "'Cards' object does"
        )  # It does not support setting or deleting an item.
    is_list_method = isinstance(error.obj, tuple) and hasattr(list, error.name or "")
    return is_list_method or isinstance(error, FrozenInstanceError)


def _why_it_is_no_move(name: str, choice: object) -> GameError:
    if str(choice) == "None":  # A bot in another process sends its choice as text.
        return GameError("The bot {name} returned nothing. Does it end without a return?", name=name)
    return GameError(
        "The bot {name} returned {value}, which is not one move.", name=name, value=reprlib.repr(choice)
    )


def line_at_fault(error: BaseException) -> GameError | None:
    """Return a sentence that quotes the line of a pupil's code at which an error arose, if there is one.

    Her code is the module of the first function that was called. A library that she calls is passed over.
    """
    calls = [call for call in walk_tb(error.__traceback__) if "__tracebackhide__" not in call[0].f_globals]
    if not calls:
        return None
    frame, number = [call for call in calls if call[0].f_globals is calls[0][0].f_globals][-1]
    return GameError(
        "That was at line {number}, in {function}: {code}",
        number=number,
        function=frame.f_code.co_qualname.partition(".<")[0],  # This leaves out a lambda or a comprehension.
        code=linecache.getline(frame.f_code.co_filename, number).strip() or "…",
    )
