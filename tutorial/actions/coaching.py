"""This module keeps and shows the coach's advice.

The coach tries a few deals at a time, so that the page can still answer taps.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from cangkul import Game, Move
from cangkul.start import Start
from cangkul.strategy import Advice, advise
from cangkul.strategy.coach import extend_advice
from tutorial.screen import blocks
from tutorial.screen.screen import Scene, Screen
from tutorial.words.evidence import Reason
from tutorial.words.language import _, percent
from tutorial.words.names import move_name
from tutorial.words.verdict import chance_label, verdict

from .activity import BadActionError, require, whole_number

DEALS_AT_A_TIME = 100  # This many deals take about a tenth of a second, after which a tap can be answered.
MOST_DEALS = 10_000  # A stored tally may have this many deals, which is far more than the coach ever tries.
NEGLIGIBLE_COST = 0.04  # A move that lowers the chance of winning by less than this is as good as the best.


def cost(advice: Advice, move: Move) -> float:
    """Return how much lower the chance of winning is after this move than after the best, from 0 to 1.

    A gap that is tiny, or that may be only the luck of the sample, counts as none.
    """
    gap = advice.win(advice.best) - advice.win(move)
    return 0.0 if gap < NEGLIGIBLE_COST or advice.is_close(move) else gap


class Comparison(NamedTuple):
    """A comparison is the coach's opinion of one move, beside some others."""

    is_as_good: bool
    chance: float  # The chance of winning after the move, from 0 to 1.
    best_chance: float  # The highest chance after any of the moves that are compared.


def compare(game: Game, move: Move, others: Collection[Move]) -> Comparison:
    """Return whether a move is as good as the best of some others. The first call at a position is slow."""
    whole = _advice_at(game.start, game.moves)
    advice = Advice({each: whole.deals_won[each] for each in (*others, move)}, whole.samples)
    return Comparison(not cost(advice, move), advice.win(move), advice.win(advice.best))


def best_move(game: Game) -> Move:
    """Return the coach's choice for the player in turn. The first call at a position is slow."""
    return _advice_at(game.start, game.moves).best


def why_worse(move: Move, comparison: Comparison) -> str:
    """Return the coach's verdict on a move that is not as good as another, without naming that other."""
    return _(
        "{move}: the coach gives you a chance of {chance} to win with that, and of {best} with a better move.",
        move=move_name(move),
        chance=percent(comparison.chance),
        best=percent(comparison.best_chance),
    )


@lru_cache(maxsize=256)
def _advice_at(start: Start, moves: tuple[Move, ...]) -> Advice:
    return advise(Game.from_start(start, moves))


class AdviceCache:
    """This holds what the coach has worked out about one game, by the number of moves made."""

    def __init__(self, samples: int) -> None:
        self.samples = samples  # Advice is ready once this many deals have been tried.
        self.by_ply: dict[int, Advice] = {}

    def actions(self) -> list[str]:
        """Return the "tally" actions that rebuild this cache, one for each ply."""
        return [
            f"tally {ply} {advice.samples} " + " ".join(f"{won:x}" for won in advice.deals_won.values())
            for ply, advice in sorted(self.by_ply.items())
        ]

    def restore(self, game: Game, tally: str) -> None:
        """Put back one ply's advice from the rest of a "tally" action.

        `tally` holds the ply, the number of deals tried, and for each legal move a hexadecimal bit mask of
        the deals that it won.
        """
        try:
            ply, samples, *hex_masks = tally.split(" ")
            count = whole_number(samples, MOST_DEALS, least=1)
            moves = sorted(game.at(whole_number(ply, game.ply)).legal_moves(), key=str)
            deals_won = {move: int(mask, 16) for move, mask in zip(moves, hex_masks, strict=True)}
        except ValueError:
            raise BadActionError(tally) from None
        require(deals_won and all(0 <= mask < 1 << count for mask in deals_won.values()))
        self.by_ply[int(ply)] = Advice(deals_won, count)

    def ready(self, ply: int) -> Advice | None:
        """Return the advice at this ply if enough deals have been tried, or else None."""
        advice = self.by_ply.get(ply)
        return advice if advice and advice.samples >= self.samples else None

    def think(self, game: Game, ply: int) -> None:
        """Try `DEALS_AT_A_TIME` more deals for the position at this ply."""
        position = game.at(ply)
        self.by_ply[ply] = extend_advice(position.view(position.turn), self.by_ply.get(ply), DEALS_AT_A_TIME)

    def forget_after(self, ply: int) -> None:
        self.by_ply = {at_ply: advice for at_ply, advice in self.by_ply.items() if at_ply <= ply}


def show_verdict(screen: Screen, scene: Scene, advice: Advice, why: Reason | None = None) -> None:
    """Say what the coach thinks of the position, and light up the moves that it cannot tell from the best.

    `why` takes the place of the coach's own reason for its choice.
    """
    opinion = verdict(scene.game, advice)
    screen.say("ask", opinion.choice)
    screen.give_reason(why or opinion.reason)
    screen.beside.append(blocks.grid(chance_label(scene.game), opinion.chances, tiles=True))
    scene.light(opinion.close)
