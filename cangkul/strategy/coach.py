"""Defines the coach, which tries every legal move on the same imagined deals and plays each one out."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from random import Random

from ..counts import at_least_one
from ..game import Game
from ..moves import Move
from ..view import View
from .bots import check_turn, is_stalled, random_bot
from .habits import habit_bot
from .imagining import imagine
from .playout import ROLLS_PER_DEAL, Playouts

# A sample is one imagined deal, on which every legal move is tried.
DEFAULT_SAMPLES = 400
STRONGEST_SAMPLES = 1000
BOT_SAMPLES = 40
Z = 1.96  # The number of standard errors in a 95% margin.


@dataclass(frozen=True)
class Advice:
    """An `Advice` rates each legal move by the imagined deals that it won.

    For each move, `deals_won` has one bit for each of the `samples` deals, which is set if the move won
    that deal. `Game.has_won` decides what counts as a win.
    """

    deals_won: dict[Move, int]
    samples: int

    @property
    def moves(self) -> list[Move]:
        """Return the legal moves, best first."""
        return sorted(self.deals_won, key=self.win, reverse=True)

    @property
    def best(self) -> Move:
        """Return the move that won the most deals."""
        return max(self.deals_won, key=self.win)

    def _deals_won_by(self, move: Move | str) -> int:
        for legal, won in self.deals_won.items():
            if legal == move:
                return won
        raise ValueError(f"{move!r} is not one of the legal moves: {', '.join(map(str, self.deals_won))}")

    def win(self, move: Move | str) -> float:
        """Return the fraction of the deals that a move won, from 0 to 1."""
        return self._deals_won_by(move).bit_count() / self.samples

    def margin(self, move: Move | str) -> float:
        """Return half the width of a 95% interval for `win(move)`.

        The interval is Agresti and Coull's, whose width is never zero.
        """
        share = (self._deals_won_by(move).bit_count() + 2) / (self.samples + 4)
        return Z * sqrt(share * (1 - share) / (self.samples + 4))

    def is_close(self, move: Move | str) -> bool:
        """Return whether these deals cannot tell a move from the best one, by McNemar's test."""
        best, other = self.deals_won[self.best], self._deals_won_by(move)
        return best.bit_count() - other.bit_count() <= Z * sqrt((best ^ other).bit_count())

    def __repr__(self) -> str:
        return "\n".join(
            f"{move!s:>8}  {self.win(move):4.0%} ± {self.margin(move):.0%}" for move in self.moves
        )


def advise(view: View | Game, samples: int = DEFAULT_SAMPLES) -> Advice:
    """Rate the moves of the seat in turn, from its view alone. The same view always gets the same advice."""
    if isinstance(view, Game):
        view = view.view(view.turn)
    if not isinstance(view, View):
        raise TypeError(f"advise takes a Game, or a view such as game.view('A'), not {type(view).__name__}")
    return extend_advice(view, None, at_least_one(samples, "samples"))


def extend_advice(view: View, so_far: Advice | None, more: int, kind: type[Playouts] = Playouts) -> Advice:
    """Return the advice `so_far`, extended by `more` deals.

    The result does not depend on how the deals are split between calls. A benchmark tries other playouts as `kind`.
    """
    check_turn(view)
    playouts, first = kind(view), so_far.samples if so_far else 0
    won = dict(so_far.deals_won) if so_far else dict.fromkeys(sorted(view.legal, key=str), 0)
    seed = f"{view.hand} {view.trick} {[*view.hand_sizes.values()]} {view.stock_size} {len(view.events)}"
    for sample in range(first, first + more):
        rng = Random(f"{seed} {sample}")
        imagined = imagine(view, rng)
        rolls = [rng.random() for _ in range(ROLLS_PER_DEAL)]
        for move in won:
            if playouts.wins(imagined.copy(), move, rolls):
                won[move] |= 1 << sample
    return Advice(won, first + more)


def coach_bot(view: View, rng: Random) -> Move:
    """Choose the habits' move, unless the coach clearly prefers another.

    The bot tries few enough deals to answer at once. Among close moves, so short a count is mostly luck.
    """
    check_turn(view)
    if len(view.legal) == 1 or is_stalled(view):
        return random_bot(view, rng)
    advice, by_habit = advise(view, BOT_SAMPLES), habit_bot(view, rng)
    return by_habit if advice.is_close(by_habit) else advice.best
