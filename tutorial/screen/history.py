"""This module shows the tricks so far, and what is known of each player's hand.

All of it is made from one seat's `View`, so it cannot show a card that the seat has not seen.
"""

from cangkul import Event, View
from cangkul.cards import JOKER, SUIT_SIGNS
from cangkul.events import MOVED, PICKED_UP, Trick, players_of
from cangkul.strategy.habits import others
from tutorial.words.evidence import Evidence
from tutorial.words.language import _, cached_by_language
from tutorial.words.names import card_count, suit_name

from .felt import plain_card
from .protocol import HistoryView, KnownHand, PastTrick, PastTurn
from .screen import Scene

# A game seldom has half as many tricks. The limit keeps each view of a game that goes round in circles small.
MOST_TRICKS = 60


def history_of(scene: Scene) -> HistoryView:
    """Return the history as the scene's own player knows it or, if her hand is covered, as an onlooker does.

    Her own cards help to show what the others lack, so her view would give a covered hand away.
    """
    return history_view(scene.game.view(scene.you if scene.you in scene.shown else None))


def history_view(view: View) -> HistoryView:
    """Return the tricks so far, newest first, and what a seat knows of each other player who holds cards."""
    tricks = list(enumerate(view.tricks, 1))
    is_cut = len(tricks) > MOST_TRICKS
    return HistoryView(
        words={"title": _("Tricks so far"), "known": _("What you know"), "shut": _("Close")},
        hands=[_known_hand(view, name) for name in others(view)],
        tricks=[
            _past_trick(number, tuple(trick.events), view.seat)
            for number, trick in tricks[::-1][:MOST_TRICKS]
        ],
        note=_("The earlier tricks are not shown.") if is_cut else "",
    )


def evidence_view(evidence: Evidence) -> PastTrick:
    """Return the trick on which a reason rests, with the turns that bear the reason out marked."""
    trick = evidence.trick
    turns = [_past_turn(trick, name, evidence.you) for name in _movers(trick)]
    for name, turn in zip(_movers(trick), turns, strict=True):
        turn["isProof"] = name in evidence.players
        # Whoever picked up this trick got cards of its suit, and can lack that suit only by having played them.
        if turn["isProof"] and name in trick.takers and JOKER not in trick.cards:
            turn["notes"].append(_("played since"))
    return PastTrick(label=_("Trick {number}", number=evidence.number), turns=turns)


def _known_hand(view: View, name: str) -> KnownHand:
    lacked, cards = view.lacks(name), view.known(name)
    lacks = [
        " ".join([SUIT_SIGNS.get(suit, ""), _("No {suit}", suit=suit_name(suit))]).strip()
        for suit in view.rules.pack.suits.values()
        if suit in lacked
    ]
    note = _("Picked up, and still holds:") if cards else "" if lacks else _("Nothing yet")
    return KnownHand(
        name=name,
        size=card_count(view.hand_sizes[name]),
        lacks=lacks,
        note=note,
        cards=[*map(plain_card, cards)],
    )


# This is cached because every view of a game has all of its earlier tricks.
@cached_by_language(512)
def _past_trick(number: int, events: tuple[Event, ...], you: str | None) -> PastTrick:
    trick = Trick(events)
    turns = [_past_turn(trick, name, you) for name in _movers(trick)]
    if trick.turned:
        turned = PastTurn(
            label=_("Turned"), card=plain_card(trick.turned), word="", notes=[], share=[], isHighest=False
        )
        turns.insert(0, turned)
    return PastTrick(label=_("Trick {number}", number=number), turns=turns)


def _movers(trick: Trick) -> list[str]:
    """Return the players who have moved in a trick, in the order of their turns."""
    return list(dict.fromkeys(players_of(trick.events, *MOVED)))


def _past_turn(trick: Trick, name: str, you: str | None) -> PastTurn:
    card = trick.plays.get(name)
    own_events = [event for event in trick.events if event.player == name]
    toppled = sum(event.size for event in own_events if event.kind == "toppled")
    picked_up = [card for event in own_events if event.kind in PICKED_UP for card in event.cards]
    notes = [_("led")] if any(event.kind == "led" for event in own_events) else []
    if dug := trick.dug_by(name):
        notes.append(_("dug {number}", number=dug))
    if toppled:
        notes.append(_("toppled {number}", number=toppled))
    if name == trick.winner:
        notes.append(_("highest"))
    if picked_up:
        notes.append(_("picked up {number}", number=len(picked_up)))
    return PastTurn(
        label=_("You") if name == you else name,
        card=plain_card(card) if card else None,
        word=_("passed") if name in trick.passed else "",
        notes=notes,
        share=[*map(plain_card, picked_up)] if len(picked_up) < len(trick.cards) else [],
        isHighest=name == trick.winner,
    )
