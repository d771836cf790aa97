"""This module draws the desk's panels for what was done at home: uploaded lessons, and homework."""

from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.results.homework.intake import intake_blocks
from tutorial.results.homework.marks_view import marks_blocks
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .homework import homework_panel


def uploads_screen(store: ClassStore) -> Screen:
    """Return the panel in which the teacher uploads her own lessons, shows one or takes one away."""
    upload = blocks.fields(blocks.field("file", _("Open a lesson from a file"), kind="file"))
    screen = Screen(_("My lessons"), beside=[upload])
    screen.say("why", _("Make one on the page “Make a lesson”, save it as a file, and open it here."))
    screen.beside += [
        blocks.buttons(
            Control(f"lesson {key}", item.title, store.is_meeting),
            Control(f"unload {key}", _("Take “{title}” away", title=item.title), sign="✕"),
        )
        for key, item in store.assignments.items()
        if item.is_uploaded
    ]
    return screen


def homework_screen(store: ClassStore, number: int, visitor: Visitor) -> Screen:
    """Return the panel in which a class's hand-in lines are pasted, and their marks are shown."""
    panel = homework_panel(store, number, visitor.period)
    panel.left_out = visitor.left_out
    return Screen(
        store.name_of(number), _("Homework"), beside=intake_blocks(panel), below=marks_blocks(panel)
    )
