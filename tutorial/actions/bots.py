"""This module names the bots that a person can play against, alone or in a class."""

from collections.abc import Sequence
from string import ascii_uppercase

from cangkul.strategy import coach_bot, random_bot, thumb_bot
from tutorial.screen import blocks
from tutorial.screen.protocol import Field
from tutorial.words.language import _

USUAL_PLAYERS = 4
# These are the players' names. The first is the learner's.
CAST = ("Sari", "Budi", "Dewi", "Eko", "Rina", "Agus", "Wati", "Tono")
YOU = CAST[0]  # This is the seat of a learner who plays against bots.
LEVELS = {"easy": random_bot, "medium": thumb_bot, "hard": coach_bot}


def seat_names(seats: int, people: int, names: Sequence[str]) -> list[str]:
    """Return a name for each seat, with the people first and then the bots.

    Several people at one screen have the `names` given. A game that 0.3.0 stored has none, and uses letters.
    """
    people_names = list(CAST[:1] if people == 1 else names or ascii_uppercase[:people])
    return [*people_names, *CAST[1 : 1 + seats - people]]


def level_field(level: str) -> Field:
    """Return the menu of how well the bots play, with `level` chosen."""
    names = dict(zip(LEVELS, (_("Easy"), _("Medium"), _("Hard")), strict=True))
    return blocks.select("level", _("The bots"), level, names)
