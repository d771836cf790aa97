"""Defines the moves that a player can make. `str(move)` is the move as a record writes it."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from .cards import Card


class Action(Enum):
    """An action is a move that names no card."""

    DRAW = "draw"
    PASS = "pass"
    TOPPLE = "topple"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True, repr=False)
class Take:
    """A `Take` is the move of choosing one card from a trick that several players pick up."""

    card: Card

    def __repr__(self) -> str:
        return f"take {self.card}"


Move: TypeAlias = Card | Action | Take

DRAW, PASS, TOPPLE = Action.DRAW, Action.PASS, Action.TOPPLE
