"""Carries out the desk's actions on its classes, their pupils and homework, its key and the network.

The server has checked that the desk's own view offered the action.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tutorial.actions.activity import handler_for
from tutorial.actions.forms import uploaded_bytes
from tutorial.classroom.merging import merge, undo
from tutorial.classroom.network import Network
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.course.sharing import lesson_in_file
from tutorial.results.gradebook import pasting, pupils
from tutorial.results.homework.panel import HomeworkPanel
from tutorial.results.name_list import NameList
from tutorial.words.language import _, ngettext

from .homework import changing_homework, homework_panel
from .meeting_actions import MeetingActions

# After an action with one of these verbs, every page's open panel is closed.
VERBS_THAT_CLOSE_PANELS = ("meet", "reopen", "end", "delete")


class DeskActions:
    """Carries out the actions of one open desk.

    An action's verb picks the method `on_<verb>`. Any other action is for the homework panel, or for the
    meeting.
    """

    def __init__(self, store: ClassStore, network: Network, visitor: Visitor) -> None:
        self.store, self.network, self.visitor = store, network, visitor
        self.number = visitor.class_in(store)  # The number of the class that the desk is looking at.

    def act(self, action: str) -> None:
        if HomeworkPanel.takes(action):
            with self._changing_homework() as panel:
                panel.act(action)
            if action.startswith("unplace "):  # The sender is asked about on the homework panel.
                self.visitor.panel = self.visitor.behind = f"homework {self.number}"
        elif handler := handler_for(self, action):
            handler()
        else:
            self._act_in_the_meeting(action)
        self.store.room.plan.commands += 1

    def _act_in_the_meeting(self, action: str) -> None:
        MeetingActions(self.store.room).act(action)
        self.visitor.close_panel()

    def on_set(self, rest: str) -> None:
        """Take a field's new value. `rest` holds the field's name and the value.

        "file" uploads a lesson file, and "host" chooses the address for phones. Any other field is the
        meeting's.
        """
        name, _space, value = rest.partition(" ")
        if name == "file":
            item = self.store.keep_lesson(lesson_in_file(uploaded_bytes(value)))
            self.visitor.news = _("“{title}” is now among the lessons.", title=item.title)
        elif name == "host":
            self.network.choose(value)
            self.visitor.close_panel()
        else:
            self._act_in_the_meeting(f"set {rest}")

    def on_unload(self, key: str) -> None:
        """Take one of the teacher's own lessons off the desk."""
        title = self.store.assignments[key].title
        self.store.drop_lesson(key)
        self.visitor.news = _("“{title}” has been taken away. Its marks are kept.", title=title)

    # Classes

    def on_add_class(self, typed: str) -> None:
        self.visitor.news = _("{name} has been added.", name=self.store.name_of(self.store.add(typed)))

    def on_name_class(self, typed: str) -> None:
        self.store.rename(self.number, typed)

    def on_meet(self, number: str) -> None:
        """Begin a meeting of the class with this number, or go on with one from today that was not ended."""
        self.store.meet(int(number))

    def on_reopen(self, number: str) -> None:
        """Go on with the latest meeting of the class with this number."""
        self.store.reopen(int(number))

    def on_end(self, _rest: str) -> None:
        """End the meeting that is under way."""
        self.store.end_meeting()

    def on_delete(self, number: str) -> None:
        """Delete the class with this number, and its homework."""
        name = self.store.name_of(int(number))
        if int(number) in self.store.homework:
            with changing_homework(self.store, int(number)) as panel:
                pasting.delete_class(panel.gradebook, panel.book)
        self.store.delete(int(number))
        self.visitor.news = _("The class “{name}” has been deleted.", name=name)

    # A pasted list of names

    def on_read_names(self, text: str) -> None:
        """Take a pasted list of names, for the teacher to look over before it is added."""
        pasted = NameList(text)
        pasted.check_size()
        self.visitor.names = pasted

    def on_list_tap(self, rest: str) -> None:
        """Pass on a tap in the pasted list of names. `NameList.tap` says what `rest` holds."""
        self.visitor.names.tap(rest)

    def on_add_names(self, _rest: str) -> None:
        """Add the names of the pasted list to the class."""
        with changing_homework(self.store, self.number) as panel:
            count = pupils.add_list(panel.gradebook, panel.book, self.visitor.names.names())
        self.visitor.open_panel(f"class {self.number}")
        self.visitor.news = ngettext(
            "{count} pupil has been added.", "{count} pupils have been added.", count
        )

    # Pupils. Their class need not be meeting. Each action begins with a pupil's id.

    @contextmanager
    def _changing_pupils(self) -> Iterator[Room]:
        """Yield the class's room, and then store it and close the pupil's panel."""
        stored = self.store.of(self.number)
        yield stored.room
        stored.room.deal_where_asked()
        stored.save_all()
        self.store.file.settle()  # SQLite's log must not keep a name that has gone.
        self.visitor.close_person()

    def on_rename(self, rest: str) -> None:
        """Rename a pupil. `rest` holds her id and the new name."""
        pupil_id, _space, typed = rest.partition(" ")
        with self._changing_pupils() as room:
            room.rename(room.pupils[int(pupil_id)], typed)

    def on_expel(self, pupil_id: str) -> None:
        """Remove a pupil from the class, in a way that `on_readmit` can undo."""
        with self._changing_pupils() as room:
            room.remove(room.pupils[int(pupil_id)])

    def on_readmit(self, pupil_id: str) -> None:
        """Let a removed pupil back in, with her phone if she had come to this meeting."""
        with self._changing_pupils() as room:
            pupil = room.pupils[int(pupil_id)]
            room.readmit(pupil, pupil.name)
            if pupil.came and pupil.device:
                room.give_phone(pupil, pupil.device)

    def on_merge(self, rest: str) -> None:
        """Make one pupil a part of another. `rest` holds their ids, and the second pupil is the one who stays."""
        one, other = map(int, rest.split())
        with self._changing_pupils() as room:
            merge(room, room.pupils[other], room.pupils[one])

    def on_unmerge(self, rest: str) -> None:
        """Undo a merge. `rest` holds a pupil's id, and the index of the merge among hers."""
        pupil_id, index = map(int, rest.split())
        with self._changing_pupils() as room:
            undo(room, room.pupils[pupil_id], index)

    def on_newcomer(self, pupil_id: str) -> None:
        """Take the teacher's word that someone who has joined is a new pupil."""
        with self._changing_pupils() as room:
            room.pupils[int(pupil_id)].in_doubt = False

    def on_erase(self, pupil_id: str) -> None:
        """Delete a pupil for good, with her marks and her homework."""
        with self._changing_homework() as panel:
            if pupil := panel.book.pupil(pupil_id):
                pupils.delete_pupil(panel.gradebook, panel.book, pupil)

    # Homework

    @contextmanager
    def _changing_homework(self) -> Iterator[HomeworkPanel]:
        """Yield the class's homework panel, and then store it and show its news on the desk."""
        visitor = self.visitor
        with changing_homework(self.store, self.number, visitor.period) as panel:
            yield panel
        self.store.file.settle()  # SQLite's log must not keep a name that has gone.
        visitor.close_person()
        visitor.period, visitor.news, visitor.left_out = panel.shown, panel.news, panel.left_out

    def on_repaste(self, number: str) -> None:
        """Move the last paste to the class with this number.

        That class takes the lines before this one gives them up, so that a failed write cannot lose them.
        """
        source, self.number = self.number, int(number)
        lines = pasting.undo_paste(homework_panel(self.store, source).book)
        self.visitor.open_panel(f"homework {number}")
        with self._changing_homework() as panel:
            panel.report(pasting.take_in(panel.gradebook, panel.book, lines, panel.now))
        with changing_homework(self.store, source) as panel:
            pasting.undo_paste(panel.book)

    # Who can reach the class

    def on_rekey(self, _rest: str) -> None:
        """Change the secret keys of the desk and the board. This desk is given the new key, and stays open."""
        self.store.change_keys()
        self.visitor.key = self.store.settings["desk"]
        self.visitor.news = _("The desk has a new key. Open the board again.")
        self.visitor.close_panel()

    def on_phones(self, way: str) -> None:
        """Let phones reach the class if `way` is "in", and otherwise shut them out."""
        if way == "in":
            self.network.open()
        else:
            self.network.shut()
        self.visitor.close_panel()
