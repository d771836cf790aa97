"""Names cards, suits and moves in the language in use."""

import re
from collections.abc import Iterable

from cangkul import Action, Card, Move, Take
from cangkul.cards import JOKER, SUIT_SIGNS

from .forms import Name
from .language import (
    N_,
    _,
    cached_by_language,
    direction,
    join,
    left_to_right,
    ngettext,
    pgettext,
    use_language,
)

_SUITS = {
    "spades": N_("spades"), "hearts": N_("hearts"), "clubs": N_("clubs"), "diamonds": N_("diamonds"),
    "coins": N_("coins"), "cups": N_("cups"), "swords": N_("swords"),
}  # fmt: skip
_FRENCH_RANKS = {"A": N_("ace"), "K": N_("king"), "Q": N_("queen"), "J": N_("jack")}
_SPANISH_RANKS = {"12": N_("rey"), "11": N_("caballo"), "10": N_("sota")}


def suit_name(suit: str | None) -> str:
    if suit == "batons":
        return Name(pgettext("the Spanish suit bastos", "clubs"), "suit", suit)
    return Name(_(_SUITS[suit]), "suit", suit) if suit else ""


@cached_by_language(512)
def spoken_name(card: Card) -> str:
    """Return a card's name in full, such as "queen of hearts"."""
    if card is JOKER:
        return _("joker")
    words = _FRENCH_RANKS if card.suit in SUIT_SIGNS else _SPANISH_RANKS
    rank = _(words[card.rank]) if card.rank in words else int(card.rank)
    return _("{rank} of {suit}", rank=rank, suit=suit_name(card.suit))


def card_name(card: Card) -> str:
    """Return a card's name for a sentence, such as "Q♥", or its full name if its suit has no sign."""
    if card.suit in SUIT_SIGNS:
        return Name(card.rank + SUIT_SIGNS[card.suit], "card", card.rank)
    key = "joker" if card is JOKER else _SPANISH_RANKS.get(card.rank, card.rank)
    return Name(spoken_name(card), "card", key)


def rank_order(ranks: Iterable[str]) -> str:
    """Return ranks that run from low to high as one text.

    A right-to-left language gets "<" between them, since its reader needs to be shown which end is which.
    """
    return left_to_right(" < ".join(ranks)) if direction() == "rtl" else " ".join(ranks)


def card_names(cards: Iterable[Card]) -> str:
    return join(map(card_name, cards))


@cached_by_language(256)
def card_count(count: int) -> str:
    """Return a number of cards in words, such as "3 cards"."""
    return ngettext("{count} card", "{count} cards", count)


def move_name(move: Move) -> str:
    """Return a move's name for a button or a list."""
    if isinstance(move, Card):
        return card_name(move)
    if isinstance(move, Take):
        return _("Take {card}", card=card_name(move.card))
    return {Action.DRAW: _("Dig"), Action.PASS: _("Pass"), Action.TOPPLE: _("Topple")}[move]


def suggest(move: Move) -> str:
    """Return a hint that tells the learner to make this move."""
    if isinstance(move, Action):
        return _("Hint: pass.") if move is Action.PASS else _("Hint: dig a card from the stock.")
    if isinstance(move, Take):
        return _("Hint: take the {card}.", card=card_name(move.card))
    return _("Hint: play the {card}.", card=card_name(move))


def is_named_in(written: str, card: Card) -> bool:
    """Return whether an author's text names a card, in English or in the language in use."""
    with use_language("en"):
        english = card_name(card)
    return any(re.search(rf"(?<!\d){re.escape(name)}", written) for name in (english, card_name(card)))
