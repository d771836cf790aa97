"""Each pupil's figures: as a CSV file, on paper, and over time in her own row."""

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

_Column: TypeAlias = tuple[str, Callable[[ResultRow], int]]  # A heading, and its figure for a pupil.
_NOT_IN_A_FILES_NAME = re.compile(r'[\\/:*?"<>|\u2066-\u2069]+')
LONGEST_FILE_NAME = 100
MOST_PRINTED = 5  # Missed rules.


def _of_steps(lesson: str | None = None) -> list[_Column]:
    return [
        (_("Steps tried"), lambda row: sum(each.earliest.was_tried for each in row.step_marks(lesson))),
        (
            _("Right at the first try"),
            lambda row: sum(each.earliest.first == "right" for each in row.step_marks(lesson)),
        ),
    ]


def _stars() -> _Column:
    return _("Stars"), lambda row: sum(each.stars for each in row.step_marks())


def _columns() -> list[_Column]:
    """Those after the name, in the CSV and on the printed page."""
    return [
        (_("Lessons finished"), lambda row: row.finished),
        *_of_steps(),
        (_("Questions answered"), lambda row: len(row.votes)),
        (_("Right in the first vote"), lambda row: sum(bool(vote.at_first) for vote in row.votes)),
        (_("Right in a later vote"), lambda row: sum(bool(vote.later) for vote in row.votes)),
        (_("Games"), lambda row: row.games),
        (_("Wins"), lambda row: row.wins),
    ]


def _missed(rule: MissedRule) -> _Column:
    return _("Missed: {rule}", rule=rule.title), lambda row: rule.misses.get(row.name, 0)


def as_csv(sheet: ResultSheet, rules: Iterable[MissedRule]) -> str:
    """New columns go at the end, since a teacher's own spreadsheet may count on the places of the others."""
    columns = _columns()
    for lesson in sheet.lessons:
        if any(each.earliest.was_tried for row in sheet.rows for each in row.step_marks(lesson.key)):
            columns += [(f"{lesson.title}: {head}", figure) for head, figure in _of_steps(lesson.key)]
    columns += [
        (_("Right at the latest try"), lambda row: sum(each.is_right_now for each in row.step_marks())),
        _stars(),
        (_("Times present"), lambda row: row.occasions),
        *map(_missed, rules),
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATOR, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_("Name"), *(as_cell(head) for head, _figure in columns)])
    for row in sheet.rows:
        writer.writerow([as_cell(row.name), *(figure(row) for _head, figure in columns)])
    return "\ufeff" + text.getvalue()  # Without that mark, Excel misreads any name that is not ASCII.


def file_name(name: str, ending: str) -> str:
    return _NOT_IN_A_FILES_NAME.sub("-", name)[:LONGEST_FILE_NAME].strip(" .") + ending


def taking_controls(sheet: ResultSheet, rules: Iterable[MissedRule]) -> list[Control]:
    file = (file_name(sheet.file_name, ".csv"), as_csv(sheet, rules))
    return [
        Control("download", _("Save as CSV"), primary=True, effect="download", file=file),
        Control("print", _("Print"), effect="print"),
    ]


def _table(first_head: str, rows: Iterable[ResultRow], columns: list[_Column]) -> list[list[str]]:
    heads, figures = zip(*columns, strict=True)
    return [[first_head, *heads], *([row.name, *(number(figure(row)) for figure in figures)] for row in rows)]


def on_paper(sheet: ResultSheet, rules: list[MissedRule]) -> PaperBlock:
    views = [missed_view(rule, sheet) for rule in rules[:MOST_PRINTED]]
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
        table("table.results", _table(_("Name"), sheet.rows, _columns())),
    )
    return PaperBlock(kind="paper", label=_("Results"), html=document(sheet.title, [page]), unseen=True)


def over_time(days: Iterable[ResultRow]) -> GridBlock:
    """How one pupil has come on. Each row is named after its day."""
    return blocks.grid(_("Day by day"), _table(_("Day"), days, [*_of_steps(), _stars()]))
