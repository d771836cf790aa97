"""Lets a reader set up and run a simulation with ordinary ipywidgets."""

from html import escape
from urllib.parse import quote

import ipywidgets

from cangkul.rules import GAMES
from cangkul.strategy.simulation import BOTS

from .simulations import simulate

# Every game allows this many players, and this many hands take only a few seconds.
MOST_PLAYERS = min(rules.max_players for rules in GAMES.values())
MOST_HANDS = 2000


def sliders() -> ipywidgets.VBox:
    """Return controls that simulate one bot against a table of others, and show the results."""
    quick_bots = [name for name in BOTS if name != "coach"]
    game = ipywidgets.Dropdown(options=list(GAMES), description="game")
    bot = ipywidgets.Dropdown(options=quick_bots, value="thumb", description="one seat")
    others = ipywidgets.Dropdown(options=quick_bots, description="others")
    players = ipywidgets.IntSlider(4, 2, MOST_PLAYERS, description="players")
    hands = ipywidgets.IntSlider(400, 100, MOST_HANDS, 100, description="hands")
    button = ipywidgets.Button(description="Simulate")
    text, chart = ipywidgets.HTML(), ipywidgets.HTML()

    def run(_button: object) -> None:
        # The page can overwrite any trait, a slider's limits too, so each value is bounded again here.
        try:
            table = [quick_bots[bot.index]] + [quick_bots[others.index]] * (
                min(players.value, MOST_PLAYERS) - 1
            )
            text.value = "Playing…"
            report = simulate(table, min(hands.value, MOST_HANDS), game=game.value, bar=False)
        except (ValueError, TypeError, IndexError) as error:
            text.value = escape(str(error))
            return
        text.value = f'<pre style="white-space:pre-wrap;line-height:1.4">{escape(repr(report))}</pre>'
        chart.value = f'<img alt="The same figures as bars" style="max-width:100%" src="data:image/svg+xml,{quote(report.plot().svg)}">'

    button.on_click(run)
    return ipywidgets.VBox([game, bot, others, players, hands, button, text, chart])
