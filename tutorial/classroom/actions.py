"""This module applies to a room the actions of a pupil, and those in the lesson on the board.

The server has checked that the page's own view offered the action.
"""

from .people import Pupil
from .room import Room


def pupil_acts(room: Room, pupil: Pupil, action: str) -> None:
    """Carry out a pupil's action: a choice of face, a vote, work in a lesson, or a move at her table."""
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
            room.ask_for_another_game(pupil, table)
        else:
            table.act(table.seats.index(pupil.id), action, room.pupils)


def on_the_board(room: Room, action: str) -> None:
    """Carry out an action in the lesson on the board, and record its outcome in the plan."""
    plan = room.plan
    plan.place, outcome = plan.place.after(room.assignments[plan.item], action, plan.outcomes)
    if outcome:
        outcome.add_to(plan.outcomes)
