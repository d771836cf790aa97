"""The grid: a row for each pupil, and a square for each step."""

from collections.abc import Sequence

from tutorial.lessons.scoring import Mark
from tutorial.screen.blocks import control_view
from tutorial.screen.protocol import RosterBlock, RosterGroup, RosterRow, StepView
from tutorial.screen.screen import Control
from tutorial.words.language import _, number

from .missed import step_title
from .rows import ResultLesson, ResultRow, ResultSheet, StepMarks

_LETTERS = {"right": "r", "missed": "m", "helped": "h", "seen": "s", "unknown": "s", "": "n"}


def _letter(mark: Mark) -> str:
    return "w" if mark.slips and not mark.stars else _LETTERS[mark.first]


def _later_letter(marks: StepMarks) -> str:
    """Her latest first try, or else the stars that she has since earned."""
    if not marks.latest and marks.stars > marks.earliest.stars:
        return str(marks.stars)
    return "w" if marks.latest == "missed" else _LETTERS[marks.latest]


def plain_row(name: str, action: str) -> RosterRow:
    return RosterRow(name=name, action=action, note="", flag="", cells=[], control=None)


def grid_row(row: ResultRow, lessons: Sequence[ResultLesson]) -> RosterRow:
    drawn = plain_row(row.name, row.action)
    marks = [[row.at(lesson.key, step.id) for step in lesson.steps] for lesson in lessons]
    drawn["cells"] = ["".join(_letter(each.earliest) for each in steps) for steps in marks]
    later = ["".join(map(_later_letter, steps)) for steps in marks]
    if "".join(later).strip(_LETTERS[""]):
        drawn["later"] = later
    return drawn


def group(heading: str, controls: Sequence[Control], rows: list[RosterRow]) -> RosterGroup:
    return RosterGroup(heading=heading, controls=[control_view(control) for control in controls], rows=rows)


def _column(lesson: ResultLesson, rows: Sequence[ResultRow], has_a_board: bool) -> tuple[str, list[StepView]]:
    """A step that someone missed stands out as `current`, and a press puts it on the board."""
    steps = []
    for index, step in enumerate(lesson.steps):
        is_missed = any(row.at(lesson.key, step.id).earliest.first == "missed" for row in rows)
        action = f"lesson {lesson.key} {index}" if has_a_board else ""
        label = step_title(lesson, index)
        steps.append(StepView(action=action, label=label, text=number(index + 1), current=is_missed))
    return lesson.title, steps


def grid(
    lessons: Sequence[ResultLesson], rows: Sequence[ResultRow], groups: list[RosterGroup], has_a_board: bool
) -> RosterBlock:
    """The first of the `groups` has the squares."""
    legend = {
        "r": _("Right at the first try"),
        "m": _("Right after a slip"),
        "h": _("With help"),
        "w": _("Still wrong"),
        "s": _("Seen"),
        "n": _("Not done"),
    }
    has_later = any("later" in row for row in groups[0]["rows"])
    return RosterBlock(
        kind="roster",
        columns=[_column(lesson, rows, has_a_board) for lesson in lessons],
        legend=legend,
        later=_("The small square is the latest try, or its stars") if has_later else "",
        groups=groups,
    )


def sheet_grid(sheet: ResultSheet, has_a_board: bool) -> RosterBlock:
    lessons = [
        lesson
        for lesson in sheet.lessons
        if lesson.steps and any(lesson.key in row.marks for row in sheet.rows)
    ]
    rows = [grid_row(row, lessons) for row in sheet.rows]
    for drawn, row in zip(rows, sheet.rows, strict=True):
        if not (row.occasions or row.marks):
            drawn["note"], drawn["flag"] = sheet.nothing, "away"
    return grid(lessons, sheet.rows, [group(sheet.title, [], rows)], has_a_board)
