"""How much of a move is explained. A rule that has been given once is not given again."""

from typing import Literal, NamedTuple, TypeAlias

from cangkul import Event, Game
from cangkul.cards import JOKER
from cangkul.events import PLAYED, Trick

# Every rule each time; each rule the first time that it comes up in a game; or none.
Detail: TypeAlias = Literal["full", "once", "brief"]


class _Point(NamedTuple):
    """Two events that agree in these show the same rule."""

    kind: str
    with_joker: bool
    after_a_dig: bool
    is_highest: bool
    after_a_pass: bool


def explained(game: Game, detail: Detail) -> list[Event]:
    """The events whose rule is to be given in full."""
    if detail != "once":
        return game.events() if detail == "full" else []
    first_times: dict[_Point, Event] = {}
    for trick in Trick.every(game.events()):
        for count, event in enumerate(trick.events):
            first_times.setdefault(_point(event, Trick(trick.events[: count + 1])), event)
    return list(first_times.values())


def _point(event: Event, so_far: Trick) -> _Point:
    played = event.kind in PLAYED
    return _Point(
        kind=event.kind,
        with_joker=played and JOKER in so_far.cards[-2:],
        after_a_dig=played and len(so_far.events) > 1 and so_far.events[-2].kind == "dug",
        is_highest=played and event.cards[0] is so_far.best,
        after_a_pass=event.kind == "set-aside" and bool(so_far.passers),
    )
