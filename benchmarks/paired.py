"""Compares bots on the same deals, which takes much of the luck out of the difference between them."""

from concurrent.futures import Executor
from math import sqrt

from cangkul.strategy import Bot, Share, simulate
from cangkul.strategy.coach import Z


def wins(bot: Bot | str, opponent: str, hands: int, seed: str, pool: Executor) -> list[bool]:
    """Return, for each deal, whether a bot won it against three of an opponent."""
    results = simulate([bot, opponent, opponent, opponent], hands, seed, executor=pool, rows=True)
    return [row.bot == 0 for row in results.rows or ()]


def share(won: list[bool]) -> Share:
    """Return the share of the deals that were won."""
    return Share(sum(won), len(won))


def difference(old: list[bool], new: list[bool]) -> str:
    """Return how many more deals in a hundred the new bot won, with a 95% margin."""
    changed = sum(first != second for first, second in zip(old, new, strict=True))
    return f"{100 * (sum(new) - sum(old)) / len(old):+.1f} ± {100 * Z * sqrt(changed) / len(old):.1f}"
