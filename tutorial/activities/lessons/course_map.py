"""The course map. Progress lives in the browser, so the page fills that in."""

from tutorial.actions.activity import Activity
from tutorial.course.outline import PARTS, Lesson
from tutorial.screen.screen import Screen
from tutorial.screen.seam import MapBlock, MapLesson, MapPart
from tutorial.words.language import _


class CourseMap(Activity):
    def actions(self) -> list[str]:
        return []

    def screen(self) -> Screen:
        parts = [MapPart(title=_(title), lessons=[*map(_tile, lessons)]) for title, lessons in PARTS.items()]
        block = MapBlock(kind="map", start=_("Start learning"), resume=_("Continue"), parts=parts)
        return Screen(_("Course map"), below=[block], fills_phone=False)


def _tile(lesson: Lesson) -> MapLesson:
    return MapLesson(lesson=lesson.notebook, title=_(lesson.title), detail=_(lesson.detail), ids=lesson.ids)
