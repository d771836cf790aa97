"""Defines `View`, which is as much of a game as one seat knows."""

from dataclasses import dataclass

from .cards import Card
from .events import Event, Trick
from .moves import Move
from .rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """A view holds all that one seat knows, and nothing else. An onlooker's `seat` is None."""

    rules: Rules
    seat: str | None
    hand: tuple[Card, ...]
    hand_sizes: dict[str, int]  # How many cards each player holds, in the order of play.
    stock_size: int
    turn: str | None
    legal: tuple[Move, ...]  # The seat's legal moves. There are none unless it is its turn.
    trick: tuple[Card, ...]
    suit: str | None  # The suit to follow, once there is one.
    out: tuple[str, ...]  # The players who have run out of cards, in order.
    events: tuple[Event, ...]

    @property
    def trick_events(self) -> tuple[Event, ...]:
        """Return the events of the trick on the table."""
        trick = Trick.last(self.events)
        return () if trick.next_leader else tuple(trick.events)
