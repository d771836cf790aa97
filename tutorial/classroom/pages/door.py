"""What a phone shows until it is known who has it. It is never sent a list of the class."""

from tutorial.classroom.joining import claimable
from tutorial.classroom.people import Pupil
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.faces import portrait, well_wishers
from tutorial.screen.protocol import Cheer
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

ASK_BEFORE_LEAVING = "not-me ask"  # The action of "Not me" during a game. It only opens a question.


def resting(words: str, more: str, faces: list[list[str]]) -> Screen:
    screen = Screen(_("Cangkul"), cheer=Cheer(stars=0, of=0, keys=[], big=False, faces=faces), topic=words)
    screen.say("main", words)
    screen.say("why", more)
    return screen


def not_me() -> Control:
    return Control("not-me", _("Not me"))


def leaving_screen(pupil: Pupil) -> Screen:
    """Ask before "Not me" takes a pupil out of a game."""
    screen = resting(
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
    """With the name of its moment. None once she is in."""
    room = store.room
    pupil = room.pupil_on(visitor.device)
    if not store.is_meeting:
        return "no meeting", resting(
            _("The class has not begun."), _("Wait for your teacher."), [portrait("Dewi", "calm")]
        )
    if visitor.opened < room.plan.handed_on.get(visitor.device, 0):
        screen = resting(_("This page has been left."), _("The phone has been handed on in another tab."), [])
        screen.controls = [
            Control(
                "reload", _("Reload"), primary=True, effect="link", lesson=f"join?lang={visitor.language}"
            )
        ]
        return "left", screen
    if pupil and pupil.present:
        return None
    if not room.plan.door_open:
        return "closed", resting(
            _("The door is closed."), _("Ask your teacher to let you in."), [portrait("Budi", "worried")]
        )
    if visitor.typed and (named := claimable(room, visitor.typed, visitor.device)):
        question = _("Are you the {name} who was here before?", name=named.name) if named.works else ""
        return f"named {named.id}", _asking(named, question)
    if pupil and not pupil.removed:
        return f"known {pupil.id}", _asking(pupil)
    screen = resting(_("What is your name?"), "", well_wishers())
    if pupil:
        screen.say("note", _("Your teacher has removed you from the class. Type another name to come back."))
        screen.controls = [not_me()]
    screen.say("bad", visitor.remark)
    join = Control("join", _("Join"), primary=True, effect="send-field")
    screen.beside = [blocks.fields(blocks.field("name", _("Name")), button=join)]
    return "door", screen


def _asking(pupil: Pupil, question: str = "") -> Screen:
    screen = resting(question or _("Are you {name}?", name=pupil.name), "", [portrait(pupil.head, "calm")])
    screen.choices = [Control("its-me", _("Yes, that is me"), primary=True), not_me()]
    return screen
