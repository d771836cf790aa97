"""Works out what one seat can know of the cards that it cannot see."""

from collections.abc import Mapping, Sequence

from .cards import JOKER, Card
from .events import DRAWN, PICKED_UP, PLAYED, Event
from .rules import Rules


def shows_a_lack(event: Event, rules: Rules) -> bool:
    """Return whether an event shows that its player had none of the suit to follow."""
    if event.kind == "followed":
        return event.cards[0] is JOKER and rules.joker != "anytime"
    return event.kind == "passed" or (event.kind == "dug" and not rules.free_draw)


class Knowledge:
    """A `Knowledge` holds what one seat can work out from its own hand and the events that it has seen.

    Each other player's hand is some `known` cards, which were seen picked up, and some `unknown` ones. An
    unknown card is given as the set of suits that it cannot be. `unseen` lists the cards of the pack that
    the seat has never seen.
    """

    def __init__(
        self, rules: Rules, hand: Sequence[Card], others_sizes: Mapping[str, int], events: Sequence[Event]
    ) -> None:
        self.rules = rules
        self.known: dict[str, list[Card]] = {name: [] for name in others_sizes}
        self.unknown: dict[str, list[set[str]]] = {}
        for name, size in others_sizes.items():
            their_events = [event for event in events if event.player == name]
            gained = sum(event.size for event in their_events if event.kind in DRAWN + PICKED_UP)
            played = sum(event.kind in PLAYED for event in their_events)
            self.unknown[name] = [set() for _ in range(size - gained + played)]
            for event in their_events:
                self._learn(name, event)
        seen = {*hand, *(card for event in events for card in event.cards)}
        self.unseen = [card for card in rules.pack.cards.values() if card not in seen]
        self._unseen_suits = {card.suit for card in self.unseen}

    def _learn(self, name: str, event: Event) -> None:
        """Update what is known of a player's hand from one of that player's events."""
        rules, known, unknown = self.rules, self.known[name], self.unknown[name]
        if event.suit and shows_a_lack(event, rules):
            lacks_joker = event.kind != "followed" and rules.joker == "forced"
            lacking = {event.suit, JOKER.suit} if lacks_joker else {event.suit}
            for ruled_out in unknown:
                ruled_out |= lacking
        if event.kind in DRAWN:
            unknown += [set() for _ in range(event.size)]
        elif event.kind in PICKED_UP:
            known += event.cards
        elif event.kind in PLAYED and event.cards[0] in known:
            known.remove(event.cards[0])
        elif event.kind in PLAYED:
            # Older cards have more ruled out, so giving up the oldest that fits assumes the least.
            unknown.remove(next(ruled_out for ruled_out in unknown if event.cards[0].suit not in ruled_out))

    def has_shown_none(self, name: str, suit: str) -> bool:
        """Return whether another player's own digs, passes and pickups show that they lack a suit."""
        return all(suit in ruled_out for ruled_out in self.unknown[name]) and not self._is_known(name, suit)

    def lacks(self, name: str, suit: str) -> bool:
        """Return whether another player lacks a suit: they have shown it, or all its cards have been seen."""
        if suit in self._unseen_suits:
            return self.has_shown_none(name, suit)
        return not self._is_known(name, suit)

    def _is_known(self, name: str, suit: str) -> bool:
        return any(card.suit == suit for card in self.known[name])
