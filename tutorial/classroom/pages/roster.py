"""The desk's grid: where each pupil is, how her first tries went, and who seems stuck."""

from typing import Literal

from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.lessons.place import Place, step_at
from tutorial.classroom.people import Pupil
from tutorial.classroom.results import by_name, first_tries
from tutorial.classroom.room import Room
from tutorial.classroom.tables import Table
from tutorial.lessons.scoring import Mark
from tutorial.screen.blocks import control_view
from tutorial.screen.protocol import RosterBlock, RosterGroup, RosterRow, StepView
from tutorial.screen.screen import Control
from tutorial.words.language import _, number, pgettext

from .confirm import asking_first
from .playing import table_name

STUCK_AFTER = 60  # Seconds without getting further.
STUCK_SLIPS = 2  # At a step that is still unsolved.


def roster(room: Room) -> RosterBlock:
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
    rows = [_row(room, pupil, items) for pupil in members if pupil.id not in seated]
    groups = [
        _group(" · ".join([_("People"), here]), switches, rows),
        *(_table_group(room, table) for table in tables),
    ]
    if removed := by_name([pupil for pupil in room.pupils.values() if pupil.removed]):
        back = _("Let in again")
        rows = [_plain_row(pupil, control=Control(f"readmit {pupil.id}", back)) for pupil in removed]
        groups.append(_group(_("Removed"), [], rows))
    legend = {
        "r": _("Right at the first try"),
        "m": _("Right after a slip"),
        "h": _("With help"),
        "w": _("Still wrong"),
        "s": _("Seen"),
    }
    return RosterBlock(
        kind="roster", columns=[_column(room, item) for item in items], legend=legend, groups=groups
    )


def _items_shown(room: Room) -> list[Assignment]:
    has_begun = room.plan.mode == "own" or any(pupil.outcomes for pupil in room.members)
    return room.picked if has_begun else []


def _group(heading: str, controls: list[Control], rows: list[RosterRow]) -> RosterGroup:
    return RosterGroup(heading=heading, controls=[control_view(control) for control in controls], rows=rows)


def _column(room: Room, item: Assignment) -> tuple[str, list[StepView]]:
    """Each step has the number who missed it, and a press puts it on the board."""
    steps = []
    for index, step in enumerate(item.steps):
        missed = first_tries(room, item, step.id)["missed"]
        label = _("{lesson}, step {step}", lesson=item.title, step=index + 1)
        text = number(missed) if missed else ""
        steps.append(StepView(action=f"lesson {item.key} {index}", label=label, text=text, current=False))
    return item.title, steps


def _plain_row(
    pupil: Pupil,
    note: str = "",
    flag: Literal["", "away", "stuck", "done", "turn"] = "",
    control: Control | None = None,
) -> RosterRow:
    view = control_view(control) if control else None
    return RosterRow(
        name=pupil.name, action=f"person {pupil.id}", note=note, flag=flag, cells=[], control=view
    )


def _letter(mark: Mark) -> str:
    if mark.slips and not mark.stars:
        return "w"
    return {"right": "r", "missed": "m", "helped": "h", "seen": "s", "unknown": "s", "": "n"}[mark.first]


def _row(room: Room, pupil: Pupil, items: list[Assignment]) -> RosterRow:
    item = room.item_of(pupil) if room.plan.mode == "own" else None
    step = step_at(item, pupil.places.get(item.key, Place())) if item else None
    if not room.presence.is_here(pupil):
        row = _plain_row(pupil, _("away"), "away")
    elif room.plan.mode == "ask" and room.poll.latest in pupil.votes:
        row = _plain_row(pupil, "✓", "done")
    elif item and not room.unfinished(pupil):
        row = _plain_row(pupil, pgettext("a pupil has done all the lessons", "done"), "done")
    elif item and _seems_stuck(room, pupil, pupil.mark(item.key, step or "")):
        row = _plain_row(pupil, _("stuck?"), "stuck")
    else:
        row = _plain_row(pupil)
    for each in items:
        letters = {other.id: _letter(pupil.mark(each.key, other.id)) for other in each.steps}
        if each is item and step in letters:
            letters[step] = letters[step].upper()
        row["cells"].append("".join(letters.values()))
    return row


def _seems_stuck(room: Room, pupil: Pupil, mark: Mark) -> bool:
    idle = room.clock() - max(pupil.active, room.plan.since)
    return (mark.slips >= STUCK_SLIPS and not mark.stars) or (idle > STUCK_AFTER and not room.plan.paused)


def _table_group(room: Room, table: Table) -> RosterGroup:
    in_turn, rows = table.seat_in_turn(room.pupils), []
    for pupil in (room.pupils[each] for each in table.pupils):
        bot = Control(f"bot {pupil.id}", _("Bot plays"), pressed=pupil.id in table.stand_ins)
        row = _plain_row(pupil, _("Wins: {count}", count=pupil.wins), control=bot)
        if not room.presence.is_here(pupil):
            row["note"], row["flag"] = _("away"), "away"
        if in_turn is not None and table.seats[in_turn] == pupil.id and pupil.id not in table.stand_ins:
            row["flag"] = "stuck" if row["flag"] else "turn"
        rows.append(row)
    state = _("The game is over.") if in_turn is None else ""
    controls = [
        Control(f"watch {table.number}", _("Watch"), pressed=room.plan.watched == table.number),
        Control(asking_first(room, f"deal {table.number}"), _("Deal again")),
    ]
    return _group(" · ".join(filter(None, [table_name(table), state])), controls, rows)
