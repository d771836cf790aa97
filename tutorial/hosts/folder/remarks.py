"""What an author should hear of notebooks that ran well: warnings, dead links, and what a site cannot show."""

import re
from collections.abc import Iterator, Sequence

from nbformat import NotebookNode

from cangkul.notation import shorten
from tutorial.hosts import pages
from tutorial.hosts.outputs import cannot_be_published
from tutorial.words.language import _

from .sources import Source


def remarks(sources: Sequence[Source], for_a_site: bool) -> Iterator[str]:
    names = {source.file for source in sources}
    for source in sources:
        for count, cell in enumerate(source.notebook.cells, 1):
            said = []
            if cell in source.live_cells:
                said = _on_outputs(cell, for_a_site and pages.DRAFT not in pages.tags(cell))
            elif cell.cell_type == "markdown" and pages.PYTHON not in pages.tags(cell):
                dead = [name for name in pages.linked_notebooks(cell.source) if name not in names]
                said = [_("It links to {file}, which is not in this course.", file=name) for name in dead]
            for words in said:
                start = shorten(cell.source.strip().partition("\n")[0])
                yield _(
                    "{file}, cell {number} (“{start}”): {words}",
                    file=source.file,
                    number=count,
                    start=start,
                    words=words,
                )


def _on_outputs(cell: NotebookNode, is_published: bool) -> list[str]:
    said = []
    for output in cell.outputs:
        if output.get("name") == "stderr":
            said += re.findall(r"\w*Warning: (.*)", output.text) or [output.text.strip().rpartition("\n")[2]]
        elif is_published and cannot_be_published(output):
            what = re.split(r"\(| object", output.data.get("text/plain", "").lstrip("<"))[0]
            said.append(
                _(
                    "This output cannot work on a site, and is left out: {what}. To ask your pupils something, use `question` or `drill`.",
                    what=shorten(what),
                )
            )
    return said
