"""Draws the grid of results, with a row for each pupil and a square for each step."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from string import ascii_lowercase

from tutorial.lessons.scoring import Mark
from tutorial.screen.blocks import control_view
from tutorial.screen.protocol import RosterBlock, RosterGroup, RosterRow, StepView
from tutorial.screen.screen import Control
from tutorial.words.language import _, number, pgettext

from .missed import step_title, step_words
from .rows import ResultLesson, ResultRow, ResultSheet, StepMarks

# The page gets each square as a letter, which `_legend` explains. These are the letters for each first try.
_LETTERS = {"right": "r", "missed": "m", "helped": "h", "seen": "s", "unknown": "u", "": "n"}
_NOT_ASKED = "x"


def _letter(mark: Mark) -> str:
    return "w" if mark.slips and not mark.stars else _LETTERS[mark.first]


def _later_letter(marks: StepMarks) -> str:
    """Return the letter of a step's small square: the latest first try, or else the stars that were earned since."""
    if not marks.latest and marks.stars > marks.earliest.stars:
        return str(marks.stars)
    return "w" if marks.latest == "missed" else _LETTERS[marks.latest]


def plain_row(name: str, action: str) -> RosterRow:
    """Return a row of the grid that has a name and no squares."""
    return RosterRow(name=name, action=action, note="", flag="", cells=[], control=None)


def _without_unmarked_replaced_steps(
    lessons: Sequence[ResultLesson], rows: Sequence[ResultRow]
) -> list[ResultLesson]:
    """Return the lessons with only those replaced steps on which one of these rows has a mark."""
    return [
        lesson._replace(
            replaced=[
                step
                for step in lesson.replaced
                if any(step.id in row.replaced.get(lesson.key, ()) for row in rows)
            ]
        )
        for lesson in lessons
    ]


def grid_row(row: ResultRow, lessons: Sequence[ResultLesson]) -> RosterRow:
    """Return a pupil's row, with a run of squares for each lesson and another for any replaced steps of it."""
    drawn, later = plain_row(row.name, row.action), []
    for lesson in lessons:
        marks = [
            row.at(lesson.key, step.id) if row.was_asked(lesson.key, step.id) else None
            for step in lesson.steps
        ]
        replaced_marks = [row.replaced.get(lesson.key, {}).get(step.id) for step in lesson.replaced]
        for run in [marks, replaced_marks] if replaced_marks else [marks]:
            drawn["cells"].append("".join(_letter(each.earliest) if each else _NOT_ASKED for each in run))
            later.append("".join(_later_letter(each) if each else _LETTERS[""] for each in run))
    if "".join(later).strip(_LETTERS[""]):
        drawn["later"] = later
    return drawn


def group(heading: str, controls: Sequence[Control], rows: list[RosterRow]) -> RosterGroup:
    """Return some rows of the grid under one heading, with buttons of their own."""
    return RosterGroup(heading=heading, controls=[control_view(control) for control in controls], rows=rows)


def _columns(
    lesson: ResultLesson, rows: Sequence[ResultRow], has_a_board: bool
) -> list[tuple[str, list[StepView]]]:
    """Return a lesson's title with a heading for each step, and then the same for any replaced steps.

    A step that someone missed is `current`. Where there is a board, a press on a heading puts its step there.
    """
    steps = []
    for index, step in enumerate(lesson.steps):
        is_missed = any(row.at(lesson.key, step.id).earliest.first == "missed" for row in rows)
        action = f"lesson {lesson.key} {index}" if has_a_board and lesson.is_on_the_desk else ""
        label = step_words(step) or step_title(lesson, index)
        steps.append(StepView(action=action, label=label, text=number(index + 1), current=is_missed))
    replaced = [
        StepView(action="", label=step_words(step) or "?", text=letter, current=False)
        for letter, step in zip(cycle(ascii_lowercase), lesson.replaced)
    ]
    columns = [(lesson.title, steps)]
    if replaced:
        columns.append((pgettext("the heading of steps that a lesson no longer has", "Replaced"), replaced))
    return columns


