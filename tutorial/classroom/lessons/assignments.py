"""What a teacher can put on the board or set as work: the course's lessons, walkthroughs and annotated hands."""

import json
from dataclasses import dataclass
from typing import TypeAlias

from tutorial.activities.session import Description, build, storage_key
from tutorial.course.lesson import Lesson
from tutorial.course.outline import Course, Page
from tutorial.course.packing import pack
from tutorial.course.script import load_script
from tutorial.course.steps import Show
from tutorial.words.language import _, translated

WHOLE = ""  # In place of a step's id, for a record: it is one step.


@dataclass(frozen=True, eq=False)
class Assignment:
    key: str  # As a browser would store it, so it outlasts a change of wording.
    description: Description
    page: Page
    lesson: Lesson | None = None
    before_digging: frozenset[str] = frozenset()  # Steps that come before the course has taught the stock.

    @property
    def title(self) -> str:
        if self.lesson:
            return translated(self.lesson.title or self.page.title)
        title = load_script(self.description["record"]).title
        if len(self.page.records) + len(self.page.lessons) == 1:
            return translated(self.page.title)
        title = title or translated(self.page.title)
        return _("Watch: {title}", title=title) if self.description["kind"] == "walkthrough" else title

    @property
    def step_ids(self) -> list[str]:
        return [step.id for step in self.lesson.steps] if self.lesson else [WHOLE]

    @property
    def asked_ids(self) -> list[str]:
        return [step.id for step in self.lesson.steps if not isinstance(step, Show)] if self.lesson else []


Assignments: TypeAlias = dict[str, Assignment]


def assignments_of(course: Course) -> Assignments:
    assignments: Assignments = {}
    for page in course.pages:
        for lesson in page.lessons:
            description = {"kind": "lesson", "lesson": pack(lesson)}
            early = [
                step.id
                for step in lesson.steps
                if step.teaches and course.comes_later("dig", lesson.star_key(step))
            ]
            key = storage_key(description)
            assignments.setdefault(key, Assignment(key, description, page, lesson, frozenset(early)))
            build(description).inner.stills()  # Each drill's search is made now, and not while a class waits.
        for description in map(json.loads, page.records):
            assignments.setdefault(
                storage_key(description), Assignment(storage_key(description), description, page)
            )
    return assignments


def first_part(assignments: Assignments) -> list[str]:
    """What a class works through unless the teacher picks otherwise: all under the map's first heading."""
    parts = [item.page.part for item in assignments.values()]
    return [key for key, item in assignments.items() if item.page.part == parts[0]]
