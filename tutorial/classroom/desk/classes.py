"""Draws the desk's screens for the teacher's classes: which class has come, and each one's name and list."""

from typing import NamedTuple

from tutorial.classroom.storage.store import ClassStore
from tutorial.results.dates import day_and_time
from tutorial.results.homework.list_form import choosing_blocks, list_field
from tutorial.results.name_list import NameList
from tutorial.results.names import by_name
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .homework import homework_panel

MOST_NAMED_IN_THE_BAR = 10
MOST_UNNAMED_IN_THE_BAR = 1  # A file of an earlier release may have hundreds of classes with no name.


class ListedClass(NamedTuple):
    name: str
    number: int


def listed_classes(store: ClassStore, most: int | None = None) -> list[ListedClass]:
    """Return the classes to list: the named ones by name, and then the others, the latest to meet first.

    With `most`, return only that many named classes, those that met last, and one class that has no name.
    """
    latest = sorted(
        store.classes, key=lambda number: (number != store.live.number, -store.classes[number].met)
    )
    named = [number for number in latest if store.classes[number].given_name][:most]
    most_unnamed = MOST_UNNAMED_IN_THE_BAR if most else most
    unnamed = [number for number in latest if not store.classes[number].given_name][:most_unnamed]
    return by_name(ListedClass(store.name_of(each), each) for each in named) + [
        ListedClass(store.name_of(each), each) for each in unnamed
    ]


def class_bar(store: ClassStore, panel: str) -> Block:
    """Return the bar with a button for each class. `panel` names the panel that is open on the desk.

    One press begins another class's meeting. The meeting that is left goes on if its class is pressed again
    on the same day.
    """
    controls = [
        Control(f"class {number}", name, pressed=True)
        if number == store.live.number and store.is_meeting
        else Control(f"meet {number}", name, pressed=False)
        for name, number in listed_classes(store, MOST_NAMED_IN_THE_BAR)
    ]
    return blocks.buttons(*controls, Control("classes", _("Classes…"), pressed=panel == "classes"))


def _new_class_form(store: ClassStore) -> Block:
    # Each new class has a field of its own, so that the last one's name does not stay in it.
    count = sum(bool(about.given_name) for about in store.classes.values())
    add = Control("add-class", _("Add the class"), primary=True, effect="send-field")
    return blocks.fields(blocks.field(f"class-{count}", _("A new class, such as 4A")), button=add)


def _reopen_controls(store: ClassStore, number: int) -> list[Control]:
    """Return a button that goes on with a class's latest meeting, if anyone attended it."""
    room = store.of(number).room
    when = day_and_time(room.plan.started, store.clock())
    control = Control(f"reopen {number}", _("Go on with the meeting of {date}", date=when))
    return [control] if room.attending else []


def which_class_screen(store: ClassStore) -> Screen:
    """Return the question that the desk asks when no class is meeting."""
    screen = Screen(_("Classes"))
    screen.say("main", _("Which class has come?"))
    screen.say("why", _("Phones wait until you have chosen."))
    screen.choices = [
        Control(f"meet {number}", name, primary=True)
        for name, number in listed_classes(store, MOST_NAMED_IN_THE_BAR)
    ]
    screen.beside = [_new_class_form(store)]
    screen.tools = _reopen_controls(store, store.live.number)
    return screen


def classes_screen(store: ClassStore) -> Screen:
    """Return the list of all the classes, with the form that adds one."""
    screen = Screen(_("Classes"))
    screen.say("why", _("Press a class to paste its list of names, rename it or delete it."))
    screen.beside = [
        blocks.buttons(*(Control(f"class {number}", name) for name, number in listed_classes(store))),
        _new_class_form(store),
    ]
    return screen


def class_screen(store: ClassStore, number: int) -> Screen:
    """Return the menu of what can be done with one class."""
    screen = Screen(store.name_of(number))
    rename = Control("name-class", _("Rename"), effect="send-field")
    name = blocks.field(f"name-of-{number}", _("The class's name"), store.classes[number].given_name)
    if number == store.live.number and store.is_meeting:
        meeting = [Control("end", _("End this meeting"))]
    else:
        meeting = [Control(f"meet {number}", _("This class has come")), *_reopen_controls(store, number)]
    screen.beside = [
        blocks.buttons(
            Control(f"list {number}", _("Paste a list of names"), primary=True),
            Control(f"homework {number}", _("Homework")),
            Control(f"results {number}", _("Results")),
        ),
        blocks.buttons(*meeting),
        blocks.fields(name, button=rename),
    ]
    screen.tools = [
        Control("classes", _("All the classes")),
        Control(f"confirm delete {number}", _("Delete this class")),
    ]
    return screen


def list_screen(store: ClassStore, number: int, names: NameList) -> Screen:
    """Return the form in which a list of pupils' names is pasted, and looked over before it is added."""
    button = Control("read-names", _("Read the list"), primary=not names.text, effect="send-field")
    screen = Screen(
        store.name_of(number), _("Paste a list of names"), controls=[Control(f"class {number}", _("Cancel"))]
    )
    screen.beside = [blocks.fields(list_field(names.text), button=button)]
    screen.below = choosing_blocks(names, homework_panel(store, number).book)
    return screen
