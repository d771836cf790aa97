"""This module brings a log that an earlier release stored up to date, before anything else reads it.

Up to 0.2.0, a lesson's log also held its slips and a check's first tries, in actions that are called tallies
here. They are turned into outcomes.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from tutorial.actions.outcomes import LETTERS
from tutorial.course.content import FIRST_GAMES, FIRST_HAND
from tutorial.lessons.scoring import FULL_STARS, UNKNOWN

_TALLY_PREFIXES = ("slips ", "slipped ", "right ", "missed ")


class _Tallies(NamedTuple):
    """This is an old log, split into its tallies and its other actions."""

    other_actions: list[str]  # These are the actions that are not tallies.
    letters: dict[str, str]  # This holds the tallies as the letters of outcomes, by the step's id.
    first_tries: set[str]  # These are the steps whose first try the log kept.


def upgraded(
    description: Mapping[str, Any], log: list[str], outcomes: Mapping[str, str]
) -> tuple[list[str], dict[str, str]]:
    """Return a log and its outcomes in the form that the activities take. The arguments are not changed."""
    kind, new_outcomes = description["kind"], dict(outcomes)
    if kind == "lesson":
        return _upgraded_lesson(log, new_outcomes), new_outcomes
    if kind == "practice":
        other_actions, letters, _first_tries = _split_tallies(log)
        return [
            *other_actions,
            *(f"tried {step} {step_letters}" for step, step_letters in letters.items()),
        ], new_outcomes
    if kind == "annotated" and description["record"] == FIRST_HAND and not description.get("seat"):
        return _upgraded_first_game(log), new_outcomes
    return log, new_outcomes


def _former_log(log: list[str]) -> list[str] | None:
    """Return the log of the game to go back to, which a log holds in its first action, or None."""
    try:
        former = json.loads(log[0].removeprefix("former ")) if log and log[0].startswith("former ") else None
    except (ValueError, RecursionError):
        return None
    return former if isinstance(former, list) and all(isinstance(action, str) for action in former) else None


def _upgraded_first_game(log: list[str]) -> list[str]:
    """Return the first game's log, with "full" put before it if it names no deal.

    The first release had only the full deal, and stored nothing but its moves.
    """
    if former := _former_log(log):
        return [
            f"former {json.dumps(_upgraded_first_game(former), ensure_ascii=False)}",
            *_upgraded_first_game(log[1:]),
        ]
    return ["full", *log] if log and not FIRST_GAMES.keys() & set(log) else log


def _split_tallies(log: list[str]) -> _Tallies:
    """Take the tallies out of a log, and turn them into the letters of outcomes."""
    other_actions, slips, first_tries, current_step = [], {}, {}, ""
    for action in log:
        if not action.startswith(_TALLY_PREFIXES):
            other_actions.append(action)
            current_step = action.removeprefix("goto ") if action.startswith("goto ") else current_step
            continue
        match action.split():
            case "slips", count:
                slips[current_step] = count
            case "slipped", step, count:
                slips[step] = count
            case first_try, step:
                first_tries[step] = first_try
    letters = {
        step: LETTERS["slip"] * (1 if count == "1" else FULL_STARS - 1) for step, count in slips.items()
    }
    for step, first_try in first_tries.items():
        letters[step] = LETTERS["right"] if first_try == "right" else letters.get(step, LETTERS["slip"])
    return _Tallies(other_actions, letters, set(first_tries))


def _upgraded_lesson(log: list[str], outcomes: dict[str, str]) -> list[str]:
    """Return a lesson's log without its tallies, and add those to `outcomes`.

    A check that was begun again has its earlier run as its former game.
    """
    former = _former_log(log)
    current, earlier = _split_tallies(log[1:] if former else log), _split_tallies(former or [])
    for step in {*earlier.letters, *current.letters}:
        letters, known = earlier.letters.get(step, "") + current.letters.get(step, ""), outcomes.get(step, "")
        if not known:
            outcomes[step] = letters
        elif (
            known.startswith(UNKNOWN)
            and len(known) == 2
            and step in current.first_tries | earlier.first_tries
        ):
            outcomes[step] = letters + known[1:]  # Only its stars were known.
    if not former:
        return current.other_actions
    since = {step: len(letters) for step, letters in earlier.letters.items()}
    since_action = [f"since {json.dumps(since)}"] if since else []
    return [
        f"former {json.dumps(earlier.other_actions, ensure_ascii=False)}",
        *since_action,
        *current.other_actions,
    ]
