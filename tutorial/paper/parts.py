"""HTML for paper. Plain strings are escaped on the way in, so names and notes stay text."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from cangkul import Card
from cangkul.picture.art import art_id
from tutorial.screen.still import art_for
from tutorial.words.language import _, direction, language, number


class Html(str):
    """Markup that is safe as it stands."""


def tag(name: str, *children: str) -> Html:
    """An element, named as in "div.columns"."""
    element, *classes = name.split(".")
    inside = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    attribute = f' class="{" ".join(classes)}"' if classes else ""
    return Html(f"<{element}{attribute}>{inside}</{element}>")


def listing(name: str, items: Iterable[str]) -> Html:
    return tag(name, *(tag("li", item) for item in items))


def table(name: str, rows: Iterable[Sequence[str]]) -> Html:
    """Its first column is headings."""
    return tag(
        name, *(tag("tr", tag("th", first), *(tag("td", cell) for cell in rest)) for first, *rest in rows)
    )


def face(art: str) -> Html:
    return Html(f'<svg viewBox="0 0 100 140"><use href="#{art}"/></svg>')


def cards(held: Iterable[Card]) -> Html:
    return tag("div.cards", *(face(art_id(card)) for card in held))


def in_order(places: Iterable[Sequence[str]]) -> Html:
    """A row runs from left to right in every language, so one whose order matters is numbered."""
    return tag(
        "div.cards", *(tag("span", tag("b", number(count)), *place) for count, place in enumerate(places, 1))
    )


def from_low_to_high(held: Iterable[Card]) -> Html:
    """Numbers would be mistaken for ranks, so an arrow runs under these."""
    arrow = tag("p.rising", tag("bdi", _("low")), tag("span"), tag("bdi", _("high")))
    return tag("div.ranked", cards(held), arrow)


def document(title: str, pages: Iterable[Html]) -> str:
    body = "".join(pages)
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    art = f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{art_for(body)}</svg>'
    return (
        f'<!DOCTYPE html><html lang="{language()}" dir="{direction()}"><head><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>{art}{body}</body></html>"
    )
