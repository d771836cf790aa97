"""A panel is what the desk opens in place of its view of the board.

It is about a class, a pupil, the results or the phones, or it asks a question.
"""

from collections.abc import Callable
from typing import NamedTuple

from tutorial.classroom.network import Network
from tutorial.classroom.pages.door import ASK_BEFORE_LEAVING
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.results.dates import day_in_words, day_of
from tutorial.results.figures import export_controls, on_paper
from tutorial.results.grid import sheet_grid
from tutorial.results.homework.panel import TERM
from tutorial.results.missed import missed_block, missed_rules
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .access import access_screen, phone_screen
from .classes import class_screen, classes_screen, list_screen, listed_classes
from .confirm import confirm_screen
from .from_home import homework_screen, uploads_screen
from .person import person_screen
from .results import TermResults, teaching_control


class OpenPanel(NamedTuple):
    """An open panel holds what is needed to draw one panel."""

    store: ClassStore
    network: Network
    visitor: Visitor
    number: int  # The number of the class that the desk is looking at.
    rest: str  # What follows the verb in the action that opened the panel.

    @property
    def address(self) -> str:
        """Return the URL at which phones can reach the class, or "" if they cannot."""
        return self.network.address_for(self.visitor.came_by)


def _person(panel: OpenPanel) -> Screen | None:
    pupil = panel.store.of(panel.number).room.pupils.get(int(panel.rest))
    return person_screen(panel.store, panel.number, pupil) if pupil else None


def _phone(panel: OpenPanel) -> Screen | None:
    return phone_screen(panel.address, panel.store.settings["desk"]) if panel.address else None


# This holds the function that draws each panel, by the verb of the action that opens it.
# A function returns None if what its panel was about has gone.
PANELS: dict[str, Callable[[OpenPanel], Screen | None]] = {
    "classes": lambda panel: classes_screen(panel.store),
    "class": lambda panel: class_screen(panel.store, panel.number),
    "list": lambda panel: list_screen(panel.store, panel.number, panel.visitor.names),
    "homework": lambda panel: homework_screen(panel.store, panel.number, panel.visitor),
    "results": lambda panel: _results_screen(panel.store, panel.number, panel.visitor.period),
    "person": _person,
    "uploads": lambda panel: uploads_screen(panel.store),
    "confirm": lambda panel: confirm_screen(panel.store, panel.number, panel.rest),
    "access": lambda panel: access_screen(panel.network, panel.address),
    "phone": _phone,
}
# These other actions also change only their own page. The first two are a pupil's.
_FOR_ONE_PAGE = ("lessons", ASK_BEFORE_LEAVING, "dismiss", "fill", "set period", "set class")


def opens_a_panel(action: str) -> bool:
    """Return whether an action changes only what its own page shows, and nothing that is stored."""
    return any(f"{action} ".startswith(f"{start} ") for start in (*PANELS, *_FOR_ONE_PAGE))


def panel_screen(store: ClassStore, network: Network, visitor: Visitor) -> Screen | None:
    """Return the screen of the panel that the desk has open, or None if it has none."""
    verb, _space, rest = visitor.panel.partition(" ")
    if verb not in PANELS:
        return None
    if screen := PANELS[verb](OpenPanel(store, network, visitor, visitor.class_in(store), rest)):
        screen.topic, screen.corner = visitor.panel, Control("dismiss", _("Close"))
    return screen


def _results_screen(store: ClassStore, number: int, period: str) -> Screen:
    """Return a class's results for a day or the whole term, or for its latest day if `period` is neither."""
    room, name = store.of(number).room, store.name_of(number)
    results = TermResults(store, number)
    days = results.days(room.members) or [day_of(store.clock())]
    periods = {TERM: _("The whole term")} | {day: day_in_words(day, store.clock()) for day in days}
    period = period if period in periods else days[0]
    file_name_ending = f"{days[0]} {periods[TERM]}" if period == TERM else period
    sheet = results.of_period(period, f"{name} · {periods[period]}", f"{name} {file_name_ending}")
    rules = missed_rules(sheet)
    menus = [blocks.select("period", _("Results of"), period, periods)]
    if len(store.classes) > 1:
        names = {str(listed.number): listed.name for listed in listed_classes(store)}
        menus.insert(0, blocks.select("class", _("Class"), number, names))
    screen = Screen(_("Results"))
    screen.beside = [
        blocks.fields(*menus),
        blocks.buttons(*export_controls(sheet, rules)),
        missed_block(rules, sheet, lambda rule: teaching_control(room, rule) if store.is_meeting else None),
    ]
    screen.below = [sheet_grid(sheet, has_a_board=store.is_meeting), on_paper(sheet, rules)]
    return screen
