"""Gives a short tip at the learner's turn. Tips come from the position, so they never run out."""

from cangkul import Card, Take, View
from cangkul.events import Trick

from .language import _
from .names import card_name, suit_name


def tip(view: View) -> str:
    """Return a tip for the player in turn, or "" if she can only dig or pass, which the prompt says."""
    cards = [move for move in view.legal if isinstance(move, Card)]
    if isinstance(view.legal[0], Take):
        return _("Tip: a high card can get you the lead later.")
    if not cards:
        return ""
    if len(view.hand) == 1:
        return _("Your last card!")
    if not view.trick:
        return _tip_for_leading(view, cards)
    if len(view.legal) == 1:
        return _("Only the {card} fits.", card=card_name(cards[0]))
    best = Trick(view.trick_events).best
    if best and all(card.power < best.power for card in cards):
        return _("Tip: you cannot beat the {card}, so play low.", card=card_name(best))
    return _("Tip: a high card can get you the next lead.")


def _tip_for_leading(view: View, cards: list[Card]) -> str:
    others = [name for name, size in view.hand_sizes.items() if size and name != view.seat]
    for card in cards:
        for name in others:
            if card.suit in view.lacks(name):
                return _("Tip: {name} has no {suit}.", name=name, suit=suit_name(card.suit))
    return _("Tip: lead the suit that you have most of.")
