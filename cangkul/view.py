"""Defines `View`, which is as much of a game as one seat knows."""

from dataclasses import dataclass
from functools import cached_property

from .cards import Cards, by_suit
from .events import Event, Trick
from .knowledge import Knowledge
from .moves import Move
from .picture import Layout, layout_picture
from .rules import Rules
from .start import no_such_player


@dataclass(frozen=True)
class View:
    """A view holds all that one seat knows, and nothing else. An onlooker's `seat` is None."""

    rules: Rules
    seat: str | None
    hand: Cards
    hand_sizes: dict[str, int]  # How many cards each player holds, in the order of play.
    stock_size: int
    turn: str | None
    legal: tuple[Move, ...]  # The seat's legal moves. There are none unless it is its turn.
    trick: Cards
    suit: str | None  # The suit to follow, once there is one.
    out: tuple[str, ...]  # The players who have run out of cards, in order.
    events: tuple[Event, ...]

    @property
    def trick_events(self) -> tuple[Event, ...]:
        """Return the events of the trick on the table."""
        trick = Trick.last(self.events)
        return () if trick.next_leader else tuple(trick.events)

    @property
    def tricks(self) -> list[Trick]:
        """Return the tricks so far as this seat saw them, including one that is still being played."""
        return Trick.begun(self.events)

    @cached_property
    def knowledge(self) -> Knowledge:
        """Return all that the seat can work out. Programs use `unseen`, `known` and `lacks`."""
        others_sizes = {name: size for name, size in self.hand_sizes.items() if name != self.seat}
        return Knowledge(self.rules, self.hand, others_sizes, self.events)

    @property
    def unseen(self) -> Cards:
        """Return the cards of the pack that this seat has never seen."""
        return Cards(self.knowledge.unseen)

    def known(self, name: str) -> Cards:
        """Return the cards that this seat knows a player to hold: those picked up and not played since."""
        self._check_player(name)
        return self.hand if name == self.seat else by_suit(self.knowledge.known[name])

    def lacks(self, name: str) -> set[str]:
        """Return those of the four suits that a player cannot hold, as far as this seat can tell."""
        self._check_player(name)
        suits = set(self.rules.pack.suits.values())
        if name == self.seat:
            return suits - {card.suit for card in self.hand}
        return {suit for suit in suits if self.knowledge.lacks(name, suit)}

    def _check_player(self, name: str) -> None:
        if name not in self.hand_sizes:
            raise no_such_player(name, self.hand_sizes)

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows for the view."""
        return layout_picture(self.layout())

    def layout(self) -> Layout:
        """Return what a picture of the view shows, with each card that it does not know face down."""
        hands = {
            name: [*[None] * (size - len(self.known(name))), *self.known(name)]
            for name, size in self.hand_sizes.items()
        }
        return Layout(self.rules, hands, self.stock_size, self.turn, self.events)
