"""The opponents that a person can choose, alone or for a class."""

from cangkul.strategy import coach_bot, random_bot, thumb_bot
from tutorial.screen import blocks
from tutorial.screen.protocol import Field
from tutorial.words.language import _

USUAL_PLAYERS = 4
CAST = ("Sari", "Budi", "Dewi", "Eko", "Rina")  # The first is the learner, and has no face.
LEVELS = {"easy": random_bot, "medium": thumb_bot, "hard": coach_bot}


def level_field(level: str) -> Field:
    names = dict(zip(LEVELS, (_("Easy"), _("Medium"), _("Hard")), strict=True))
    return blocks.select("level", _("The bots"), level, names)
