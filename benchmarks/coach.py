"""Screens ideas for the coach's playouts on the same deals, at 40 samples. Give opponents to play only those."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from cangkul import Game, Move, View
from cangkul.strategy import Bot, coach_bot, random_bot
from cangkul.strategy.bots import is_stalled, rule_of_thumb
from cangkul.strategy.coach import BOT_SAMPLES, extend_advice
from cangkul.strategy.playout import RANDOM_MOVE_CHANCE, Playouts

from .paired import difference, share, wins

HANDS, SEED = 2400, "coach"


class OwnSeatByThumb(Playouts):
    """The coach's own seat follows the rule of thumb. Every idea is compared with this."""

    def own_move(
        self, game: Game, legal: list[Move], unseen: dict[str, int], lacks: dict[str, tuple[str, ...]]
    ) -> Move:
        return rule_of_thumb(legal, game.cards_left(self.player))


class OthersAtRandom(Playouts):
    """The other players always choose at random."""

    def other_move(self, game: Game, mover: str, legal: list[Move], roll: float) -> Move:
        return legal[int(roll * len(legal))]


class OthersByHabit(Playouts):
    """When they do not choose at random, the other players keep the habits, but remember no dig."""

    def other_move(self, game: Game, mover: str, legal: list[Move], roll: float) -> Move:
        if roll < RANDOM_MOVE_CHANCE:
            return super().other_move(game, mover, legal, roll)
        return self.own_move(game, legal, dict(self.first_unseen), {})


def best_count(kind: type[Playouts], view: View, rng: Random) -> Move:
    """Choose the move that wins most of this kind of playout."""
    return random_bot(view, rng) if is_stalled(view) else extend_advice(view, None, BOT_SAMPLES, kind).best


IDEAS: dict[str, Bot] = {
    "own seat by the habits": partial(best_count, Playouts),
    "and the others by habit": partial(best_count, OthersByHabit),
    "and the others at random": partial(best_count, OthersAtRandom),
    "and the habit when close": coach_bot,
}

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for opponent in sys.argv[1:] or ["random", "habit"]:
            old = wins(partial(best_count, OwnSeatByThumb), opponent, HANDS, SEED, pool)
            print(f"against three {opponent}\n  {'own seat by thumb':25} {share(old)}", flush=True)
            for name, bot in IDEAS.items():
                new = wins(bot, opponent, HANDS, SEED, pool)
                print(f"  {name:25} {share(new)}  {difference(old, new)}", flush=True)
