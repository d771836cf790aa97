"""Says why a move is good, in words that are true of what its player knows."""

from collections import Counter

from cangkul import Action, Card, Move, Take, View
from cangkul.cards import JOKER, beats
from cangkul.events import Trick
from cangkul.strategy.habits import others

from .evidence import Reason, where_higher_cards_went, where_lack_showed
from .language import _, join, ngettext
from .names import card_name, suit_name


def reason(view: View, move: Move) -> Reason:
    """Return a reason in favour of a legal move, for the player whose view this is."""
    if plain := _plain_reason(view, move):
        return Reason(plain)
    assert isinstance(move, Card)  # Every other kind of move has a plain reason.
    return _why_follow(view, move) if view.trick else _why_lead(view, move)


def _plain_reason(view: View, move: Move) -> str:
    """Return a sentence in favour of a move that is forced or is not a suit card, or else ""."""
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
    return _why_joker(view) if move is JOKER else ""


def could_be_beaten(view: View, card: Card) -> bool:
    """Return whether a player who has still to play might hold, or might dig up, a card that beats this one."""
    hidden = [other for other in view.unseen if beats(other, card)]
    return any(
        any(beats(other, card) for other in view.known(name))
        or any(view.stock_size or not view.knowledge.lacks(name, other.suit) for other in hidden)
        for name in _still_to_play(view)
    )


def _still_to_play(view: View) -> list[str]:
    done = {event.player for event in view.trick_events}
    return [name for name in others(view) if name not in done]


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


def _why_unbeatable(view: View, card: Card) -> Reason:
    if _may_be_last_trick(view):
        words = _("Nobody can beat the {card}.", card=card_name(card))
    elif view.trick:
        words = _("Nobody can beat the {card} now, so it gets you the lead.", card=card_name(card))
    else:
        words = _("Nobody can beat the {card}, so it keeps the lead with you.", card=card_name(card))
    return Reason(words, where_higher_cards_went(view, card) if _still_to_play(view) else None)


def _why_lead(view: View, card: Card) -> Reason:
    lacking = [name for name in _still_to_play(view) if view.knowledge.has_shown_none(name, card.suit)]
    if lacking:
        return _why_lead_what_they_lack(view, card, lacking)
    if not could_be_beaten(view, card):
        return _why_unbeatable(view, card)
    lengths = Counter(other.suit for other in view.hand)
    if lengths[card.suit] == max(lengths.values()) > 1:
        words = _(
            "No suit of yours is longer than your {suit}. The more you hold, the fewer the others can have.",
            suit=suit_name(card.suit),
        )
    elif card.power == max(other.power for other in view.hand if other is not JOKER):
        words = _("No suit card of yours is higher.")
    elif card.power == min(other.power for other in view.hand):
        words = _("It gets rid of a lower card while you have the choice, and keeps your higher ones.")
    else:
        words = _("No simple rule speaks for it, but it did well in the deals that the coach tried.")
    return Reason(words)


def _why_lead_what_they_lack(view: View, card: Card, lacking: list[str]) -> Reason:
    """Return the reason to lead a suit that these players lack. It names those whom its trick shows to lack it."""
    suit, evidence = suit_name(card.suit), where_lack_showed(view, lacking, card.suit)
    if not evidence:
        return Reason(lack_by_counting(lacking[0], card.suit))
    names = evidence.players
    must_pass = not view.stock_size and view.rules.joker == "none"
    trick_will_finish = not _may_go_out([name for name in _still_to_play(view) if name not in lacking], view)
    # It cannot be said who will pick up: a player who passes earlier may leave nothing for these.
    if must_pass and trick_will_finish and view.rules.pickup != "none":
        words = ngettext(
            "{names} has shown that they have no {suit}, so this trick will end in a pickup.",
            "{names} have shown that they have no {suit}, so this trick will end in a pickup.",
            len(names), names=join(names), suit=suit,
        )  # fmt: skip
    else:
        words = ngettext(
            "{names} has shown that they have no {suit} in hand to follow with.",
            "{names} have shown that they have no {suit} in hand to follow with.",
            len(names), names=join(names), suit=suit,
        )  # fmt: skip
    return Reason(words, evidence)


def lack_by_counting(name: str, suit: str) -> str:
    """Return a sentence on a player's lack of a suit, for when no single trick shows it."""
    return _("From the cards that you have seen, {name} can have no {suit}.", name=name, suit=suit_name(suit))


def _why_follow(view: View, card: Card) -> Reason:
    best = Trick(view.trick_events).best
    if best and card.power < best.power:
        if any(isinstance(other, Card) and other.power > card.power for other in view.legal):
            return Reason(_("It lets this trick go, and keeps a higher card for later."))
        return Reason(_("No card that you may play beats the {card}.", card=card_name(best)))
    if not could_be_beaten(view, card):
        return _why_unbeatable(view, card)
    if best is None:
        return Reason(_("It follows suit, and is the highest so far, since the turned card does not count."))
    return Reason(_("It beats the {card}, and is the highest so far.", card=card_name(best)))
