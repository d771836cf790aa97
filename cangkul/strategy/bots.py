"""Defines the bots that need no search. A bot is a function from a view and a random source to a move."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from ..cards import JOKER, Card
from ..errors import GameError
from ..moves import DRAW, TOPPLE, Move, Take
from ..rules import Rules
from ..view import View

Bot: TypeAlias = Callable[[View, Random], Move]
T = TypeVar("T")

ENDGAME_CARDS = 4  # With this many cards or fewer, the lead is worth a high card.
# A hand counts as stalled after this many tricks in a row are picked up. Other hands seldom have so many.
STALLED_TRICKS = 8
# The chance that a draw topples a standing stock, where the steady-hand game does not decide it.
TOPPLE_CHANCE = 0.04


def pick(choices: Sequence[T], rng: Random) -> T:
    """Return a random choice, as `rng.choice` does, but the same one in every version of Python."""
    return choices[int(rng.random() * len(choices))]


def maybe_topple(move: Move, rules: Rules, roll: Callable[[], float]) -> Move:
    """Return the chosen move, or `TOPPLE` if it is a draw that by chance topples a standing stock.

    `roll` gives a random number from 0 to 1. It is called only for a draw from a standing stock.
    """
    if move is DRAW and rules.standing_stock and roll() < TOPPLE_CHANCE:
        return TOPPLE
    return move


def check_turn(view: View) -> None:
    """Raise an error unless this is the view of a seat that has a move to make."""
    if not isinstance(view, View):
        raise TypeError("give a seat's view, such as game.view(game.turn)")
    if view.turn is None:
        raise GameError("The hand is over, so there is no move to advise on.")
    if not view.legal:
        raise GameError("It is {turn}'s turn, not {name}'s.", turn=view.turn, name=view.seat)


def random_bot(view: View, rng: Random) -> Move:
    """Choose any legal move at random."""
    check_turn(view)
    return pick(view.legal, rng)


def thumb_bot(view: View, rng: Random) -> Move:
    """Choose by the rule of thumb: lead the longest suit; play low early, and high near the end."""
    check_turn(view)
    if is_stalled(view):
        return random_bot(view, rng)
    return rule_of_thumb(view.legal, len(view.hand))


def lowest_bot(view: View, rng: Random) -> Move:
    """Choose the lowest legal card, unless the hand has stalled."""
    check_turn(view)
    return (
        random_bot(view, rng) if is_stalled(view) else min(legal_cards(view) or view.legal[:1], key=_power_of)
    )


def highest_bot(view: View, rng: Random) -> Move:
    """Choose the highest legal card, unless the hand has stalled."""
    check_turn(view)
    return (
        random_bot(view, rng) if is_stalled(view) else max(legal_cards(view) or view.legal[:1], key=_power_of)
    )


def short_suit_bot(view: View, rng: Random) -> Move:
    """Choose by the rule of thumb, but lead the shortest suit."""
    check_turn(view)
    cards = legal_cards(view)
    if view.trick or is_stalled(view):
        return thumb_bot(view, rng)
    suits = [[card for card in cards if card.suit == other.suit] for other in cards]
    return rule_of_thumb(min(suits, key=len), len(view.hand))


def legal_cards(view: View) -> list[Card]:
    """Return those of the seat's legal moves that play a card."""
    return [move for move in view.legal if isinstance(move, Card)]


def _power_of(move: Move) -> int:
    if isinstance(move, Take):
        return move.card.power
    return move.power if isinstance(move, Card) else 0


def rule_of_thumb(legal: Sequence[Move], hand_size: int) -> Move:
    """Return the lowest legal card of the longest suit or, near the end of the hand, its highest.

    When a trick is shared out, take its highest card.
    """
    if isinstance(legal[0], Take):
        return max(legal, key=_power_of)
    # The coach runs this in every playout, so it makes one pass. Legal cards come suit by suit.
    plays_high = hand_size <= ENDGAME_CARDS
    # With no suit card to play, the choice is the joker if it is legal: it is listed before a dig or a pass.
    choice, longest = legal[0], 0
    best_of_suit, suit_length = JOKER, 0
    for move in legal:
        if type(move) is Card and move is not JOKER:
            if move.suit is not best_of_suit.suit:
                best_of_suit, suit_length = move, 0
            elif (move.power > best_of_suit.power) == plays_high:
                best_of_suit = move
            suit_length += 1
            if suit_length > longest:
                choice, longest = best_of_suit, suit_length
    return choice


def is_stalled(view: View) -> bool:
    """Return whether the hand may be repeating itself: many tricks with no dig and none set aside."""
    tricks = 0
    for event in reversed(view.events):
        if event.kind in ("set-aside", "dug"):
            break
        if event.kind == "won-trick":
            tricks += 1
        if tricks >= STALLED_TRICKS:
            return True
    return False
