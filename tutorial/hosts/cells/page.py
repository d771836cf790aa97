"""This module turns a notebook's cells into the parts of a web page."""

from collections.abc import Callable
from html import escape
from typing import TypeAlias

import nbformat
from nbformat import NotebookNode

from tutorial.screen.still import hidden_art, without_art
from tutorial.words.language import _, translated

from . import tags
from .markup import HEADINGS, Parsed, cleaned, parsed_markdown
from .outputs import output_html
from .references import References
from .tags import has_tag

# Given an output, and whether it is for newcomers alone, this returns its HTML, or None if the output is not live.
LiveHtml: TypeAlias = Callable[[NotebookNode, bool], str | None]


def translate(prose: str) -> str:
    """Translate a cell by paragraphs, so that a teacher's edit to one leaves the rest translated.

    A paragraph that the catalogue lacks is her own, and stays exactly as she wrote it.
    """
    return "\n\n".join(translated(paragraph) for paragraph in prose.split("\n\n"))


def is_prose(cell: NotebookNode) -> bool:
    """Return whether a cell is Markdown that the web page shows."""
    return cell.cell_type == "markdown" and not (has_tag(cell, tags.PYTHON) or tags.source_is_removed(cell))


def web_cells(notebook: NotebookNode, references: References, kernel: bool) -> list[NotebookNode]:
    """Return the cells of the web page: raw cells of finished HTML, and the code cells that are to be run.

    `kernel` says whether the page will have a kernel. If not, the cells tagged `sliders` are left out.
    """
    cells: list[NotebookNode] = []
    kept = [
        cell
        for cell in notebook.cells
        if (is_prose(cell) or cell.cell_type == "code")
        and not has_tag(cell, tags.PYTHON)
        and (kernel or not has_tag(cell, tags.SLIDERS))
    ]
    for previous, cell in zip([None, *kept], kept, strict=False):
        if cell.cell_type == "markdown":
            cells.append(_raw(as_prose(prose_html(cell, references))))
        elif has_tag(cell, tags.PICTURE):
            text_cell = previous if previous and previous.cell_type == "markdown" else None
            words = cells.pop().source if text_cell else ""
            cells.append(_raw(_illustrated(words, cell, (text_cell or cell).get("id", ""), references)))
        elif has_tag(cell, tags.SHOWN, tags.SKIPPED):
            cells.append(_raw(as_prose(_as_stored(cell, references))))
        else:
            cells.append(cell)
    pictures = "".join(cell.source for cell in cells if cell.cell_type == "raw" and "<use " in cell.source)
    if pictures:
        cells.append(_raw(hidden_art(pictures)))
    return cells


def _raw(html: str) -> NotebookNode:
    cell: NotebookNode = nbformat.v4.new_raw_cell(html)
    return cell


def as_prose(html: str) -> str:
    """Wrap HTML in the element that gives it the style of prose. Empty HTML stays empty."""
    return f'<div class="ck-prose">{html}</div>' if html else ""


def folded(html: str, is_hidden: bool) -> str:
    """Return the HTML as it is, or if it is hidden, behind a button that shows it."""
    if html and is_hidden:
        return f'<details class="ck-hidden"><summary>{escape(_("Show"))}</summary>{html}</details>'
    return html


def cell_html(cell: NotebookNode, references: References, live_html: LiveHtml) -> str:
    """Return the HTML of one of the cells that `web_cells` gives.

    Every host draws its pages with this, and passes `live_html` to say how a live output looks.
    """
    if cell.cell_type == "raw":
        return str(cell.source)
    parts = []
    for output in tags.shown_outputs(cell):
        live = live_html(output, has_tag(cell, tags.NEWCOMERS))
        parts.append(as_prose(output_html(output, references)) if live is None else live)
    return folded("".join(parts), tags.outputs_are_hidden(cell))


def live_box(inside: str, for_newcomers: bool, attribute: str = "") -> str:
    """Return the element in which the front end draws a table or another live output."""
    names = [attribute, "data-newcomers" if for_newcomers else ""]
    attributes = "".join(f" {name}" for name in names if name)
    return f'<div class="ck-live"{attributes}>{inside}</div>'


def _parsed(cell: NotebookNode) -> Parsed:
    return parsed_markdown(translate(cell.source), cell.source)


def prose_html(cell: NotebookNode, references: References) -> str:
    """Return the HTML of a Markdown cell, in the language in use, and folded away if its tags ask for that."""
    html = cleaned(_parsed(cell), references, cell.get("attachments", {}))
    if has_tag(cell, tags.FOLDED):
        first_line, _newline, rest = html.partition("\n")
        # Only a heading can be the summary, since the first line of other prose may leave a tag open.
        is_a_heading = first_line.endswith(
            tuple(f"</{name}>" for name in HEADINGS)
        ) and first_line.startswith("<h")
        return (
            f"<details><summary>{first_line}</summary>{rest}</details>"
            if is_a_heading
            else folded(html, True)
        )
    return folded(html, tags.source_is_hidden(cell))


def _illustrated(words: str, cell: NotebookNode, element_id: str, references: References) -> str:
    """Return a cell's stored pictures beside the HTML in `words`, in an element with that id.

    The pictures are hidden from screen readers, since the words tell what they show. The cards' art is left
    out, since it comes once, at the end of the page.
    """
    pictures = []
    for output in tags.shown_outputs(cell):
        svg = output.get("data", {}).get("image/svg+xml", "")
        pictures.append(without_art(svg) if '<use href="#ck-' in svg else output_html(output, references))
    figure = folded(f'<figure aria-hidden="true">{"".join(pictures)}</figure>', tags.outputs_are_hidden(cell))
    return f'<div class="ck-illustrated" id="{escape(element_id)}">{words}{figure}</div>'


def _as_stored(cell: NotebookNode, references: References) -> str:
    """Return the HTML of a code cell that is not run: its stored results, and its code if it is tagged `shown`."""
    shows_code = has_tag(cell, tags.SHOWN) and not tags.source_is_removed(cell)
    code = f'<pre lang="en"><code>{escape(cell.source)}</code></pre>' if shows_code else ""
    results = "".join(output_html(output, references) for output in tags.shown_outputs(cell))
    if has_tag(cell, "hide-cell"):
        return folded(code + results, True)
    return folded(code, tags.source_is_hidden(cell)) + folded(results, tags.outputs_are_hidden(cell))


def heading(notebook: NotebookNode) -> tuple[str, str]:
    """Return a page's title and description, which are its first heading and the first paragraph after that."""
    cells = [
        cell
        for cell in notebook.cells
        if is_prose(cell) and not (tags.source_is_hidden(cell) or has_tag(cell, tags.FOLDED))
    ]
    outline = [(tag, words) for cell in cells for tag, words in _parsed(cell).outline if words]
    title_index = next((index for index, (tag, _words) in enumerate(outline) if tag != "p"), None)
    title = "" if title_index is None else outline[title_index][1]
    return title, next((words for tag, words in outline[title_index:] if tag == "p"), "")
