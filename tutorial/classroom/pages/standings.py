"""This module shows who has won most in this meeting: as standings, as a podium, and on a phone."""

from collections.abc import Iterable

from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.results.names import by_name
from tutorial.screen.faces import portrait
from tutorial.screen.protocol import Cheer, DoorBlock, StandingsBlock, StandingView
from tutorial.screen.screen import Screen
from tutorial.words.language import _, ngettext, number

from .door import message_screen

MOST_SHOWN = 24  # More rows than this could not be read from the back of a room.
PODIUM_STEPS = 3


def ranked(pupils: Iterable[Pupil]) -> list[tuple[int, Pupil]]:
    """Return a rank and a pupil for each of these pupils, those with most wins first.

    Equal wins share a rank, and no rank is skipped after a tie. A pupil with no win has the rank 0.
    """
    in_order = sorted(by_name(pupils), key=lambda pupil: -pupil.work.wins)
    scores = sorted({pupil.work.wins for pupil in in_order}, reverse=True)
    return [(scores.index(pupil.work.wins) + 1 if pupil.work.wins else 0, pupil) for pupil in in_order]


def _wins(pupil: Pupil) -> str:
    return ngettext("{count} win", "{count} wins", pupil.work.wins)


def _rows(room: Room, pupils: Iterable[tuple[int, Pupil]]) -> list[StandingView]:
    return [
        StandingView(
            rank=rank,
            place=number(rank) if rank else "",
            name="" if room.plan.names_hidden else pupil.name,
            face=portrait(pupil.head, "glad" if rank else "calm"),
            wins=_wins(pupil),
        )
        for rank, pupil in pupils
    ]


def standings_block(room: Room, door: DoorBlock) -> StandingsBlock:
    return StandingsBlock(
        kind="standings", podium=False, rows=_rows(room, ranked(room.attending)[:MOST_SHOWN]), door=door
    )


def podium_screen(room: Room) -> Screen:
    rows = _rows(room, [(rank, pupil) for rank, pupil in ranked(room.attending) if 0 < rank <= PODIUM_STEPS])
    screen = Screen(_("The podium"))
    if rows:
        screen.beside = [StandingsBlock(kind="standings", podium=True, rows=rows, door=None)]
    else:
        screen.say("main", _("No pupil has won a game yet."))
    return screen


def own_rank_screen(room: Room, pupil: Pupil) -> Screen:
    """Return what a pupil's phone shows during the podium: her wins, and her rank if she is on it."""
    rank = next(rank for rank, other in ranked(room.attending) if other is pupil)
    face = portrait(pupil.head, "glad")
    wins = _("Your wins: {wins} of {games}.", wins=pupil.work.wins, games=pupil.work.games)
    if not 0 < rank <= PODIUM_STEPS:
        return message_screen(_("Thank you for playing, {name}!", name=pupil.name), wins, [face])
    screen = message_screen(_("You are on the podium: place {rank}!", rank=rank), wins, [])
    screen.cheer = Cheer(stars=0, of=0, keys=[], big=True, faces=[face])
    return screen


def wins_in_words(pupils: Iterable[Pupil]) -> str:
    return " · ".join(
        _("{name}: {count}", name=pupil.name, count=_wins(pupil)) for _rank, pupil in ranked(pupils)
    )
