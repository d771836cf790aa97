"""This module takes a class from one meeting to the next."""

from dataclasses import replace

from .lessons.place import start_of
from .lessons.poll import questions_voted_on
from .room import BOARD_START, Room
from .work import History, Work


def begin_meeting(room: Room) -> None:
    """Begin a new meeting, in which nobody is present yet.

    The last meeting's work moves into each pupil's history, and its games end. A pupil goes back to the start
    of her step in each lesson that she has not finished.
    """
    last_plan = room.plan
    # A meeting is identified by its start, which must be later than the last even if the clock was put back.
    when = max(room.clock(), last_plan.started + 1)
    room.asked += questions_voted_on(
        last_plan.started, room.polls, [pupil.work for pupil in room.pupils.values()]
    )
    for pupil in room.pupils.values():
        if pupil.came:
            pupil.past = History(pupil.works)
        pupil.work, pupil.draft = Work(when), {}
        pupil.came = pupil.present = False
        pupil.places = {
            key: start_of(room.assignments[key], place)
            for key, place in pupil.places.items()
            if key in room.assignments and key not in pupil.past.finished
        }
        pupil.item = pupil.item if pupil.item in pupil.places else ""
    room.tables, room.polls = {}, []
    room.plan = replace(
        last_plan, started=when, commands=last_plan.commands + 1, mode="waiting", paused=False, door_open=True,
        code_shown=False, place=BOARD_START, outcomes={}, watched=0, handed_on={},
    )  # fmt: skip
