"""For whom a screen is drawn."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from cangkul import Game


class Audience(NamedTuple):
    """A learner is alone with a browser. A pupil's page and the board are in a class, and lead to no other page."""

    role: Literal["learner", "pupil", "board"] = "learner"
    turned_over: frozenset[str] = frozenset()  # Hands that a presenter has covered, or has shown.
    has_python: bool = True  # Without it, nothing is offered that was not worked out ahead.

    @property
    def in_class(self) -> bool:
        return self.role != "learner"

    def sees(self, game: Game, usually: Collection[str]) -> list[str]:
        return [name for name in game.players if (name in usually) != (name in self.turned_over)]


LEARNER, PUPIL, BOARD = Audience(), Audience("pupil"), Audience("board")
IN_A_SMALL_FILE = Audience(has_python=False)
