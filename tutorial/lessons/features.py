"""Describes two kinds of position that several tasks are about: the learner's turn, and a finished trick.

Two positions with equal features make the same point, which is how `search.py` finds a fresh one.
"""

from typing import NamedTuple

from cangkul import Action, Card, Game, Take
from cangkul.cards import FRENCH, JOKER
from cangkul.events import DRAWN, Trick, players_of
from tutorial.words.narration import is_sharing

from .steps import learner


class Turn(NamedTuple):
    """The features of the learner's turn, which say what there is to choose from."""

    ways: set[object]  # Each legal `Action`, and the type of each other legal move.
    suit_is_open: bool  # The trick has no suit to follow yet.
    has_just_drawn: bool
    has_stock: bool
    holds_joker: bool
    may_play_joker: bool
    joker_was_led: bool
    digging_finds: str  # "suit", "joker" or "nothing"; empty where the learner may not dig.


class FinishedTrick(NamedTuple):
    """The features of a trick that has just ended."""

    passes: int
    was_dug_in: bool
    has_joker: bool
    winner_is_out: bool
    rank_surprises: bool  # Another card would have won in Cangkul's order.
    turned_looks_higher: bool  # The card turned from the stock is the highest, though it cannot win.


def turn_fault(game: Game, may_take: bool = False) -> str | None:
    """Return why the learner cannot be asked to take a turn here, or None if nothing is wrong.

    `may_take` allows a turn that consists of taking a card from the trick.
    """
    if game.is_over:
        return "the hand is over. Take the last move back"
    if game.turn != learner(game):
        return (
            f"it is {game.turn}'s turn, but the learner sits in the first seat, as {learner(game)}. "
            f"Add {game.turn}'s move to moves=, or give {game.turn}'s hand first"
        )
    if is_sharing(game) and not may_take:
        return 'the learner has a card to take from the trick. Use the task "play", or add that move'
    return None


def rule_of_the_turn(game: Game) -> str:
    """Return the name of the rule that says what the learner must do on this turn."""
    if is_sharing(game):
        return "shared-pickup"
    if game.suit is None:
        return "lead"
    if any(card.suit == game.suit for card in game.hands[learner(game)]):
        return "follow"
    return "dig" if game.stock else "pass"


def turn_features(game: Game) -> Turn | None:
    """Return the features of the learner's turn.

    Return None if it is not the learner's turn, or if a first trick could not give this position.
    """
    events, legal = game.events(), game.legal_moves()
    if game.turn != learner(game) or players_of(events, "gets-lead"):
        return None
    return Turn(
        ways={move if isinstance(move, Action) else type(move) for move in legal},
        suit_is_open=game.suit is None,
        has_just_drawn=bool(events) and events[-1].kind in DRAWN,
        has_stock=bool(game.stock),
        holds_joker=JOKER in game.hands[learner(game)],
        may_play_joker=JOKER in legal,
        joker_was_led=game.trick[:1] == (JOKER,),
        digging_finds=_what_digging_finds(game) if Action.DRAW in legal else "",
    )


def _what_digging_finds(game: Game) -> str:
    for card in game.stock:
        if card is JOKER:
            return "joker"
        if card.suit == game.suit:
            return "suit"
    return "nothing"


def finished_trick(game: Game) -> Trick:
    """Return the trick that has just ended, with any sharing out of its cards carried through."""
    while game.turn and isinstance(move := game.legal_moves()[0], Take):
        game = game.after(move)
    return Trick.last(game.events())


def trick_features(game: Game) -> FinishedTrick | None:
    """Return the features of the trick that the last move ended, or None if no trick has just been won."""
    if not players_of(Trick.last(game.events()).latest, "won-trick"):
        return None
    trick = finished_trick(game)
    usual_best = max(trick.plays.values(), key=_power_in_cangkul)
    return FinishedTrick(
        passes=len(trick.passed),
        was_dug_in=bool(players_of(trick.events, "dug")),
        has_joker=JOKER in trick.plays.values(),
        winner_is_out=trick.winner in game.out,
        rank_surprises=trick.best is not usual_best and game.rules.pack.suits is FRENCH.suits,
        turned_looks_higher=max(trick.cards, key=lambda card: card.power) is trick.turned,
    )


def _power_in_cangkul(card: Card) -> int:
    return FRENCH.cards.get(str(card), card).power
