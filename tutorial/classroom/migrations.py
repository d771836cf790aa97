"""The one place where a class's file from an earlier release is brought up to date, before anything reads it."""

import json
from collections.abc import Callable
from typing import Any

from tutorial.actions.outcomes import LETTERS


def _outcomes(first: str, slips: int, stars: int) -> str:
    """Outcomes from which the scoring makes this mark. Version 1 counted a hint as a slip."""
    if first == "seen":
        return LETTERS["seen"]
    if first == "right":
        return LETTERS["right"]
    return LETTERS["slip"] * max(slips, 1) + (str(stars) if stars else "")


def _to_version_2(name: str, part: dict[str, Any]) -> None:
    """A pupil's marks become outcomes."""
    if name.startswith("pupil "):
        part["outcomes"] = {
            item: {step: _outcomes(*mark) for step, mark in marks.items()}
            for item, marks in part.pop("marks").items()
        }
    elif name.startswith("poll "):
        part["as_written"] = []


_STEPS: list[Callable[[str, dict[str, Any]], None]] = [_to_version_2]  # The first starts from version 1.
VERSION = 1 + len(_STEPS)


def upgraded(version: int, name: str, text: str) -> str:
    part = json.loads(text)
    for step in _STEPS[version - 1 :]:
        step(name, part)
    return json.dumps(part)
