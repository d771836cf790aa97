"""This module reads the `bots` that a notebook gives to `free_play`, and names their seats."""

import os
import warnings
from collections.abc import Mapping
from itertools import cycle, islice

from cangkul import Rules
from cangkul.counts import whole
from cangkul.notation import MAX_NAME, check_name
from cangkul.strategy import Bot
from cangkul.strategy.simulation import BOTS, Entrants, named
from tutorial.actions.bots import YOU
from tutorial.results.names import with_free_number

from .widget import GATHERING_VARIABLE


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
        check_name(wanted[:MAX_NAME])
        seated[with_free_number(wanted[:MAX_NAME], [YOU, *seated])] = our_name or bot
    if os.environ.get(GATHERING_VARIABLE) and any(map(callable, seated.values())):
        warnings.warn(
            "Your own bots play only where this notebook is running. On a published page, the table says so.",
            stacklevel=3,
        )
    return list(seated.items())
