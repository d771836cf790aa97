"""A place in one of the course's activities."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tutorial.actions.activity import BadActionError
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.activities.session import ActivityFrame, replay, start_of_step
from tutorial.screen.screen import Screen

from .assignments import Assignment


class Place(NamedTuple):
    """The last action is kept apart from the list, so that its remark can be given in any language."""

    log: tuple[str, ...] = ()
    last: str = ""

    def after(
        self, item: Assignment, action: str, outcomes: Mapping[str, str]
    ) -> tuple["Place", Outcome | None]:
        log = settled(item, self).log
        frame = replay(item.description, list(log), outcomes)
        # These could mean something else later: a step's number changes with the lesson, and a new run goes by the outcomes.
        is_settled_now = action.startswith("step ") or frame.inner.would_discard(action)
        outcome = frame.take(action)
        return Place(tuple(frame.actions())) if is_settled_now else Place(log, action), outcome


def frame_at(item: Assignment, place: Place, outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    frame = replay(item.description, list(place.log), outcomes)
    if place.last:
        with suppress(BadActionError):  # The lesson may have been rewritten since.
            frame.prepare(place.last)
            frame.act(place.last)
    return frame


class Settled(NamedTuple):
    log: tuple[str, ...]  # With the last action in it.
    step_id: str
    is_at_end: bool


@lru_cache(
    maxsize=2048
)  # A class is in the same few places, and the desk asks for each pupil's again and again.
def settled(item: Assignment, place: Place) -> Settled:
    frame = frame_at(item, place)
    return Settled(tuple(frame.actions()), frame.inner.step_id, frame.is_at_end)


def step_at(item: Assignment, place: Place) -> str:
    return settled(item, place).step_id


@lru_cache(maxsize=512)
def start_of(item: Assignment, place: Place) -> Place:
    """The start of its step."""
    log = (*place.log, place.last)
    with suppress(Exception):  # One that cannot be replayed must have a start all the same.
        log = settled(item, place).log
    return Place(tuple(start_of_step(item.description, log)))


def screen_of(item: Assignment, frame: ActivityFrame, audience: Audience) -> Screen:
    screen = frame.screen(audience)
    screen.title = item.title
    screen.topic += f" {item.key}"
    return screen
