"""The coach: try every legal move on the same imagined deals, and play each out."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from random import Random

from ..counts import at_least_one
from ..errors import GameError
from ..game import Game
from ..moves import DRAW, Move
from ..notation import spells
from ..view import View
from .bots import as_it_falls, is_stalled, random_bot, rule_of_thumb
from .knowledge import Knowledge

DEFAULT_SAMPLES = 400
STRONGEST_SAMPLES = 1000
BOT_SAMPLES = 40
LAPSES = 0.5  # How often the other players are imagined to play any legal card, as people do.
LONGEST_PLAYOUT = 600  # Moves. A hand that is still going by then is going in a circle, and counts as lost.
ROLLS = 64  # Random numbers for each deal. More than most playouts use; a longer one begins them again.
Z = 1.96  # For 95% margins.


class UnratedMoveError(GameError, KeyError):
    """A move that the advice does not hold. Programs may catch it as a `KeyError`."""


@dataclass(frozen=True)
class Advice:
    """For each legal move, the deals that it won: one bit for each of `samples` deals.

    To win is what `Game.has_won` says.
    """

    deals_won: dict[Move, int]
    samples: int

    @property
    def moves(self) -> list[Move]:
        """The legal moves, best first."""
        return sorted(self.deals_won, key=self.win, reverse=True)

    @property
    def best(self) -> Move:
        return max(self.deals_won, key=self.win)

    def _won_by(self, move: Move | str) -> int:
        if not isinstance(move, str) and move in self.deals_won:
            return self.deals_won[move]
        for legal, won in self.deals_won.items():
            if spells(str(move), legal):
                return won
        raise UnratedMoveError(
            f"{move!r} is not one of the legal moves: {', '.join(map(str, self.deals_won))}"
        )

    def win(self, move: Move | str) -> float:
        return self._won_by(move).bit_count() / self.samples

    def margin(self, move: Move | str) -> float:
        """Half the width of a 95% interval (Agresti and Coull's, which is never zero)."""
        share = (self._won_by(move).bit_count() + 2) / (self.samples + 4)
        return Z * sqrt(share * (1 - share) / (self.samples + 4))

    def is_close(self, move: Move | str) -> bool:
        """Whether these deals cannot tell a move from the best one (McNemar's test)."""
        best, other = self.deals_won[self.best], self._won_by(move)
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
    return think_on(view, None, at_least_one(samples, "samples"))


def think_on(view: View, so_far: Advice | None, more: int) -> Advice:
    """Add deals to earlier advice. The result does not depend on how the work is split."""
    if view.turn is None:
        raise GameError("The hand is over, so there is no move to advise on.")
    if not view.legal:
        raise GameError("It is {turn}'s turn, not {name}'s.", turn=view.turn, name=view.seat)
    knowledge, first = Knowledge(view), so_far.samples if so_far else 0
    won = dict(so_far.deals_won) if so_far else dict.fromkeys(sorted(view.legal, key=str), 0)
    seed = f"{view.hand} {view.trick} {[*view.hand_sizes.values()]} {view.stock_size} {len(view.events)}"
    for sample in range(first, first + more):
        rng = Random(f"{seed} {sample}")
        world = knowledge.imagine(rng)
        rolls = [rng.random() for _ in range(ROLLS)]
        for move in won:
            if _wins(world.copy(), view.turn, move, Luck(rolls)):
                won[move] |= 1 << sample
    return Advice(won, first + more)


class Luck:
    """The same random numbers for every move that is tried on one deal, so that only the move differs."""

    def __init__(self, rolls: list[float]) -> None:
        self.rolls, self.used = rolls, 0

    def roll(self) -> float:
        self.used += 1
        return self.rolls[self.used % ROLLS]


def _wins(game: Game, player: str, move: Move, luck: Luck) -> bool:
    """Whether the player in turn wins after this move. This is the coach's inner loop."""
    rules = game.rules
    for _ in range(LONGEST_PLAYOUT):
        game.play(as_it_falls(move, rules, luck.roll) if move is DRAW else move)
        legal = game.legal_moves()
        if len(legal) == 1:
            move = legal[0]
            continue
        mover = game.turn
        if mover is None or (rules.play_on and game.has_won(player)):
            break
        roll = luck.roll()
        if roll < LAPSES and mover != player:
            move = legal[int(roll / LAPSES * len(legal))]
        else:
            move = rule_of_thumb(legal, game.cards_left(mover))
    return game.has_won(player)


def coach_bot(view: View, rng: Random) -> Move:
    """The coach's choice, from few enough deals to answer at once."""
    if len(view.legal) == 1 or is_stalled(view):
        return random_bot(view, rng)
    return advise(view, BOT_SAMPLES).best
