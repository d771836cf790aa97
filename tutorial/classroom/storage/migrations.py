"""This module upgrades a class's file from an earlier release, before anything else reads it."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from tutorial.actions.outcomes import LETTERS
from tutorial.results.dates import day_of

_Parts: TypeAlias = dict[tuple[int, str], Any]  # Each part's parsed JSON, by class number and part name.


def _outcomes(first: str, slips: int, stars: int) -> str:
    """Return outcomes from which the scoring makes this mark of version 1, which counted a hint as a slip."""
    if first == "seen":
        return LETTERS["seen"]
    if first == "right":
        return LETTERS["right"]
    return LETTERS["slip"] * max(slips, 1) + (str(stars) if stars else "")


def _to_version_2(parts: _Parts) -> None:
    """Turn each pupil's marks into outcomes, and give each poll an empty `as_written`."""
    for (_number, name), part in parts.items():
        if name.startswith("pupil "):
            part["outcomes"] = {
                item: {step: _outcomes(*mark) for step, mark in marks.items()}
                for item, marks in part.pop("marks").items()
            }
        elif name.startswith("poll "):
            part["as_written"] = []


def _to_version_3(parts: _Parts) -> None:
    """Turn each class into one meeting, to which all its pupils came.

    The live class's meeting is dated to the day of its last use, so it goes on only on that day.
    """
    last_used: dict[int, float] = {}
    for (number, name), part in list(parts.items()):
        if name == "plan":
            parts[number, "about"] = {"given_name": "", "started": part["started"], "met": part["started"]}
        elif name.startswith("pupil "):
            work = {key: part.pop(key) for key in ("outcomes", "finished", "votes", "games", "wins")}
            part["work"] = {"when": parts[number, "plan"]["started"], **work}
            part["came"], part["present"] = True, bool(part["device"]) and not part["removed"]
        times = [part.get(key, 0) for key in ("started", "since", "active")]
        last_used[number] = max(last_used.get(number, 0), *times)
    if settings := parts.get((0, "settings")):
        settings["day"] = day_of(last_used[settings["live"]])


def _add_senders(pupil: dict[str, Any], past: list[dict[str, Any]], merges: list[Any]) -> list[str]:
    """Give a stored pupil a sender for each learner's id that she has handed in with, and return them."""
    others = [merge[3] for merge in merges]  # A stored `Merge` is a list, with `other` at index 3.
    senders = [sender for other in others for sender in _add_senders(other, other["past"], other["merges"])]
    learners = {work.get("handed_in", "") for work in past} - {"", *(sender.split()[0] for sender in senders)}
    name = next(iter(pupil.get("known_as", [])), pupil["name"]) if not others else pupil["name"]
    pupil["senders"] = senders + [f"{learner} {name}" for learner in sorted(learners)]
    return list(pupil["senders"])


def _to_version_4(parts: _Parts) -> None:
    """Give each pupil her senders, since version 4 keeps the hand-in lines themselves.

    The marks from earlier lines stay as they are, and their learners' ids stay with the same pupils.
    """
    for (number, name), part in parts.items():
        if name.startswith("pupil "):
            _add_senders(
                part, *(parts.get((number, f"{kind} {part['id']}"), []) for kind in ("past", "merges"))
            )


# Each step raises the version by one, and the first starts from version 1.
_STEPS: list[Callable[[_Parts], None]] = [_to_version_2, _to_version_3, _to_version_4]
VERSION = 1 + len(_STEPS)


def upgraded(version: int, texts: Mapping[tuple[int, str], str]) -> dict[tuple[int, str], str]:
    """Return the texts of all a file's parts, brought from that version up to the current one."""
    parts = {key: json.loads(text) for key, text in texts.items()}
    for step in _STEPS[version - 1 :]:
        step(parts)
    return {key: json.dumps(part) for key, part in parts.items()}
