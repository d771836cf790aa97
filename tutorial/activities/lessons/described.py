"""From a description to its lesson: one that travels in it, or one of ours by name."""

from collections.abc import Mapping
from typing import Any

from tutorial.course.in_use import our_course
from tutorial.course.lesson import Lesson
from tutorial.course.packing import unpack

from .check import Check
from .player import LessonPlayer


def _lesson(lesson: object = None, name: str = "") -> Lesson:
    found: Lesson = unpack(lesson) if lesson else our_course().named(name)
    return found


def lesson_in(description: Mapping[str, Any]) -> Lesson | None:
    if description["kind"] != "lesson":
        return None
    return _lesson(description.get("lesson"), description.get("name", ""))


def build(lesson: object = None, name: str = "") -> LessonPlayer:
    chosen = _lesson(lesson, name)
    return Check(chosen) if chosen.check else LessonPlayer(chosen)
