"""Defines the steps of which a lesson is made. `tutorial.show`, `drill` and `question` make them.

A position is the text of a record, and the learner sits in its first seat. A step's `id` is stored
in learners' browsers. `teaches` has the names of rules, as in docs/rules.md.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from cangkul import Card, Game, Record, Rules
from cangkul.cards import parse_cards

Pairs: TypeAlias = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Show:
    """A step with something to look at: a position, two side by side, labelled rows of cards, or words alone."""

    id: str
    text: str
    teaches: tuple[str, ...] = ()
    positions: tuple[str, ...] = ()
    since: int | None = None  # The ply after which the moves are shown one by one.
    rows: Pairs = ()  # The label and the cards of each row.
    game: str = "cangkul"  # The game whose pack the rows are from.
    covered: bool = False  # Only the learner's hand is face up.
    lit: bool = False  # The legal moves are lit.

    def spread(self) -> list[tuple[str, list[Card]]]:
        """Return each row's label and its parsed cards, which may include the joker if the game can have one."""
        rules = Rules.of(self.game)
        pack = Rules.of(rules, joker="anytime").pack if rules.has_options else rules.pack
        return [(label, parse_cards(cards, pack)) for label, cards in self.rows]


Slip: TypeAlias = tuple[int, str]  # A ply, and an illegal move to show in place of the one made there.


@dataclass(frozen=True)
class Drill:
    """A position composed to make one point. The engine works out its answers."""

    id: str
    task: str  # The name of one of `tasks.TASKS`.
    position: str
    text: str = ""
    teaches: tuple[str, ...] = ()
    right: tuple[str, ...] = ()  # The accepted answers, if the author takes only some of the engine's.
    notes: Pairs = ()  # Answers, each with the author's words on it.
    pointer: bool = False  # The moves to make are lit, for a first try at something.
    slip: Slip | None = None  # The illegal move that the task "spot" shows.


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
    order: tuple[str, ...] = ()  # All the answers in order, if they must not be shuffled.


Step: TypeAlias = Show | Drill | Choice

# Records are cached because a step is set up again for each action.
_parse_record = lru_cache(maxsize=256)(Record.parse)


def game_at(position: str) -> Game:
    """Return a new game that stands as a position does after its last move."""
    return _parse_record(position).game()


def position_of(game: Game) -> str:
    return str(Record.from_game(game))


def position_from(record: Record) -> str:
    """Return the position after a record's last move.

    A step never asks a record's questions. They are kept all the same, since their author may have no other copy.
    """
    return str(replace(record, remarks="")) if record.needs_format_2 else position_of(record.game())


def with_records(step: Step, records: Sequence[Record]) -> Step:
    """Return a step whose positions have the marks and variations of the records that it was made from."""
    if not any(record.needs_format_2 for record in records):
        return step
    if isinstance(step, Show):
        return replace(step, positions=tuple(map(position_from, records)))
    moves_kept = game_at(step.position).ply  # Some tasks take the last moves back.
    return replace(step, position=position_from(replace(records[0], entries=records[0].entries[:moves_kept])))


def learner(game: Game) -> str:
    return game.players[0]
