"""Lines that were handed in, taken into a class's term."""

from collections import Counter
from typing import NamedTuple

from tutorial.lessons.scoring import mark_of
from tutorial.results.hand_ins import HandIn, LessonEdition, Pasted, read_line
from tutorial.results.names import seat_name

from .lessons.assignments import Assignment
from .merging import likely_to_be
from .people import Pupil
from .room import Room
from .work import Work


class TakenIn(NamedTuple):
    new: int  # Lines.
    unknown: Counter[str]  # The lines of lessons that the desk lacks, by title.
    damaged: list[list[str]]  # Each a name, a title and a fault.


def take_in(room: Room, pasted: Pasted) -> TakenIn:
    items: dict[str, Assignment] = {}
    editions = {each.code: each for each in pasted.editions}
    for item in room.assignments.values():
        if item.lesson_id:
            edition = LessonEdition(item.lesson_id, item.title, tuple(item.steps))
            items.setdefault(edition.lesson_code, item)
            editions[edition.code] = edition
    titles = {
        line: found["title"] for found in pasted.whole if (line := read_line(found["code"], found["name"]))
    }
    senders = {work.handed_in: pupil for pupil in room.pupils.values() for work in pupil.past.works}
    new, unknown = 0, Counter[str]()
    for line in sorted(titles):
        if line.lesson in items and line.edition in editions:
            if line.learner not in senders:
                senders[line.learner] = _sender(room, line)
            new += _add(room, senders[line.learner], line, items[line.lesson], editions[line.edition])
        else:
            unknown[titles[line] or "?"] += 1
    return TakenIn(new, unknown, [[line["name"], line["title"], line["fault"]] for line in pasted.damaged])


def _sender(room: Room, line: HandIn) -> Pupil:
    """The one pupil of that name, unless she has handed in from another device. Otherwise the desk is asked."""
    named = [pupil for pupil in room.members if pupil.answers_to(seat_name(line.name))]
    if len(named) == 1 and not any(work.handed_in for work in named[0].past.works):
        return named[0]
    pupil = room.add(seat_name(line.name))
    pupil.in_doubt = bool(likely_to_be(room, pupil))
    return pupil


def _add(room: Room, pupil: Pupil, line: HandIn, item: Assignment, edition: LessonEdition) -> bool:
    """Her first line of a lesson is one occasion. A later one adds the steps that she has done since, and raises her stars."""
    works = pupil.works
    first = next(
        (work for work in works if work.handed_in == line.learner and item.key in work.outcomes), None
    )
    when = first.when if first else min(line.time, room.clock())
    while not first and when in (room.plan.started, *(work.when for work in works)):
        when -= 1  # An occasion is known by its time.
    letters = line.first_runs(edition) | (first.outcomes[item.key] if first else {})
    for step, stars in line.stars(edition).items():
        letters[step] += stars if int(stars) > mark_of(letters[step]).stars else ""
    is_done = all(mark_of(letters.get(step.id, "")).stars for step in edition.steps)
    work = Work(when, {item.key: letters}, [item.key] if is_done else [], handed_in=line.learner)
    room.plan.titles.setdefault(item.key, item.title)
    pupil.set_works([*works, work])
    return work != first
