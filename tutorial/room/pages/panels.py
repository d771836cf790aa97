"""What the desk opens in place of the board's table: a pupil, the results, the phones, or a question."""

from datetime import date

from cangkul.notation import fold
from tutorial.room import results
from tutorial.room.dates import day_and_time
from tutorial.room.network import Network
from tutorial.room.people import Pupil
from tutorial.room.room import Room
from tutorial.room.school import School
from tutorial.room.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.screen.seam import PaperBlock
from tutorial.words.language import _

from .access import access_screen, phone_screen
from .confirm import confirm_screen

# These verbs change only their own page.
OPENERS = ("person", "results", "confirm", "access", "phone", "lessons", "dismiss", "fill")


def panel_screen(school: School, network: Network, visitor: Visitor) -> Screen | None:
    address = network.address_for(visitor.came_by)
    match visitor.panel.split():
        case "person", pupil if int(pupil) in school.room.pupils:
            screen = _person(school.room, school.room.pupils[int(pupil)])
        case ("results",):
            screen = _results(school, school.live)
        case "results", number if int(number) in school.numbers:
            screen = _results(school, int(number))
        case "confirm", *action if question := confirm_screen(school, " ".join(action)):
            screen = question
            if action[0] == "delete":  # In place of the live class's pupils.
                screen.below = [_sheet(school.room_of(int(action[1])))]
        case ("access",):
            screen = access_screen(network, address)
        case ("phone",) if address:
            screen = phone_screen(address, school.settings["desk"])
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
    screen.controls = [Control(f"expel {pupil.id}", _("Remove {name} from the class", name=pupil.name))]
    owners = [
        Control(f"confirm handover {pupil.id} {other.id}", other.name)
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
    file = (f"cangkul-{date.fromtimestamp(room.plan.started)}.csv", results.as_csv(room))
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
        Control(f"results {each}", day_and_time(school.started(each), school.clock()), pressed=each == number)
        for each in reversed(school.numbers)
    ]
    screen.beside = [blocks.buttons(*taking, *keeping)]
    screen.below = [_sheet(room)]
    if len(classes) > 1:
        screen.beside.insert(0, blocks.buttons(*classes))
    return screen


def _sheet(room: Room) -> PaperBlock:
    return PaperBlock(kind="paper", label=_("Results"), html=results.as_page(room))
