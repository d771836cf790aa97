"""An assignment is a lesson or a record that a teacher can put on the board, or set as work.

The course's records are its walkthroughs and annotated hands.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from tutorial.actions.activity import Activity
from tutorial.actions.outcomes import GameOutline, StepOutline
from tutorial.activities.session import Description, build, description_of, handed_out, storage_key
from tutorial.course.outline import ADDED, Course, Page
from tutorial.lessons.file import from_own_data
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import translated


@dataclass(frozen=True, eq=False)
class Assignment:
    key: str  # The key under which a browser would store it, which outlasts a change of wording.
    description: Description
    page: Page
    activity: Activity  # The activity at its start. It is shared, so it is never acted on.
    # A hash that outlasts a corrected title. It is empty unless the key comes from the title.
    likeness: str = ""

    @property
    def title(self) -> str:
        is_all_of_page = len(self.page.records) + len(self.page.lessons) == 1
        return self.activity.listed_title(translated(self.page.title), is_all_of_page)

    @property
    def is_uploaded(self) -> bool:
        return bool(self.description.get("handed_out"))

    @property
    def lesson_id(self) -> str:
        """Return the id that the lesson claims to have, or "" for a record."""
        return str(self.description.get("lesson", {}).get("id", ""))

    @cached_property
    def lesson(self) -> Lesson:
        """Return the lesson. Only an assignment with a `lesson_id` has one."""
        return from_own_data(self.description["lesson"])

    @cached_property
    def game(self) -> GameOutline | None:
        """Return the outline of a record, as homework knows it, or None for a lesson."""
        game = self.activity.game_outline
        return game and game._replace(title=game.title or self.page.title)

    @property
    def steps(self) -> Sequence[StepOutline]:
        return self.activity.steps


Assignments: TypeAlias = dict[str, Assignment]


def assignments_of(course: Course) -> Assignments:
    """Return all of a course's assignments, by key. This is slow, since it runs every drill's search."""
    likenesses = {
        storage_key(description_of(lesson)): likeness
        for likeness, lesson in course.lessons_by_likeness().items()
    }
    assignments: Assignments = {}
    for page in course.pages:
        for description in [*map(description_of, page.lessons), *map(json.loads, page.records)]:
            key, activity = storage_key(description), build(description).inner
            assignments.setdefault(key, Assignment(key, description, page, activity, likenesses.get(key, "")))
            # This runs each drill's search ahead of time, so that a class never waits for one.
            activity.stills()
    return assignments


def uploaded(lesson: Lesson) -> Assignment:
    """Return the assignment for a lesson that the desk has read from a file.

    Its key differs from all the course's keys, whatever id the lesson claims.
    """
    description = handed_out(lesson)
    page = Page("", lesson.title, part=ADDED, lessons=(lesson,))
    return Assignment(storage_key(description), description, page, build(description).inner)


def first_part_keys(assignments: Assignments) -> list[str]:
    """Return the keys of the assignments under the map's first heading.

    A class works through these unless the teacher picks others.
    """
    parts = [item.page.part for item in assignments.values()]
    return [key for key, item in assignments.items() if item.page.part == parts[0]]