def _legend(rows: Iterable[RosterRow]) -> dict[str, str]:
    """Return the meaning of each square. The rarer ones are explained only where they occur."""
    used = {letter for row in rows for run in row["cells"] for letter in run}
    rare = {"u": _("First try unknown"), _NOT_ASKED: _("Not asked")}
    return {
        "r": _("Right at the first try"),
        "m": _("Right after a slip"),
        "h": _("With help"),
        "w": _("Still wrong"),
        "s": _("Seen"),
        "n": _("Not done"),
    } | {letter: words for letter, words in rare.items() if letter in used}


def grid(
    lessons: Sequence[ResultLesson], rows: Sequence[ResultRow], groups: list[RosterGroup], has_a_board: bool
) -> RosterBlock:
    """Return the grid of these groups of rows. Only the first group has squares."""
    has_later = any("later" in row for row in groups[0]["rows"])
    return RosterBlock(
        kind="roster",
        columns=[column for lesson in lessons for column in _columns(lesson, rows, has_a_board)],
        legend=_legend(groups[0]["rows"]),
        later=_("The small square is the latest try, or its stars") if has_later else "",
        groups=groups,
    )


def sheet_grid(sheet: ResultSheet, has_a_board: bool) -> RosterBlock:
    """Return a sheet's grid. A lesson that nobody has a mark in is left out, unless the sheet is of homework."""
    shown = [
        lesson
        for lesson in sheet.lessons
        if lesson.steps and (sheet.is_homework or any(lesson.key in row.marks for row in sheet.rows))
    ]
    lessons = _without_unmarked_replaced_steps(shown, sheet.rows)
    rows = [grid_row(row, lessons) for row in sheet.rows]
    for drawn, row in zip(rows, sheet.rows, strict=True):
        is_missing = bool(row.not_handed_in) if sheet.is_homework else row.is_blank
        if is_missing:
            drawn["note"], drawn["flag"] = sheet.nothing, "away"
        elif sheet.is_homework and row.occasions:
            drawn["note"] = score_text(row, sheet.lessons[0])
    return grid(lessons, sheet.rows, [group(sheet.title, [], rows)], has_a_board)


def score_text(row: ResultRow, lesson: ResultLesson) -> str:
    """Return a pupil's score in one lesson of homework, such as 3/5, or else a sign that `term_grid` explains."""
    if lesson.key not in row.steps_set:
        return "✗" if lesson.key in row.not_handed_in else ""
    if lesson.key not in row.marks:
        return "…"
    right, asked = row.score(lesson)
    if asked:
        return f"{number(right)}/{number(asked)}"
    return "?" if any(each.earliest.first == "unknown" for each in row.step_marks(lesson.key)) else "✓"


def term_grid(sheet: ResultSheet, headings: list[StepView]) -> RosterBlock:
    """Return a grid with one score for each pupil and lesson. `headings` has a heading for each lesson."""
    rows = []
    for row in sheet.rows:
        drawn = plain_row(row.name, row.action)
        drawn["scores"] = [score_text(row, lesson) for lesson in sheet.lessons]
        rows.append(drawn)
    used = {score for drawn in rows for score in drawn["scores"]}
    signs = {
        "✗": sheet.nothing,
        "✓": _("Seen"),
        "?": _("First try unknown"),
        "…": _("Its lesson is not known here"),
    }
    return RosterBlock(
        kind="roster",
        columns=[(_("Right at the first try"), headings)],
        legend={sign: words for sign, words in signs.items() if sign in used},
        later="",
        groups=[group(sheet.title, [], rows)],
    )


def pupil_grid(sheet: ResultSheet, dates: Mapping[str, str]) -> RosterBlock:
    """Return a grid of one pupil's homework, with a row for each lesson and the latest first.

    `dates` gives the day on which each lesson was set, in words, by the lesson's key.
    """
    (pupil,), rows = sheet.rows, []
    for lesson in reversed(sheet.lessons):
        drawn = grid_row(pupil, [lesson._replace(replaced=())] if lesson.key in pupil.marks else [])
        is_missing = lesson.key in pupil.not_handed_in
        notes = [dates.get(lesson.key, ""), sheet.nothing if is_missing else score_text(pupil, lesson)]
        drawn["name"], drawn["action"] = lesson.title, ""
        drawn["note"], drawn["flag"] = " · ".join(filter(None, notes)), "away" if is_missing else ""
        rows.append(drawn)
    block = grid([], [], [group(_("Homework"), [], rows)], has_a_board=False)
    block["columns"] = [("", [])]
    return block
