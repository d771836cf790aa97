"""What makes a position an example of one point, so that another can be found that makes the same."""

from typing import NamedTuple

from cangkul import Action, Card, Game
from cangkul.cards import FRENCH, JOKER
from cangkul.events import DRAWN, Trick, players_of
from tutorial.course.steps import AT_YOUR_TURN, Task, learner

from .quiz import finished_trick


class Turn(NamedTuple):
    """What the learner has to choose from."""

    ways: set[object]  # Each legal `Action`, and the type of each other legal move.
    suit_is_open: bool
    has_just_drawn: bool
    has_stock: bool
    holds_joker: bool
    may_play_joker: bool
    joker_was_led: bool
    digging_finds: str  # "suit", "joker" or "nothing"; empty where the learner may not dig.


class FinishedTrick(NamedTuple):
    passes: int
    was_dug_in: bool
    has_joker: bool
    winner_is_out: bool
    rank_surprises: bool  # Another card would have won in Cangkul's order.
    turned_looks_higher: bool


class Ending(NamedTuple):
    """How the next move ends the hand."""

    by_going_out: bool
    with_a_pickup: bool
    in_a_tie: bool


def features(task: Task, game: Game) -> Turn | FinishedTrick | Ending | None:
    """None where the position is not one that a first trick could give for this task."""
    if task in AT_YOUR_TURN:
        return _turn(game)
    if task is Task.ENDING:
        return _ending(game)
    return _finished_trick(game)


def _turn(game: Game) -> Turn | None:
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
        digging_finds=_first_find(game) if Action.DRAW in legal else "",
    )


def _first_find(game: Game) -> str:
    for card in game.stock:
        if card is JOKER:
            return "joker"
        if card.suit == game.suit:
            return "suit"
    return "nothing"


def _ending(game: Game) -> Ending | None:
    if not game.turn or not game.trick:
        return None
    after = game.after(game.legal_moves()[0])
    if not after.is_over or not (
        after.out or len(game.legal_moves()) == 1
    ):  # A choice might change the winner.
        return None
    sizes = [len(hand) for hand in after.hands.values()]
    return Ending(
        by_going_out=bool(after.out),
        with_a_pickup=bool(Trick.last(after.events()).takers),
        in_a_tie=not after.out and sizes.count(min(sizes)) > 1,
    )


def _finished_trick(game: Game) -> FinishedTrick | None:
    if not players_of(Trick.last(game.events()).latest, "won-trick"):
        return None
    trick = finished_trick(game)
    usual_best = max(trick.plays.values(), key=_power_in_cangkul)
    return FinishedTrick(
        passes=len(trick.passers),
        was_dug_in=bool(players_of(trick.events, "dug")),
        has_joker=JOKER in trick.plays.values(),
        winner_is_out=trick.winner in game.out,
        rank_surprises=trick.best is not usual_best and game.rules.pack.suits is FRENCH.suits,
        turned_looks_higher=max(trick.cards, key=lambda card: card.power) is trick.turned,
    )


def _power_in_cangkul(card: Card) -> int:
    return FRENCH.cards.get(str(card), card).power
