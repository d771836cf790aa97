"""Defines `habit_bot`, which keeps the five habits that the strategy lesson teaches, and does nothing else.

1. When you follow, beat the trick with your lowest card that can. If none can, play your lowest.
2. Lead low from your longest suit. Of two as long, choose the one that you have seen more of.
3. Count a suit as one card longer for each player who lacks it.
4. When a player is down to two cards or one, lead a suit that they lack.
5. When you are down to two cards, lead one that nobody can beat.

`benchmarks/habits.py` measures what each of them adds.
"""

from collections.abc import Collection
from random import Random

from ..cards import Card, beats
from ..events import Trick
from ..moves import Move
from ..view import View
from .bots import check_turn, is_stalled, legal_cards, pick, random_bot

FEW_CARDS = 2
ALL_HABITS = (1, 2, 3, 4, 5)


def habit_bot(view: View, rng: Random) -> Move:
    """Choose by the five habits of the strategy lesson."""
    return by_habits(view, rng, ALL_HABITS)


def by_habits(view: View, rng: Random, habits: Collection[int]) -> Move:
    """Choose by the habits with these numbers, and at random where none of them applies."""
    check_turn(view)
    if is_stalled(view):
        return random_bot(view, rng)
    cards = legal_cards(view)
    if not cards:
        return max(view.legal)  # This digs, passes, or takes the highest card of a trick that is shared out.
    if view.trick:
        return cheapest_winner(view, cards) if 1 in habits else random_bot(view, rng)

    # Each habit narrows the choice of leads. A habit that would leave no card is passed over.
    if 5 in habits and len(cards) <= FEW_CARDS:
        cards = [card for card in cards if is_unbeatable(view, card)] or cards
    if 4 in habits:
        cards = [card for card in cards if stops_someone_going_out(view, card.suit)] or cards
    if 2 in habits:
        return max(
            cards,
            key=lambda card: (
                length(view, card.suit) + (len(who_lacks(view, card.suit)) if 3 in habits else 0),
                -count_unseen(view, card.suit),
                -card.power,
            ),
        )
    if 3 in habits:
        cards = [card for card in cards if who_lacks(view, card.suit)] or cards
    return pick(cards, rng)


def cheapest_winner(view: View, cards: list[Card]) -> Card:
    """Return the lowest of these cards that beats the trick so far or, if none does, the lowest of all."""
    best = Trick(view.trick_events).best
    high_enough = [card for card in cards if best is None or card.power > best.power]
    return min(high_enough or cards, key=lambda card: card.power)


def length(view: View, suit: str) -> int:
    """Return how many cards of a suit the seat holds."""
    return sum(card.suit == suit for card in view.hand)


def count_unseen(view: View, suit: str) -> int:
    """Return how many cards of a suit the seat has never seen."""
    return sum(card.suit == suit for card in view.unseen)


def others(view: View) -> list[str]:
    """Return the other players who still hold cards."""
    return [name for name, size in view.hand_sizes.items() if size and name != view.seat]


def who_lacks(view: View, suit: str) -> list[str]:
    """Return the other players who are known to lack a suit."""
    return [name for name in others(view) if suit in view.lacks(name)]


def stops_someone_going_out(view: View, suit: str) -> bool:
    """Return whether a suit is lacked by a player who is nearly out."""
    return any(view.hand_sizes[name] <= FEW_CARDS for name in who_lacks(view, suit))


def is_unbeatable(view: View, card: Card) -> bool:
    """Return whether every card that beats this one is in the seat's own hand or has been set aside."""
    still_out = [*view.unseen, *(known for name in others(view) for known in view.known(name))]
    return not any(beats(other, card) for other in still_out)
