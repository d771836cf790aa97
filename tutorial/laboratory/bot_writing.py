"""Holds the checks for the exercises of the lesson "Write a bot".

A pupil who is stuck is shown the source of these solutions, so they are written for a beginner.
"""

from random import Random

from cangkul import Card, Event, Game, Move, View
from cangkul.strategy import Bot

from .exercises import exercise
from .simulations import gain


def highest(cards: list[Card]) -> Card:
    best = cards[0]
    for card in cards:
        if card.power > best.power:
            best = card
    return best


def count_suit(cards: list[Card], suit: str) -> int:
    count = 0
    for card in cards:
        if card.suit == suit:
            count = count + 1
    return count


def shortest_suit(cards: list[Card]) -> str:
    best = cards[0].suit
    for card in cards:
        if count_suit(cards, card.suit) < count_suit(cards, best):
            best = card.suit
    return best


def suits_dug(events: list[Event], player: str) -> set[str | None]:
    suits = set()
    for event in events:
        if event.kind == "dug" and event.player == player:
            suits.add(event.suit)
    return suits


def my_bot(view: View, rng: Random) -> Move:
    cards = [card for card in view.hand if card in view.legal]
    if not cards:
        return rng.choice(view.legal)
    most = max(count_suit(cards, card.suit) for card in cards)
    longest = [card for card in cards if count_suit(cards, card.suit) == most]
    return min(longest, key=lambda card: card.power)


def _beats_chance(bot: Bot) -> bool:
    """Return whether a bot clearly beats the random bot."""
    result = gain("random", bot, hands=1500)
    return result.size > result.margin


_HANDS = [
    Game({"A": hand, "B": "6D 7D"})
    for hand in ("4S KH 9H 2C 3C", "AS 2S 10H 5C 8C", "9S 10S 2H 3H 4H QC", "QS QH 3H 5C", "JC", "KS 3S AH")
]
_DIGS = [
    (Game({"A": "KH QS 5C", "B": "4C 9C", "C": "2H 3D"}, "2D 8H 4S 7S 6D", moves=moves), player)
    for moves, player in [
        ("KH draw draw 8H 2H", "B"),
        ("KH draw draw 8H 2H", "C"),
        ("KH draw draw 8H 2H QS draw 4S draw 7S", "B"),
        ("KH draw draw 8H 2H QS draw 4S draw 7S", "C"),
        ("5C 4C draw draw", "A"),
        ("5C 4C draw draw", "C"),
    ]
]

check_highest = exercise(
    highest,
    _HANDS,
    arguments=lambda game: (list(game.hands["A"]),),
    accepts=lambda card, cards: card in cards and Card(card).power == highest(cards).power,
    hints=[
        "Compare card.power, and give back the card itself. max(cards) alone compares the suits first.",
        "Keep the best card so far, as lowest does.",
    ],
)
check_count_suit = exercise(
    count_suit,
    zip(_HANDS, ("hearts", "clubs", "hearts", "spades", "diamonds", "spades"), strict=True),
    arguments=lambda case: (list(case[0].hands["A"]), case[1]),
    hints=[
        "Begin at 0, and add 1 where card.suit == suit.",
        "Return the count after the loop, and not inside it.",
    ],
)
check_shortest_suit = exercise(
    shortest_suit,
    _HANDS,
    arguments=lambda game: (list(game.hands["A"]),),
    accepts=lambda suit, cards: count_suit(cards, suit) == count_suit(cards, shortest_suit(cards)),
    hints=[
        "Only a suit that is in the hand counts. Give its name.",
        "Use count_suit on each card's suit, and keep the least.",
    ],
)
check_suits_dug = exercise(
    suits_dug,
    _DIGS,
    arguments=lambda case: (list(case[0].view("A").events), case[1]),
    accepts=lambda suits, events, player: set(suits) == suits_dug(events, player),
    hints=[
        'Look for events whose kind is "dug".',
        "Leave out those of other players. Collect each one's event.suit.",
    ],
)
check_bot = exercise(
    my_bot,
    accepts=_beats_chance,
    hints=[
        'Its gain over chance must be more than the margin. See it with gain("random", my_bot, hands=1500).',
        "Put two ideas together: lead your longest suit, and play low.",
    ],
)
