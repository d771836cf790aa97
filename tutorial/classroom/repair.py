"""This module resets stored places that can no longer be drawn, so that none locks anyone out."""

from collections.abc import Callable
from functools import partial

from .lessons.place import Place, start_of
from .pages.board import lesson_screen, poll_screen
from .pages.pupil import working_view
from .room import BOARD_START, Room


def repair(room: Room) -> None:
    """Try to draw every place in use, and move each that fails back to the start of its step or lesson.

    A poll that cannot be drawn is left, and a game that cannot be replayed is dealt again. Marks are
    untouched. This is slow, so it is done only after a page has failed.
    """
    plan = room.plan
    if plan.mode == "ask" and _fails(partial(poll_screen, room)):
        plan.mode = "follow"
    if plan.item in room.assignments:
        start = start_of(room.assignments[plan.item], plan.place)
        for place in (Place((*start.log, *BOARD_START.log)), BOARD_START):
            if _fails(partial(lesson_screen, room)):
                plan.place = place
    for pupil in room.members:
        if item := room.item_of(pupil):
            for place in (start_of(item, pupil.places.get(item.key, Place())), Place()):
                if _fails(partial(working_view, room, pupil, item)):
                    pupil.places[item.key] = place
    for table in room.tables.values():
        if _fails(table.replayed):
            room.deal(table)


def _fails(draw: Callable[[], object]) -> bool:
    try:
        draw()
    except Exception:
        return True
    return False
