"""This module renders one lesson's page for publishing, in the language in use."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from nbformat import NotebookNode

from tutorial.activities.session import Description, build
from tutorial.export import frontend
from tutorial.export.ahead import work_out
from tutorial.hosts import pages
from tutorial.hosts.cells.page import cell_html, heading, live_box, web_cells
from tutorial.hosts.cells.references import References
from tutorial.hosts.first_view import still
from tutorial.hosts.folder.sources import Source
from tutorial.hosts.widget import DESCRIPTION_MIME
from tutorial.screen.protocol import Published
from tutorial.screen.render import fields_of


@dataclass
class RenderedPage:
    title: str
    description: str
    html: str
    tables: list[Published]


def render(
    source: Source, references: References, cache: dict[str, Published], under: Callable[[int], str]
) -> RenderedPage:
    """Return a page's HTML, with the data of each of its tables.

    `cache` holds the tables that have been worked out already, and gains this page's. `under` gives the
    HTML that stands under a table, from the table's index.
    """
    tables: list[Published] = []

    def table_html(output: NotebookNode, for_newcomers: bool) -> str | None:
        if not (table := output.get("data", {}).get(DESCRIPTION_MIME)):
            return None
        below = "" if for_newcomers else under(len(tables))
        tables.append(cached(table["description"], cache))
        return live_box(still(table["description"], references.link), for_newcomers, "data-table") + below

    parts = [
        cell_html(cell, references, table_html)
        for cell in web_cells(source.notebook, references, kernel=False)
    ]
    title, paragraph = heading(source.notebook)
    first_words = [line["text"] for table in tables for line in table["setup"]["first"]["view"]["lines"]]
    return RenderedPage(
        title,
        paragraph or " ".join([pages.full_title(title) + ".", *first_words[:1]]),
        "\n".join(parts),
        tables,
    )


def cached(description: Description, cache: dict[str, Published]) -> Published:
    """Return a table's published data from the `cache`, and work it out first if it is not there.

    In this way a table's states are worked out only once for its page, its embed and the single file.
    """
    key = json.dumps(description, sort_keys=True)
    cache[key] = cache.get(key) or published(dict(description))
    return cache[key]


def published(description: Description) -> Published:
    """Return all that a published page holds for one table. This is slow, since it works out answers ahead."""
    setup, ahead = frontend.setup(description), work_out(description)
    first_view = setup["first"]["view"]
    # A table is eager if its first tap needs Python: it takes input, and no verb is worked out ahead.
    takes_input = bool(first_view["controls"] or first_view["tools"] or fields_of(first_view))
    eager = not build(description).inner.precomputed_verbs and takes_input
    return Published(description=description, setup=setup, ahead=ahead, eager=eager)
