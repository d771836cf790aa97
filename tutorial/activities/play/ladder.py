"""This module defines the ladder of opponents. A win climbs one rung, and a loss costs nothing.

In each function, `beaten` is the number of rungs that the learner has won.
"""

from random import Random

from cangkul import Game, Move, View
from cangkul.strategy import coach_bot, random_bot, thumb_bot
from tutorial.actions.bots import YOU
from tutorial.screen.faces import Mood, portrait
from tutorial.screen.protocol import LadderBlock, Rung
from tutorial.words.language import _, join, number

_BOTS = {"Budi": random_bot, "Dewi": thumb_bot, "Eko": coach_bot}
# A rung's number is stored, and its deal comes from these names. Add rungs at the top, and change none.
RUNGS = (("Budi",), ("Dewi",), ("Budi", "Dewi"), ("Eko",), ("Dewi", "Eko"), ("Budi", "Dewi", "Eko"))


def opponents(beaten: int) -> tuple[str, ...]:
    """Return the names of the next opponents. A learner who has won every rung plays the top one again."""
    return RUNGS[min(beaten, len(RUNGS) - 1)]


def deal(beaten: int, seed: str) -> Game:
    return Game.deal(players=[YOU, *opponents(beaten)], seed=seed)


def in_character(view: View, rng: Random) -> Move:
    """Return the move of the opponent in turn. Budi plays anything, Dewi has good habits, and Eko looks ahead."""
    return _BOTS[view.seat or ""](view, rng)


def challenge(beaten: int) -> str:
    """Return the words that invite the learner to play the next rung."""
    if beaten >= len(RUNGS):
        return _("You have beaten them all! Can you do it again?")
    return _("Can you beat {names}?", names=join(opponents(beaten)))


def block(beaten: int) -> LadderBlock:
    """Return the picture of the ladder, in which only the next rung can be tapped."""
    rungs = []
    for index, names in enumerate(RUNGS):
        feeling: Mood = "sad" if index < beaten else "glad" if index == beaten else "calm"
        faces = [portrait(name, feeling) for name in names]
        note = _("Beaten") if index < beaten else ""
        action = "start" if names == opponents(beaten) else None
        rungs.append(Rung(number=number(index + 1), action=action, label=join(names), faces=faces, note=note))
    return LadderBlock(kind="ladder", rungs=rungs)
