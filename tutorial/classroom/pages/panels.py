"""What the desk opens in place of the board's table: a class, a pupil, the results, the phones, or a question."""

from tutorial.classroom.class_results import TermResults, teaching_control
from tutorial.classroom.network import Network
from tutorial.classroom.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.results.dates import day_in_words, day_of
from tutorial.results.figures import on_paper, taking_controls
from tutorial.results.grid import sheet_grid
from tutorial.results.homework.panel import TERM
from tutorial.results.missed import missed_block, missed_rules
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .access import access_screen, phone_screen
from .classes import class_screen, classes_screen, list_screen, listed
from .confirm import confirm_screen
from .door import ASK_BEFORE_LEAVING
from .from_home import homework_screen, uploads_screen
from .person import person_screen

_OPENERS = (
    "person",
    "results",
    "classes",
    "class",
    "list",
    "homework",
    "uploads",
    "confirm",
    "access",
    "phone",
    "lessons",
    "dismiss",
    "fill",
)


def opens_a_panel(action: str) -> bool:
    """Such an action changes only its own page."""
    return action.partition(" ")[0] in _OPENERS or action.startswith(
        ("set period ", "set class ", ASK_BEFORE_LEAVING)
    )


def panel_screen(store: ClassStore, network: Network, visitor: Visitor) -> Screen | None:
    address, number = network.address_for(visitor.came_by), visitor.class_in(store)
    room = store.of(number).room
    match visitor.panel.split():
        case "person", pupil if int(pupil) in room.pupils:
            screen = person_screen(store, number, room.pupils[int(pupil)])
        case "results", _number:
            screen = _results(store, number, visitor.period)
        case ("classes",):
            screen = classes_screen(store)
        case "class", _number:
            screen = class_screen(store, number)
        case "homework", _number:
            screen = homework_screen(store, number, visitor)
        case ("uploads",):
            screen = uploads_screen(store)
        case "list", _number:
            screen = list_screen(store, number, visitor.names)
        case "confirm", *action if question := confirm_screen(store, number, " ".join(action)):
            screen = question
        case ("access",):
            screen = access_screen(network, address)
        case ("phone",) if address:
            screen = phone_screen(address, store.settings["desk"])
        case _:
            return None
    screen.topic, screen.corner = visitor.panel, Control("dismiss", _("Close"))
    return screen


def _results(store: ClassStore, number: int, period: str) -> Screen:
    room, name = store.of(number).room, store.name_of(number)
    results = TermResults(store, number)
    days = results.days(room.members) or [day_of(store.clock())]
    periods = {TERM: _("The whole term")} | {day: day_in_words(day, store.clock()) for day in days}
    period = period if period in periods else days[0]
    ending = f"{days[0]} {periods[TERM]}" if period == TERM else period
    sheet = results.of_period(period, f"{name} · {periods[period]}", f"{name} {ending}")
    rules = missed_rules(sheet)
    menus = [blocks.select("period", _("Results of"), period, periods)]
    if len(store.classes) > 1:
        menus.insert(
            0, blocks.select("class", _("Class"), number, {str(each): name for name, each in listed(store)})
        )
    screen = Screen(_("Results"))
    screen.beside = [
        blocks.fields(*menus),
        blocks.buttons(*taking_controls(sheet, rules)),
        missed_block(rules, sheet, lambda rule: teaching_control(room, rule) if store.is_meeting else None),
    ]
    screen.below = [sheet_grid(sheet, has_a_board=store.is_meeting), on_paper(sheet, rules)]
    return screen
