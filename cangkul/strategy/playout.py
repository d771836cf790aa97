"""Plays one imagined deal to its end. This is the coach's inner loop, so it is written for speed."""

from itertools import cycle
from operator import attrgetter
from typing import cast

from ..cards import Card
from ..game import Game
from ..moves import DRAW, PASS, Move
from ..view import View
from .bots import maybe_topple, rule_of_thumb
from .habits import FEW_CARDS, others

# How often the other players are imagined to play any legal card, as people do.
RANDOM_MOVE_CHANCE = 0.5
# A hand that is still going after this many moves is repeating itself, and counts as lost.
MAX_PLAYOUT_MOVES = 600
# How many random numbers each deal gets. Most playouts use fewer, and a longer one uses them again.
ROLLS_PER_DEAL = 64
_POWER = attrgetter("power")


class Playouts:
    """This plays out the deals that are imagined from one view.

    The view's own seat keeps the habits of `habit_bot`. Building a view at each of its turns would be far
    too slow, so a playout remembers only two things: which cards are unseen, and what each player last
    showed that they lack.
    """

    def __init__(self, view: View) -> None:
        self.player, self.rules, self.first_suit = view.seat or "", view.rules, view.suit
        # Each suit has one bit for each power, which is set while that card is unseen.
        self.first_unseen = {card.suit: 0 for card in view.rules.pack.cards.values()}
        for card in view.unseen:
            self.first_unseen[card.suit] |= 1 << card.power
        self.first_lacks = {name: tuple(view.lacks(name)) for name in others(view)}

    def wins(self, game: Game, move: Move, rolls: list[float]) -> bool:
        """Make a move for the seat, play the game out, and return whether the seat wins.

        Every move that is tried on one deal gets the same `rolls`, so that only the move differs.
        """
        player, rules, suit = self.player, self.rules, self.first_suit or ""
        unseen, lacks = dict(self.first_unseen), dict(self.first_lacks)
        roll = cycle(rolls[1:] + rolls[:1]).__next__
        is_digging = False
        for _ in range(MAX_PLAYOUT_MOVES):
            if type(move) is Card:
                suit, is_digging = move.suit, False
                unseen[suit] &= ~(1 << move.power)
            elif move is DRAW:
                if not is_digging:  # Any other suit may be among the cards that are dug.
                    lacks[game.turn or ""], is_digging = (suit,), True
                if rules.standing_stock:
                    move = maybe_topple(move, rules, roll)
            elif move is PASS:
                lacks[game.turn or ""] = (suit,) if rules.pickup == "none" else ()
            game.play(move)
            legal = game.legal_moves()
            if len(legal) == 1:
                move = legal[0]
                continue
            mover = game.turn
            if mover is None or (rules.play_on and game.has_won(player)):
                break
            if mover == player:
                move = self.own_move(game, legal, unseen, lacks)
            else:
                move = self.other_move(game, mover, legal, roll())
        return game.has_won(player)

    def other_move(self, game: Game, mover: str, legal: list[Move], roll: float) -> Move:
        """Return another player's move: any at random or else, by the `roll`, the rule of thumb's."""
        if roll < RANDOM_MOVE_CHANCE:
            # The same roll, scaled up to run from 0 to 1, also chooses the move.
            return legal[int(roll / RANDOM_MOVE_CHANCE * len(legal))]
        return rule_of_thumb(legal, game.cards_left(mover))

    def own_move(
        self, game: Game, legal: list[Move], unseen: dict[str, int], lacks: dict[str, tuple[str, ...]]
    ) -> Move:
        """Return the move that the habits choose."""
        if type(legal[0]) is not Card:
            return max(legal)
        if not (trick := game.trick):
            return _lead(game, cast("list[Card]", legal), unseen, lacks)
        best = max(map(_POWER, trick))
        cards = sorted([move for move in legal if type(move) is Card], key=_POWER)
        for card in cards:
            if card.power > best:
                return card
        return cards[0]


def _lead(game: Game, hand: list[Card], unseen: dict[str, int], lacks: dict[str, tuple[str, ...]]) -> Card:
    """Return the lead that the habits choose from a whole hand."""
    lengths: dict[str, int] = {}
    lowest: dict[str, Card] = {}
    for card in hand:
        suit = card.suit
        unseen[suit] &= ~(1 << card.power)  # The seat may have dug this card.
        lengths[suit] = lengths.get(suit, 0) + 1
        if suit not in lowest or card.power < lowest[suit].power:
            lowest[suit] = card
    if len(hand) <= FEW_CARDS:
        for card in hand:
            if unseen[card.suit] < 1 << card.power:
                return card
    stops_someone = set()
    for name, suits in lacks.items():
        for suit in suits:
            if suit in lengths and name != game.turn and (size := game.cards_left(name)):
                lengths[suit] += 1
                if size <= FEW_CARDS:
                    stops_someone.add(suit)
    return lowest[
        max(lengths, key=lambda suit: (suit in stops_someone, lengths[suit], -unseen[suit].bit_count()))
    ]
