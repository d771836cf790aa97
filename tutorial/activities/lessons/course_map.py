"""The course map. Progress lives in the browser, so the page fills that in."""

from itertools import groupby

from tutorial.actions.activity import Activity
from tutorial.actions.audience import Audience
from tutorial.course.in_use import course
from tutorial.course.outline import Page
from tutorial.screen.protocol import MapBlock, MapLesson, MapPart
from tutorial.screen.screen import Screen
from tutorial.words.language import _, translated


class CourseMap(Activity):
    def actions(self) -> list[str]:
        return []

    def screen(self, audience: Audience) -> Screen:
        parts = [
            MapPart(title=translated(part), folded=folded, lessons=[_tile(page) for page in pages])
            for (part, folded), pages in groupby(course().pages, key=lambda page: (page.part, page.folded))
        ]
        block = MapBlock(kind="map", start=_("Start learning"), resume=_("Continue"), parts=parts)
        return Screen(_("Course map"), below=[block], fills_phone=False)


def _tile(page: Page) -> MapLesson:
    title, detail = translated(page.title), translated(page.detail)
    return MapLesson(lesson=page.notebook, title=title, detail=detail, ids=list(page.star_keys))
