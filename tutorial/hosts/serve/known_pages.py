"""The tables that our own notebooks show, so that a page can be sent whole before its kernel has started.

`run.py refresh` writes them down. They are found by a page's code, so a notebook whose code differs waits for its kernel.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from nbformat import NotebookNode

from tutorial.activities.session import Description, lesson_in
from tutorial.hosts import pages
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.page import web_cells
from tutorial.hosts.first_view import served_html
from tutorial.hosts.folder.sources import Source
from tutorial.hosts.widget import DESCRIPTION
from tutorial.lessons.lesson import OURS, identity
from tutorial.words.language import language

OUR_TABLES = Path(__file__).with_name("our_tables.json")


def _code_of(cells: Iterable[NotebookNode]) -> str:
    code = [[cell.source, *sorted(tags.tags_of(cell))] for cell in cells if cell.cell_type == "code"]
    return hashlib.sha256(json.dumps(code).encode()).hexdigest()[:16]


def _short(description: Description) -> Description:
    """One of our lessons goes by its name."""
    lesson = lesson_in(description)
    if not (lesson and lesson.id.startswith(OURS)):
        return description
    return {"kind": description["kind"], **identity(lesson.id)}


def written_down(sources: Sequence[Source]) -> str:
    """For each notebook that has been run and shows only tables: those of each cell."""
    known = {}
    for source in sources:
        cells = web_cells(source.notebook, source.references(), kernel=True)
        shown = [
            [output.get("data", {}) for output in tags.shown_outputs(cell)]
            for cell in cells
            if cell.cell_type == "code"
        ]
        has_run = len(shown) == len(source.live_cells)
        if source.tables and has_run and all(data and DESCRIPTION in data for cell in shown for data in cell):
            known[_code_of(cells)] = [
                [_short(data[DESCRIPTION]["description"]) for data in cell] for cell in shown
            ]
    return "{\n" + ",\n".join(f' "{code}": {json.dumps(tables)}' for code, tables in known.items()) + "\n}\n"


@cache
def _known() -> dict[str, list[list[Description]]]:
    return dict(json.loads(OUR_TABLES.read_text(encoding="utf-8")))


@lru_cache(maxsize=256)
def _table_html(description: str, for_newcomers: bool, _language: str) -> str:
    return pages.live_html(served_html(json.loads(description)), for_newcomers)


def whole_page(cells: Sequence[NotebookNode]) -> str | None:
    """The prose and each table's first view, if these are the cells of one of our pages."""
    if _code_of(cells) not in _known():
        return None
    tables, parts = iter(_known()[_code_of(cells)]), []
    for cell in cells:
        if cell.cell_type == "raw":
            parts.append(cell.source)
        else:
            for_newcomers = tags.has_tag(cell, tags.NEWCOMERS)
            parts += [_table_html(json.dumps(each), for_newcomers, language()) for each in next(tables)]
    return "".join(parts)
