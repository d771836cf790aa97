"""What one seat can work out about the cards that it cannot see, and deals that fit it."""

from dataclasses import replace
from random import Random

from ..cards import JOKER, Card
from ..events import DRAWN, MOVED, PICKED_UP, PLAYED, Event, Trick, players_of
from ..game import Game
from ..moves import PASS, Move, Take
from ..start import Start, shuffled
from ..view import View


class Knowledge:
    """Built from a view alone.

    Each other hand is some `known` cards, seen picked up, and some `unknown` ones.
    An unknown card is given as the set of suits that it cannot be.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        others = [name for name in view.hand_sizes if name != view.seat]
        self.known: dict[str, list[Card]] = {name: [] for name in others}
        self.unknown: dict[str, list[set[str]]] = {}
        for name in others:
            own = [event for event in view.events if event.player == name]
            gained = sum(e.size for e in own if e.kind in DRAWN + PICKED_UP)
            dealt = view.hand_sizes[name] - gained + sum(event.kind in PLAYED for event in own)
            self.unknown[name] = [set() for _ in range(dealt)]
            for event in own:
                self._learn(name, event)
        seen = {*view.hand, *(card for event in view.events for card in event.cards)}
        self.unseen = [card for card in view.rules.pack.cards.values() if card not in seen]

    def _learn(self, name: str, event: Event) -> None:
        rules, known, unknown = self.view.rules, self.known[name], self.unknown[name]
        gave_up = event.kind == "passed" or (event.kind == "dug" and not rules.free_draw)
        joker_for_void = event.kind == "followed" and event.cards[0] is JOKER and rules.joker != "anytime"
        if event.suit and (gave_up or joker_for_void):
            lacking = {event.suit, JOKER.suit} if gave_up and rules.joker == "forced" else {event.suit}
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

    def lacks(self, name: str, suit: str) -> bool:
        """Whether a player is certain to hold no card of a suit."""
        may_hold = any(suit not in ruled_out for ruled_out in self.unknown[name])
        return not may_hold and all(card.suit != suit for card in self.known[name])

    def imagine(self, rng: Random) -> Game:
        """A game that agrees with all that the seat has seen, with the trick in play on the table."""
        view, free = self.view, shuffled(self.unseen, rng)
        places = [(name, ruled_out) for name, cards in self.unknown.items() for ruled_out in cards]
        places.sort(key=lambda place: -len(place[1]))
        placed: dict[int, Card] = {}

        def fill(index: int, tried: set[int]) -> bool:
            """Find a card for a place, if need be by taking another's and refilling that."""
            ruled_out = places[index][1]
            for card in free:
                if card.suit not in ruled_out:
                    free.remove(card)
                    placed[index] = card
                    return True
            tried.add(index)
            for other, card in list(placed.items()):
                if other not in tried and card.suit not in ruled_out and fill(other, tried):
                    placed[index] = card
                    return True
            return False

        hands = {name: list(self.known.get(name, view.hand)) for name in view.hand_sizes}
        for index in range(len(places)):
            fill(index, set())
        for index, card in placed.items():
            hands[places[index][0]].append(card)
        # Shuffled again, or the cards that were passed over would all lie on top.
        return self._with_trick(hands, shuffled(free, rng)[: view.stock_size])

    def _with_trick(self, hands: dict[str, list[Card]], stock: list[Card]) -> Game:
        """Wind the trick back to its lead, and play it again without the digging."""
        view, trick = self.view, self.view.trick_events
        moves: list[Move] = []
        for event in trick:
            if event.player and event.kind in PLAYED:
                hands[event.player].append(event.cards[0])
                moves.append(event.cards[0])
            elif event.player and event.kind == "took":
                hands[event.player].remove(event.cards[0])
                moves.append(Take(event.cards[0]))
            elif event.kind == "passed":
                moves.append(PASS)
        players = tuple(name for name, hand in hands.items() if hand)
        movers = players_of(trick, *MOVED)
        lead = movers[0] if movers else view.turn or ""
        rules = replace(view.rules, opening="lead")  # Only a hand's first trick turns a card.
        if turned := Trick(trick).turned:
            rules, stock = view.rules, [turned, *stock]
        start = Start(rules, players, tuple(tuple(hands[name]) for name in players), tuple(stock), lead)
        return Game.from_start(start, moves)
