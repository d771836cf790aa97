"""What the desk does beyond the lesson: to its classes, its key and the network."""

from cangkul.notation import fold
from tutorial.actions.forms import uploaded_bytes
from tutorial.course.sharing import lesson_in_file
from tutorial.results.hand_ins import read_paste
from tutorial.results.name_list import ListLine, new_names, read_list
from tutorial.words.language import _, ngettext

from .actions import edit_roster, teacher_acts
from .homework import take_in
from .network import Network
from .room import Room
from .store import ClassStore
from .visitor import Visitor

CHANGES_OF_CLASS = ("meet", "reopen", "end", "delete")


def list_for(room: Room, text: str, class_name: str) -> list[ListLine]:
    """A pupil who was called "Ani 2" only for want of a free name is the list's second Ani."""
    listed = fold(text)
    names = [
        pupil.name if fold(pupil.name) in listed else next(iter(pupil.known_as), pupil.name)
        for pupil in room.members
    ]
    return read_list(text, names, class_name)


def desk_acts(store: ClassStore, network: Network, visitor: Visitor, action: str) -> None:
    """Unless the action opens a panel, or belongs to the one that is open, it closes it."""
    verb, _space, rest = action.partition(" ")
    number = visitor.class_in(store)
    if verb in ("add-class", "name-class", "read-names", "add-names"):
        _edit_class(store, visitor, verb, rest)
    elif verb in ("found", "unload") or action.startswith("set file "):
        _take_from_home(store, visitor, verb, rest)
    elif verb not in ("door", "names") and edit_roster(store.of(number).room, verb, rest):
        store.of(number).save_all()
        store.file.settle()  # The log, too, must forget a name that has gone.
        visitor.close_person()
    else:
        if not (_change_class(store, visitor, verb, rest) or _set_access(store, network, visitor, action)):
            teacher_acts(store.room, action)
        visitor.close_panel()
    store.room.plan.commands += 1


def _edit_class(store: ClassStore, visitor: Visitor, verb: str, rest: str) -> None:
    number = visitor.class_in(store)
    if verb == "add-class":
        visitor.news = _("{name} has been added.", name=store.name_of(store.add(rest)))
    elif verb == "name-class":
        store.rename(number, rest)
    elif verb == "read-names":
        list_for(store.of(number).room, rest, store.name_of(number))  # It may be refused.
        visitor.typed = rest
    else:
        stored = store.of(number)
        names = new_names(list_for(stored.room, visitor.typed, store.name_of(number)))
        for name in names:
            stored.room.add(name)
        stored.save_all()
        visitor.news = ngettext(
            "{count} pupil has been added.", "{count} pupils have been added.", len(names)
        )
        visitor.panel, visitor.typed = f"class {number}", ""


def _take_from_home(store: ClassStore, visitor: Visitor, verb: str, rest: str) -> None:
    """A lesson that she has made, or the lines that her pupils have sent."""
    if verb == "unload":
        visitor.news = _(
            "“{title}” has been taken away. Its marks are kept.", title=store.assignments[rest].title
        )
        store.drop_lesson(rest)
        return
    if verb == "set":
        item = store.keep_lesson(lesson_in_file(uploaded_bytes(rest.removeprefix("file "))))
        visitor.news = _("“{title}” is now among the lessons.", title=item.title)
    else:
        visitor.typed = rest
    if visitor.panel.startswith("homework") and visitor.typed:  # Again, once an unknown lesson has come.
        stored = store.of(visitor.class_in(store))
        visitor.taken_in = take_in(stored.room, read_paste(visitor.typed))
        stored.save_all()
        visitor.news = ngettext(
            "{count} new line was found.", "{count} new lines were found.", visitor.taken_in.new
        )


def _change_class(store: ClassStore, visitor: Visitor, verb: str, rest: str) -> bool:
    if verb == "meet":
        store.meet(int(rest))
    elif verb == "reopen":
        store.reopen(int(rest))
    elif verb == "end":
        store.end_meeting()
    elif verb == "delete":
        name = store.name_of(int(rest))
        store.delete(int(rest))
        visitor.news = _("The class “{name}” has been deleted.", name=name)
    else:
        return False
    return True


def _set_access(store: ClassStore, network: Network, visitor: Visitor, action: str) -> bool:
    match action.split():
        case ("rekey",):
            store.change_keys()
            visitor.key = store.settings["desk"]
            visitor.news = _("The desk has a new key. Open the board again.")
        case "phones", "in":
            network.open()
        case "phones", "out":
            network.shut()
        case "set", "host", host:
            network.choose(host)
        case _:
            return False
    return True
