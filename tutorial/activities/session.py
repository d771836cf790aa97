"""The one door to the activities, and the one conversation between a page and Python.

The page keeps the list of actions and each step's outcomes, and sends them with each new action. So the list
names the view that an action answers, and Python keeps nothing between messages.
"""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeAlias

from tutorial.actions.activity import Activity, BadActionError
from tutorial.actions.audience import LEARNER, Audience
from tutorial.course.content import HANDS
from tutorial.lessons.file import as_data
from tutorial.lessons.lesson import Lesson, identity
from tutorial.lessons.scoring import mark_of
from tutorial.screen.protocol import Answer, Failure, Reply, State, StepResult
from tutorial.screen.render import page_view
from tutorial.words.language import use_language

from .editing import editor, printing
from .frame import ActivityFrame as ActivityFrame
from .lessons import course_map, described, family, practice
from .migrations import upgraded
from .opener import Opener
from .play import daily, free_play
from .records import first_game, shelf, walkthrough

MOST_ACTIONS = 25_000  # The moves of the longest record, and room for the rest.
MOST_TEXT = 16_000_000  # Characters. A teacher's file is opened beside all that the browser has stored.

# What makes each kind of activity from the rest of its description. A kind is part of a storage key.
# A host adds the teacher's kinds, with `teaching.kinds.register`, since they are built on this module.
KINDS: dict[str, Callable[..., Activity]] = {
    "walkthrough": walkthrough.build,
    "annotated": first_game.build,
    "shelf": shelf.Shelf,
    "opener": Opener,
    "lesson": described.build,
    "course_map": course_map.CourseMap,
    "family": family.Family,
    "editor": editor.build,
    "printing": printing.Printing,
    "practice": practice.Practice,
    "daily": daily.Daily,
    "play": free_play.FreePlay,
    "linked": Opener,  # At its second address, where it has a place of its own in the browser.
}

Description: TypeAlias = dict[str, Any]  # An activity's `kind`, and the keywords of that kind.
KEY_DIGITS = 12

logger = logging.getLogger("cangkul")


def build(description: Description, outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    keywords = dict(description)
    make = KINDS[keywords.pop("kind")]
    return ActivityFrame(partial(make, **keywords), outcomes)


def description_of(lesson: Lesson) -> Description:
    return {"kind": "lesson", "lesson": as_data(lesson)}


def handed_out(lesson: Lesson) -> Description:
    return description_of(lesson) | {"handed_out": True}


def lesson_in(description: Description) -> Lesson | None:
    if description["kind"] != "lesson":
        return None
    return described.lesson_of(description.get("lesson"), description.get("name", ""))


def records_in(descriptions: Iterable[Description]) -> Iterator[Description]:
    """The walkthroughs and the annotated hands among these, with each hand of a shelf by itself."""
    for description in descriptions:
        if description["kind"] == "shelf":
            yield from ({"kind": "annotated", "record": name, "seat": None} for name in HANDS)
        elif description["kind"] in ("walkthrough", "annotated"):
            yield description


def replay(description: Description, log: list[str], outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    """Rebuild an activity from as much of a stored list as still makes sense."""
    log, outcomes = upgraded(description, log, outcomes)
    activity = build(description, outcomes)
    for done, action in enumerate(log):
        try:
            activity.act(action)
        except BadActionError:
            return replay(description, log[:done], outcomes)
    return activity


def start_of_step(description: Description, log: Iterable[str]) -> list[str]:
    """What is kept of a list that cannot be drawn. Empty for an activity that has no steps."""
    verbs_to_step_start = build(description).inner.verbs_to_step_start
    return [action for action in log if action.partition(" ")[0] in verbs_to_step_start]


def _restored(description: Description, log: list[str], outcomes: Mapping[str, str]) -> State:
    try:
        return state(replay(description, log, outcomes), outcomes)
    except Exception:
        if not (start := start_of_step(description, log)):
            raise  # The page keeps the list until the learner gives it up.
        logger.exception("A place in the %s activity could not be drawn", description["kind"])
        return state(replay(description, start, outcomes), outcomes)


def state(activity: ActivityFrame, known: Mapping[str, str] = {}, audience: Audience = LEARNER) -> State:
    """`known` has the outcomes that the page has already."""
    results = {
        step: StepResult(outcomes=letters, stars=mark_of(letters).stars)
        for step, letters in activity.outcomes.items()
        if letters != known.get(step)
    }
    return State(log=activity.actions(), view=page_view(activity.screen(audience)), results=results)


def storage_key(description: Description) -> str:
    """Where browsers keep this activity's actions. A change here would lose them."""
    if "lesson" in description:
        own = description["lesson"]["id"]
        apart = {"handed_out": own} if description.get("handed_out") else identity(own)
        description = {"kind": description["kind"], **apart}
    text = json.dumps(description, sort_keys=True)
    return f"{description['kind']}-{hashlib.sha256(text.encode()).hexdigest()[:KEY_DIGITS]}"


def respond(description: Description, message: object) -> Reply:
    """Answer what should be an `Ask`, but may be anything. Never raises."""
    if not isinstance(message, dict) or type(message.get("id")) is not int:
        return Failure(id=None, error="refused")
    number, log, action = message["id"], message.get("log"), message.get("action")
    outcomes = message.get("outcomes", {})
    if not (isinstance(log, list) and isinstance(outcomes, dict)):
        return Failure(id=number, error="refused")
    if not _is_sound([*log, *outcomes, *outcomes.values(), *([] if action is None else [action])]):
        return Failure(id=number, error="refused")
    try:
        if action is None:
            return Answer(id=number, **_restored(description, log, outcomes))
        activity = replay(description, log, outcomes)
        activity.take(action)
        return Answer(id=number, **state(activity, outcomes))
    except BadActionError:
        return Failure(id=number, error="refused")
    except Exception:
        # Left alone, ipywidgets would send this to the browser, source and all, and to no log.
        logger.exception("The %s activity failed on the action %.80r", description["kind"], action)
        return Failure(id=number, error="failed")


def answer(text: str) -> str:
    """`respond`, for a published page's worker: JSON of a language, a description and a message."""
    language, description, message = json.loads(text)
    with use_language(language):
        return json.dumps(respond(description, message))


def _is_sound(actions: list[object]) -> bool:
    texts = [action for action in actions if isinstance(action, str)]
    return len(texts) == len(actions) <= MOST_ACTIONS and sum(map(len, texts)) <= MOST_TEXT
