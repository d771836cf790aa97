"""This module makes the HTML of a served page's cells, as its kernel runs them one by one."""

from dataclasses import dataclass
from html import escape

from jinja2.utils import htmlsafe_json_dumps
from nbconvert.preprocessors import CoalesceStreamsPreprocessor
from nbformat import NotebookNode

from tutorial.hosts import pages
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.outputs import cannot_be_published
from tutorial.hosts.cells.page import as_prose, cell_html, live_box
from tutorial.hosts.cells.references import References
from tutorial.hosts.widget import SERVED_TABLE_MIME, WIDGET_MIME
from tutorial.words.language import _, use_language


def served_table(first_view: str, for_newcomers: bool) -> str:
    """Return a table's element, followed by a script that has the front end draw it.

    The script runs at once, so the browser never shows the table's plain words.
    """
    return live_box(first_view, for_newcomers) + "<script>cangkul.show()</script>"


@dataclass
class ServedCells:
    """Draws the cells of one page. Voilà's template calls `html` for each of them."""

    language: str
    references: References
    has_its_tables: bool  # The page has begun with each table's first view, and needs only their widgets.
    needs_voila: bool = False  # The page has had an output that only Voilà's own front end can draw.

    def html(self, cell: NotebookNode) -> str:
        with use_language(self.language):
            if cell.cell_type == "code":
                if _has_failed(cell):
                    return as_prose(f'<p role="alert" data-notice="failed">{escape(pages.broken())}</p>')
                # What was printed is one text, as in Jupyter, however many pieces it came in.
                cell, _resources = CoalesceStreamsPreprocessor().preprocess_cell(cell, {}, 0)  # type: ignore[no-untyped-call]
            return cell_html(cell, self.references, self._live_html)

    def _live_html(self, output: NotebookNode, for_newcomers: bool) -> str | None:
        """Return the HTML of a table, or of an output that Voilà must draw. Return None for any other output."""
        data = output.get("data", {})
        if table := data.get(SERVED_TABLE_MIME):
            widget = (
                f'<script type="application/json" data-widget>{htmlsafe_json_dumps(table["widget"])}</script>'
            )
            return widget if self.has_its_tables else widget + served_table(table["html"], for_newcomers)
        if not cannot_be_published(output):
            return None
        self.needs_voila, loading = True, ""
        if WIDGET_MIME in data:
            data = {WIDGET_MIME: data[WIDGET_MIME]}
            loading = f'<div class="ck-loading">{escape(_("Getting the table ready…"))}</div>'
        output_json = htmlsafe_json_dumps(
            {"output_type": "display_data", "metadata": {}, "trusted": True, "data": data}
        )
        script = f'<script type="application/vnd.voila.cell-output+json">{output_json}</script>'
        return live_box(loading + script, for_newcomers, "data-output")


def _has_failed(cell: NotebookNode) -> bool:
    """Return whether a cell has an error that it should not. When a kernel dies, Voilà sends such a cell of its own."""
    has_error = any(output["output_type"] == "error" for output in cell.outputs)
    return has_error and not tags.has_tag(cell, tags.MAY_FAIL)
