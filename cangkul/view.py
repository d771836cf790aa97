"""How much of a hand one seat knows."""

from dataclasses import dataclass

from .cards import Card
from .events import Event, Trick
from .moves import Move
from .rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat knows, and nothing else. An onlooker's `seat` is None."""

    rules: Rules
    seat: str | None
    hand: tuple[Card, ...]
    hand_sizes: dict[str, int]  # In the order of play.
    stock_size: int
    turn: str | None
    legal: tuple[Move, ...]  # Empty unless it is this seat's turn.
    trick: tuple[Card, ...]
    suit: str | None
    out: tuple[str, ...]
    events: tuple[Event, ...]

    @property
    def trick_events(self) -> tuple[Event, ...]:
        """The events of the trick on the table."""
        trick = Trick.last(self.events)
        return () if trick.next_leader else tuple(trick.events)
