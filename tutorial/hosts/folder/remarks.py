"""This module finds what an author should hear about notebooks that ran without an error.

That is their warnings, their dead links, and whatever a page cannot show.
"""

import re
from collections.abc import Iterator, Sequence

from nbformat import NotebookNode

from cangkul.notation import shorten
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.outputs import cannot_be_published, output_html
from tutorial.hosts.cells.page import is_prose, prose_html
from tutorial.words.language import _

from .sources import Source


def remarks(sources: Sequence[Source], for_a_site: bool) -> Iterator[str]:
    """Yield a line for each remark, which names its file and cell.

    With `for_a_site`, the remarks also cover outputs that work only with a kernel.
    """
    for source in sources:
        for cell in source.notebook.cells:
            cell_remarks = [*_warnings(cell), *_remarks_on_showing(source, cell, for_a_site)]
            yield from (source.about(cell, words) for words in dict.fromkeys(cell_remarks))


def _warnings(cell: NotebookNode) -> Iterator[str]:
    """Yield the text of each warning that a cell printed to stderr, or else the last line printed there."""
    for output in cell.outputs if tags.is_run(cell) else []:
        if output.get("name") == "stderr":
            last_line = output.text.strip().rpartition("\n")[2]
            yield from re.findall(r"\w*Warning: (.*)", output.text) or [last_line]


def _remarks_on_showing(source: Source, cell: NotebookNode, for_a_site: bool) -> list[str]:
    """Draw a cell as a page would, and return the remarks on what could not be shown."""
    references = source.references()
    if is_prose(cell):
        prose_html(cell, references)
    elif cell.cell_type == "raw" and not (tags.has_tag(cell, tags.PYTHON) or tags.source_is_removed(cell)):
        is_for_another_tool = cell.source.startswith("---") or not cell.source.strip()
        return [] if is_for_another_tool else [_("A raw cell is left out. Make it a Markdown cell.")]
    for output in [] if tags.has_tag(cell, tags.SLIDERS) else tags.shown_outputs(cell):
        if not cannot_be_published(output):
            output_html(output, references)
        elif for_a_site or not tags.is_run(cell):
            what = re.split(r"\(| object", output.data.get("text/plain", "").lstrip("<"))[0]
            references.remarks.append(
                _(
                    "This output cannot work on a site, and is left out: {what}. To ask your pupils something, use `question` or `drill`.",
                    what=shorten(what),
                )
            )
    return references.remarks
