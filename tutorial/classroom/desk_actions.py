"""What the desk does beyond the lesson: to its classes, its key and the network."""

from tutorial.actions.forms import uploaded_bytes
from tutorial.course.sharing import lesson_in_file
from tutorial.results.gradebook import pasting, pupils
from tutorial.results.homework.panel import HomeworkPanel
from tutorial.results.name_list import NameList
from tutorial.words.language import _, ngettext

from .actions import edit_roster, teacher_acts
from .homework import changing_homework, homework_panel
from .network import Network
from .store import ClassStore
from .visitor import Visitor

CHANGES_OF_CLASS = ("meet", "reopen", "end", "delete")


def desk_acts(store: ClassStore, network: Network, visitor: Visitor, action: str) -> None:
    """Unless the action opens a panel, or belongs to the one that is open, it closes it."""
    verb, _space, rest = action.partition(" ")
    number = visitor.class_in(store)
    if verb in ("add-class", "name-class", "read-names", "list-tap", "add-names"):
        _edit_class(store, visitor, verb, rest)
    elif verb == "unload" or action.startswith("set file "):
        _change_lessons(store, visitor, verb, rest)
    elif verb in ("erase", "repaste") or HomeworkPanel.takes(action):
        _change_homework(store, visitor, action)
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
        pasted = NameList(rest)
        pasted.check_size()
        visitor.names = pasted
    elif verb == "list-tap":
        visitor.names.tap(rest)
    else:
        with changing_homework(store, number) as panel:
            count = pupils.add_list(panel.gradebook, panel.book, visitor.names.names())
        visitor.open_panel(f"class {number}")
        visitor.news = ngettext("{count} pupil has been added.", "{count} pupils have been added.", count)


def _change_lessons(store: ClassStore, visitor: Visitor, verb: str, rest: str) -> None:
    if verb == "unload":
        title = store.assignments[rest].title
        store.drop_lesson(rest)
        visitor.news = _("“{title}” has been taken away. Its marks are kept.", title=title)
    else:
        item = store.keep_lesson(lesson_in_file(uploaded_bytes(rest.removeprefix("file "))))
        visitor.news = _("“{title}” is now among the lessons.", title=item.title)


def _change_homework(store: ClassStore, visitor: Visitor, action: str) -> None:
    (verb, _space, rest), number = action.partition(" "), visitor.class_in(store)
    if verb == "repaste":  # The other class takes the lines first, so that a failed write cannot lose them.
        lines = pasting.undo_paste(homework_panel(store, number).book)
        with changing_homework(store, int(rest)) as panel:
            panel.report(pasting.take_in(panel.gradebook, panel.book, lines, panel.now))
        with changing_homework(store, number) as source:
            pasting.undo_paste(source.book)
        visitor.open_panel(f"homework {rest}")
    else:
        with changing_homework(store, number, visitor.period) as panel:
            if verb != "erase":
                panel.act(action)
            elif pupil := panel.book.pupil(rest):
                pupils.delete_pupil(panel.book, pupil)
        if verb == "unplace":
            visitor.open_panel(f"homework {number}")
        visitor.close_person()
    store.file.settle()  # The log, too, must forget a name that has gone.
    visitor.period, visitor.news, visitor.left_out = panel.shown, panel.news, panel.left_out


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
