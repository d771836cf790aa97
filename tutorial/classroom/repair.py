"""No stored place may keep anyone out. One that cannot be drawn goes back to the start of its step."""

from collections.abc import Callable
from functools import partial

from .lessons.place import Place, start_of
from .pages.board import lesson_screen, poll_screen
from .pages.pupil import working_view
from .room import ON_THE_BOARD, Room


def repair(room: Room) -> None:
    """Try every place in use. That is slow, so it is done only once a page has failed. Marks are untouched."""
    plan = room.plan
    if plan.mode == "ask" and _fails(partial(poll_screen, room)):
        plan.mode = "follow"
    if plan.item in room.assignments:
        start = start_of(room.assignments[plan.item], plan.place)
        for place in (Place((*start.log, *ON_THE_BOARD.log)), ON_THE_BOARD):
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
