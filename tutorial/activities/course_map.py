"""The course map. Progress lives in the browser, so the page fills that in."""

from ..course.outline import PARTS, lesson_after
from ..language import _
from .base import Activity
from .screen import Control, Screen


class CourseMap(Activity):
    def actions(self) -> list[str]:
        return []

    def screen(self) -> Screen:
        parts = [
            {
                "title": _(title),
                "lessons": [
                    {
                        "lesson": lesson.notebook,
                        "title": _(lesson.title),
                        "detail": _(lesson.detail),
                        "ids": lesson.ids,
                    }
                    for lesson in lessons
                ],
            }
            for title, lessons in PARTS.items()
        ]
        block = {"kind": "map", "start": _("Start learning"), "resume": _("Continue"), "parts": parts}
        return Screen(_("Course map"), below=[block], fills_phone=False)


def onward(step_id: str) -> Control:
    """The way to the lesson after the one that holds this step."""
    following = lesson_after(step_id)
    return Control(
        "lesson", _("Next lesson: {title}", title=_(following.title)), primary=True, lesson=following.notebook
    )


def build() -> CourseMap:
    return CourseMap()
