"""The homework page is where a teacher pastes a chat and sees her classes' marks.

Its log holds the gradebook, and never a word of a chat.
"""

import json
import time

from tutorial.actions import forms
from tutorial.actions.activity import BadActionError, require
from tutorial.actions.audience import Audience
from tutorial.activities.session import games_in
from tutorial.course.in_use import course
from tutorial.results.dates import day_of
from tutorial.results.gradebook import pasting, pupils
from tutorial.results.gradebook.lessons import learn_handed_out
from tutorial.results.gradebook.model import BookPupil, ClassBook, Gradebook, new_id
from tutorial.results.hand_ins import read_paste
from tutorial.results.homework.panel import HomeworkPanel
from tutorial.results.name_list import LONGEST_LIST, NameList
from tutorial.results.names import checked_class_name
from tutorial.results.plain_data import from_action, to_json
from tutorial.screen.screen import Screen
from tutorial.words.language import _, ngettext

from . import teacher_file
from .homework_screens import HomeworkPlace, page_screen
from .migrations import from_version_1
from .stored_gradebook import gradebook_text, marks_digest, read_gradebook


class Homework(forms.Form):
    """The activity of the homework page. It manages classes and pupils, and leaves the rest to `HomeworkPanel`."""

    def __init__(self) -> None:
        self.gradebook, self.at, self.now = Gradebook(), HomeworkPlace(), time.time()
        # The attributes below are not in the log, so they last for one view.
        self.news: list[str] = []  # Messages that say what the last action did.
        self.left_out: dict[str, pasting.LeftOut] = {}  # Deleted lines that came again, by class.
        self.stores: dict[str, dict[str, object] | None] = {}  # The values for the page to store, by key.
        self.address = ""  # An address on this site, if the teacher has just asked for a link.
        # The name and text of a teacher's file that has just been made.
        self.file: tuple[str, str] | None = None

    def actions(self) -> list[str]:
        """Return the log that rebuilds the page: the gradebook, and the teacher's place."""
        stored = [f"gradebook {gradebook_text(self.gradebook)}"] if self.gradebook != Gradebook() else []
        return stored if self.at == HomeworkPlace() else [*stored, f"at {to_json(self.at)}"]

    # The next two methods raise no `BadActionError` for a gradebook that cannot be read, since that would
    # drop it from the log. The page keeps it as it is.

    def on_gradebook(self, text: str) -> None:
        """Restore the gradebook from its JSON in the log."""
        self.gradebook = read_gradebook(json.loads(text))

    def on_book(self, text: str) -> None:
        """Restore the gradebook from the JSON that release 0.3.0 put in the log."""
        self.gradebook = from_version_1(text, self.now)

    def on_at(self, text: str) -> None:
        """Restore the teacher's place from its JSON in the log."""
        self.at = from_action(HomeworkPlace, text)

    @property
    def book(self) -> ClassBook:
        """The class that is open."""
        require(self.gradebook.classes)
        return self.gradebook.find(self.at.class_id) or self.gradebook.classes[0]

    def _panel(self) -> HomeworkPanel:
        book = self.book if self.gradebook.classes else ClassBook("")
        return HomeworkPanel(
            self.gradebook,
            book,
            self.now,
            games_in,
            course=[*course().lessons, *course().games],
            shown=self.at.shown,
            address=self.address,
            left_out=self.left_out,
        )

    def _go_to(self, screen: str = "") -> None:
        """Open a screen, by default the class's marks.

        Forget any pasted list, and any pupils chosen to be moved.
        """
        self.at.screen, self.at.names, self.at.moving = screen, NameList(), []

    def delegate(self, action: str) -> None:
        """Hand an action to the panel of the open class. The very first paste, or lesson set, makes a class."""
        require(HomeworkPanel.takes(action))
        is_first = not self.gradebook.classes
        if is_first:
            self.gradebook.classes.append(ClassBook(new_id()))
        panel = self._panel()
        try:
            panel.act(action)
        finally:
            if is_first and not (panel.book.lines or panel.book.damaged or panel.book.set_on):
                self.gradebook.classes.clear()
        self.at.shown, self.news = panel.shown, [panel.news]
        self._go_to()

    def on_set(self, rest: str) -> None:
        """Take a field's new value. `rest` holds the field's name and the value."""
        name, _space, value = rest.partition(" ")
        if name == "names":
            self.at.names = NameList(value[: LONGEST_LIST + 1])
        elif name not in ("class", "class-name", "pupil-name"):  # These fields are sent by their buttons.
            self.delegate(f"set {rest}")

    def on_editions(self, text: str) -> None:
        """Add the editions that this browser has handed out since the page last heard. `text` is a paste's JSON."""
        learn_handed_out(self.gradebook, read_paste(text).editions)

    def on_show_link(self, address: str) -> None:
        """Show the link to the lesson whose marks are shown. `address` is that of any page of the site."""
        self.address = address

    def on_panel(self, screen: str) -> None:
        """Open the screen of that name, as `HomeworkPlace.screen` spells it."""
        self._go_to(screen)

    def on_person(self, pupil_id: str) -> None:
        """Open one pupil's screen."""
        self._go_to(f"person {pupil_id}")

    def on_confirm(self, action: str) -> None:
        """Ask the teacher to confirm an action that deletes something."""
        self._go_to(f"confirm {action}")

    # Classes

    def on_open_class(self, class_id: str) -> None:
        require(self.gradebook.find(class_id))
        self.at.class_id, self.at.shown = class_id, ""
        self._go_to()

    def on_add_class(self, typed: str) -> None:
        classes = self.gradebook.classes
        self.gradebook.add_class(
            ClassBook(new_id(), checked_class_name(typed, (each.name for each in classes)))
        )
        if self.at.screen != "move":  # On that screen, the class is added so that pupils can be moved to it.
            self.on_open_class(classes[-1].id)

    def on_name_class(self, typed: str) -> None:
        others = (each.name for each in self.gradebook.classes if each is not self.book)
        self.book.name = checked_class_name(typed, others)
        self._go_to()

    def on_delete_class(self, class_id: str) -> None:
        require(self.book.id == class_id)
        self.news = [_("The class “{name}” has been deleted.", name=self.book.title)]
        pasting.delete_class(self.gradebook, self.book)
        self.at.class_id = self.at.shown = ""
        self._go_to()

    def on_delete_all(self, _rest: str) -> None:
        self.gradebook, self.at, self.stores = Gradebook(), HomeworkPlace(), {teacher_file.HOMEWORK_KEY: None}

    def _other_class(self, class_id: str) -> ClassBook:
        other = self.gradebook.find(class_id)
        if not other or other is self.book:
            raise BadActionError(class_id)
        return other

    def on_repaste(self, class_id: str) -> None:
        """Move the last paste to the class with this id, and open that class."""
        self._other_class(class_id)  # This refuses an unknown class, and the open one.
        lines = pasting.undo_paste(self.book)
        self.on_open_class(class_id)
        panel = self._panel()
        panel.report(pasting.take_in(self.gradebook, self.book, lines, self.now))
        self.at.shown, self.news = panel.shown, [panel.news]

    # Pupils

    def on_list_tap(self, rest: str) -> None:
        """Pass on a tap in the pasted list of names. `NameList.tap` says what `rest` holds."""
        self.at.names.tap(rest)

    def on_add_names(self, _rest: str) -> None:
        """Add the names of the pasted list to the open class."""
        count = pupils.add_list(self.gradebook, self.book, self.at.names.names())
        self.news = [ngettext("{count} pupil has been added.", "{count} pupils have been added.", count)]
        self._go_to()

    def _pupil(self, pupil_id: str) -> BookPupil:
        if not (pupil := self.book.pupil(pupil_id)):
            raise BadActionError(pupil_id)
        return pupil

    def on_rename(self, rest: str) -> None:
        """Rename a pupil. `rest` holds her id and the new name."""
        pupil_id, _space, typed = rest.partition(" ")
        pupils.rename_pupil(self.book, self._pupil(pupil_id), typed)

    def on_merge(self, rest: str) -> None:
        """Make one pupil a part of another. `rest` holds their ids, and the second pupil is the one who stays."""
        one, _space, other = rest.partition(" ")
        require(one != other)
        pupils.merge_pupils(self.book, self._pupil(other), self._pupil(one))
        self.on_person(other)

    def on_unmerge(self, rest: str) -> None:
        """Undo a merge. `rest` holds a pupil's id, and the id of the row that was merged into hers."""
        pupil_id, _space, other_id = rest.partition(" ")
        pupil = self._pupil(pupil_id)
        require(other_id in (each.id for each in pupil.merged))
        pupils.undo_merge(self.book, pupil, next(each for each in pupil.merged if each.id == other_id))
        self._go_to()

    def on_delete_pupil(self, pupil_id: str) -> None:
        pupils.delete_pupil(self.gradebook, self.book, self._pupil(pupil_id))
        self._go_to()

    def on_choose(self, pupil_id: str) -> None:
        """Add a pupil to those who are to be moved, or take her out again."""
        self.at.screen, self.at.moving = "move", sorted({*self.at.moving} ^ {self._pupil(pupil_id).id})

    def on_move(self, class_id: str) -> None:
        """Move the chosen pupils to the class with this id."""
        target, moving = self._other_class(class_id), [*map(self._pupil, self.at.moving)]
        pupils.move_pupils(self.gradebook, self.book, target, moving)
        words = ngettext(
            "{count} pupil has been moved to {name}.",
            "{count} pupils have been moved to {name}.",
            len(moving),
            name=target.title,
        )
        self.news = [words]
        self._go_to()

    # The teacher's file

    def on_save_all(self, text: str) -> None:
        """Make the teacher's file, for the page to download. `text` is the JSON of a `TeacherDevice`."""
        name = f"Cangkul {day_of(self.now)}{teacher_file.ENDING}"
        device = from_action(teacher_file.TeacherDevice, text)
        self.file = name, teacher_file.file_text(self.gradebook, device)
        self.at.saved = marks_digest(self.gradebook)

    def on_open_all(self, text: str) -> None:
        """Add what a teacher's file holds to this device.

        `text` is the JSON of a `TeacherDevice`, with the file.
        """
        # The file is added to a copy of the gradebook, since a refusal must change nothing.
        combined = read_gradebook(json.loads(gradebook_text(self.gradebook)))
        opened = teacher_file.open_file(combined, from_action(teacher_file.TeacherDevice, text), self.now)
        self.gradebook, self.stores, self.left_out = combined, opened.stores, opened.left_out
        self.news = [_("The file has been opened. Nothing that was here has been replaced."), *opened.notes]
        if opened.holds_all_marks:
            self.at.saved = marks_digest(combined)
        self._go_to()

    def screen(self, audience: Audience) -> Screen:
        screen = page_screen(self._panel(), self.at, self.file)
        for words in reversed(self.news):
            screen.say("good", words, first=True)
        screen.say("bad", self.remark, first=True)
        screen.topic, screen.stores = f"{self.at.class_id} {self.at.screen}", self.stores
        screen.fills_phone = screen.presentable = False
        return screen
