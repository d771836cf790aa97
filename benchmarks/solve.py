"""Times `solve` on positions from real games in which the seat in turn holds five cards or fewer."""

import statistics
import time
from collections.abc import Iterator

from cangkul import Game
from cangkul.strategy import SearchLimitError, play_out, solve

DEALS, MOST_CARDS = 150, 5


def positions() -> Iterator[Game]:
    """Yield every choice with few enough cards, from four-player games between bots of mixed skill."""
    for seed in range(DEALS):
        played = play_out(Game.deal(seed=f"solve/{seed}"), ["habit", "thumb", "random", "habit"], seed)
        for game in map(played.at, range(played.ply)):
            if len(game.legal_moves()) > 1 and game.cards_left(game.turn or "") <= MOST_CARDS:
                yield game


if __name__ == "__main__":
    times, refused, won = [], 0, 0
    for position in positions():
        start = time.process_time()
        try:
            won += bool(solve(position, position.cards_left(position.turn or "")))
        except SearchLimitError:
            refused += 1
        times.append(1000 * (time.process_time() - start))
    print(f"{len(times)} positions, of which {won} are won by force and {refused} were refused")
    percentiles = statistics.quantiles(times, n=100)
    print(f"median {percentiles[49]:.1f} ms, 95% {percentiles[94]:.1f} ms, longest {max(times):.0f} ms")
    print(f"{sum(each < 50 for each in times) / len(times):.1%} take under 50 ms")
