"""Names the rule that a refused move breaks. `Game` alone decides which moves are legal."""

from enum import Enum

from .cards import JOKER, Card
from .errors import GameError
from .moves import DRAW, TOPPLE, Move, Take
from .view import View


class Rule(Enum):
    """Each member is a rule that a move can break, and its value says that rule in English."""

    HAND_IS_OVER = "the hand is over"
    OWN_CARDS = "a player plays only cards from their own hand"
    MUST_LEAD = "the player on lead must play a card"
    FOLLOW_SUIT = "a player who holds the suit must follow suit"
    PLAY_DUG_CARD = "a player who digs up the suit must play that card"
    MUST_DIG = "a player without the suit must dig while there is a stock"
    MUST_PASS = "a player without the suit must pass when the stock is empty"
    EMPTY_STOCK = "the stock is empty"
    MUST_TAKE = "the players who passed must first take the trick's cards"
    TAKE_FROM_TRICK = "that card is not in the trick"
    NOTHING_TO_TAKE = "cards are taken only when several players share out a trick"
    SET_THE_SUIT = "after a led joker, the next player must play a card"
    JOKER_NEEDS_VOID = "the joker may follow only from a hand without the suit"
    JOKER_IS_FORCED = "a player without the suit must play the joker"
    STOCK_LIES_FLAT = "only the standing stock of Burro em Pé can topple"


class IllegalMoveError(GameError):
    """The engine raises this for a move that can be read, but breaks `rule`. The game is unchanged."""

    def __init__(self, rule: Rule, move: Move, player: str | None, position: str) -> None:
        who = f"{player} cannot play '{move}'" if player else f"'{move}' cannot be played"
        super().__init__(f"{who}: {rule.value} ({position})")
        self.rule = rule
        self.move = move
        self.player = player


def broken_rule(view: View, move: Move) -> Rule:
    """Return the rule that forbids an illegal move. `view` is that of the player in turn."""
    if view.turn is None:
        return Rule.HAND_IS_OVER
    if isinstance(view.legal[0], Take):
        return Rule.TAKE_FROM_TRICK if isinstance(move, Take) else Rule.MUST_TAKE
    if isinstance(move, Take):
        return Rule.NOTHING_TO_TAKE
    if isinstance(move, Card) and move not in view.hand:
        return Rule.OWN_CARDS
    if move is TOPPLE and not view.rules.standing_stock:
        return Rule.STOCK_LIES_FLAT
    if view.suit is None:
        return Rule.SET_THE_SUIT if view.trick else Rule.MUST_LEAD
    if move is JOKER:
        return Rule.JOKER_NEEDS_VOID
    draws = move in (DRAW, TOPPLE)
    if any(card.suit == view.suit for card in view.hand):
        if view.rules.free_draw:
            return Rule.EMPTY_STOCK if draws else Rule.FOLLOW_SUIT
        return Rule.PLAY_DUG_CARD if view.events[-1].kind == "dug" else Rule.FOLLOW_SUIT
    if view.legal == (JOKER,):
        return Rule.JOKER_IS_FORCED
    if view.stock_size:
        return Rule.MUST_DIG
    return Rule.EMPTY_STOCK if draws else Rule.MUST_PASS
