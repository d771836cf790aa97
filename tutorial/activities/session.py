"""This module builds activities from their descriptions, and answers the messages that a page sends them.

The page keeps the log and each step's outcomes, and sends them with each new action. So the log identifies
the view that an action answers, and Python keeps nothing between messages.
"""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeAlias

from cangkul import Record
from tutorial.actions.activity import Activity, BadActionError
from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import GameOutline
from tutorial.course.content import HANDS
from tutorial.course.script import Script
from tutorial.lessons.file import as_data
from tutorial.lessons.lesson import Lesson, identity
from tutorial.lessons.scoring import mark_of
from tutorial.screen.protocol import Answer, Failure, Reply, State, StepResult
from tutorial.screen.render import page_view
from tutorial.words.language import use_language

from .editing import editor, printing
from .frame import ActivityFrame as ActivityFrame
from .lessons import course_map, described, family, practice, problems, rule_card
from .migrations import upgraded
from .opener import Opener
from .play import against_bots, daily, free_play
from .records import asking, first_game, shelf, walkthrough

MOST_ACTIONS = 25_000  # A message has room for the moves of the longest record, and for other actions too.
# A message may hold this much text, since a teacher's file is sent with all that the browser has stored.
MOST_CHARACTERS = 16_000_000

# This holds what makes each kind of activity from the other keywords of its description. A kind is part of a
# storage key. A host adds the teacher's kinds with `teaching.kinds.register`, since they are built on this
# module.
KINDS: dict[str, Callable[..., Activity]] = {
    "walkthrough": walkthrough.build,
    "annotated": first_game.build,
    "shelf": shelf.Shelf,
    "opener": Opener,
    "lesson": described.build,
    "course_map": course_map.CourseMap,
    "family": family.Family,
    "rule_card": rule_card.RuleCard,
    "editor": editor.build,
    "printing": printing.Printing,
    "practice": practice.Practice,
    "problems": problems.RisingProblems,
    "daily": daily.Daily,
    "play": free_play.FreePlay,
    "against_bots": against_bots.AgainstBots,
    "linked": Opener,  # This is "Open" at its second address, where it has a place of its own in the browser.
}

# A description holds an activity's `kind`, and the keywords of that kind.
Description: TypeAlias = dict[str, Any]
KEY_DIGITS = 12  # A storage key has this many hexadecimal digits of its hash.

logger = logging.getLogger("cangkul")


