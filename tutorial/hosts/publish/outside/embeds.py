"""This module chooses and names the embeds, and makes the snippet of HTML that puts one in a page.

An embed is a table that is published alone, to be shown in a frame of someone else's page.
"""

from collections.abc import Sequence
from html import escape
from itertools import count
from typing import NamedTuple
from urllib.parse import quote

from cangkul.cards import SPANISH_SUITS
from tutorial.actions.audience import LEARNER
from tutorial.activities.session import Description, build, records_in
from tutorial.course.script import load_script
from tutorial.hosts import pages
from tutorial.hosts.folder.sources import Source
from tutorial.words.language import _


class EmbeddedTable(NamedTuple):
    """A table that is published alone, at embed/NAME.html."""

    name: str
    page: str  # The name of the page that it comes from.
    table: int  # Its index among that page's tables.
    description: Description

    @property
    def title(self) -> str:
        return build(self.description).screen(LEARNER).title

    @property
    def may_show_spanish_cards(self) -> bool:
        """Return whether the table could ever show the Spanish pack. Only a record's table keeps to one pack."""
        if self.description["kind"] not in ("walkthrough", "annotated"):
            return True
        return load_script(self.description["record"]).record.start.rules.pack.suits is SPANISH_SUITS


def embeds_of(sources: Sequence[Source]) -> list[EmbeddedTable]:
    """Return an embed for each table that has steps, and for each hand that a table offers to choose from.

    A page's first embed has the page's name, and the later ones are NAME-2 and so on. A hand's embed is
    NAME-HAND.
    """
    embeds, taken = [], {source.name for source in sources}
    for source in sources:
        tables = [(index, dict(table["description"])) for index, table in enumerate(source.tables)]
        numbered_names = (name for number in count(2) if (name := f"{source.name}-{number}") not in taken)
        unused_page_name = iter([source.name])
        for index, description in tables:
            if build(description).inner.steps:
                embeds.append(
                    EmbeddedTable(
                        next(unused_page_name, "") or next(numbered_names), source.name, index, description
                    )
                )
            embeds += [
                EmbeddedTable(f"{source.name}-{hand['record']}", source.name, index, hand)
                for hand in records_in([description])
                if hand != description
            ]
    return embeds


def snippets(embeds: Sequence[EmbeddedTable], folder: str) -> str:
    """Return the HTML that stands under a table, and offers the code for each of its embeds.

    `folder` is the public address of the page's folder, or "" if that is not known.
    """
    style = "width:100%;max-width:760px;height:520px;border:0"
    titles_and_frames = []
    for embed in embeds:
        title = pages.full_title(embed.title)
        address = escape(f"{folder}embed/{quote(embed.name)}.html")
        titles_and_frames.append(
            (
                embed.title,
                f'<iframe src="{address}" title="{escape(title)}" loading="lazy" style="{style}"></iframe>',
            )
        )
    words = {"embed": _("Embed"), "copy_it": _("Copy"), "copied": _("Copied!")}
    if not titles_and_frames:
        return ""
    return pages.templates.get_template("snippets.html.j2").render(snippets=titles_and_frames, words=words)
