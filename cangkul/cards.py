"""Defines the cards and the packs that they come in."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter

FRENCH_SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
SPANISH_SUITS = {"O": "coins", "C": "cups", "E": "swords", "B": "batons"}
SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}
JOKER_SLOT = 4  # A slot is a suit's index in a sorted hand. The joker comes after the four suits.
JOKER_POWER = 99  # This is higher than the power of any rank in any pack.
_SORT_KEY = attrgetter("_order")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """A `Card` is one card of one pack, and is also the move of playing that card.

    Each card exists once, so cards compare by identity, which keeps play fast.
    """

    rank: str
    suit: str
    power: int  # The higher power wins within a suit.
    _slot: int  # The suit's index in a sorted hand.
    _order: int  # The key by which a hand is sorted. It is one number, since numbers sort fastest.
    _code: str  # The card as a record writes it, such as "3H".
    _pack: str  # The name of the card's pack.

    def __str__(self) -> str:
        return self._code

    def __repr__(self) -> str:
        return self._code

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        return _card, (self._pack, self._code)


@dataclass(frozen=True, eq=False)
class Pack:
    """A pack has four suits of the same `ranks`, which are listed from low to high."""

    name: str
    ranks: tuple[str, ...] = field(repr=False)
    suits: dict[str, str] = field(repr=False)  # Each suit's name, by its letter in a record.
    cards: dict[str, Card] = field(repr=False)  # Each card, by its code in a record.

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _pack, (self.name,)


def _make_card(code: str, rank: str, suit: str, power: int, slot: int, pack: str) -> Card:
    return Card(rank, suit, power, slot, slot * JOKER_POWER + power, code, pack)


JOKER = _make_card("JK", "JK", "joker", JOKER_POWER, JOKER_SLOT, "french-joker")


def _make_pack(name: str, ranks: str, suits: dict[str, str]) -> Pack:
    cards = {
        rank + letter: _make_card(rank + letter, rank, suit, power, slot, name)
        for slot, (letter, suit) in enumerate(suits.items())
        for power, rank in enumerate(ranks.split())
    }
    return Pack(name, tuple(ranks.split()), suits, cards)


# Seeded deals shuffle the cards from this order, so it may never change.
FRENCH = _make_pack("french", "2 3 4 5 6 7 8 9 10 J Q K A", FRENCH_SUITS)
FRENCH_JOKER = Pack("french-joker", FRENCH.ranks, FRENCH_SUITS, FRENCH.cards | {"JK": JOKER})
SPANISH_48 = _make_pack("spanish-48", "1 2 3 4 5 6 7 8 9 10 11 12", SPANISH_SUITS)
SPANISH_40 = _make_pack("spanish-40", "1 2 3 4 5 6 7 10 11 12", SPANISH_SUITS)
PORTUGUESE = _make_pack("portuguese", "A 2 3 4 5 6 7 Q J K", FRENCH_SUITS)
_PACKS = {pack.name: pack for pack in (FRENCH, FRENCH_JOKER, SPANISH_48, SPANISH_40, PORTUGUESE)}


def _pack(name: str) -> Pack:
    return _PACKS[name]


def _card(pack: str, code: str) -> Card:
    return _PACKS[pack].cards[code]


def pack_of(card: Card) -> Pack:
    """Return the pack that a card belongs to."""
    return _PACKS[card._pack]


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort cards as a player holds them: by suit, and from low to high."""
    return tuple(sorted(cards, key=_SORT_KEY))


def spell(cards: Iterable[Card]) -> str:
    """Write cards as a record does."""
    return " ".join(map(str, cards))
