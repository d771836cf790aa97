"""The ladder of opponents. A win climbs one rung, and a loss costs nothing."""

from random import Random

from cangkul import Game, Move, View
from cangkul.strategy import coach_bot, random_bot, thumb_bot
from tutorial.screen.faces import Mood, portrait
from tutorial.screen.protocol import LadderBlock, Rung
from tutorial.words.language import _, join, number

YOU = "Sari"
_BOTS = {"Budi": random_bot, "Dewi": thumb_bot, "Eko": coach_bot}
# A rung's number is stored, and its deal comes from these names. Add rungs at the top, and change none.
RUNGS = (("Budi",), ("Dewi",), ("Budi", "Dewi"), ("Eko",), ("Dewi", "Eko"), ("Budi", "Dewi", "Eko"))


def opponents(beaten: int) -> tuple[str, ...]:
    """Whoever has beaten them all plays the top rung again."""
    return RUNGS[min(beaten, len(RUNGS) - 1)]


def deal(beaten: int, seed: str) -> Game:
    return Game.deal(players=[YOU, *opponents(beaten)], seed=seed)


def in_character(view: View, rng: Random) -> Move:
    """Budi plays anything, Dewi has good habits, and Eko looks ahead."""
    return _BOTS[view.seat or ""](view, rng)


def challenge(beaten: int) -> str:
    if beaten >= len(RUNGS):
        return _("You have beaten them all! Can you do it again?")
    return _("Can you beat {names}?", names=join(opponents(beaten)))


def block(beaten: int) -> LadderBlock:
    rungs = []
    for place, names in enumerate(RUNGS):
        feeling: Mood = "sad" if place < beaten else "glad" if place == beaten else "calm"
        faces = [portrait(name, feeling) for name in names]
        note = _("Beaten") if place < beaten else ""
        action = "start" if names == opponents(beaten) else None
        rungs.append(Rung(number=number(place + 1), action=action, label=join(names), faces=faces, note=note))
    return LadderBlock(kind="ladder", rungs=rungs)
