"""Which tables are published alone, under which names, and the snippet that puts one in a page."""

from collections.abc import Sequence
from html import escape
from itertools import count
from typing import NamedTuple
from urllib.parse import quote

from tutorial.actions.audience import LEARNER
from tutorial.activities.session import Description, build, records_in
from tutorial.hosts import pages
from tutorial.hosts.folder.sources import Source
from tutorial.words.language import _


class Alone(NamedTuple):
    name: str
    page: str  # The notebook that it comes from,
    table: int  # and which of its tables.
    description: Description

    @property
    def title(self) -> str:
        return build(self.description).screen(LEARNER).title


def embeds_of(sources: Sequence[Source]) -> list[Alone]:
    """A page's first has the page's name, and the others NAME-2 and so on. Each hand of a shelf has its own too."""
    found, taken = [], {source.name for source in sources}
    for source in sources:
        tables = [(index, dict(table["description"])) for index, table in enumerate(source.tables)]
        spare = (name for number in count(2) if (name := f"{source.name}-{number}") not in taken)
        names = iter([source.name])
        for index, description in tables:
            if build(description).inner.steps:
                found.append(Alone(next(names, "") or next(spare), source.name, index, description))
            found += [
                Alone(f"{source.name}-{hand['record']}", source.name, index, hand)
                for hand in records_in([description])
                if hand != description
            ]
    return found


def snippets(embeds: Sequence[Alone], folder: str) -> str:
    """What stands under a table. `folder` is the address of the page's own, if that is known."""
    style = "width:100%;max-width:760px;height:520px;border:0"
    listed = []
    for embed in embeds:
        title = pages.full_title(embed.title)
        source = escape(f"{folder}embed/{quote(embed.name)}.html")
        listed.append(
            (
                embed.title,
                f'<iframe src="{source}" title="{escape(title)}" loading="lazy" style="{style}"></iframe>',
            )
        )
    words = {"embed": _("Embed"), "copy_it": _("Copy"), "copied": _("Copied!")}
    return (
        pages.templates.get_template("snippets.html.j2").render(snippets=listed, words=words)
        if listed
        else ""
    )
