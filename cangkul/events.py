"""Describes what has happened in a hand, one event at a time and one trick at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from .art.rows import trick_picture
from .cards import Card

Kind: TypeAlias = Literal[
    "turned", "led", "followed", "dug", "toppled", "passed", "won-trick",
    "took", "picked-up", "set-aside", "gets-lead", "went-out", "lost", "had-fewest",
]  # fmt: skip

PLAYED: tuple[Kind, ...] = ("led", "followed")
DRAWN: tuple[Kind, ...] = ("dug", "toppled")  # Only their new holder sees the cards of these events.
PICKED_UP: tuple[Kind, ...] = ("took", "picked-up")
# The first event of each move is of one of these kinds, and no other event is.
MOVED: tuple[Kind, ...] = (*PLAYED, *DRAWN, "passed", "took")


class Event(NamedTuple):
    """An event is one thing that happened as a result of move number `ply`, counted from 1.

    A card is `turned` before any move and by nobody: its `ply` is 0, and its `player` None.
    `size` is the number of cards concerned. In a view, `cards` is empty where
    another player dug or toppled them. `suit` is the one to follow at the time.
    """

    ply: int
    kind: Kind
    player: str | None
    cards: tuple[Card, ...]
    size: int
    suit: str | None

    def seen_by(self, seat: str | None) -> Event:
        """Return the event as `seat` saw it, without any cards that another player drew."""
        if self.kind in DRAWN and self.player != seat:
            return self._replace(cards=())
        return self


def players_of(events: Sequence[Event], *kinds: Kind) -> list[str]:
    """Return the player of each event of these kinds, in order."""
    return [event.player for event in events if event.player and event.kind in kinds]


@dataclass(frozen=True, repr=False)
class Trick:
    """A `Trick` holds the events of one trick, finished or not, and answers questions about them."""

    events: Sequence[Event]

    @staticmethod
    def last(events: Sequence[Event]) -> Trick:
        """Return the trick to which the last of these events belongs."""
        start = max(len(events) - 1, 0)
        while start > 0 and events[start - 1].kind != "gets-lead":
            start -= 1
        return Trick(events[start:])

    @staticmethod
    def every(events: Sequence[Event]) -> list[Trick]:
        """Split a game's events into its tricks, in order."""
        groups: list[list[Event]] = [[]]
        for event in events:
            groups[-1].append(event)
            if event.kind == "gets-lead":
                groups.append([])
        return [Trick(group) for group in groups if group]

    @staticmethod
    def begun(events: Sequence[Event]) -> list[Trick]:
        """Return the tricks in which someone has moved, in order."""
        return [trick for trick in Trick.every(events) if trick.leader]

    @property
    def leader(self) -> str | None:
        """Return the player who moved first in this trick, or None if nobody has moved."""
        return next(iter(players_of(self.events, *MOVED)), None)

    @property
    def suit(self) -> str | None:
        """Return the suit to follow, or None if only the joker has been played."""
        return next((event.suit for event in self.events if event.suit), None)

    @property
    def latest(self) -> list[Event]:
        """Return the events of the last move: the move itself, and then what came of it."""
        return [event for event in self.events if event.ply == self.events[-1].ply]

    @property
    def turned(self) -> Card | None:
        """Return the card that was turned up from the stock to open the trick, or None."""
        return next((event.cards[0] for event in self.events if event.kind == "turned"), None)

    @property
    def cards(self) -> list[Card]:
        """Return all the cards that have been put on the table, in order, including a turned one."""
        return [event.cards[0] for event in self.events if event.kind in ("turned", *PLAYED)]

    @property
    def plays(self) -> dict[str, Card]:
        """Return the card that each player played, by name and in the order played."""
        return {
            event.player: event.cards[0] for event in self.events if event.player and event.kind in PLAYED
        }

    @property
    def best(self) -> Card | None:
        """Return the highest card that has been played, or None. A turned card does not count."""
        return max(self.plays.values(), key=lambda card: card.power, default=None)

    def dug_by(self, player: str | None) -> int:
        """Return how many cards a player has dug in this trick."""
        return players_of(self.events, "dug").count(player or "")

    @property
    def passed(self) -> tuple[str, ...]:
        """Return the players who have passed, in order."""
        return tuple(players_of(self.events, "passed"))

    @property
    def takers(self) -> list[str]:
        """Return the players who have picked up, each once for every time that they did so."""
        return players_of(self.events, *PICKED_UP)

    @property
    def winner(self) -> str | None:
        """Return the player of the highest card, once everyone has had a turn.

        Return None before that, or if everyone passed on a turned card.
        """
        return next(iter(players_of(self.events, "won-trick")), None)

    @property
    def next_leader(self) -> str | None:
        """Return the player who leads after this trick, or None until it has left the table."""
        return next(iter(players_of(self.events, "gets-lead")), None)

    def _turns(self) -> dict[str, Card | None]:
        """Return what each player did, in order: a card, or None for a pass."""
        plays = self.plays
        return {name: plays.get(name) for name in players_of(self.events, *PLAYED, "passed")}

    def __repr__(self) -> str:
        turns = ", ".join(f"{name} {card or 'pass'}" for name, card in self._turns().items())
        return f"<Trick: {turns}; won by {self.winner}>" if self.winner else f"<Trick: {turns}>"

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows for the trick."""
        turned = [("", self.turned)] if self.turned else []
        return trick_picture([*turned, *self._turns().items()], self.best)
