"""A course as a value: its pages in the order of the map, and their lessons."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutorial.words.language import N_

from .lesson import OURS, Lesson
from .steps import Show, Step

ADDED = N_("From your teacher")  # The heading of notebooks that she has put among ours.


@dataclass(frozen=True)
class Page:
    """One notebook, as the map and the other pages know it."""

    notebook: str
    title: str
    detail: str = ""
    part: str = ""  # Its heading on the map.
    folded: bool = False  # Its part of the map is closed until it is asked for.
    star_keys: tuple[str, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    records: tuple[str, ...] = ()  # The descriptions of its walkthroughs and annotated hands, as JSON.
    opens_links: bool = False  # It has the table that opens a share link.


@dataclass(frozen=True)
class Course:
    """Ours has no `title` or `language` here, since both come from the catalogues."""

    pages: tuple[Page, ...]
    title: str = ""
    language: str = ""

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for page in self.pages for lesson in page.lessons]

    @property
    def has_teachers_pages(self) -> bool:
        return bool(self.title) or any(page.part == ADDED for page in self.pages)

    def named(self, name: str) -> Lesson:
        """One of our own lessons, such as "digging"."""
        named = {each.id.removeprefix(OURS): each for each in self.lessons if each.id.startswith(OURS)}
        if name not in named:
            raise ValueError(f"there is no lesson {name!r}; choose from {', '.join(named)}")
        return named[name]

    def steps(self) -> Iterator[tuple[Page, Lesson, Step]]:
        for page in self.pages:
            for lesson in page.lessons:
                for step in lesson.steps:
                    yield page, lesson, step

    def comes_later(self, rule: str, star_key: str) -> bool:
        """Whether the first step to teach a rule comes after this one."""
        keys = []
        for _page, lesson, step in self.steps():
            if rule in step.teaches:
                return star_key in keys
            keys.append(lesson.star_key(step))
        return False

    def where_taught(self, rule: str) -> tuple[Page, Lesson, Show] | None:
        """The step to go back to for a rule: one that shows it in moves, if there is one."""
        showing = [
            (page, lesson, step)
            for page, lesson, step in self.steps()
            if isinstance(step, Show) and rule in step.teaches
        ]
        return min(showing, key=lambda found: found[2].since is None, default=None)
