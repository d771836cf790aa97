"""One pupil, on the desk: how she has come on, and who she is."""

from dataclasses import replace

from tutorial.classroom.merging import likely_to_be, undoable
from tutorial.classroom.people import Merge, Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.results.dates import day_in_words, day_of
from tutorial.results.figures import over_time
from tutorial.results.grid import sheet_grid
from tutorial.results.homework.marks_view import unplacing
from tutorial.results.homework.panel import TERM
from tutorial.results.names import by_name
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .homework import homework_panel
from .results import TermResults

MOST_QUESTIONS = 3  # At one time.


def questions_for_the_desk(room: Room) -> list[Block]:
    """About those who may have come back under another name."""
    asked: list[Block] = []
    for pupil in [each for each in room.members if each.in_doubt][:MOST_QUESTIONS]:
        answers = [Control(f"merge {pupil.id} {other.id}", other.name) for other in likely_to_be(room, pupil)]
        asked += [
            blocks.text("note", _("Who is {name}?", name=pupil.name)),
            blocks.buttons(*answers, Control(f"newcomer {pupil.id}", _("A new pupil"))),
        ]
    return asked


def _undoing(room: Room, pupil: Pupil, place: int, merge: Merge) -> Control:
    day = day_in_words(day_of(merge.when), room.clock())
    if merge.is_claim:
        label = _("Undo: it was not {name} who came on {day}", name=pupil.name, day=day)
    else:
        label = _("Undo: {other} is not {name}", other=merge.other.name, name=pupil.name)
    return Control(f"unmerge {pupil.id} {place}", label)


def person_screen(store: ClassStore, number: int, pupil: Pupil) -> Screen:
    room, screen = store.of(number).room, Screen(pupil.name)
    rename = Control(f"rename {pupil.id}", _("Rename"), primary=True, effect="send-field")
    screen.beside = [blocks.fields(blocks.field("name", _("Name"), pupil.name), button=rename)]
    erase = Control(f"confirm erase {pupil.id}", _("Delete {name}", name=pupil.name))
    if pupil.removed:
        screen.controls = [Control(f"readmit {pupil.id}", _("Let in again")), erase]
        return screen
    screen.tools = [Control(f"expel {pupil.id}", _("Remove {name} from the class", name=pupil.name)), erase]
    screen.beside.append(
        blocks.buttons(*(_undoing(room, pupil, place, pupil.merges[place]) for place in undoable(pupil)))
    )
    if others := [other for other in by_name(room.members) if other is not pupil]:
        same = blocks.buttons(
            *(Control(f"confirm merge {pupil.id} {other.id}", other.name) for other in others)
        )
        screen.beside.append(blocks.folded(_("This is the same pupil as…"), same))
    if pupil.senders:
        screen.beside += unplacing(homework_panel(store, number), pupil.senders)
    screen.below = _progress(TermResults(store, number), pupil, room.clock())
    return screen


def _progress(results: TermResults, pupil: Pupil, now: float) -> list[Block]:
    """Return a row of squares for each day, the latest first."""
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
    return [over_time(rows), grid]
