"""Players that need no search. A bot is a function from a view and a random source to a move."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from ..cards import JOKER, Card
from ..moves import DRAW, TOPPLE, Move, Take
from ..rules import Rules
from ..view import View

Bot: TypeAlias = Callable[[View, Random], Move]
T = TypeVar("T")

ENDGAME = 4  # With this many cards or fewer, the lead is worth a high card.
STALLED_TRICKS = 8  # Picked up in a row. A hand that is getting anywhere seldom has so many.
TOPPLE_CHANCE = 0.04  # For each draw from a standing stock, where no steady hand decides.


def pick(choices: Sequence[T], rng: Random) -> T:
    """Like `rng.choice`, but the same in every version of Python."""
    return choices[int(rng.random() * len(choices))]


def as_it_falls(move: Move, rules: Rules, roll: Callable[[], float]) -> Move:
    """What a chosen move comes to. Only a draw from a standing stock takes a `roll`, and may topple it."""
    if move is DRAW and rules.standing_stock and roll() < TOPPLE_CHANCE:
        return TOPPLE
    return move


def random_bot(view: View, rng: Random) -> Move:
    """Any legal move."""
    return pick(view.legal, rng)


def thumb_bot(view: View, rng: Random) -> Move:
    """The rule of thumb: lead the longest suit; play low early, and high near the end."""
    if is_stalled(view):
        return random_bot(view, rng)
    return rule_of_thumb(view.legal, len(view.hand))


def lowest_bot(view: View, rng: Random) -> Move:
    """Always the lowest card."""
    return random_bot(view, rng) if is_stalled(view) else min(_cards(view) or view.legal[:1], key=_power_of)


def highest_bot(view: View, rng: Random) -> Move:
    """Always the highest card."""
    return random_bot(view, rng) if is_stalled(view) else max(_cards(view) or view.legal[:1], key=_power_of)


def short_suit_bot(view: View, rng: Random) -> Move:
    """The rule of thumb, but leading the shortest suit."""
    cards = _cards(view)
    if view.trick or is_stalled(view):
        return thumb_bot(view, rng)
    suits = [[card for card in cards if card.suit == other.suit] for other in cards]
    return rule_of_thumb(min(suits, key=len), len(view.hand))


def _cards(view: View) -> list[Card]:
    return [move for move in view.legal if isinstance(move, Card)]


def _power_of(move: Move) -> int:
    if isinstance(move, Take):
        return move.card.power
    return move.power if isinstance(move, Card) else 0


def rule_of_thumb(legal: Sequence[Move], hand_size: int) -> Move:
    if isinstance(legal[0], Take):
        return max(legal, key=_power_of)
    # One pass, since the coach runs this in every playout. Legal cards come suit by suit.
    plays_high = hand_size <= ENDGAME
    choice, longest = legal[0], 0  # With no suit to play: the joker, which is listed before a dig or a pass.
    best, length = JOKER, 0
    for move in legal:
        if type(move) is Card and move is not JOKER:
            if move.suit is not best.suit:
                best, length = move, 0
            elif (move.power > best.power) == plays_high:
                best = move
            length += 1
            if length > longest:
                choice, longest = best, length
    return choice


def is_stalled(view: View) -> bool:
    """Whether no card has left the game for so long that the hand may be going round in a circle."""
    tricks = 0
    for event in reversed(view.events):
        if event.kind in ("set-aside", "dug"):
            break
        if event.kind == "won-trick":
            tricks += 1
        if tricks >= STALLED_TRICKS:
            return True
    return False
