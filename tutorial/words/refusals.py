"""Turns the engine's refusals into sentences about the position on the table."""

from cangkul import Action, Card, Game, GameError, IllegalMoveError, Move, RecordError, Rule, Take
from cangkul.cards import JOKER
from cangkul.record.move_reader import MoveRefusedError

from .language import N_, _
from .names import card_name, card_names, suit_name

# The sentence for each broken rule. A sentence may name the player.
_SENTENCES = {
    Rule.HAND_IS_OVER: N_("The game is over."),
    Rule.OWN_CARDS: N_("{name} does not hold the {card}."),
    Rule.MUST_LEAD: N_("{name} is on lead, and must play a card."),
    Rule.FOLLOW_SUIT: N_(
        "The suit to follow is {suit}, and {name} holds the {held}. {name} must follow suit."
    ),
    Rule.PLAY_DUG_CARD: N_("{name} has dug up the {held}, and must play that card."),
    Rule.MUST_DIG: N_("{name} has no {suit}, and there are cards in the stock. {name} must dig."),
    Rule.MUST_PASS: N_(
        "{name} has no {suit}, and the stock is empty. Another suit will not do: {name} must pass."
    ),
    Rule.EMPTY_STOCK: N_("The stock is empty, so there is nothing to dig."),
    Rule.MUST_TAKE: N_("{name} passed, and must first take a card from the trick."),
    Rule.TAKE_FROM_TRICK: N_("The {card} is not in the trick, which holds the {trick}."),
    Rule.NOTHING_TO_TAKE: N_(
        "Cards are taken one by one only at the end of a trick in which several passed."
    ),
    Rule.SET_THE_SUIT: N_("The joker was led, so the next player must play a card. Any card will do."),
    Rule.JOKER_NEEDS_VOID: N_(
        "At this table the joker is only for a player without the suit, and {name} holds the {held}."
    ),
    Rule.JOKER_IS_FORCED: N_("At this table a player who has no {suit} and holds the joker must play it."),
    Rule.STOCK_LIES_FLAT: N_("Only the standing stock of Burro em Pé can topple."),
}
# The sentences that name the player, as they are said to that player.
_TO_YOU = {
    Rule.OWN_CARDS: N_("You do not hold the {card}."),
    Rule.MUST_LEAD: N_("It is your lead, so you must play a card. Any card will do."),
    Rule.FOLLOW_SUIT: N_("The suit to follow is {suit}, and you hold the {held}. You must follow suit."),
    Rule.PLAY_DUG_CARD: N_("You have dug up the {held}, so the digging is over. You must play that card."),
    Rule.MUST_DIG: N_("You have no {suit}, and there are cards in the stock. You must dig."),
    Rule.MUST_PASS: N_(
        "You have no {suit}, and the stock is empty. Another suit will not do: you must pass."
    ),
    Rule.MUST_TAKE: N_("You passed, so you must first take a card from the trick."),
    Rule.JOKER_NEEDS_VOID: N_(
        "At this table the joker is only for a player without the suit, and you hold the {held}."
    ),
}


def refusal(game: Game, move: Move, you: str | None) -> str | None:
    """Return why a move would be refused, or None if it is legal."""
    if move in game.legal_moves():
        return None
    try:
        game.after(move)
    except IllegalMoveError as error:
        return explain(error, game, you)
    return None


def explain(error: IllegalMoveError, game: Game, you: str | None = None) -> str:
    """Return why a move was refused. The game must not have changed since the refusal."""
    card = error.move.card if isinstance(error.move, Take) else error.move
    held = [other for other in game.view(error.player).hand if other.suit == game.suit]
    sentences = _SENTENCES | _TO_YOU if error.player == you else _SENTENCES
    sentence = _(
        sentences[error.rule],
        name=error.player,
        suit=suit_name(game.suit),
        card=card_name(card) if isinstance(card, Card) else "",
        held=card_names(held) if held else "",
        trick=card_names(game.trick) if game.trick else "",
    )
    if error.rule in (Rule.FOLLOW_SUIT, Rule.PLAY_DUG_CARD, Rule.MUST_DIG, Rule.MUST_PASS):
        legal = game.legal_moves()
        if JOKER in legal:
            return sentence + " " + _("At this table the joker may be played instead.")
        if held and Action.DRAW in legal:
            return sentence + " " + _("In this game, digging is allowed instead.")
    return sentence


def describe(error: GameError) -> str:
    """Return the message of any error of the engine, in the language in use."""
    if isinstance(error, RecordError):
        cause = describe(error.cause)
        return _("Line {line}: {cause}", line=error.line, cause=cause) if error.line else cause
    if isinstance(error, MoveRefusedError):
        return explain(error.error, error.game)
    return _(error.sentence, **error.fields)
