"""This module reads the `bots` that a notebook gives to `free_play`, and names their seats."""

import os
import warnings
from collections.abc import Mapping
from itertools import count, cycle, islice

from cangkul import Rules
from cangkul.counts import whole
from cangkul.notation import MAX_NAME, check_name, fold
from cangkul.strategy import Bot
from cangkul.strategy.simulation import BOTS, Entrants, named
from tutorial.actions.bots import CAST

from .widget import GATHERING_VARIABLE

LONGEST_BOT_NAME = MAX_NAME - len(" 2")  # This leaves room to number bots of the same name.


def seat_bots(bots: Bot | str | Entrants, rules: Rules, players: int | None) -> list[tuple[str, Bot | str]]:
    """Return a name and a bot for each seat after the person's. One of our own bots is given by its name.

    Raise `ValueError` if the bots are too few or too many for the table.
    """
    entrants = named([bots] if isinstance(bots, str) or callable(bots) else bots)
    if not entrants:
        raise ValueError('give at least one bot, as in bots=[my_bot, "habit"]')
    seats = 1 + len(entrants) if players is None else whole(players, "players")
    if seats <= len(entrants):
        raise ValueError(f"you and these bots are {1 + len(entrants)} players, so leave out players={seats}")
    rules.check_deal(seats)
    seated: dict[str, Bot | str] = {}
    for name, bot in islice(cycle(entrants), seats - 1):
        # A lambda or a `partial` has no name that reads well.
        wanted = str(name) if isinstance(bots, Mapping) or name in BOTS or name.isidentifier() else "bot"
        our_name = next((key for key, ours in BOTS.items() if ours is bot), None)
        seated[_free_name(wanted[:LONGEST_BOT_NAME], [CAST[0], *seated])] = our_name or bot
    if os.environ.get(GATHERING_VARIABLE) and any(map(callable, seated.values())):
        warnings.warn(
            "Your own bots play only where this notebook is running. On a published page, the table says so.",
            stacklevel=3,
        )
    return list(seated.items())


def _free_name(name: str, taken: list[str]) -> str:
    """Return the name, with a number after it if it is taken. Raise `GameError` if no player may have it."""
    check_name(name)
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in names if fold(candidate) not in map(fold, taken))
