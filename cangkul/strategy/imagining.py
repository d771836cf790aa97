"""Imagines whole deals that fit what one seat knows."""

from dataclasses import replace
from random import Random

from ..cards import Card
from ..events import MOVED, PLAYED, Trick, players_of
from ..game import Game
from ..moves import PASS, Move, Take
from ..start import Start, shuffled
from ..view import View


def imagine(view: View, rng: Random) -> Game:
    """Return a random game that agrees with all that the seat has seen, including the trick in play."""
    knowledge = view.knowledge
    free = shuffled(knowledge.unseen, rng)
    unknowns = [(name, ruled_out) for name, cards in knowledge.unknown.items() for ruled_out in cards]
    # The cards with the most suits ruled out are the hardest to assign, so they go first.
    unknowns.sort(key=lambda unknown: -len(unknown[1]))
    assigned: dict[int, Card] = {}

    def assign(index: int, tried: set[int]) -> bool:
        """Choose a card for `unknowns[index]`, and return whether one was found.

        If no free card fits, take the card of another unknown, and choose again for that one.
        """
        ruled_out = unknowns[index][1]
        for place, card in enumerate(free):
            if card.suit not in ruled_out:
                assigned[index] = free.pop(place)
                return True
        tried.add(index)
        for other, card in list(assigned.items()):
            if other not in tried and card.suit not in ruled_out and assign(other, tried):
                assigned[index] = card
                return True
        return False

    hands = {name: list(knowledge.known.get(name, view.hand)) for name in view.hand_sizes}
    for index in range(len(unknowns)):
        assign(index, set())
    for index, card in assigned.items():
        hands[unknowns[index][0]].append(card)
    # The stock is shuffled again, or the cards that were passed over would all lie on top.
    return _with_trick(view, hands, shuffled(free, rng)[: view.stock_size])


def _with_trick(view: View, hands: dict[str, list[Card]], stock: list[Card]) -> Game:
    """Return a game with these hands and this stock, and with the view's trick on the table.

    The trick is wound back to its lead, and played again without the digging.
    """
    trick = view.trick_events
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
