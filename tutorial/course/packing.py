"""Lessons and courses as JSON, in which form they travel to a kernel, to a page and to Pyodide.

Nothing that a user stores has this form, so it may change from one release to the next.
"""

from dataclasses import fields, is_dataclass
from typing import Any

from .lesson import Lesson
from .outline import Course, Page
from .steps import Choice, Drill, Show, Task

_KINDS = {kind.__name__: kind for kind in (Course, Page, Lesson, Show, Drill, Choice)}


def pack(value: object) -> Any:
    """Fields that are at their default are left out."""
    if isinstance(value, tuple):
        return [pack(item) for item in value]
    if not is_dataclass(value):
        return value
    packed = {"is": type(value).__name__}
    for field in fields(value):
        if getattr(value, field.name) != field.default:
            packed[field.name] = pack(getattr(value, field.name))
    return packed


def unpack(packed: object) -> Any:
    if isinstance(packed, list):
        return tuple(unpack(item) for item in packed)
    if not isinstance(packed, dict):
        return packed
    values = {name: unpack(value) for name, value in packed.items() if name != "is"}
    if "task" in values:
        values["task"] = Task(values["task"])
    return _KINDS[packed["is"]](**values)
