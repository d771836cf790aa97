"""A place in one of the course's activities."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tutorial.actions.activity import BadActionError
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.activities.session import ActivityFrame, replay
from tutorial.screen.screen import Screen

from .assignments import Assignment


class Place(NamedTuple):
    """The last action is kept apart from the list, so that its remark can be given in any language."""

    log: tuple[str, ...] = ()
    last: str = ""

    def after(
        self, item: Assignment, action: str, outcomes: Mapping[str, str]
    ) -> tuple["Place", Outcome | None]:
        log = frame_at(item, self, outcomes).actions()
        frame = replay(item.description, log, outcomes)
        outcome = frame.take(action)
        if action.startswith("step "):  # A step's number may change with the lesson, and its id does not.
            return Place(tuple(frame.actions())), outcome
        return Place(tuple(log), action), outcome


def frame_at(item: Assignment, place: Place, outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    frame = replay(item.description, list(place.log), outcomes)
    if place.last:
        with suppress(BadActionError):  # The lesson may have been rewritten since.
            frame.prepare(place.last)
            frame.act(place.last)
    return frame


@lru_cache(maxsize=2048)  # The desk asks for every pupil's, again and again.
def step_at(item: Assignment, place: Place) -> str:
    return frame_at(item, place).inner.step_id


def screen_of(item: Assignment, frame: ActivityFrame, audience: Audience) -> Screen:
    screen = frame.screen(audience)
    screen.title = item.title
    screen.topic += f" {item.key}"
    return screen
