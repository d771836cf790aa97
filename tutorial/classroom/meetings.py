"""From one meeting of a class to the next."""

from dataclasses import replace

from .lessons.place import start_of
from .lessons.poll import put_questions
from .room import ON_THE_BOARD, Room
from .work import History, Work


def begin_meeting(room: Room) -> None:
    """The last one's marks join the term's. Its games end, and nobody is present."""
    last = room.plan
    when = max(
        room.clock(), last.started + 1
    )  # A meeting is known by its start, and a clock can be put back.
    room.asked += put_questions(last.started, room.polls, [pupil.work for pupil in room.pupils.values()])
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
        last, started=when, commands=last.commands + 1, mode="waiting", paused=False, door_open=True,
        code_shown=False, place=ON_THE_BOARD, outcomes={}, watched=0, handed_on={},
    )  # fmt: skip
