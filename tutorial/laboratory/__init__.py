"""The laboratory gives a notebook simulations, charts, exercises that check themselves, and a league.

Its text stays in English, as the code in those notebooks does.
"""

from .charts import plot_counts, plot_shares
from .exercises import exercise
from .leagues import league
from .simulations import Report, gain, simulate
from .widgets import sliders

__all__ = ["Report", "exercise", "gain", "league", "plot_counts", "plot_shares", "simulate", "sliders"]
