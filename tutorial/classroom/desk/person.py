"""This module draws the desk's panel about one pupil: her progress, and the controls over who she is."""

from dataclasses import replace

from tutorial.classroom.merging import likely_to_be, undoable_indexes
from tutorial.classroom.people import Merge, Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.results.dates import day_in_words, day_of
from tutorial.results.figures import day_by_day_table
from tutorial.results.grid import sheet_grid
from tutorial.results.homework.marks_view import unplace_blocks
from tutorial.results.homework.panel import TERM
from tutorial.results.names import by_name
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .homework import homework_panel
from .results import TermResults

MOST_QUESTIONS = 3  # How many pupils the desk is asked about at one time.


def identity_questions(room: Room) -> list[Block]:
    """Return the blocks that ask the teacher about pupils who may have come back under another name."""
    questions: list[Block] = []
    for pupil in [member for member in room.members if member.in_doubt][:MOST_QUESTIONS]:
        answers = [Control(f"merge {pupil.id} {other.id}", other.name) for other in likely_to_be(room, pupil)]
        questions += [
            blocks.text("note", _("Who is {name}?", name=pupil.name)),
            blocks.buttons(*answers, Control(f"newcomer {pupil.id}", _("A new pupil"))),
        ]
    return questions


def _undo_control(room: Room, pupil: Pupil, index: int, merge: Merge) -> Control:
    day = day_in_words(day_of(merge.when), room.clock())
    if merge.is_claim:
        label = _("Undo: it was not {name} who came on {day}", name=pupil.name, day=day)
    else:
        label = _("Undo: {other} is not {name}", other=merge.other.name, name=pupil.name)
    return Control(f"unmerge {pupil.id} {index}", label)


def person_screen(store: ClassStore, number: int, pupil: Pupil) -> Screen:
    """Return the panel about one pupil of the class with that number."""
    room, screen = store.of(number).room, Screen(pupil.name)
    rename = Control(f"rename {pupil.id}", _("Rename"), primary=True, effect="send-field")
    screen.beside = [blocks.fields(blocks.field("name", _("Name"), pupil.name), button=rename)]
    erase = Control(f"confirm erase {pupil.id}", _("Delete {name}", name=pupil.name))
    if pupil.removed:
        screen.controls = [Control(f"readmit {pupil.id}", _("Let in again")), erase]
        return screen
    screen.tools = [Control(f"expel {pupil.id}", _("Remove {name} from the class", name=pupil.name)), erase]
    screen.beside.append(
        blocks.buttons(
            *(_undo_control(room, pupil, index, pupil.merges[index]) for index in undoable_indexes(pupil))
        )
    )
    if others := [other for other in by_name(room.members) if other is not pupil]:
        merge_buttons = blocks.buttons(
            *(Control(f"confirm merge {pupil.id} {other.id}", other.name) for other in others)
        )
        screen.beside.append(blocks.folded(_("This is the same pupil as…"), merge_buttons))
    if pupil.senders:
        screen.beside += unplace_blocks(homework_panel(store, number), pupil.senders)
    screen.below = _progress_blocks(TermResults(store, number), pupil, room.clock())
    return screen


def _progress_blocks(results: TermResults, pupil: Pupil, now: float) -> list[Block]:
    """Return a pupil's progress over time, and a row of squares for each day, the latest first."""
    rows = [
        replace(results.row(pupil, day), name=day_in_words(day, now), action="")
        for day in results.days([pupil])
    ]
    if not rows:
        return []
    term = replace(results.row(pupil, TERM), name=_("The whole term"), action="")
    sheet = results.sheet([term, *rows] if len(rows) > 1 else rows, pupil.name)
    grid = sheet_grid(sheet, has_a_board=False)
    for _title, steps in grid["columns"]:
        for step in steps:
            step["text"] = ""
    return [day_by_day_table(rows), grid]
