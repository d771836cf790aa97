"""The one place where a list of actions that a release stored is brought up to date, before anything reads it.

Up to 0.2.0 a lesson's list also held its slips and a check's first tries. Those are outcomes now.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from tutorial.actions.outcomes import LETTERS
from tutorial.course.content import FIRST_GAMES, FIRST_HAND
from tutorial.lessons.scoring import FULL_STARS, UNKNOWN

_TALLIES = ("slips ", "slipped ", "right ", "missed ")


class _Tallies(NamedTuple):
    rest: list[str]  # The other actions.
    letters: dict[str, str]  # By step.
    first_tries: set[str]  # The steps whose first try the list kept.


def upgraded(
    description: Mapping[str, Any], log: list[str], outcomes: Mapping[str, str]
) -> tuple[list[str], dict[str, str]]:
    """The list, and the outcomes, as today's activities take them."""
    kind, found = description["kind"], dict(outcomes)
    if kind == "lesson":
        return _lesson(log, found), found
    if kind == "practice":
        rest, letters, _first_tries = _tallies(log)
        return [*rest, *(f"tried {step} {each}" for step, each in letters.items())], found
    if kind == "annotated" and description["record"] == FIRST_HAND and not description.get("seat"):
        return _first_game(log), found
    return log, found


def _former(log: list[str]) -> list[str] | None:
    """The game to go back to, which a list holds as its first action."""
    try:
        former = json.loads(log[0].removeprefix("former ")) if log and log[0].startswith("former ") else None
    except (ValueError, RecursionError):
        return None
    return former if isinstance(former, list) and all(isinstance(action, str) for action in former) else None


def _first_game(log: list[str]) -> list[str]:
    """The first release had only the full deal, and stored its bare moves."""
    if former := _former(log):
        return [f"former {json.dumps(_first_game(former), ensure_ascii=False)}", *_first_game(log[1:])]
    return ["full", *log] if log and not FIRST_GAMES.keys() & set(log) else log


def _tallies(log: list[str]) -> _Tallies:
    rest, slips, firsts, here = [], {}, {}, ""
    for action in log:
        if not action.startswith(_TALLIES):
            rest.append(action)
            here = action.removeprefix("goto ") if action.startswith("goto ") else here
            continue
        match action.split():
            case "slips", count:
                slips[here] = count
            case "slipped", step, count:
                slips[step] = count
            case first, step:
                firsts[step] = first
    letters = {
        step: LETTERS["slip"] * (1 if count == "1" else FULL_STARS - 1) for step, count in slips.items()
    }
    for step, first in firsts.items():
        letters[step] = LETTERS["right"] if first == "right" else letters.get(step, LETTERS["slip"])
    return _Tallies(rest, letters, set(firsts))


def _lesson(log: list[str], outcomes: dict[str, str]) -> list[str]:
    """It adds to `outcomes`. A check that was begun again has its earlier run as its former game."""
    former = _former(log)
    now, earlier = _tallies(log[1:] if former else log), _tallies(former or [])
    for step in {*earlier.letters, *now.letters}:
        letters, known = earlier.letters.get(step, "") + now.letters.get(step, ""), outcomes.get(step, "")
        if not known:
            outcomes[step] = letters
        elif known.startswith(UNKNOWN) and len(known) == 2 and step in now.first_tries | earlier.first_tries:
            outcomes[step] = letters + known[1:]  # Only its stars were known.
    if not former:
        return now.rest
    since = {step: len(letters) for step, letters in earlier.letters.items()}
    run = [f"since {json.dumps(since)}"] if since else []
    return [f"former {json.dumps(earlier.rest, ensure_ascii=False)}", *run, *now.rest]