def build(description: Description, outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    """Return a new activity, in its frame, as it is before any action."""
    keywords = dict(description)
    make = KINDS[keywords.pop("kind")]
    return ActivityFrame(partial(make, **keywords), outcomes, storage_key(description))


def description_of(lesson: Lesson) -> Description:
    return {"kind": "lesson", "lesson": as_data(lesson)}


def handed_out(lesson: Lesson) -> Description:
    """Return the description of a lesson that a teacher has handed out, whose place and stars are kept apart."""
    return description_of(lesson) | {"handed_out": True}


def lesson_in(description: Description) -> Lesson | None:
    """Return the lesson that a description stands for, or None if it is of another kind."""
    if description["kind"] != "lesson":
        return None
    return described.lesson_of(description.get("lesson"), description.get("name", ""))


def records_in(descriptions: Iterable[Description]) -> Iterator[Description]:
    """Yield the descriptions of walkthroughs and annotated hands, with one for each hand of a shelf."""
    for description in descriptions:
        if description["kind"] == "shelf":
            yield from ({"kind": "annotated", "record": name, "seat": None} for name in HANDS)
        elif description["kind"] in ("walkthrough", "annotated"):
            yield description


def games_in(record: Record) -> list[GameOutline]:
    """Return what pupils can hand in of a record that was sent to them: a game for each seat that has questions."""
    script = Script(record)
    seats = [seat for seat in record.start.players if script.questions_for(seat)]
    return [asking.AskingHand(script, seat).game_outline for seat in seats]


def replay(description: Description, log: list[str], outcomes: Mapping[str, str] = {}) -> ActivityFrame:
    """Rebuild an activity from a stored log, stopping before the first action that is refused."""
    log, outcomes = upgraded(description, log, outcomes)
    activity = build(description, outcomes)
    for index, action in enumerate(log):
        try:
            activity.act(action)
        except BadActionError:
            return replay(description, log[:index], outcomes)
    return activity


def start_of_step(description: Description, log: Iterable[str]) -> list[str]:
    """Return the actions of a log that lead to the start of its step, for when the whole log cannot be drawn.

    The list is empty for an activity that has no steps.
    """
    verbs_to_step_start = build(description).inner.verbs_to_step_start
    return [action for action in log if action.partition(" ")[0] in verbs_to_step_start]


def _restored_state(description: Description, log: list[str], outcomes: Mapping[str, str]) -> State:
    """Return the state that a stored log leads to or, if that cannot be drawn, the start of its step."""
    try:
        return state(replay(description, log, outcomes), outcomes)
    except Exception:
        if not (start := start_of_step(description, log)):
            raise  # The page keeps the log until the learner gives it up.
        logger.exception("A place in the %s activity could not be drawn", description["kind"])
        return state(replay(description, start, outcomes), outcomes)


def state(activity: ActivityFrame, known: Mapping[str, str] = {}, audience: Audience = LEARNER) -> State:
    """Return what the page needs of an activity: its log, its view and the steps whose outcomes have changed.

    `known` holds the outcomes that the page already has.
    """
    results = {
        step: StepResult(outcomes=letters, stars=mark_of(letters).stars)
        for step, letters in activity.outcomes.items()
        if letters != known.get(step)
    }
    return State(log=activity.actions(), view=page_view(activity.screen(audience)), results=results)


def without_code(description: Description) -> Description:
    """Return a description as plain data, with None in place of each function, such as a pupil's bot."""
    plain: Description = json.loads(json.dumps(description, default=lambda _function: None))
    return plain


def storage_key(description: Description) -> str:
    """Return the key under which browsers store this activity's log. Changing it would lose the stored logs."""
    if "lesson" in description:
        lesson_id = description["lesson"]["id"]
        lesson_identity = {"handed_out": lesson_id} if description.get("handed_out") else identity(lesson_id)
        description = {"kind": description["kind"], **lesson_identity}
    # A bot counts by its name alone, so that a game goes on after the bot has been mended.
    text = json.dumps(without_code(description), sort_keys=True)
    return f"{description['kind']}-{hashlib.sha256(text.encode()).hexdigest()[:KEY_DIGITS]}"


def respond(description: Description, message: object) -> Reply:
    """Return the reply to a message that should be an `Ask`, but may be anything. This never raises."""
    if not isinstance(message, dict) or type(message.get("id")) is not int:
        return Failure(id=None, error="refused")
    message_id, log, action = message["id"], message.get("log"), message.get("action")
    outcomes = message.get("outcomes", {})
    if not (isinstance(log, list) and isinstance(outcomes, dict)):
        return Failure(id=message_id, error="refused")
    if not _are_texts_within_limits(
        [*log, *outcomes, *outcomes.values(), *([] if action is None else [action])]
    ):
        return Failure(id=message_id, error="refused")
    try:
        if action is None:
            return Answer(id=message_id, **_restored_state(description, log, outcomes))
        activity = replay(description, log, outcomes)
        activity.take(action)
        return Answer(id=message_id, **state(activity, outcomes))
    except BadActionError:
        return Failure(id=message_id, error="refused")
    except Exception:
        # If this were not caught, ipywidgets would send it to the browser with its source, and would not log it.
        logger.exception("The %s activity failed on the action %.80r", description["kind"], action)
        return Failure(id=message_id, error="failed")


def answer(text: str) -> str:
    """Call `respond` for a published page's worker, and return the reply as JSON.

    `text` is a JSON list of a language, a description and a message.
    """
    language, description, message = json.loads(text)
    with use_language(language):
        return json.dumps(respond(description, message))


def _are_texts_within_limits(values: list[object]) -> bool:
    texts = [value for value in values if isinstance(value, str)]
    return len(texts) == len(values) <= MOST_ACTIONS and sum(map(len, texts)) <= MOST_CHARACTERS
