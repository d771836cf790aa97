"""A notebook's cells as the parts of a page."""

from collections.abc import Callable
from html import escape
from typing import TypeAlias

import nbformat
from nbformat import NotebookNode

from tutorial.screen.still import art_for, without_art
from tutorial.words.language import _

from . import tags
from .markup import HEADINGS, Parsed, cleaned, parsed_markdown
from .outputs import output_html
from .references import References
from .tags import has_tag

# Given an output, and whether it is for newcomers alone, this returns its HTML, or None if the output is not live.
LiveHtml: TypeAlias = Callable[[NotebookNode, bool], str | None]


def translate(prose: str) -> str:
    """Translate a cell by paragraphs, so that a teacher's edit to one leaves the rest translated."""
    return "\n\n".join(_(paragraph) for paragraph in prose.split("\n\n"))


def is_prose(cell: NotebookNode) -> bool:
    """Whether it is Markdown that the web has."""
    return cell.cell_type == "markdown" and not (has_tag(cell, tags.PYTHON) or tags.source_is_removed(cell))


def web_cells(notebook: NotebookNode, references: References, kernel: bool) -> list[NotebookNode]:
    """The cells of the web page: raw cells of finished HTML, and the code cells that are to be run."""
    cells: list[NotebookNode] = []
    kept = [
        cell
        for cell in notebook.cells
        if (is_prose(cell) or cell.cell_type == "code")
        and not has_tag(cell, tags.PYTHON)
        and (kernel or not has_tag(cell, tags.SLIDERS))
    ]
    for before, cell in zip([None, *kept], kept, strict=False):
        if cell.cell_type == "markdown":
            cells.append(_raw(as_prose(prose_html(cell, references))))
        elif has_tag(cell, tags.PICTURE):
            text = before if before and before.cell_type == "markdown" else None
            words = cells.pop().source if text else ""
            cells.append(_raw(_illustrated(words, cell, (text or cell).get("id", ""), references)))
        elif has_tag(cell, tags.SHOWN, tags.SKIPPED):
            cells.append(_raw(as_prose(_as_stored(cell, references))))
        else:
            cells.append(cell)
    if pictures := "".join(
        cell.source for cell in cells if cell.cell_type == "raw" and "<use " in cell.source
    ):
        art = f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{art_for(pictures)}</svg>'
        cells.append(_raw(art))
    return cells


def _raw(html: str) -> NotebookNode:
    cell: NotebookNode = nbformat.v4.new_raw_cell(html)
    return cell


def as_prose(html: str) -> str:
    return f'<div class="ck-prose">{html}</div>' if html else ""


def folded(html: str, is_hidden: bool) -> str:
    """Return the HTML as it is, or if it is hidden, behind a button that shows it."""
    if html and is_hidden:
        return f'<details class="ck-hidden"><summary>{escape(_("Show"))}</summary>{html}</details>'
    return html


def cell_html(cell: NotebookNode, references: References, live_html: LiveHtml) -> str:
    """Return the HTML of one of `web_cells`. Every host draws its pages with this, and says how a live output looks."""
    if cell.cell_type == "raw":
        return str(cell.source)
    parts = []
    for output in tags.shown_outputs(cell):
        live = live_html(output, has_tag(cell, tags.NEWCOMERS))
        parts.append(as_prose(output_html(output, references)) if live is None else live)
    return folded("".join(parts), tags.outputs_are_hidden(cell))


def live_box(inside: str, for_newcomers: bool, attribute: str = "") -> str:
    """Return the element in which the front end draws a table or another live output."""
    attributes = [attribute, "data-newcomers" if for_newcomers else ""]
    return f'<div class="ck-live"{"".join(f" {each}" for each in attributes if each)}>{inside}</div>'


def _parsed(cell: NotebookNode) -> Parsed:
    return parsed_markdown(translate(cell.source), cell.source)


def prose_html(cell: NotebookNode, references: References) -> str:
    html = cleaned(_parsed(cell), references, cell.get("attachments", {}))
    if has_tag(cell, tags.FOLDED):
        heading, _newline, rest = html.partition("\n")
        # The first line of other prose may leave a tag open.
        is_a_heading = heading.endswith(tuple(f"</{name}>" for name in HEADINGS)) and heading.startswith("<h")
        return (
            f"<details><summary>{heading}</summary>{rest}</details>" if is_a_heading else folded(html, True)
        )
    return folded(html, tags.source_is_hidden(cell))


def _illustrated(words: str, cell: NotebookNode, name: str, references: References) -> str:
    """The words tell what the picture shows. The cards' art comes once, at the end of the page."""
    pictures = []
    for output in tags.shown_outputs(cell):
        svg = output.get("data", {}).get("image/svg+xml", "")
        pictures.append(without_art(svg) if '<use href="#ck-' in svg else output_html(output, references))
    figure = folded(f'<figure aria-hidden="true">{"".join(pictures)}</figure>', tags.outputs_are_hidden(cell))
    return f'<div class="ck-illustrated" id="{escape(name)}">{words}{figure}</div>'


def _as_stored(cell: NotebookNode, references: References) -> str:
    is_listed = has_tag(cell, tags.SHOWN) and not tags.source_is_removed(cell)
    code = f'<pre lang="en"><code>{escape(cell.source)}</code></pre>' if is_listed else ""
    results = "".join(output_html(output, references) for output in tags.shown_outputs(cell))
    if has_tag(cell, "hide-cell"):
        return folded(code + results, True)
    return folded(code, tags.source_is_hidden(cell)) + folded(results, tags.outputs_are_hidden(cell))


def heading(notebook: NotebookNode) -> tuple[str, str]:
    """A page's title and description: its first heading, and the first paragraph after that."""
    cells = [
        cell
        for cell in notebook.cells
        if is_prose(cell) and not (tags.source_is_hidden(cell) or has_tag(cell, tags.FOLDED))
    ]
    outline = [(tag, words) for cell in cells for tag, words in _parsed(cell).outline if words]
    start = next((place for place, (tag, _words) in enumerate(outline) if tag != "p"), None)
    title = "" if start is None else outline[start][1]
    return title, next((words for tag, words in outline[start:] if tag == "p"), "")
