"""Measures what each of the five habits adds, and how `habit_bot` does against `thumb`."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from cangkul.strategy import simulate
from cangkul.strategy.habits import ALL_HABITS, by_habits

from .paired import difference, share, wins

HANDS = 20_000  # The smallest habit adds under a point, which fewer deals cannot show.
SEED = "habits"  # No habit was chosen or tuned on these deals.

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        before = wins("random", "random", HANDS, SEED, pool)
        print(f"no habit      {share(before)}", flush=True)
        for number in ALL_HABITS:
            after = wins(partial(by_habits, habits=ALL_HABITS[:number]), "random", HANDS, SEED, pool)
            print(f"habits 1 to {number} {share(after)}  adds {difference(before, after)}", flush=True)
            before = after
        print(f"of which the first 4,000 deals: {share(before[:4000])}")
        print(f"thumb         {share(wins('thumb', 'random', HANDS, SEED, pool))}", flush=True)
        mixed = simulate(["habit", "thumb", "random", "random"], 4000, SEED, executor=pool)
        print(f"at one table with two random players: habit {mixed.by_bot[0]}, thumb {mixed.by_bot[1]}")
        print(f"against three thumbs: {share(wins('habit', 'thumb', 4000, SEED, pool))}")
