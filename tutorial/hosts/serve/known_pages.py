"""This module knows the tables of our own notebooks, so a page can be sent whole before its kernel has started.

`run.py refresh` writes them down in `OUR_TABLES`. They are looked up by a hash of the page's code, so a
notebook whose code differs waits for its kernel.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from nbformat import NotebookNode, from_dict

from tutorial.activities.session import Description, lesson_in
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.page import cell_html, web_cells
from tutorial.hosts.cells.references import References
from tutorial.hosts.first_view import served_html
from tutorial.hosts.folder.sources import Source
from tutorial.hosts.widget import DESCRIPTION_MIME
from tutorial.lessons.lesson import OURS, identity
from tutorial.words.language import language

from .served_cells import served_table

OUR_TABLES = Path(__file__).with_name("our_tables.json")


def _code_hash(cells: Iterable[NotebookNode]) -> str:
    code = [[cell.source, *sorted(tags.tags_of(cell))] for cell in cells if cell.cell_type == "code"]
    return hashlib.sha256(json.dumps(code).encode()).hexdigest()[:16]


def _short_description(description: Description) -> Description:
    """Return a description that gives one of our lessons by its name. Any other is returned as it is."""
    lesson = lesson_in(description)
    if not (lesson and lesson.id.startswith(OURS)):
        return description
    return {"kind": description["kind"], **identity(lesson.id)}


def our_tables_json(sources: Sequence[Source]) -> str:
    """Return the text of `OUR_TABLES`: for each notebook, the descriptions of the tables in each code cell.

    A notebook is included only if it has been run, and shows nothing but tables.
    """
    known = {}
    for source in sources:
        cells = web_cells(source.notebook, source.references(), kernel=True)
        outputs_by_cell = [
            [output.get("data", {}) for output in tags.shown_outputs(cell)]
            for cell in cells
            if cell.cell_type == "code"
        ]
        has_run = len(outputs_by_cell) == len(source.live_cells)
        if (
            source.tables
            and has_run
            and all(data and DESCRIPTION_MIME in data for cell in outputs_by_cell for data in cell)
        ):
            known[_code_hash(cells)] = [
                [_short_description(data[DESCRIPTION_MIME]["description"]) for data in cell]
                for cell in outputs_by_cell
            ]
    return "{\n" + ",\n".join(f' "{code}": {json.dumps(tables)}' for code, tables in known.items()) + "\n}\n"


@cache
def _known_tables() -> dict[str, list[list[Description]]]:
    return dict(json.loads(OUR_TABLES.read_text(encoding="utf-8")))


@lru_cache(maxsize=256)
def _first_view(description: str, _language: str) -> str:
    """Return a table's HTML, given its description as JSON. The language is only a part of the cache's key."""
    return served_html(json.loads(description))


def _table_html(output: NotebookNode, for_newcomers: bool) -> str:
    return served_table(_first_view(json.dumps(output.data[DESCRIPTION_MIME]), language()), for_newcomers)


def whole_page(cells: Sequence[NotebookNode], references: References) -> str | None:
    """Return the prose and each table's first view, or None unless these are the cells of one of our pages."""
    if _code_hash(cells) not in _known_tables():
        return None
    tables = iter(_known_tables()[_code_hash(cells)])
    parts = []
    for cell in cells:
        if cell.cell_type == "code":
            outputs = [
                {"output_type": "display_data", "data": {DESCRIPTION_MIME: table}} for table in next(tables)
            ]
            cell = from_dict({**cell, "outputs": outputs})
        parts.append(cell_html(cell, references, _table_html))
    return "".join(parts)
