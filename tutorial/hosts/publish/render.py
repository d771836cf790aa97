"""One lesson's page, in the language in use."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from tutorial.activities.session import Description, build
from tutorial.export.ahead import work_out
from tutorial.hosts import frontend, pages
from tutorial.hosts.first_view import still
from tutorial.hosts.folder.sources import Source
from tutorial.hosts.outputs import output_html
from tutorial.hosts.widget import DESCRIPTION
from tutorial.screen.protocol import Published
from tutorial.screen.render import fields_of


@dataclass
class RenderedPage:
    title: str
    description: str
    html: str
    tables: list[Published]


def render(
    source: Source, link: Callable[[str], str], cache: dict[str, Published], under: Callable[[int], str]
) -> RenderedPage:
    """`under` gives what stands under each table, by its index."""
    cells = pages.web_cells(source.notebook, source.folder, link, kernel=False)
    parts: list[str] = []
    tables: list[Published] = []
    for cell in cells:
        if cell.cell_type == "raw":
            parts.append(cell.source)
        for output in cell.get("outputs", []):
            if table := output.get("data", {}).get(DESCRIPTION):
                description = table["description"]
                for_newcomers = pages.NEWCOMERS in pages.tags(cell)
                only_for = " data-newcomers" if for_newcomers else ""
                parts.append(f'<div class="ck-live" data-table{only_for}>{still(description, link)}</div>')
                parts.append("" if for_newcomers else under(len(tables)))
                tables.append(cached(description, cache))
            elif html := output_html(output):
                parts.append(f'<div class="ck-prose">{html}</div>')
    title, paragraph = pages.heading(cells)
    first_words = [line["text"] for table in tables for line in table["setup"]["first"]["view"]["lines"]]
    return RenderedPage(
        title,
        paragraph or " ".join([pages.full_title(title) + ".", *first_words[:1]]),
        "\n".join(parts),
        tables,
    )


def cached(description: Description, cache: dict[str, Published]) -> Published:
    """A table's states are worked out once, for its page, its embed and the single file."""
    key = json.dumps(description, sort_keys=True)
    cache[key] = cache.get(key) or published(dict(description))
    return cache[key]


def published(description: Description) -> Published:
    setup, ahead = frontend.setup(description), work_out(description)
    first = setup["first"]["view"]
    eager = not build(description).inner.precomputed_verbs and bool(first["controls"] or fields_of(first))
    return Published(description=description, setup=setup, ahead=ahead, eager=eager)
