"""Simulations for a notebook: a progress bar, plots and sliders. It stays in English, as its code does.

Plotting libraries are imported only inside the functions that draw, since every learner's kernel would pay for them.
"""

from __future__ import annotations

import io
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import fields
from html import escape
from typing import TYPE_CHECKING, Any

from cangkul import strategy
from cangkul.counts import at_least_one
from cangkul.rules import GAMES
from cangkul.strategy import Results, Share
from cangkul.strategy.simulation import BOTS, Entrants

if TYPE_CHECKING:
    import ipywidgets
    from matplotlib.figure import Figure

__all__ = ["Report", "plot_shares", "simulate", "sliders"]

# For the sliders: a table that every game allows, and a wait of a few seconds.
MOST_PLAYERS = min(rules.max_players for rules in GAMES.values())
MOST_HANDS = 2000


class Report(Results):
    """Results that can draw themselves."""

    def plot(self) -> Figure:
        labels = [f"{number}. {name}" for number, name in enumerate(self.names, 1)]
        shares = dict(zip(labels, self.by_bot, strict=True))
        return plot_shares(
            shares, f"{self.counted.capitalize()} in {self.hands} hands", par=1 / len(self.names)
        )


def simulate(
    bots: Entrants, hands: int = 1000, seed: int | str = 0, *, bar: bool = True, **keywords: Any
) -> Report:
    """`cangkul.strategy.simulate`, with a progress bar that goes away when it is done."""
    from tqdm.auto import tqdm

    with tqdm(total=at_least_one(hands, "hands"), unit="hand", leave=False, disable=not bar) as progress:
        results = strategy.simulate(bots, hands, seed, progress=progress.update, **keywords)
    return Report(**{field.name: getattr(results, field.name) for field in fields(results)})


def plot_shares(shares: Mapping[str, Share], title: str = "", par: float | None = None) -> Figure:
    """A bar for each share, with its 95% interval. `par` draws a line to compare with."""
    from matplotlib import pyplot
    from matplotlib.ticker import PercentFormatter

    figure, axes = pyplot.subplots(figsize=(6, 1 + 0.4 * len(shares)), dpi=90, layout="constrained")
    rates = [share.rate for share in shares.values()]
    errors = [[abs(share.interval[end] - share.rate) for share in shares.values()] for end in (0, 1)]
    axes.barh([label.replace("$", r"\$") for label in shares], rates, xerr=errors, color="#3b9a6c", capsize=3)
    if par is not None:
        axes.axvline(par, color="black", linestyle=":")
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_title(title)
    axes.spines[["top", "right"]].set_visible(False)
    pyplot.close(figure)  # It is shown as the value of a cell, and only so.
    return figure


def sliders() -> ipywidgets.VBox:
    """One bot against a table of others, chosen with ordinary ipywidgets."""
    import ipywidgets

    quick = [name for name in BOTS if name != "coach"]
    game = ipywidgets.Dropdown(options=list(GAMES), description="game")
    bot = ipywidgets.Dropdown(options=quick, value="thumb", description="one seat")
    others = ipywidgets.Dropdown(options=quick, description="others")
    players = ipywidgets.IntSlider(4, 2, MOST_PLAYERS, description="players")
    hands = ipywidgets.IntSlider(400, 100, MOST_HANDS, 100, description="hands")
    button = ipywidgets.Button(description="Simulate")
    text, chart = ipywidgets.HTML(), ipywidgets.HTML()

    def run(_button: object) -> None:
        # The page can overwrite any trait, a slider's limits too, so each value is bounded again here.
        try:
            table = [quick[bot.index]] + [quick[others.index]] * (min(players.value, MOST_PLAYERS) - 1)
            text.value = "Playing…"
            report = simulate(table, min(hands.value, MOST_HANDS), game=game.value, bar=False)
        except (ValueError, TypeError, IndexError) as error:
            text.value = escape(str(error))
            return
        image = io.BytesIO()
        report.plot().savefig(image, format="png")
        text.value = f'<pre style="white-space:pre-wrap;line-height:1.4">{escape(repr(report))}</pre>'
        chart.value = f'<img alt="The same figures as bars" style="max-width:100%" src="data:image/png;base64,{b64encode(image.getvalue()).decode()}">'

    button.on_click(run)
    return ipywidgets.VBox([game, bot, others, players, hands, button, text, chart])
