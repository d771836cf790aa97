"""Defines the moves that a player can make, and reads them from text.

`str(move)` is the move as a record writes it, and a move equals any text that spells it.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import total_ordering
from typing import TypeAlias

from .cards import Card, Pack, parse_cards
from .errors import GameError
from .notation import fold, looks_like_a_card, shorten, tidy


@total_ordering
class Action(Enum):
    """An action is a move that names no card. It sorts before every card."""

    DRAW = "draw"
    PASS = "pass"
    TOPPLE = "topple"

    def __eq__(self, other: object) -> bool:
        return fold(other) == self._value_ if isinstance(other, str) else self is other

    def __hash__(self) -> int:
        return hash(self._value_)

    def __lt__(self, other: Card | Action) -> bool:
        if isinstance(other, Action):
            return self.value < other.value
        return True if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.value


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Take:
    """A `Take` is the move of choosing one card from a trick that several players pick up."""

    card: Card

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            verb, _space, card = fold(other).partition(" ")
            return verb == "take" and self.card == card
        return isinstance(other, Take) and self.card == other.card

    def __hash__(self) -> int:
        return hash(repr(self))

    def __lt__(self, other: Take) -> bool:
        return self.card < other.card if isinstance(other, Take) else NotImplemented

    def __repr__(self) -> str:
        return f"take {self.card}"


Move: TypeAlias = Card | Action | Take

DRAW, PASS, TOPPLE = Action.DRAW, Action.PASS, Action.TOPPLE
_ACTIONS = {action.value: action for action in Action}


def parse_move(text: str, pack: Pack) -> Move:
    """Read `3H`, `draw`, `pass`, `topple` or `take 7H`."""
    if text in pack.cards:
        return pack.cards[text]
    words = fold(text)
    if words in _ACTIONS:
        return _ACTIONS[words]
    card_text = words.removeprefix("take ")
    if not looks_like_a_card(card_text.upper()):
        raise GameError(
            "“{text}” is not a move. A move is one card, draw, pass, take and a card, or topple. A note goes after a #.",
            text=shorten(tidy(text)),
        )
    (card,) = parse_cards(card_text, pack)
    return card if card_text == words else Take(card)


def as_chosen(move: Move) -> Move:
    """Return the move that a player chose. Whoever topples the stock has chosen to draw."""
    return DRAW if move is TOPPLE else move
