"""Builds HTML for printing. Plain strings are escaped on the way in, so names and notes stay text."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from cangkul import Card
from cangkul.art.faces import art_id
from tutorial.screen.still import hidden_art
from tutorial.words.language import _, direction, language, number


class Html(str):
    """An `Html` is a string of markup that is safe as it stands, and so is not escaped again."""


def tag(name: str, *children: str) -> Html:
    """Return an element that holds `children`. `name` may add classes, as in "div.columns"."""
    element, *classes = name.split(".")
    inside = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    attribute = f' class="{" ".join(classes)}"' if classes else ""
    return Html(f"<{element}{attribute}>{inside}</{element}>")


def listing(name: str, items: Iterable[str]) -> Html:
    """Return a list element, such as "ul" or "ol", with an entry for each item."""
    return tag(name, *(tag("li", item) for item in items))


def table(name: str, rows: Iterable[Sequence[str]]) -> Html:
    """Return a table whose first column holds the headings of its rows."""
    return tag(
        name,
        *(tag("tr", tag("th", heading), *(tag("td", cell) for cell in cells)) for heading, *cells in rows),
    )


def face(art: str) -> Html:
    """Return a picture of the card whose drawing has the id `art`."""
    return Html(f'<svg viewBox="0 0 100 140"><use href="#{art}"/></svg>')


def cards(held: Iterable[Card]) -> Html:
    """Return a row of cards, face up."""
    return tag("div.cards", *(face(art_id(card)) for card in held))


def in_order(items: Iterable[Sequence[str]]) -> Html:
    """Return a numbered row, in which each item is a list of the parts to show together.

    A row runs from left to right in every language, so one whose order matters needs the numbers.
    """
    return tag(
        "div.cards", *(tag("span", tag("b", number(count)), *item) for count, item in enumerate(items, 1))
    )


def from_low_to_high(held: Iterable[Card]) -> Html:
    """Return a row of cards over an arrow from low to high. Numbers would be mistaken for ranks."""
    arrow = tag("p.rising", tag("bdi", _("low")), tag("span"), tag("bdi", _("high")))
    return tag("div.ranked", cards(held), arrow)


def document(title: str, pages: Iterable[Html]) -> str:
    """Return a whole HTML document of these pages, with the style and the card drawings that they need."""
    body = "".join(pages)
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    art = hidden_art(body)
    return (
        f'<!DOCTYPE html><html lang="{language()}" dir="{direction()}"><head><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>{art}{body}</body></html>"
    )
