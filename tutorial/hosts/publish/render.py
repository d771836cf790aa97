"""One lesson's page, in the language in use."""

from collections.abc import Callable
from dataclasses import dataclass

from tutorial.hosts import pages
from tutorial.hosts.folder.sources import Source
from tutorial.hosts.outputs import output_html
from tutorial.hosts.widget import DESCRIPTION
from tutorial.screen.seam import Published

from .tables import published, still


@dataclass
class Page:
    title: str
    description: str
    html: str
    tables: list[Published]


def render(source: Source, link: Callable[[str], str], cache: dict[str, Published]) -> Page:
    """`cache` keeps each table's states, for the same page in the site and in the single file."""
    cells = pages.web_cells(source.notebook, source.folder, link, kernel=False)
    parts, tables = [], []
    for cell in cells:
        if cell.cell_type == "raw":
            parts.append(f'<div class="ck-prose">{cell.source}</div>')
        for output in cell.get("outputs", []):
            if table := output.get("data", {}).get(DESCRIPTION):
                description = table["description"]
                key = repr(description)
                cache[key] = cache.get(key) or published(dict(description))
                only_for = " data-newcomers" if pages.NEWCOMERS in pages.tags(cell) else ""
                parts.append(f'<div class="ck-live" data-table{only_for}>{still(description, link)}</div>')
                tables.append(cache[key])
            elif html := output_html(output):
                parts.append(f'<div class="ck-prose">{html}</div>')
    return Page(*pages.heading(cells), "\n".join(parts), tables)
