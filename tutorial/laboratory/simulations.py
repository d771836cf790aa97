"""Runs simulations with a progress bar, and gives results that can draw themselves."""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import fields
from math import hypot
from typing import Any, NamedTuple

from tqdm.auto import tqdm

from cangkul import strategy
from cangkul.counts import at_least_one
from cangkul.strategy import Bot, Results, Share
from cangkul.strategy.simulation import BOTS, Entrant, Entrants, named
from tutorial.actions.time_limit import time_limited

from .charts import Chart, plot_shares

IN_A_BROWSER = sys.platform == "emscripten"  # Python in a browser has no processes and no threads.


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # tqdm's monitor is turned off, since it would need a thread.


class Report(Results):
    """A simulation's results, which can draw themselves."""

    def plot(self) -> Chart:
        labels = [f"{number}. {name}" for number, name in enumerate(self.names, 1)]
        shares = dict(zip(labels, self.by_bot, strict=True))
        return plot_shares(
            shares, f"{self.counted.capitalize()} in {self.hands} hands", par=1 / len(self.names)
        )


def simulate(
    bots: Entrants,
    hands: int = 1000,
    seed: int | str = 0,
    *,
    bar: bool = True,
    jobs: int = 1,
    **keywords: Any,
) -> Report:
    """Run `cangkul.strategy.simulate` with a progress bar.

    The work is shared between `jobs` processes, except in a browser, which has none.
    """
    with ExitStack() as stack:
        if at_least_one(jobs, "jobs") > 1 and not IN_A_BROWSER:
            keywords["executor"] = stack.enter_context(ProcessPoolExecutor(jobs))
        total = at_least_one(hands, "hands")
        progress = stack.enter_context(_Bar(total=total, unit="hand", leave=False, disable=not bar))
        results = strategy.simulate(bots, hands, seed, progress=progress.update, **keywords)
    return Report(**{field.name: getattr(results, field.name) for field in fields(results)})


class Gain(NamedTuple):
    """The shares of wins of an old bot and a new one, on the same deals."""

    old: Share
    new: Share

    @property
    def size(self) -> float:
        return self.new.rate - self.old.rate

    @property
    def margin(self) -> float:
        """The 95% margin of error of the gain.

        It is worked out as if the two bots had played different deals. They played the same ones, so it is on
        the safe side.
        """
        return hypot(*((share.interval[1] - share.interval[0]) / 2 for share in self))

    def __repr__(self) -> str:
        if abs(self.size) <= self.margin:
            verdict = "Too close to call."
        else:
            verdict = "Better." if self.size > 0 else "Worse."
        # The rates are rounded first, so that a pupil who subtracts what is printed gets the same gain.
        points = round(100 * self.new.rate, 1) - round(100 * self.old.rate, 1)
        return (
            f"The old bot wins {self.old.rate:.1%}, and the new one {self.new.rate:.1%}.\n"
            f"The gain is {points:+.1f} points, with a margin of {100 * self.margin:.1f}. {verdict}"
        )


def gain(old: Bot | str, new: Bot | str, hands: int = 3000, seed: int | str = 0) -> Gain:
    """Compare two bots, each of which plays the same deals against three random players."""
    new_share = _share_against_random(
        new, hands, seed
    )  # The new bot is the likelier to fail, so it goes first.
    return Gain(_share_against_random(old, hands, seed), new_share)


def _share_against_random(bot: Bot | str, hands: int, seed: int | str) -> Share:
    ((name, function),) = named([bot])
    entrant = Entrant(name, function if function in BOTS.values() else time_limited(function))
    return strategy.simulate([entrant, *named(["random"] * 3)], hands, seed).by_bot[0]
