"""What the desk opens in place of the board's table: a pupil, the results, the phones, or a question."""

from datetime import date

from cangkul.notation import fold
from tutorial.classroom import results
from tutorial.classroom.dates import day_and_time
from tutorial.classroom.network import Network
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.protocol import PaperBlock
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .access import access_screen, phone_screen
from .confirm import confirm_screen

# These verbs change only their own page.
OPENERS = ("person", "results", "confirm", "access", "phone", "lessons", "dismiss", "fill")


def panel_screen(store: ClassStore, network: Network, visitor: Visitor) -> Screen | None:
    address = network.address_for(visitor.came_by)
    match visitor.panel.split():
        case "person", pupil if int(pupil) in store.room.pupils:
            screen = _person(store.room, store.room.pupils[int(pupil)])
        case ("results",):
            screen = _results(store, store.live)
        case "results", number if int(number) in store.numbers:
            screen = _results(store, int(number))
        case "confirm", *action if question := confirm_screen(store, " ".join(action)):
            screen = question
            if action[0] == "delete":  # In place of the live class's pupils.
                screen.below = [_sheet(store.room_of(int(action[1])))]
        case ("access",):
            screen = access_screen(network, address)
        case ("phone",) if address:
            screen = phone_screen(address, store.settings["desk"])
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


def _results(store: ClassStore, number: int) -> Screen:
    room = store.room_of(number)
    screen = Screen(_("Results"))
    file = (f"cangkul-{date.fromtimestamp(room.plan.started)}.csv", results.as_csv(room))
    taking = [
        Control("download", _("Save as CSV"), primary=True, effect="download", file=file),
        Control("print", _("Print"), effect="print"),
    ]
    keeping = [Control(f"confirm delete {number}", _("Delete this class"))]
    if number == store.live:
        keeping.append(Control("confirm new", _("Start a new class")))
    else:
        keeping.append(Control(f"revive {number}", _("Go on with this class")))
    classes = [
        Control(f"results {each}", day_and_time(store.started(each), store.clock()), pressed=each == number)
        for each in reversed(store.numbers)
    ]
    screen.beside = [blocks.buttons(*taking, *keeping)]
    screen.below = [_sheet(room)]
    if len(classes) > 1:
        screen.beside.insert(0, blocks.buttons(*classes))
    return screen


def _sheet(room: Room) -> PaperBlock:
    return PaperBlock(kind="paper", label=_("Results"), html=results.as_page(room))
