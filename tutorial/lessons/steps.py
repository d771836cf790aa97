"""The steps of which a lesson is made. `tutorial.show`, `drill` and `question` make them.

A position is the text of a record, and the learner sits in its first seat. A step's `id` is stored
in learners' browsers. `teaches` has the names of rules, as in docs/rules.md.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from cangkul import Card, Game, Record, Rules
from cangkul.notation import parse_cards

Pairs: TypeAlias = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Show:
    """Something to look at: a position, two side by side, labelled rows of cards, or words alone."""

    id: str
    text: str
    teaches: tuple[str, ...] = ()
    positions: tuple[str, ...] = ()
    since: int | None = None  # The moves after so many come one by one.
    rows: Pairs = ()
    game: str = "cangkul"  # Whose pack the rows are from.
    covered: bool = False  # Only the learner's hand is face up.
    lit: bool = False  # The legal moves are lit.

    def spread(self) -> list[tuple[str, list[Card]]]:
        rules = Rules.of(self.game)
        pack = Rules.of(rules, joker="anytime").pack if rules.has_options else rules.pack
        return [(label, parse_cards(cards, pack)) for label, cards in self.rows]


Slip: TypeAlias = tuple[int, str]  # A number of moves, and an illegal move to show in place of the next.


@dataclass(frozen=True)
class Drill:
    """A position composed to make one point. The engine works out its answers."""

    id: str
    task: str  # The name of one of `tasks.TASKS`.
    position: str
    text: str = ""
    teaches: tuple[str, ...] = ()
    right: tuple[str, ...] = ()  # Where the author accepts only some of the engine's answers.
    notes: Pairs = ()  # The author's words on an answer.
    pointer: bool = False  # Light the way, for a first try at something.
    slip: Slip | None = None  # For the task "spot".


@dataclass(frozen=True)
class Choice:
    """A question with the author's own answers. Each wrong one may have its feedback."""

    id: str
    text: str
    right: tuple[str, ...]
    wrong: Pairs = ()
    why: str = ""
    position: str = ""
    teaches: tuple[str, ...] = ()
    order: tuple[str, ...] = ()  # All its answers, where they must not be shuffled.


Step: TypeAlias = Show | Drill | Choice

_read = lru_cache(maxsize=256)(Record.parse)  # A step is set up again for each action.


def game_at(position: str) -> Game:
    return _read(position).game()


def position_of(game: Game) -> str:
    return str(Record.from_game(game))


def learner(game: Game) -> str:
    return game.players[0]
