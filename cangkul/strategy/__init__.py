"""This package has the bots, the coach and the simulations. The game itself never imports it."""

from .bots import Bot, random_bot, thumb_bot
from .coach import Advice, advise, coach_bot
from .results import Results, Share
from .simulation import BotError, simulate
from .standings import tournament

__all__ = [
    "Advice",
    "Bot",
    "BotError",
    "Results",
    "Share",
    "advise",
    "coach_bot",
    "random_bot",
    "simulate",
    "thumb_bot",
    "tournament",
]
