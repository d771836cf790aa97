"""Our own lessons, by name."""

from tutorial.course.outline import LESSONS

from .check import Check
from .lesson import Steps


def build(name: str) -> Steps:
    lessons = {lesson.name: lesson for lesson in LESSONS if lesson.steps}
    if name not in lessons:
        raise ValueError(f"there is no lesson {name!r}; choose from {', '.join(lessons)}")
    return (Check if name == "check" else Steps)(lessons[name])
