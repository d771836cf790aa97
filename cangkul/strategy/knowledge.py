"""Works out what one seat can know of the cards that it cannot see, and imagines deals that fit."""

from dataclasses import replace
from random import Random

from ..cards import JOKER, Card
from ..events import DRAWN, MOVED, PICKED_UP, PLAYED, Event, Trick, players_of
from ..game import Game
from ..moves import PASS, Move, Take
from ..start import Start, shuffled
from ..view import View


class Knowledge:
    """A `Knowledge` holds what can be worked out about the hidden cards from one view alone.

    Each other player's hand is some `known` cards, which were seen picked up, and some `unknown` ones. An
    unknown card is given as the set of suits that it cannot be. `unseen` lists the cards of the pack that
    the seat has never seen.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        others = [name for name in view.hand_sizes if name != view.seat]
        self.known: dict[str, list[Card]] = {name: [] for name in others}
        self.unknown: dict[str, list[set[str]]] = {}
        for name in others:
            their_events = [event for event in view.events if event.player == name]
            gained = sum(event.size for event in their_events if event.kind in DRAWN + PICKED_UP)
            played = sum(event.kind in PLAYED for event in their_events)
            dealt = view.hand_sizes[name] - gained + played
            self.unknown[name] = [set() for _ in range(dealt)]
            for event in their_events:
                self._learn(name, event)
        seen = {*view.hand, *(card for event in view.events for card in event.cards)}
        self.unseen = [card for card in view.rules.pack.cards.values() if card not in seen]

    def _learn(self, name: str, event: Event) -> None:
        """Update what is known of a player's hand from one of that player's events."""
        rules, known, unknown = self.view.rules, self.known[name], self.unknown[name]
        could_not_follow = event.kind == "passed" or (event.kind == "dug" and not rules.free_draw)
        joker_for_void = event.kind == "followed" and event.cards[0] is JOKER and rules.joker != "anytime"
        if event.suit and (could_not_follow or joker_for_void):
            lacking = (
                {event.suit, JOKER.suit} if could_not_follow and rules.joker == "forced" else {event.suit}
            )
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
        """Return whether another player is certain to hold no card of a suit."""
        may_hold = any(suit not in ruled_out for ruled_out in self.unknown[name])
        return not may_hold and all(card.suit != suit for card in self.known[name])

    def imagine(self, rng: Random) -> Game:
        """Return a random game that agrees with all that the seat has seen, including the trick in play."""
        view, free = self.view, shuffled(self.unseen, rng)
        unknowns = [(name, ruled_out) for name, cards in self.unknown.items() for ruled_out in cards]
        # The cards with the most suits ruled out are the hardest to assign, so they go first.
        unknowns.sort(key=lambda unknown: -len(unknown[1]))
        assigned: dict[int, Card] = {}

        def assign(index: int, tried: set[int]) -> bool:
            """Choose a card for `unknowns[index]`, and return whether one was found.

            If no free card fits, take the card of another unknown, and choose again for that one.
            """
            ruled_out = unknowns[index][1]
            for card in free:
                if card.suit not in ruled_out:
                    free.remove(card)
                    assigned[index] = card
                    return True
            tried.add(index)
            for other, card in list(assigned.items()):
                if other not in tried and card.suit not in ruled_out and assign(other, tried):
                    assigned[index] = card
                    return True
            return False

        hands = {name: list(self.known.get(name, view.hand)) for name in view.hand_sizes}
        for index in range(len(unknowns)):
            assign(index, set())
        for index, card in assigned.items():
            hands[unknowns[index][0]].append(card)
        # The stock is shuffled again, or the cards that were passed over would all lie on top.
        return self._with_trick(hands, shuffled(free, rng)[: view.stock_size])

    def _with_trick(self, hands: dict[str, list[Card]], stock: list[Card]) -> Game:
        """Return a game with these hands and this stock, and with the view's trick on the table.

        The trick is wound back to its lead, and played again without the digging.
        """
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
