"""Draws the parts of a step's form on paper."""

from cangkul.picture.art import art_id
from tutorial.lessons.paper_form import CardRow, PaperPart

from .parts import Html, cards, face, in_order, tag


def drawn(part: PaperPart) -> Html:
    if isinstance(part, str):
        return tag("p", part)
    if isinstance(part, CardRow):
        return cards(part.cards)
    return in_order(
        [tag("i", held) if isinstance(held, str) else face(art_id(held)), tag("bdi", label)]
        for held, label in part.places
    )
