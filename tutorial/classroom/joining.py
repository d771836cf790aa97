"""This module decides which pupil has a phone.

A phone is only a short cut to a pupil. Without it, she comes back by typing her name.
"""

from cangkul import GameError
from cangkul.notation import fold
from tutorial.results.names import checked_name

from .merging import likely_to_be, merge
from .people import Pupil
from .room import Room
from .visitor import Visitor
from .work import Work

DOOR_VERBS = ("join", "its-me", "not-me")
NO_PUPIL_ID = -1  # The id of a temporary `Pupil` that is never added to the class.


def act_at_the_door(room: Room, visitor: Visitor, action: str) -> None:
    """Carry out an action by which a phone's user says who she is, or is not.

    "join" is followed by a typed name. "its-me" and "not-me" answer whether she is the pupil of the name that
    she typed, or else the pupil who had this phone last.
    """
    verb, _space, name = action.partition(" ")
    device, typed, known = visitor.device, visitor.typed, room.pupil_on(visitor.device)
    asked_about = claimable_pupil(room, typed, device) if typed else None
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


def claimable_pupil(room: Room, typed: str, device: str) -> Pupil | None:
    """Return the pupil whom a device may claim by typing this name, or None.

    She must be the only member of that name, and not be present. If she holds cards in a game, only the phone
    that she had last may claim her.
    """
    named = [pupil for pupil in room.members if pupil.answers_to(typed)]
    if len(named) != 1 or named[0].present:
        return None
    pupil = named[0]
    return pupil if not room.holds_cards(pupil) or pupil.last_device == device else None


def join(room: Room, device: str, typed: str, is_new: bool = False) -> Pupil | None:
    """Let a device's user into the class under the typed name, and return her as a pupil.

    Return None if she must first say whether she is the existing pupil of that name. `is_new` means that she
    has said that she is not.
    """
    name, pupil = checked_name(typed), room.pupil_on(device)
    if pupil and pupil.removed:  # A removed pupil keeps her marks, but must take another name.
        if fold(name) == fold(pupil.name):
            raise GameError("Choose another name.")
        room.readmit(pupil, name)
    elif not is_new and claimable_pupil(room, name, device):
        return None
    else:
        pupil = room.add(name)
    pupil.in_doubt = not is_new and bool(likely_to_be(room, pupil))
    room.give_phone(pupil, device)
    return pupil


def _claim(room: Room, device: str, typed: str, pupil: Pupil) -> None:
    """Give a pupil the device whose user claims to be her. This is a merge, so the desk can undo it."""
    claimer = Pupil(
        NO_PUPIL_ID, checked_name(typed), Work(room.plan.started), device=device, came=True, present=True
    )
    merge(room, pupil, claimer, is_claim=True)


def _hand_on(room: Room, device: str, now: float) -> None:
    """Free a phone on which "Not me" has been said.

    A bot finishes its pupil's game, and the tabs that were opened before `now` can do nothing more.
    """
    if pupil := room.pupil_on(device):
        if pupil.present and (table := room.table_of(pupil)):
            table.stand_ins = sorted({*table.stand_ins, pupil.id})
        room.take_phone(pupil)
        pupil.last_device = device
    room.plan.handed_on[device] = now
