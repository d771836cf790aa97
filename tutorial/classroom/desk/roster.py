"""This module draws the desk's grid of pupils: who has come, where each one is, and who seems stuck."""

from typing import Literal

from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.lessons.place import Place, step_at
from tutorial.classroom.pages.playing import table_name
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.tables import Table
from tutorial.lessons.scoring import Mark
from tutorial.results.grid import grid, grid_row, group, plain_row
from tutorial.results.names import by_name
from tutorial.screen.blocks import control_view
from tutorial.screen.protocol import RosterBlock, RosterGroup, RosterRow
from tutorial.screen.screen import Control
from tutorial.words.language import _, ngettext, pgettext

from .confirm import confirmed_if_needed
from .results import meeting_sheet

STUCK_AFTER_SECONDS = 60  # A pupil seems stuck after this long without progress.
STUCK_SLIPS = 2  # A pupil also seems stuck after this many slips at a step that she has not solved.


def class_list(room: Room, name: str) -> RosterBlock:
    """Return the plain list of the pupils of a class that is not meeting. `name` is the class's."""
    heading = " · ".join([name, ngettext("{count} pupil", "{count} pupils", len(room.members))])
    rows = [_row(pupil) for pupil in by_name(room.members)]
    return grid([], [], [group(heading, [], rows), *_removed_groups(room)], has_a_board=False)


def roster(room: Room, name: str) -> RosterBlock:
    """Return the grid of a class that is meeting, with its pupils' marks or tables. `name` is the class's."""
    plan, members = room.plan, by_name(room.members)
    items = [] if plan.mode == "tables" else _items_shown(room)
    here_words = _(
        "Here: {count} of {total}", count=sum(map(room.presence.is_here, members)), total=len(members)
    )
    switches = [
        Control("code", _("Show the code"), plan.mode != "waiting", pressed=plan.code_shown),
        Control("door", _("Close the door"), pressed=not plan.door_open),
        Control("names", _("Hide names"), pressed=plan.names_hidden),
    ]
    tables = [table for table in room.tables.values() if table.pupils] if plan.mode == "tables" else []
    seated = {pupil for table in tables for pupil in table.pupils}
    unseated = [pupil for pupil in members if pupil.id not in seated]
    sheet = meeting_sheet(room, unseated, items)
    rows = [
        _with_live_state(room, pupil, grid_row(row, sheet.lessons), items)
        for pupil, row in zip(unseated, sheet.rows, strict=True)
    ]
    groups = [
        group(" · ".join([name, here_words]), switches, rows),
        *(_table_group(room, table) for table in tables),
    ]
    return grid(sheet.lessons, sheet.rows, groups + _removed_groups(room), has_a_board=True)


def _items_shown(room: Room) -> list[Assignment]:
    """Return the assignments that get columns in the grid. There are none until Own pace has begun."""
    has_begun = room.plan.mode == "own" or any(pupil.work.outcomes for pupil in room.members)
    return room.picked if has_begun else []


def _row(pupil: Pupil, control: Control | None = None) -> RosterRow:
    row = plain_row(pupil.name, f"person {pupil.id}")
    row["control"] = control_view(control) if control else None
    return row


def _removed_groups(room: Room) -> list[RosterGroup]:
    removed = by_name(pupil for pupil in room.pupils.values() if pupil.removed)
    rows = [_row(pupil, Control(f"readmit {pupil.id}", _("Let in again"))) for pupil in removed]
    return [group(_("Removed"), [], rows)] if rows else []


def _absence_words(room: Room, pupil: Pupil) -> str:
    """Return a word or two on why a pupil has no page open, or "" if she has one."""
    if room.presence.is_here(pupil):
        return ""
    if pupil.present:
        return _("away")
    return _("no phone") if pupil.came else _("absent")


def _note_and_flag(
    room: Room, pupil: Pupil, item: Assignment | None, step: str
) -> tuple[str, Literal["", "away", "stuck", "done"]]:
    """Return the note beside a pupil's name, and the flag that sets its style."""
    if words := _absence_words(room, pupil):
        return words, "away"
    if room.plan.mode == "ask" and room.poll.latest in pupil.work.votes:
        return "✓", "done"
    if item and not room.unfinished(pupil):
        return pgettext("a pupil has done all the lessons", "done"), "done"
    if item and _seems_stuck(room, pupil, pupil.mark(item.key, step)):
        return _("stuck?"), "stuck"
    has_claimed = any(merge.is_claim and merge.when == room.plan.started for merge in pupil.merges)
    note = _("by name") if has_claimed else ""
    return note, ""


def _with_live_state(room: Room, pupil: Pupil, row: RosterRow, items: list[Assignment]) -> RosterRow:
    """Add a pupil's note to her row, mark the step that she is at with a capital letter, and return it."""
    item = room.item_of(pupil) if room.plan.mode == "own" and pupil.came else None
    step_id = step_at(item, pupil.places.get(item.key, Place())) if item else ""
    row["note"], row["flag"] = _note_and_flag(room, pupil, item, step_id)
    if item:
        column = items.index(item)
        letters = zip(row["cells"][column], item.steps, strict=True)
        row["cells"][column] = "".join(
            letter.upper() if step.id == step_id else letter for letter, step in letters
        )
    return row


def _seems_stuck(room: Room, pupil: Pupil, mark: Mark) -> bool:
    idle_seconds = room.clock() - max(pupil.active, room.plan.since)
    return (mark.slips >= STUCK_SLIPS and not mark.stars) or (
        idle_seconds > STUCK_AFTER_SECONDS and not room.plan.paused
    )


def _table_group(room: Room, table: Table) -> RosterGroup:
    in_turn, rows = table.seat_in_turn(room.pupils), []
    for pupil in (room.pupils[pupil_id] for pupil_id in table.pupils):
        row = _row(pupil, Control(f"bot {pupil.id}", _("Bot plays"), pressed=pupil.id in table.stand_ins))
        row["note"] = _("Wins: {count}", count=pupil.work.wins)
        if words := _absence_words(room, pupil):
            row["note"], row["flag"] = words, "away"
        if in_turn is not None and table.seats[in_turn] == pupil.id and pupil.id not in table.stand_ins:
            row["flag"] = "stuck" if row["flag"] else "turn"
        rows.append(row)
    state = _("The game is over.") if in_turn is None else ""
    controls = [
        Control(f"watch {table.number}", _("Watch"), pressed=room.plan.watched == table.number),
        Control(confirmed_if_needed(room, f"deal {table.number}"), _("Deal again")),
    ]
    return group(" · ".join(filter(None, [table_name(table), state])), controls, rows)
