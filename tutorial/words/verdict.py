"""Puts the coach's opinion of a position into words, for the table and for the command line."""

from typing import NamedTuple

from cangkul import Game, Move
from cangkul.strategy import Advice

from .evidence import Reason
from .language import _, join, percent
from .names import move_name
from .reasons import reason


class Verdict(NamedTuple):
    """A verdict holds the coach's choice, the reason for it and each move's chances, in words."""

    close: list[Move]  # The moves that cannot be told from the best.
    choice: str
    reason: Reason
    chances: list[list[str]]  # A row of headings, and a row for each move.


def chance_label(game: Game) -> str:
    """Return the heading for the coach's chances, which are of not losing where play goes on."""
    return _("Chance of not losing") if game.rules.play_on else _("Chance of winning")


def verdict(game: Game, advice: Advice) -> Verdict:
    """Put the coach's advice for the player in turn into words."""
    close, best = [move for move in advice.moves if advice.is_close(move)], move_name(advice.best)
    if len(close) > 1:
        choice = _("Too close to call: {moves}.", moves=join(map(move_name, close)))
    else:
        choice = _("The coach's choice: {move}.", move=best)
    why = reason(game.view(game.turn), advice.best)
    why = why._replace(text=_("{move}: {reason}", move=best, reason=why.text))
    chances = [[_("Move"), chance_label(game)]]
    for move in advice.moves:
        chance, margin = percent(advice.win(move)), percent(advice.margin(move))
        chances.append([move_name(move), _("{chance} ± {margin}", chance=chance, margin=margin)])
    return Verdict(close, choice, why, chances)
