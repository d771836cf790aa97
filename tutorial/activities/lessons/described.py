"""This module builds a lesson's activity from a description, which holds the lesson or names a built-in one."""

from tutorial.course.in_use import our_course
from tutorial.lessons.file import LessonData, from_own_data
from tutorial.lessons.lesson import Lesson

from .check import Check
from .player import LessonPlayer


def lesson_of(lesson: LessonData | None, name: str) -> Lesson:
    """Return the lesson in this data or, if there is none, the built-in lesson with this name."""
    return from_own_data(lesson) if lesson else our_course().named(name)


def player_of(lesson: Lesson, handed_out: bool = False) -> LessonPlayer:
    """Return the activity that plays a lesson, which is a `Check` if the lesson is one."""
    return (Check if lesson.check else LessonPlayer)(lesson, handed_out)


def build(lesson: LessonData | None = None, name: str = "", handed_out: bool = False) -> LessonPlayer:
    return player_of(lesson_of(lesson, name), handed_out)
