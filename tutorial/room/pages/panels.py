"""What the desk opens in place of the board's table: a pupil, the results, and its own address."""

from cangkul.notation import fold
from tutorial.room import results
from tutorial.room.people import Pupil
from tutorial.room.room import Room
from tutorial.room.school import School
from tutorial.room.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.screen.seam import PaperBlock
from tutorial.words.language import _, language

from .board import code_of

OPENERS = (
    "person",
    "results",
    "confirm",
    "phone",
    "lessons",
    "dismiss",
    "fill",
)  # They change only their own page.


def panel_screen(school: School, visitor: Visitor) -> Screen | None:
    match visitor.panel.split():
        case "person", pupil if int(pupil) in school.room.pupils:
            screen = _person(school.room, school.room.pupils[int(pupil)])
        case ("results",):
            screen = _results(school, school.live)
        case "results", number if int(number) in school.numbers:
            screen = _results(school, int(number))
        case "confirm", *action:
            screen = _confirm(" ".join(action))
        case ("phone",):
            screen = Screen(_("The desk on your phone"))
            screen.say("bad", _("Whoever scans this has your desk. Keep it off the projector."))
            screen.beside = [code_of(f"{visitor.address}desk?key={school.settings['desk']}", language())]
        case _:
            return None
    screen.topic, screen.corner = visitor.panel, Control("dismiss", _("Close"))
    return screen


def _person(room: Room, pupil: Pupil) -> Screen:
    screen = Screen(pupil.name)
    rename = Control(f"rename {pupil.id}", _("Rename"), primary=True, effect="send-field")
    screen.beside = [blocks.fields(blocks.field("name", _("Name"), pupil.name), button=rename)]
    if pupil.removed:
        screen.controls = [Control(f"readmit {pupil.id}", _("Let in again"))]
        return screen
    screen.controls = [Control(f"expel {pupil.id}", _("Remove from the class"))]
    owners = [
        Control(f"handover {pupil.id} {other.id}", other.name)
        for other in results.by_name(room.members)
        if other is not pupil
        and (not room.presence.is_here(other) or fold(pupil.name).startswith(f"{fold(other.name)} "))
    ]
    if owners and pupil.device:
        screen.beside += [
            blocks.text("why", _("On a new device? Give it the place of:")),
            blocks.buttons(*owners),
        ]
    return screen


def _results(school: School, number: int) -> Screen:
    room = school.room_of(number)
    screen = Screen(_("Results"))
    file = (f"cangkul-{results.day_of(room.plan.started)[:10]}.csv", results.as_csv(room))
    taking = [
        Control("download", _("Save as CSV"), primary=True, effect="download", file=file),
        Control("print", _("Print"), effect="print"),
    ]
    keeping = [Control(f"confirm delete {number}", _("Delete this class"))]
    if number == school.live:
        keeping.append(Control("confirm new", _("Start a new class")))
    else:
        keeping.append(Control(f"revive {number}", _("Go on with this class")))
    classes = [
        Control(f"results {each}", school.label(each), pressed=each == number)
        for each in reversed(school.numbers)
    ]
    screen.beside = [blocks.buttons(*taking, *keeping)]
    screen.below = [PaperBlock(kind="paper", label=_("Results"), html=results.as_page(room))]
    if len(classes) > 1:
        screen.beside.insert(0, blocks.buttons(*classes))
    return screen


def _confirm(action: str) -> Screen:
    screen = Screen(_("Results"))
    if action == "new":
        screen.say("main", _("Everyone will have to join again. This class's results are kept."))
        yes = _("Start a new class")
    else:
        screen.say("bad", _("Delete this class's names, marks and games? That cannot be undone."))
        yes = _("Delete this class")
    screen.controls = [Control("results", _("Cancel"), primary=True), Control(action, yes)]
    return screen
