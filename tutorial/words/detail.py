"""Decides how much of a move is explained, so that a rule need not be given twice."""

from typing import Literal, NamedTuple, TypeAlias

from cangkul import Event, Game
from cangkul.cards import JOKER
from cangkul.events import PLAYED, Trick

# "full" gives every rule each time, "once" gives each the first time in a game, and "brief" gives none.
Detail: TypeAlias = Literal["full", "once", "brief"]


class _RuleShown(NamedTuple):
    """This identifies the rule that an event shows. Events that agree in these fields show the same one."""

    kind: str
    with_joker: bool
    after_a_dig: bool
    is_highest: bool
    after_a_pass: bool


def explained(game: Game, detail: Detail) -> list[Event]:
    """Return the events whose rule is to be given in full."""
    if detail != "once":
        return game.events() if detail == "full" else []
    first_times: dict[_RuleShown, Event] = {}
    for trick in Trick.every(game.events()):
        for index, event in enumerate(trick.events):
            first_times.setdefault(_rule_shown(event, Trick(trick.events[: index + 1])), event)
    return list(first_times.values())


def _rule_shown(event: Event, so_far: Trick) -> _RuleShown:
    played = event.kind in PLAYED
    return _RuleShown(
        kind=event.kind,
        with_joker=played and JOKER in so_far.cards[-2:],
        after_a_dig=played and len(so_far.events) > 1 and so_far.events[-2].kind == "dug",
        is_highest=played and event.cards[0] is so_far.best,
        after_a_pass=event.kind == "set-aside" and bool(so_far.passed),
    )
