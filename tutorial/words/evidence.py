"""Finds the earlier trick on which a reason rests, so that a page can show that trick beside the reason."""

from collections.abc import Sequence
from typing import NamedTuple

from cangkul import Card, View
from cangkul.cards import beats
from cangkul.events import Trick
from cangkul.knowledge import shows_a_lack


class Evidence(NamedTuple):
    """This is an earlier trick, with the players whose turns in it bear a reason out."""

    number: int  # The first trick of a game has the number 1.
    trick: Trick
    players: tuple[str, ...]
    you: str | None  # This is the player to whom the reason is given.


class Reason(NamedTuple):
    """A reason is a sentence or two of advice, with the earlier trick that it rests on if there is one."""

    text: str
    evidence: Evidence | None = None


def where_lack_showed(view: View, names: Sequence[str], suit: str) -> Evidence | None:
    """Return the latest trick in which one of these players, who all lack a suit, showed that.

    It is the trick of the player with the fewest cards, and it names any others who showed the same in it.
    Return None if the lack is known only from the cards that have been seen.
    """
    tricks = list(enumerate(view.tricks, 1))
    have_shown = [name for name in names if view.knowledge.has_shown_none(name, suit)]
    for name in sorted(have_shown, key=lambda name: view.hand_sizes[name]):
        for number, trick in reversed(tricks):
            lacked = {
                event.player
                for event in trick.events
                if event.suit == suit and shows_a_lack(event, view.rules)
            }
            if name in lacked:
                return Evidence(
                    number, trick, tuple(each for each in have_shown if each in lacked), view.seat
                )
    return None


def where_higher_cards_went(view: View, card: Card) -> Evidence | None:
    """Return the trick with which the cards that beat this one were set aside, if there is just one such trick."""
    found = []
    for number, trick in enumerate(view.tricks, 1):
        if any(event.kind == "set-aside" for event in trick.events):
            players = tuple(name for name, other in trick.plays.items() if beats(other, card))
            found += [Evidence(number, trick, players, view.seat)] if players else []
    return found[0] if len(found) == 1 else None
