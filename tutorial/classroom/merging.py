"""This module merges two rows of a class that are one pupil, losing no marks, and can undo the merge."""

from dataclasses import replace

from tutorial.results.names import MOST_LIKELY, by_name, may_be_one_person

from .people import Merge, Pupil
from .room import Room
from .work import History, Work

# How many of a pupil's returns by name can be undone. Older ones are dropped, as she may make one weekly.
CLAIMS_KEPT = 3


def merge(room: Room, pupil: Pupil, other: Pupil, is_claim: bool = False) -> None:
    """Make `other` a part of `pupil`, and delete its row.

    The pupil goes on with the other row's phone if that row is present, unless only her own phone has a page
    open. `is_claim` says that someone typed her name and claimed to be her.
    """
    own_works = {work.when: work for work in pupil.works}
    other_meetings = {work.when for work in other.works}
    is_here = room.presence.is_here
    took_phone = other.present and (is_here(other) or not is_here(pupil))
    shared_past = History(work for work in pupil.past.works if work.when in other_meetings)
    before = replace(pupil, work=pupil.work.copy(), places=dict(pupil.places), past=shared_past, merges=())
    _record_merge(pupil, Merge(room.plan.started, is_claim, took_phone, replace(other), before))
    # In each lesson she keeps the place of the row that has tried more steps.
    pupil.places = other.places | {
        item: place
        for item, place in pupil.places.items()
        if len(pupil.outcomes(item)) >= len(other.outcomes(item))
    }
    combined = {work.when: own_works.get(work.when, Work(work.when)).beside(work) for work in other.works}
    pupil.set_works((own_works | combined).values())
    new_names = [name for name in other.known_as or [other.name] if not pupil.answers_to(name)]
    pupil.known_as, pupil.item = [*pupil.known_as, *new_names], pupil.item or other.item
    pupil.senders = [*pupil.senders, *other.senders]
    if not room.table_of(pupil):
        room.give_seat(other, pupil)
    room.delete(other)
    if took_phone or (other.device and not pupil.device):
        room.give_phone(pupil, other.device, is_present=other.present)


def _record_merge(pupil: Pupil, new: Merge) -> None:
    """Add a merge to a pupil's, and drop all but her latest claims."""
    merges = [*pupil.merges, new]
    dropped = [each for each in merges if each.is_claim][:-CLAIMS_KEPT]
    pupil.merges = tuple(each for each in merges if not any(each is old for old in dropped))


def undoable_indexes(pupil: Pupil) -> list[int]:
    """Return the indexes of the merges that a pupil can have undone, the latest first.

    A merge cannot be undone while a later one has added work to any of the same meetings.
    """
    indexes, later_meetings = [], set[float]()
    for index, past_merge in reversed(list(enumerate(pupil.merges))):
        meetings = {work.when for work in past_merge.other.works}
        if not meetings & later_meetings:
            indexes.append(index)
        later_meetings |= meetings
    return indexes


def undo(room: Room, pupil: Pupil, index: int) -> Pupil:
    """Undo the pupil's merge at that index, and return the row that is restored.

    Each row gets its own work back. What has been done since in the merge's meeting goes with the phone.
    """
    undone = pupil.merges[index]
    other = room.add(undone.other.name)
    works_before = {work.when: work for work in undone.before.works}
    own_works = {work.when: work for work in pupil.works}
    other_works = {work.when: work for work in undone.other.works}
    for when, other_work in other_works.items():
        own_work = works_before.get(when, Work(when))
        added = own_works.pop(when).since(own_work.beside(other_work))
        if undone.took_phone and when == undone.when:
            other_works[when] = other_work.followed_by(added)
        else:
            own_work = own_work.followed_by(added)
        if when in works_before or not own_work.is_empty:
            own_works[when] = own_work
    pupil.set_works(own_works.values())
    other.set_works(other_works.values())
    other.senders = [sender for sender in undone.other.senders if sender in pupil.senders]
    pupil.senders = [sender for sender in pupil.senders if sender not in other.senders]
    other.is_from_a_line = undone.other.is_from_a_line
    other.known_as = undone.other.known_as or other.known_as
    other.face, other.merges, other.item = undone.other.face, undone.other.merges, pupil.item
    pupil.known_as = [
        name for name in pupil.known_as if name in undone.before.known_as or not undone.other.answers_to(name)
    ]
    pupil.merges = pupil.merges[:index] + pupil.merges[index + 1 :]
    if undone.when == room.plan.started:
        _give_back_phones(room, pupil, other, undone)
    return other


def _give_back_phones(room: Room, pupil: Pupil, other: Pupil, undone: Merge) -> None:
    """Give both rows their phones and places back, after a merge of this meeting has been undone."""
    other.places = dict(pupil.places if undone.took_phone else undone.other.places)
    to_restore = [(other, undone.other)]
    if undone.took_phone:
        pupil.places, pupil.item, pupil.face = (
            dict(undone.before.places),
            undone.before.item,
            undone.before.face,
        )
        if pupil.device == undone.other.device:
            if not undone.before.present:
                room.give_seat(pupil, other)
            room.take_phone(pupil)
            to_restore.append((pupil, undone.before))
        else:  # That phone has been handed on since.
            to_restore = []
    for row, as_it_was in to_restore:
        if as_it_was.device and not room.pupil_on(as_it_was.device):
            room.give_phone(row, as_it_was.device, is_present=as_it_was.present)


def likely_to_be(room: Room, pupil: Pupil) -> list[Pupil]:
    """Return a few other members whose names are like this pupil's, with those not present first."""
    names = [pupil.name, *pupil.known_as]
    alike = [
        other
        for other in by_name(room.members)
        if other is not pupil
        and any(
            may_be_one_person(name, other_name)
            for name in names
            for other_name in [other.name, *other.known_as]
        )
    ]
    return sorted(alike, key=lambda other: other.present)[:MOST_LIKELY]
