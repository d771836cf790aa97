"""Two rows that are one pupil. Their marks are merged, none is lost, and it can be undone."""

from dataclasses import replace

from tutorial.results.names import MOST_LIKELY, by_name, may_be_one_person

from .people import Merge, Pupil
from .room import Room
from .work import History, Work

CLAIMS_KEPT = 3  # Of each pupil's. She may make one every week, and older ones cannot be undone.


def merge(room: Room, pupil: Pupil, other: Pupil, is_claim: bool = False) -> None:
    """`other` becomes a part of `pupil`, who goes on with its phone unless hers alone has a page open."""
    own, meetings = {work.when: work for work in pupil.works}, {work.when for work in other.works}
    is_here = room.presence.is_here
    took_phone = other.present and (is_here(other) or not is_here(pupil))
    shared = History(work for work in pupil.past.works if work.when in meetings)
    before = replace(pupil, work=pupil.work.copy(), places=dict(pupil.places), past=shared, merges=())
    _keep(pupil, Merge(room.plan.started, is_claim, took_phone, replace(other), before))
    pupil.places = other.places | {
        item: place
        for item, place in pupil.places.items()
        if len(pupil.outcomes(item)) >= len(other.outcomes(item))
    }
    pupil.set_works(
        (own | {work.when: own.get(work.when, Work(work.when)).beside(work) for work in other.works}).values()
    )
    names = [name for name in other.known_as or [other.name] if not pupil.answers_to(name)]
    pupil.known_as, pupil.item = [*pupil.known_as, *names], pupil.item or other.item
    pupil.senders = [*pupil.senders, *other.senders]
    if not room.table_of(pupil):
        room.give_seat(other, pupil)
    room.delete(other)
    if took_phone or (other.device and not pupil.device):
        room.give_phone(pupil, other.device, is_present=other.present)


def _keep(pupil: Pupil, new: Merge) -> None:
    merges = [*pupil.merges, new]
    dropped = [each for each in merges if each.is_claim][:-CLAIMS_KEPT]
    pupil.merges = tuple(each for each in merges if not any(each is old for old in dropped))


def undoable(pupil: Pupil) -> list[int]:
    """The places among her merges of those on which no later one has built."""
    found, touched = [], set[float]()
    for place, each in reversed(list(enumerate(pupil.merges))):
        meetings = {work.when for work in each.other.works}
        if not meetings & touched:
            found.append(place)
        touched |= meetings
    return found


def undo(room: Room, pupil: Pupil, place: int) -> Pupil:
    """Each row gets its own work back. What has been done since in that meeting goes with the phone."""
    done = pupil.merges[place]
    other, before = room.add(done.other.name), {work.when: work for work in done.before.works}
    own, theirs = {work.when: work for work in pupil.works}, {work.when: work for work in done.other.works}
    for when, work in theirs.items():
        hers = before.get(when, Work(when))
        since = own.pop(when).since(hers.beside(work))
        if done.took_phone and when == done.when:
            theirs[when] = work.followed_by(since)
        else:
            hers = hers.followed_by(since)
        if when in before or not hers.is_empty:
            own[when] = hers
    pupil.set_works(own.values())
    other.set_works(theirs.values())
    other.senders = [sender for sender in done.other.senders if sender in pupil.senders]
    pupil.senders = [sender for sender in pupil.senders if sender not in other.senders]
    other.is_from_a_line = done.other.is_from_a_line
    other.known_as = done.other.known_as or other.known_as
    other.face, other.merges, other.item = done.other.face, done.other.merges, pupil.item
    pupil.known_as = [
        name for name in pupil.known_as if name in done.before.known_as or not done.other.answers_to(name)
    ]
    pupil.merges = pupil.merges[:place] + pupil.merges[place + 1 :]
    if done.when == room.plan.started:
        _give_back_phones(room, pupil, other, done)
    return other


def _give_back_phones(room: Room, pupil: Pupil, other: Pupil, done: Merge) -> None:
    other.places = dict(pupil.places if done.took_phone else done.other.places)
    goes_back = [(other, done.other)]
    if done.took_phone:
        pupil.places, pupil.item, pupil.face = dict(done.before.places), done.before.item, done.before.face
        if pupil.device == done.other.device:
            if not done.before.present:
                room.give_seat(pupil, other)
            room.take_phone(pupil)
            goes_back.append((pupil, done.before))
        else:  # That phone has been handed on since.
            goes_back = []
    for each, then in goes_back:
        if then.device and not room.pupil_on(then.device):
            room.give_phone(each, then.device, is_present=then.present)


def likely_to_be(room: Room, pupil: Pupil) -> list[Pupil]:
    """Those whose names are like hers. Those who are not present come first."""
    names = [pupil.name, *pupil.known_as]
    alike = [
        other
        for other in by_name(room.members)
        if other is not pupil
        and any(may_be_one_person(name, hers) for name in names for hers in [other.name, *other.known_as])
    ]
    return sorted(alike, key=lambda other: other.present)[:MOST_LIKELY]
