"""What a pupil's action, or one at the board's table, does to a room.

The server has checked that the page's own view offered the action.
"""

from .people import Pupil
from .room import Room


def pupil_acts(room: Room, pupil: Pupil, action: str) -> None:
    if action.startswith("face "):
        pupil.face = action.removeprefix("face ")
    elif room.plan.mode == "ask":
        room.vote(pupil, action)
    elif room.plan.mode == "own" and (item := room.item_of(pupil)):
        if action.startswith("lesson "):
            item = room.assignments[action.removeprefix("lesson ")]
            pupil.item, pupil.actions, pupil.active = item.key, pupil.actions + 1, room.clock()
        else:
            room.work(pupil, item, action)
    elif table := room.table_of(pupil):
        if action == "again":
            room.ask_for_another(pupil, table)
        else:
            table.act(table.seats.index(pupil.id), action, room.pupils)


def on_the_board(room: Room, action: str) -> None:
    plan = room.plan
    plan.place, outcome = plan.place.after(room.assignments[plan.item], action, plan.outcomes)
    if outcome:
        outcome.add_to(plan.outcomes)
