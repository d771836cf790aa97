"""The opponents that a person can choose, alone or for a class."""

from string import ascii_uppercase

from cangkul.strategy import coach_bot, random_bot, thumb_bot
from tutorial.screen import blocks
from tutorial.screen.protocol import Field
from tutorial.words.language import _

USUAL_PLAYERS = 4
CAST = ("Sari", "Budi", "Dewi", "Eko", "Rina", "Agus", "Wati", "Tono")  # The first is the learner.
LEVELS = {"easy": random_bot, "medium": thumb_bot, "hard": coach_bot}


def seat_names(seats: int, people: int) -> list[str]:
    """Several people at one screen go by letters, so that none of them is taken for a bot."""
    first = list(CAST[:1] if people == 1 else ascii_uppercase[:people])
    return [*first, *CAST[1 : 1 + seats - people]]


def level_field(level: str) -> Field:
    names = dict(zip(LEVELS, (_("Easy"), _("Medium"), _("Hard")), strict=True))
    return blocks.select("level", _("The bots"), level, names)
