"""Gives a short tip at the learner's turn. Tips come from the position, so they never run out."""

from random import Random

from cangkul import Card, Take, View
from cangkul.events import Trick
from cangkul.strategy.bots import legal_cards
from cangkul.strategy.habits import FEW_CARDS, habit_bot, is_unbeatable, who_lacks

from .evidence import Reason, where_lack_showed
from .language import _
from .names import card_name, suit_name


def tip(view: View) -> Reason:
    """Return a tip for the player in turn. It has no text if she can only dig or pass, which the prompt says."""
    return Reason(_plain_tip(view)) if view.trick or len(view.hand) == 1 else _tip_for_leading(view)


def _plain_tip(view: View) -> str:
    cards = legal_cards(view)
    if isinstance(view.legal[0], Take):
        return _("Tip: a high card can get you the lead later.")
    if not cards:
        return ""
    if len(view.hand) == 1:
        return _("Your last card!")
    if len(view.legal) == 1:
        return _("Only the {card} fits.", card=card_name(cards[0]))
    best = Trick(view.trick_events).best
    if best and all(card.power < best.power for card in cards):
        return _("Tip: you cannot beat the {card}, so play low.", card=card_name(best))
    return _("Tip: get the next lead with your lowest card that can.")


def _tip_for_leading(view: View) -> Reason:
    """Return the habit of the strategy lesson that decides this lead."""
    card = habit_bot(view, Random(0))
    assert isinstance(card, Card)  # A lead is always a card.
    if len(view.hand) <= FEW_CARDS and is_unbeatable(view, card):
        return Reason(_("Tip: lead a card that nobody can beat."))
    if lacking := who_lacks(view, card.suit):
        name = min(lacking, key=lambda name: view.hand_sizes[name])
        words = _("Tip: {name} has no {suit}.", name=name, suit=suit_name(card.suit))
        return Reason(words, where_lack_showed(view, [name], card.suit))
    return Reason(_("Tip: lead the suit that you have most of."))
