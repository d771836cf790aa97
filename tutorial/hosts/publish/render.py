"""One lesson's page, in the language in use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from tutorial.hosts import pages
from tutorial.hosts.widget import DESCRIPTION
from tutorial.screen.seam import Published
from tutorial.words.language import _

from .sources import Source
from .tables import published, still


@dataclass
class Page:
    title: str
    description: str
    html: str
    tables: list[Published]


def render(
    source: Source, everything: Sequence[Source], link: Callable[[str], str], cache: dict[str, Published]
) -> Page:
    """`cache` keeps each table's states, for the same page in the site and in the single file."""
    cells = pages.web_cells(source.notebook, source.folder, link, kernel=False)
    parts, tables = [], []
    for cell in cells:
        if cell.cell_type == "raw":
            parts.append(f'<div class="ck-prose">{cell.source}</div>')
        for output in cell.get("outputs", []):
            if description := output.get("data", {}).get(DESCRIPTION):
                key = repr(description)
                cache[key] = cache.get(key) or published(dict(description))
                parts.append(f'<div class="ck-live" data-table>{still(description, link)}</div>')
                tables.append(cache[key])
            else:
                parts.append(f'<div class="ck-prose">{pages.output_html(output)}</div>')
    if source.name == pages.START:
        parts.insert(1, _teachers_pages([other for other in everything if other.extra], link))
    return Page(*pages.heading(cells), "\n".join(parts), tables)


def _teachers_pages(extras: Sequence[Source], link: Callable[[str], str]) -> str:
    items = []
    for source in extras:
        title, _summary = pages.heading(pages.web_cells(source.notebook, source.folder, link, kernel=False))
        items.append(f'<li><a href="{escape(link(source.name))}">{escape(title)}</a></li>')
    heading = escape(_("From your teacher"))
    return f'<div class="ck-prose"><h2>{heading}</h2><ul>{"".join(items)}</ul></div>' if items else ""
