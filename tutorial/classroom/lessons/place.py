"""This module keeps track of where a pupil or the board is in an assignment, and replays it to there."""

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
    """A place is the actions that lead to one point in an assignment.

    The last action is kept apart from the log, so that its remark can be given again in any language.
    """

    log: tuple[str, ...] = ()
    last: str = ""

    def after(
        self, item: Assignment, action: str, outcomes: Mapping[str, str]
    ) -> tuple["Place", Outcome | None]:
        """Return the place to which an action leads from here, and the action's outcome if it has one."""
        log = settled(item, self).log
        frame = replay(item.description, list(log), outcomes)
        # Two kinds of action go straight into the log, since they could mean something else if replayed later:
        # a step's number changes when the lesson is edited, and a new run depends on the outcomes so far.
        is_settled_now = action.startswith("step ") or frame.inner.would_discard(action)
        outcome = frame.take(action)
        next_place = Place(tuple(frame.actions())) if is_settled_now else Place(log, action)
        return next_place, outcome


def frame_at(item: Assignment, place: Place, outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    """Replay an assignment up to a place, and return the activity as it stands there."""
    frame = replay(item.description, list(place.log), outcomes)
    if place.last:
        with suppress(BadActionError):  # The lesson may have been rewritten since.
            frame.prepare(place.last)
            frame.act(place.last)
    return frame


class Settled(NamedTuple):
    """A `Settled` describes a place once its last action has been taken into the log."""

    log: tuple[str, ...]  # The log that rebuilds the place, last action included.
    step_id: str
    is_at_end: bool


# A class is in the same few places, and the desk asks for each pupil's again and again.
@lru_cache(maxsize=2048)
def settled(item: Assignment, place: Place) -> Settled:
    """Return a place's whole log, the id of its step, and whether it is at the assignment's end."""
    frame = frame_at(item, place)
    return Settled(tuple(frame.actions()), frame.inner.step_id, frame.is_at_end)


def step_at(item: Assignment, place: Place) -> str:
    """Return the id of the step that a place is in."""
    return settled(item, place).step_id


@lru_cache(maxsize=512)
def start_of(item: Assignment, place: Place) -> Place:
    """Return the place at the start of the step that this place is in."""
    log = (*place.log, place.last)
    with suppress(Exception):  # A place that cannot be replayed must still have a start.
        log = settled(item, place).log
    return Place(tuple(start_of_step(item.description, log)))


def screen_of(item: Assignment, frame: ActivityFrame, audience: Audience) -> Screen:
    """Return a frame's screen, with the assignment's title, and with its key added to the topic."""
    screen = frame.screen(audience)
    screen.title = item.title
    screen.topic += f" {item.key}"
    return screen
