"""Says why a move is good, in words that are true of what its player knows."""

from collections import Counter

from cangkul import Action, Card, Move, Take, View
from cangkul.cards import JOKER
from cangkul.events import Trick

from .language import _, join, ngettext
from .names import card_name, suit_name


def reason(view: View, move: Move) -> str:
    """Return a sentence in favour of a legal move, for the player whose view this is."""
    if view.hand == (move,):
        return _("It is your last card, so you go out.")
    if len(view.legal) == 1:
        return _("There is no choice here.")
    if view.rules.ending == "fewest-cards" and view.trick and not view.stock_size:
        return _("The stock is empty, so this is the last trick. The fewest cards will win.")
    if isinstance(move, Take):
        if move.card.power == max(card.power for card in view.trick):
            return _("It is the highest card on offer, so it is the likeliest to get you the lead later.")
        if any(card.suit == move.card.suit for card in view.hand):
            return _("It joins the {suit} that you hold.", suit=suit_name(move.card.suit))
        return _("It leaves the higher card to the next player.")
    if isinstance(move, Action):
        if JOKER in view.legal:
            return _("It keeps the joker for a trick that matters more.")
        return _("It costs a card, but may turn up a better one.")
    if move is JOKER:
        return _why_joker(view)
    return _why_follow(view, move) if view.trick else _why_lead(view, move)


def _could_be_beaten(card: Card, names: list[str], view: View) -> bool:
    """Return whether any of these players might hold, or might dig up, a card that beats this one."""

    def beats(other: Card) -> bool:
        return other is JOKER or (other.suit == card.suit and other.power > card.power)

    hidden = [other for other in view.unseen if beats(other)]
    return any(
        any(map(beats, view.known(name)))
        or any(view.stock_size or not view.knowledge.lacks(name, other.suit) for other in hidden)
        for name in names
    )


def _still_to_play(view: View) -> list[str]:
    done = {event.player for event in view.trick_events}
    return [name for name, size in view.hand_sizes.items() if size and name != view.seat and name not in done]


def _may_go_out(names: list[str], view: View) -> bool:
    """Return whether one of these players might end the hand before this trick is finished."""
    return any(view.hand_sizes[name] == 1 for name in names)


def _may_be_last_trick(view: View) -> bool:
    later = _still_to_play(view)
    # Where the fewest cards win, a later player may end the hand by digging the stock empty.
    return _may_go_out(later, view) or (view.rules.ending == "fewest-cards" and bool(later))


def _why_joker(view: View) -> str:
    if _may_be_last_trick(view):
        return _("No card can beat the joker.")
    return _("The joker beats every card, so you lead next.")


def _why_unbeatable(view: View, card: Card) -> str:
    if _may_be_last_trick(view):
        return _("Nobody can beat the {card}.", card=card_name(card))
    if view.trick:
        return _("Nobody can beat the {card} now, so it gets you the lead.", card=card_name(card))
    return _("Nobody can beat the {card}, so it keeps the lead with you.", card=card_name(card))


def _why_lead(view: View, card: Card) -> str:
    others, suit = _still_to_play(view), suit_name(card.suit)
    lacking = [name for name in others if view.knowledge.has_shown_none(name, card.suit)]
    must_pass = lacking and not view.stock_size and view.rules.joker == "none"
    trick_will_finish = not _may_go_out([name for name in others if name not in lacking], view)
    # It cannot be said who will pick up: a player who passes earlier may leave nothing for these.
    if must_pass and trick_will_finish and view.rules.pickup != "none":
        return ngettext(
            "{names} has shown that they have no {suit}, so this trick will end in a pickup.",
            "{names} have shown that they have no {suit}, so this trick will end in a pickup.",
            len(lacking), names=join(lacking), suit=suit,
        )  # fmt: skip
    if lacking:
        return ngettext(
            "{names} has shown that they have no {suit} in hand to follow with.",
            "{names} have shown that they have no {suit} in hand to follow with.",
            len(lacking), names=join(lacking), suit=suit,
        )  # fmt: skip
    if not _could_be_beaten(card, others, view):
        return _why_unbeatable(view, card)
    lengths = Counter(other.suit for other in view.hand)
    if lengths[card.suit] == max(lengths.values()) > 1:
        return _(
            "No suit of yours is longer than your {suit}. The more you hold, the fewer the others can have.",
            suit=suit,
        )
    if card.power == max(other.power for other in view.hand if other is not JOKER):
        return _("No suit card of yours is higher.")
    return _("It gets rid of a lower card while you have the choice, and keeps your higher ones.")


def _why_follow(view: View, card: Card) -> str:
    best = Trick(view.trick_events).best
    if best and card.power < best.power:
        if any(isinstance(other, Card) and other.power > card.power for other in view.legal):
            return _("It lets this trick go, and keeps a higher card for later.")
        return _("No card that you may play beats the {card}.", card=card_name(best))
    if not _could_be_beaten(card, _still_to_play(view), view):
        return _why_unbeatable(view, card)
    if best is None:
        return _("It follows suit, and is the highest so far, since the turned card does not count.")
    return _("It beats the {card}, and is the highest so far.", card=card_name(best))
