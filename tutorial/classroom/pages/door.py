"""This module draws the door: what a phone shows until it is known which pupil has it.

A phone is never sent a list of the class.
"""

from tutorial.classroom.joining import claimable_pupil
from tutorial.classroom.people import Pupil
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.faces import portrait, well_wishers
from tutorial.screen.protocol import Cheer
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

ASK_BEFORE_LEAVING = "not-me ask"  # The action of "Not me" during a game. It only opens a question.


def message_screen(words: str, detail: str, faces: list[list[str]]) -> Screen:
    """Return a screen with only a message, a line of detail and some faces."""
    screen = Screen(_("Cangkul"), cheer=Cheer(stars=0, of=0, keys=[], big=False, faces=faces), topic=words)
    screen.say("main", words)
    screen.say("why", detail)
    return screen


def not_me() -> Control:
    return Control("not-me", _("Not me"))


def leaving_screen(pupil: Pupil) -> Screen:
    """Return the question that is asked before "Not me" takes a pupil out of a game."""
    screen = message_screen(
        _("Leave the game, {name}?", name=pupil.name),
        _("A bot will play your cards."),
        [portrait(pupil.head, "worried")],
    )
    screen.controls = [
        Control("dismiss", _("Go on playing"), primary=True),
        Control("not-me", _("Leave the game"), confirms=True),
    ]
    return screen


def door_screen(store: ClassStore, visitor: Visitor) -> tuple[str, Screen] | None:
    """Return the name of the moment and the screen for a phone at the door, or None once its pupil is in."""
    room = store.room
    pupil = room.pupil_on(visitor.device)
    if not store.is_meeting:
        return "no meeting", message_screen(
            _("The class has not begun."), _("Wait for your teacher."), [portrait("Dewi", "calm")]
        )
    if visitor.opened < room.plan.handed_on.get(visitor.device, 0):
        screen = message_screen(
            _("This page has been left."), _("The phone has been handed on in another tab."), []
        )
        screen.controls = [
            Control(
                "reload", _("Reload"), primary=True, effect="link", lesson=f"join?lang={visitor.language}"
            )
        ]
        return "left", screen
    if pupil and pupil.present:
        return None
    if not room.plan.door_open:
        return "closed", message_screen(
            _("The door is closed."), _("Ask your teacher to let you in."), [portrait("Budi", "worried")]
        )
    if visitor.typed and (named := claimable_pupil(room, visitor.typed, visitor.device)):
        question = _("Are you the {name} who was here before?", name=named.name) if named.works else ""
        return f"named {named.id}", _is_it_you_screen(named, question)
    if pupil and not pupil.removed:
        return f"known {pupil.id}", _is_it_you_screen(pupil)
    screen = message_screen(_("What is your name?"), "", well_wishers())
    if pupil:
        screen.say("note", _("Your teacher has removed you from the class. Type another name to come back."))
        screen.controls = [not_me()]
    screen.say("bad", visitor.remark)
    join = Control("join", _("Join"), primary=True, effect="send-field")
    screen.beside = [blocks.fields(blocks.field("name", _("Name")), button=join)]
    return "door", screen


def _is_it_you_screen(pupil: Pupil, question: str = "") -> Screen:
    screen = message_screen(
        question or _("Are you {name}?", name=pupil.name), "", [portrait(pupil.head, "calm")]
    )
    screen.choices = [Control("its-me", _("Yes, that is me"), primary=True), not_me()]
    return screen
