"""Defines the cards and the packs that they come in, and reads cards from text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import total_ordering
from operator import attrgetter
from typing import Protocol

from .art.rows import card_picture, cards_picture
from .errors import GameError
from .notation import LETTER_OF_SIGN, card_words, shorten

FRENCH_SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
SPANISH_SUITS = {"O": "coins", "C": "cups", "E": "swords", "B": "batons"}
SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}
JOKER_SLOT = 4  # A slot is a suit's index in a sorted hand. The joker comes after the four suits.
JOKER_POWER = 99  # This is higher than the power of any rank in any pack.
_SORT_KEY = attrgetter("_order")


class HasPack(Protocol):
    """This protocol lists what `Card` needs of a `Rules`."""

    @property
    def pack(self) -> Pack: ...


@total_ordering
@dataclass(frozen=True, slots=True, init=False, eq=False, repr=False)
class Card:
    """A `Card` is one card of one pack, and is also the move of playing that card.

    A card equals any text that spells it. Cards sort by suit, and from low to high within a suit.

    >>> Card("QS") == "q♠", max(Card("QS"), Card("9S"))
    (True, QS)

    Each card of a pack exists once, so the engine compares cards with `is`, which is much faster.
    """

    rank: str
    suit: str
    power: int  # The higher power wins within a suit.
    _slot: int  # The suit's index in a sorted hand.
    _order: int  # The key by which a hand is sorted. It is one number, since numbers sort fastest.
    _code: str  # The card as a record writes it, such as "3H".
    _pack: str  # The name of the card's pack.

    def __new__(cls, text: str | Card, game: str | HasPack = "cangkul") -> Card:
        """Return the card that a text spells in the pack of a game, or raise `GameError`."""
        return _one_card(str(text), pack_of_game(game) if isinstance(game, str) else game.pack)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Card):
            return self.rank == other.rank and self.suit == other.suit
        if not isinstance(other, str):
            return NotImplemented
        try:
            return _one_card(other, _PACKS[self._pack]) is self
        except GameError:
            return False

    def __hash__(self) -> int:
        return hash(self._code)  # So a set of cards holds "QS" if it holds that card.

    def __lt__(self, other: Card | str) -> bool:
        if isinstance(other, str):
            other = _one_card(other, _PACKS[self._pack])
        if not isinstance(other, Card):
            return NotImplemented
        return self._order < other._order

    def __str__(self) -> str:
        return self._code

    def __repr__(self) -> str:
        return self._code

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        return _card, (self._pack, self._code)

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows for the card."""
        return card_picture(self)


class Cards(tuple[Card, ...]):
    """`Cards` is a tuple of cards, such as a hand, that draws itself in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        return cards_picture(self) if self else None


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
    card = object.__new__(Card)  # `Card(...)` only looks up the cards that are made here.
    values = (rank, suit, power, slot, slot * JOKER_POWER + power, code, pack)
    for attribute, value in zip(fields(Card), values, strict=True):
        object.__setattr__(card, attribute.name, value)
    return card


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
_PACKS_OF_GAMES = {
    "cangkul": FRENCH,
    "burro": SPANISH_48,
    "burro-40": SPANISH_40,
    "burro-deitado": PORTUGUESE,
    "burro-em-pe": PORTUGUESE,
}


def _pack(name: str) -> Pack:
    return _PACKS[name]


def _card(pack: str, code: str) -> Card:
    return _PACKS[pack].cards[code]


def pack_of_game(game: str) -> Pack:
    """Return the pack of the game with this name, or raise `GameError` if there is no such game."""
    if game not in _PACKS_OF_GAMES:
        choices = ", ".join(_PACKS_OF_GAMES)
        raise GameError(
            "There is no game called “{value}”. Choose from: {choices}.", value=game, choices=choices
        )
    return _PACKS_OF_GAMES[game]


def by_suit(cards: Iterable[Card]) -> Cards:
    """Sort cards as a player holds them: by suit, and from low to high."""
    return Cards(sorted(cards, key=_SORT_KEY))


def spell(cards: Iterable[Card]) -> str:
    """Write cards as a record does."""
    return " ".join(map(str, cards))


def parse_cards(text: str, pack: Pack) -> list[Card]:
    """Read a list of cards such as `3H, ♠10 q♦`."""
    return [_read_card(word, pack) for word in card_words(text)]


def card_fraction(text: str) -> float:
    """Return the fraction of a text's words that are cards of any pack, from 0 to 1."""
    words, suits = card_words(text), (*LETTER_OF_SIGN, *FRENCH_SUITS, *SPANISH_SUITS)
    cards = [word for word in words if word[0] == "JK" or (word["suit"] or word["sign"]) in suits]
    return len(cards) / len(words) if words else 0


def _read_card(match: re.Match[str], pack: Pack) -> Card:
    typed = shorten(match[0])
    if typed in pack.cards:
        return pack.cards[typed]
    if typed == "JK":
        raise GameError("This pack has no joker. In Cangkul, the line “joker: anytime” adds one.")
    rank, suit = match["rank"] or match["last"], match["suit"] or match["sign"]
    if not rank:
        example = list(pack.cards)[2]
        raise GameError(
            "“{text}” is not a card. Write the rank and then the suit, as in {example}.",
            text=typed,
            example=example,
        )
    rank = "10" if rank == "T" else rank
    if pack.suits is FRENCH_SUITS:  # In the Spanish pack, C is cups and never ♣.
        suit = LETTER_OF_SIGN.get(suit, suit)
    if suit not in pack.suits:
        raise GameError(
            "This pack has no card {text}. Its suits are {suits}.",
            text=typed,
            suits=" ".join(pack.suits),
        )
    if rank not in pack.ranks:
        raise GameError(
            "This pack has no card {text}. Its ranks are {ranks}, and the ace is {ace}.",
            text=typed,
            ranks=" ".join(pack.ranks),
            ace="A" if "A" in pack.ranks else "1",
        )
    return pack.cards[rank + suit]


def _one_card(text: str, pack: Pack) -> Card:
    """Return the one card that a text spells. The French pack is taken to have its joker."""
    pack = FRENCH_JOKER if pack is FRENCH else pack
    cards = [pack.cards[text]] if text in pack.cards else parse_cards(text, pack)
    if len(cards) != 1:
        raise GameError("“{text}” is not one card.", text=shorten(text))
    return cards[0]


def beats(card: Card, other: Card) -> bool:
    """Return whether a card beats another, in a trick of the other's suit."""
    return card.suit in (other.suit, JOKER.suit) and card.power > other.power
