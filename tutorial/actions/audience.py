"""This module says for whom a screen is drawn."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from cangkul import Game


class Audience(NamedTuple):
    """An audience is whoever a screen is drawn for: a learner, a pupil or the board.

    A learner is alone with a browser. A pupil's page and the board are in a live class, and link to no other
    page.
    """

    role: Literal["learner", "pupil", "board"] = "learner"
    # These are the players whose hands a presenter has turned over, whether face up or face down.
    turned_over: frozenset[str] = frozenset()
    has_python: bool = True  # If this is false, only what was worked out ahead is offered.

    @property
    def in_class(self) -> bool:
        return self.role != "learner"

    def sees(self, game: Game, usually: Collection[str]) -> list[str]:
        """Return the players whose hands this audience sees, given those whose hands are `usually` face up."""
        return [name for name in game.players if (name in usually) != (name in self.turned_over)]


LEARNER, PUPIL, BOARD = Audience(), Audience("pupil"), Audience("board")
IN_A_SMALL_FILE = Audience(has_python=False)
