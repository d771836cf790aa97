"""What a teacher can put on the board or set as work: the course's lessons, walkthroughs and annotated hands."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from tutorial.actions.activity import Activity
from tutorial.actions.outcomes import StepOutline
from tutorial.activities.session import Description, build, description_of, handed_out, storage_key
from tutorial.course.outline import ADDED, Course, Page
from tutorial.lessons.file import from_own_data
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import translated


@dataclass(frozen=True, eq=False)
class Assignment:
    key: str  # As a browser would store it, so it outlasts a change of wording.
    description: Description
    page: Page
    activity: Activity  # At its start, and never acted on.
    likeness: str = ""  # Where its key comes from its title: what stays when that is mended.

    @property
    def title(self) -> str:
        is_all_of_page = len(self.page.records) + len(self.page.lessons) == 1
        return self.activity.listed_title(translated(self.page.title), is_all_of_page)

    @property
    def is_uploaded(self) -> bool:
        return bool(self.description.get("handed_out"))

    @property
    def lesson_id(self) -> str:
        """As it claims it. Empty for a record."""
        return str(self.description.get("lesson", {}).get("id", ""))

    @cached_property
    def lesson(self) -> Lesson:
        """Only an assignment with a `lesson_id` has one."""
        return from_own_data(self.description["lesson"])

    @property
    def steps(self) -> Sequence[StepOutline]:
        return self.activity.steps


Assignments: TypeAlias = dict[str, Assignment]


def assignments_of(course: Course) -> Assignments:
    likenesses = {
        storage_key(description_of(lesson)): likeness
        for likeness, lesson in course.lessons_by_likeness().items()
    }
    assignments: Assignments = {}
    for page in course.pages:
        for description in [*map(description_of, page.lessons), *map(json.loads, page.records)]:
            key, activity = storage_key(description), build(description).inner
            assignments.setdefault(key, Assignment(key, description, page, activity, likenesses.get(key, "")))
            activity.stills()  # Each drill's search is made now, and not while a class waits.
    return assignments


def uploaded(lesson: Lesson) -> Assignment:
    """One that the desk has taken from a file. Its key is apart from all the course's, whatever id it claims."""
    description = handed_out(lesson)
    page = Page("", lesson.title, part=ADDED, lessons=(lesson,))
    return Assignment(storage_key(description), description, page, build(description).inner)


def first_part(assignments: Assignments) -> list[str]:
    """What a class works through unless the teacher picks otherwise: all under the map's first heading."""
    parts = [item.page.part for item in assignments.values()]
    return [key for key, item in assignments.items() if item.page.part == parts[0]]
