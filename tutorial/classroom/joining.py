"""Who is who: a phone is only a short cut to a pupil, and a name is the way back without one."""

from cangkul import GameError
from cangkul.notation import fold
from tutorial.results.names import checked_name

from .merging import likely_to_be, merge
from .people import Pupil
from .room import Room
from .visitor import Visitor
from .work import Work

DOOR_VERBS = ("join", "its-me", "not-me")
NOT_A_ROW = -1  # In place of an id.


def at_the_door(room: Room, visitor: Visitor, action: str) -> None:
    verb, _space, name = action.partition(" ")
    device, typed, known = visitor.device, visitor.typed, room.pupil_on(visitor.device)
    asked_about = claimable(room, typed, device) if typed else None
    visitor.close_panel()
    if verb == "join":
        visitor.typed = "" if join(room, device, name) else name
    elif asked_about and verb == "its-me":
        _claim(room, device, typed, asked_about)
    elif asked_about:
        join(room, device, typed, is_new=True)
    elif known and verb == "its-me":
        room.give_phone(known, device)
    else:
        visitor.opened = max(room.clock(), visitor.opened + 1)
        _hand_on(room, device, visitor.opened)


def claimable(room: Room, typed: str, device: str) -> Pupil | None:
    """Return the one pupil of that name, if she is not present. Cards that she is playing go only to her own phone."""
    named = [pupil for pupil in room.members if pupil.answers_to(typed)]
    if len(named) != 1 or named[0].present:
        return None
    return named[0] if not room.holds_cards(named[0]) or named[0].last_device == device else None


def join(room: Room, device: str, typed: str, is_new: bool = False) -> Pupil | None:
    """None if she must first say whether she is the pupil of that name. `is_new` if she has said that she is not."""
    name, pupil = checked_name(typed), room.pupil_on(device)
    if pupil and pupil.removed:  # She comes back, with her marks, under another name.
        if fold(name) == fold(pupil.name):
            raise GameError("Choose another name.")
        room.readmit(pupil, name)
    elif not is_new and claimable(room, name, device):
        return None
    else:
        pupil = room.add(name)
    pupil.in_doubt = not is_new and bool(likely_to_be(room, pupil))
    room.give_phone(pupil, device)
    return pupil


def _claim(room: Room, device: str, typed: str, pupil: Pupil) -> None:
    """It is kept as a merge, so that the desk can undo it."""
    claimer = Pupil(
        NOT_A_ROW, checked_name(typed), Work(room.plan.started), device=device, came=True, present=True
    )
    merge(room, pupil, claimer, is_claim=True)


def _hand_on(room: Room, device: str, now: float) -> None:
    """She has said "Not me". A bot finishes her game, and the phone's older tabs can do nothing."""
    if pupil := room.pupil_on(device):
        if pupil.present and (table := room.table_of(pupil)):
            table.stand_ins = sorted({*table.stand_ins, pupil.id})
        room.take_phone(pupil)
        pupil.last_device = device
    room.plan.handed_on[device] = now
