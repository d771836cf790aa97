"""The two kinds of step of which a lesson is made."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from cangkul import Game

CAST = ("Sari", "Budi", "Dewi", "Eko", "Rina")
YOU = CAST[0]
FULL_STARS = 3  # For a step that is right first time. Each slip costs one, down to the last.


@dataclass(frozen=True)
class Position:
    """Hands in the order of play, between bars, beginning with the learner's. `lead` is a seat's index."""

    hands: str
    moves: str = ""  # Already made, between commas.
    then: str = ""  # Still to be shown.
    stock: str = ""
    lead: int = 0
    game: str = "cangkul"
    options: dict[str, object] = field(default_factory=dict)
    seed: int | None = None  # Deal by seed instead. `hands` then only says how many there are.

    def start(self) -> Game:
        hands = dict(zip(CAST, self.hands.split("|"), strict=False))
        if self.seed is not None:
            return Game.deal(self.game, list(hands), self.seed, lead=CAST[self.lead], **self.options)
        moves = _split(self.moves)
        return Game(hands, self.stock, lead=CAST[self.lead], moves=moves, game=self.game, **self.options)

    @property
    def later(self) -> list[str]:
        return _split(self.then)


def _split(moves: str) -> list[str]:
    return [move.strip() for move in moves.split(",") if move]


@dataclass(frozen=True)
class Show:
    """Something to look at: a position, two side by side, or labelled rows of cards.

    A step's `id` is stored in learners' progress, and may never change.
    """

    id: str
    rules: str  # The names, as in docs/rules.md, of the rules that it teaches.
    text: str
    positions: tuple[Position, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
    game: str = "cangkul"  # Whose pack the rows are from.
    covered: bool = False  # Only the learner's hand is face up.
    lit: bool = False  # The legal moves are lit.


class Task(Enum):
    PLAY = auto()  # Take your turn.
    WIN = auto()  # Win this trick.
    OUT = auto()  # Go out in two tricks.
    MARK = auto()  # Mark all the legal cards.
    SUIT = auto()  # Mark all the cards of a suit.
    HIGHEST = auto()  # Tap the highest card.
    DECIDE = auto()  # Play, dig or pass?
    WINS = auto()  # Who wins the trick?
    LEADS = auto()  # Who leads next?
    PICKS = auto()  # Who picks up?
    COUNT = auto()  # How many cards are picked up?
    SPOT = auto()  # Which move breaks a rule?
    ENDS = auto()  # Who wins, or loses, the hand?
    DEALT = auto()  # How many cards are dealt?
    STOCK = auto()  # How many cards does the deal leave?
    DEALER = auto()  # Given the dealer, who leads?
    MATCH = auto()  # Who wins, or loses, the match?


class Slip(NamedTuple):
    """An illegal move to show in place of the one after the first `ply`."""

    ply: int
    move: str


@dataclass(frozen=True, eq=False)
class Drill:
    """A position composed to make one point. The engine works out its answers."""

    id: str
    rules: str
    task: Task
    text: str
    position: Position
    pointer: bool = False  # Light the way, for a first try at something.
    slip: Slip | None = None  # For SPOT.


Step = Show | Drill
