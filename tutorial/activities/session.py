"""The one conversation between a page and Python.

The page keeps the list of actions, and sends it with each new one. So the list
names the view that an action answers, and Python keeps nothing between messages.
"""

import hashlib
import json
import logging
from functools import partial
from importlib import import_module

from .base import Activity, BadActionError
from .screen import Json
from .stage import Stage
from .view import view_json

MOST_ACTIONS = 25_000
MOST_TEXT = 8_000_000  # The editor's list may hold four records of the largest size, and an upload more.

# Each module has `build(**description)`, and is imported only when a page needs it.
KINDS = (
    "walkthrough",
    "annotated",
    "lesson",
    "shelf",
    "course_map",
    "family",
    "editor",
    "opener",
    "printing",
    "play",
)

logger = logging.getLogger("cangkul")


def build(description: Json) -> Stage:
    """A new activity, from its kind and the keywords of that kind."""
    keywords = dict(description)
    kind = KINDS[KINDS.index(keywords.pop("kind"))]
    return Stage(partial(import_module(f"{__package__}.{kind}").build, **keywords))


def replay(description: Json, log: list[str]) -> Stage:
    """Rebuild an activity from as much of a stored list as still makes sense."""
    activity = build(description)
    for done, action in enumerate(log):
        try:
            activity.act(action)
        except BadActionError:
            return replay(description, log[:done])
    return activity


def state(activity: Activity) -> Json:
    return {"log": activity.actions(), "view": view_json(activity.screen())}


def storage_key(description: Json) -> str:
    """Where browsers keep this activity's actions. A change here would lose them."""
    text = json.dumps(description, sort_keys=True)
    return f"{description['kind']}-{hashlib.sha256(text.encode()).hexdigest()[:12]}"


def respond(description: Json, message: object) -> Json:
    """Answer `{id, log, action}` with `{id, log, view}`, or with `{id, error}`. Never raises."""
    if not isinstance(message, dict) or type(message.get("id")) is not int:
        return {"id": None, "error": "refused"}
    reply, log, action = {"id": message["id"]}, message.get("log"), message.get("action")
    if not (isinstance(log, list) and _is_sound(log if action is None else [*log, action])):
        return reply | {"error": "refused"}
    try:
        activity = replay(description, log)
        if action is not None:
            activity.prepare(action)
            activity.act(action)
        return reply | state(activity)
    except BadActionError:
        return reply | {"error": "refused"}
    except Exception:
        # Left alone, ipywidgets would send this to the browser, source and all, and to no log.
        logger.exception("The %s activity failed on the action %.80r", description["kind"], action)
        return reply | {"error": "failed"}


def _is_sound(actions: list[object]) -> bool:
    texts = [action for action in actions if isinstance(action, str)]
    return len(texts) == len(actions) <= MOST_ACTIONS and sum(map(len, texts)) <= MOST_TEXT
