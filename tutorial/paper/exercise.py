"""Draws the parts of a step's form on paper."""

from cangkul.art.faces import art_id
from tutorial.lessons.paper_form import CardRow, PaperPart

from .parts import Html, cards, face, in_order, tag


def drawn(part: PaperPart) -> Html:
    """Return the HTML for one part of a question: a sentence, a row of cards or a numbered row."""
    if isinstance(part, str):
        return tag("p", part)
    if isinstance(part, CardRow):
        return cards(part.cards)
    return in_order(
        [
            tag("i", card_or_word) if isinstance(card_or_word, str) else face(art_id(card_or_word)),
            tag("bdi", label),
        ]
        for card_or_word, label in part.places
    )
