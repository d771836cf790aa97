"""The desk's two ways in for what was done at home: her own lessons, and her pupils' lines."""

from tutorial.classroom.homework import TakenIn
from tutorial.classroom.store import ClassStore
from tutorial.results.hand_ins import damaged_lines, paste_block, unknown_lesson
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _


def _upload() -> Block:
    return blocks.fields(blocks.field("file", _("Open a lesson from a file"), kind="file"))


def uploads_screen(store: ClassStore) -> Screen:
    screen = Screen(_("My lessons"), beside=[_upload()])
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


def homework_screen(store: ClassStore, number: int, taken_in: TakenIn | None) -> Screen:
    screen = Screen(store.name_of(number), _("Homework"), beside=[paste_block()])
    if taken_in:
        screen.beside += [blocks.text("note", unknown_lesson(*each)) for each in taken_in.unknown.items()]
        screen.beside += [_upload()] if taken_in.unknown else []
        screen.beside += [damaged_lines(taken_in.damaged)] if taken_in.damaged else []
        screen.controls = [Control(f"results {number}", _("Results"), primary=True)]
    return screen
