"""This package has the bots, the coach and the simulations. The game itself never imports it."""

from .bots import Bot, random_bot, thumb_bot
from .coach import Advice, advise, coach_bot
from .faults import BotError
from .habits import by_habits, habit_bot
from .results import Results, Share
from .simulation import play_out, simulate
from .solver import SearchLimitError, solve
from .standings import tournament

__all__ = [
    "Advice",
    "Bot",
    "BotError",
    "Results",
    "SearchLimitError",
    "Share",
    "advise",
    "by_habits",
    "coach_bot",
    "habit_bot",
    "play_out",
    "random_bot",
    "simulate",
    "solve",
    "thumb_bot",
    "tournament",
]
