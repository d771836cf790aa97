"""The desk's grid in a meeting: who has come, where each pupil is, and who seems stuck."""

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

from .confirm import asking_first
from .results import meeting_sheet

STUCK_AFTER = 60  # Seconds without getting further.
STUCK_SLIPS = 2  # At a step that is still unsolved.


def class_list(room: Room, name: str) -> RosterBlock:
    """Of a class that is not meeting."""
    heading = " · ".join([name, ngettext("{count} pupil", "{count} pupils", len(room.members))])
    rows = [_row(pupil) for pupil in by_name(room.members)]
    return grid([], [], [group(heading, [], rows), *_removed(room)], has_a_board=False)


def roster(room: Room, name: str) -> RosterBlock:
    plan, members = room.plan, by_name(room.members)
    items = [] if plan.mode == "tables" else _items_shown(room)
    here = _("Here: {count} of {total}", count=sum(map(room.presence.is_here, members)), total=len(members))
    switches = [
        Control("code", _("Show the code"), plan.mode != "waiting", pressed=plan.code_shown),
        Control("door", _("Close the door"), pressed=not plan.door_open),
        Control("names", _("Hide names"), pressed=plan.names_hidden),
    ]
    tables = [table for table in room.tables.values() if table.pupils] if plan.mode == "tables" else []
    seated = {pupil for table in tables for pupil in table.pupils}
    others = [pupil for pupil in members if pupil.id not in seated]
    sheet = meeting_sheet(room, others, items)
    rows = [
        _in_the_meeting(room, pupil, grid_row(row, sheet.lessons), items)
        for pupil, row in zip(others, sheet.rows, strict=True)
    ]
    groups = [
        group(" · ".join([name, here]), switches, rows),
        *(_table_group(room, table) for table in tables),
    ]
    return grid(sheet.lessons, sheet.rows, groups + _removed(room), has_a_board=True)


def _items_shown(room: Room) -> list[Assignment]:
    has_begun = room.plan.mode == "own" or any(pupil.work.outcomes for pupil in room.members)
    return room.picked if has_begun else []


def _row(pupil: Pupil, control: Control | None = None) -> RosterRow:
    row = plain_row(pupil.name, f"person {pupil.id}")
    row["control"] = control_view(control) if control else None
    return row


def _removed(room: Room) -> list[RosterGroup]:
    removed = by_name(pupil for pupil in room.pupils.values() if pupil.removed)
    rows = [_row(pupil, Control(f"readmit {pupil.id}", _("Let in again"))) for pupil in removed]
    return [group(_("Removed"), [], rows)] if rows else []


def _whereabouts(room: Room, pupil: Pupil) -> str:
    """Empty if she has a page open."""
    if room.presence.is_here(pupil):
        return ""
    if pupil.present:
        return _("away")
    return _("no phone") if pupil.came else _("absent")


def _note(
    room: Room, pupil: Pupil, item: Assignment | None, step: str
) -> tuple[str, Literal["", "away", "stuck", "done"]]:
    if words := _whereabouts(room, pupil):
        return words, "away"
    if room.plan.mode == "ask" and room.poll.latest in pupil.work.votes:
        return "✓", "done"
    if item and not room.unfinished(pupil):
        return pgettext("a pupil has done all the lessons", "done"), "done"
    if item and _seems_stuck(room, pupil, pupil.mark(item.key, step)):
        return _("stuck?"), "stuck"
    has_claimed = any(merge.is_claim and merge.when == room.plan.started for merge in pupil.merges)
    return _("by name") if has_claimed else "", ""


def _in_the_meeting(room: Room, pupil: Pupil, row: RosterRow, items: list[Assignment]) -> RosterRow:
    item = room.item_of(pupil) if room.plan.mode == "own" and pupil.came else None
    step = step_at(item, pupil.places.get(item.key, Place())) if item else ""
    row["note"], row["flag"] = _note(room, pupil, item, step)
    if item:
        letters = zip(row["cells"][items.index(item)], item.steps, strict=True)
        row["cells"][items.index(item)] = "".join(
            letter.upper() if each.id == step else letter for letter, each in letters
        )
    return row


def _seems_stuck(room: Room, pupil: Pupil, mark: Mark) -> bool:
    idle = room.clock() - max(pupil.active, room.plan.since)
    return (mark.slips >= STUCK_SLIPS and not mark.stars) or (idle > STUCK_AFTER and not room.plan.paused)


def _table_group(room: Room, table: Table) -> RosterGroup:
    in_turn, rows = table.seat_in_turn(room.pupils), []
    for pupil in (room.pupils[each] for each in table.pupils):
        row = _row(pupil, Control(f"bot {pupil.id}", _("Bot plays"), pressed=pupil.id in table.stand_ins))
        row["note"] = _("Wins: {count}", count=pupil.work.wins)
        if words := _whereabouts(room, pupil):
            row["note"], row["flag"] = words, "away"
        if in_turn is not None and table.seats[in_turn] == pupil.id and pupil.id not in table.stand_ins:
            row["flag"] = "stuck" if row["flag"] else "turn"
        rows.append(row)
    state = _("The game is over.") if in_turn is None else ""
    controls = [
        Control(f"watch {table.number}", _("Watch"), pressed=room.plan.watched == table.number),
        Control(asking_first(room, f"deal {table.number}"), _("Deal again")),
    ]
    return group(" · ".join(filter(None, [table_name(table), state])), controls, rows)
