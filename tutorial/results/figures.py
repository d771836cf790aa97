"""Sets out each pupil's figures, such as her steps tried: as a CSV file, as a printed page, and day by day."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

from cangkul.spreadsheet import as_cell
from tutorial.paper.parts import document, table, tag
from tutorial.screen import blocks
from tutorial.screen.protocol import GridBlock, PaperBlock
from tutorial.screen.screen import SEPARATOR, Control
from tutorial.words.language import _, number

from .missed import MissedRule, missed_view
from .rows import ResultRow, ResultSheet

# A column is a heading, and a function that gives a pupil's figure. The function returns None to leave a cell
# empty, where a 0 would be taken for a mark.
_Column: TypeAlias = tuple[str, Callable[[ResultRow], int | None]]
_UNSAFE_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|\u2066-\u2069]+')
MOST_FILE_NAME_CHARACTERS = 100
MOST_PRINTED_RULES = 5  # The printed page lists no more missed rules than this.


def _mark_column(heading: str, figure: Callable[[ResultRow], int], lesson: str | None = None) -> _Column:
    """Return a column that is empty for a pupil with no marks in that lesson, or with no work at all."""
    return heading, lambda row: None if row.is_blank or (lesson and lesson not in row.marks) else figure(row)


def _step_columns(lesson: str | None = None) -> list[_Column]:
    """Return the columns that count steps tried and steps right, in one lesson or else in all."""

    def tried(row: ResultRow) -> int:
        return sum(each.earliest.was_tried for each in row.step_marks(lesson))

    def right(row: ResultRow) -> int:
        return sum(each.earliest.first == "right" for each in row.step_marks(lesson))

    return [
        _mark_column(_("Steps tried"), tried, lesson),
        _mark_column(_("Right at the first try"), right, lesson),
    ]


def _stars_column() -> _Column:
    return _mark_column(_("Stars"), lambda row: sum(each.stars for each in row.step_marks()))


def _main_columns(sheet: ResultSheet) -> list[_Column]:
    """Return the columns that follow the name, both in the CSV and on the printed page."""
    columns = [_mark_column(_("Lessons finished"), lambda row: row.finished), *_step_columns()]
    if sheet.is_homework:
        return [
            *columns,
            _mark_column(_("Steps asked"), lambda row: _steps_asked(row, sheet)),
            (_("Lessons handed in"), lambda row: row.occasions),
            (_("Lessons not handed in"), lambda row: len(row.not_handed_in)),
        ]
    return [
        *columns,
        _mark_column(_("Questions answered"), lambda row: len(row.votes)),
        _mark_column(
            _("Right in the first vote"), lambda row: sum(bool(vote.at_first) for vote in row.votes)
        ),
        _mark_column(_("Right in a later vote"), lambda row: sum(bool(vote.later) for vote in row.votes)),
        _mark_column(_("Games"), lambda row: row.games),
        _mark_column(_("Wins"), lambda row: row.wins),
    ]


def _steps_asked(row: ResultRow, sheet: ResultSheet) -> int:
    return sum(row.score(lesson)[1] for lesson in sheet.lessons if lesson.key in row.marks)


def _missed_column(rule: MissedRule) -> _Column:
    if rule.has_votes:
        heading = _("Missed, with wrong votes: {rule}", rule=rule.title)
    else:
        heading = _("Missed: {rule}", rule=rule.title)
    return _mark_column(heading, lambda row: rule.misses.get(row.name, 0))


def as_csv(sheet: ResultSheet, rules: Iterable[MissedRule]) -> str:
    """Return the sheet as CSV, with a column for each of these missed rules.

    Add new columns at the end, since a teacher's spreadsheet may rely on their order.
    """
    columns = _main_columns(sheet)
    for lesson in sheet.lessons:
        if any(each.earliest.was_tried for row in sheet.rows for each in row.step_marks(lesson.key)):
            columns += [
                (f"{lesson.title}: {heading}", figure) for heading, figure in _step_columns(lesson.key)
            ]
    columns += [
        _mark_column(
            _("Right at the latest try"), lambda row: sum(each.is_right_now for each in row.step_marks())
        ),
        _stars_column(),
        *([] if sheet.is_homework else [(_("Times present"), lambda row: row.occasions)]),
        *map(_missed_column, rules),
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATOR, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_("Name"), *(as_cell(heading) for heading, _figure in columns)])
    for row in sheet.rows:
        writer.writerow([as_cell(row.name), *(figure(row) for _heading, figure in columns)])
    # Without the byte order mark, Excel misreads any name that is not ASCII.
    return "\ufeff" + text.getvalue()


def file_name(name: str, ending: str) -> str:
    """Return a name that is safe and short enough for a file, with this ending added."""
    return _UNSAFE_IN_A_FILE_NAME.sub("-", name)[:MOST_FILE_NAME_CHARACTERS].strip(" .") + ending


def export_controls(sheet: ResultSheet, rules: Iterable[MissedRule]) -> list[Control]:
    """Return the buttons that save the results as CSV and print them. The CSV is made at once."""
    file = (file_name(sheet.file_name, ".csv"), as_csv(sheet, rules))
    return [
        Control("download", _("Save as CSV"), primary=True, effect="download", file=file),
        Control("print", _("Print"), effect="print"),
    ]


def _table(
    first_heading: str, rows: Iterable[ResultRow], columns: list[_Column], blank_note: str = ""
) -> list[list[str]]:
    """Return a table as text, with its headings in the first row.

    `blank_note`, such as "absent", is put after the name of a pupil who has no work.
    """
    headings, figures = zip(*columns, strict=True)
    lines = [[first_heading, *headings]]
    for row in rows:
        name = f"{row.name} ({blank_note})" if blank_note and row.is_blank else row.name
        lines.append(
            [name, *("–" if (value := figure(row)) is None else number(value) for figure in figures)]
        )
    return lines


def on_paper(sheet: ResultSheet, rules: list[MissedRule]) -> PaperBlock:
    """Return the results as a page to print: the rules that were missed most, and then each pupil's figures."""
    views = [missed_view(rule, sheet) for rule in rules[:MOST_PRINTED_RULES]]
    missed = [
        tag(
            "p",
            tag("b", view["rule"]),
            " · ".join(["", *filter(None, [view["count"], view["names"], view["since"]])]),
        )
        for view in views
    ]
    page = tag(
        "section",
        tag("h1", sheet.title),
        *missed,
        table(
            "table.results",
            _table(_("Name"), sheet.rows, _main_columns(sheet), "" if sheet.is_homework else sheet.nothing),
        ),
    )
    return PaperBlock(kind="paper", label=_("Results"), html=document(sheet.title, [page]), unseen=True)


def day_by_day_table(days: Iterable[ResultRow]) -> GridBlock:
    """Return a table of one pupil's figures, day by day. Each of `days` is her row for one day, named after it."""
    return blocks.grid(_("Day by day"), _table(_("Day"), days, [*_step_columns(), _stars_column()]))
