"""A course as a value: its pages in the order of the map, and their lessons."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tutorial.lessons import file
from tutorial.lessons.ids import content_id, default_id, id_from_title
from tutorial.lessons.lesson import OURS, Lesson
from tutorial.lessons.steps import Show, Step
from tutorial.words.language import N_
from tutorial.words.rule_names import STOCK_RULE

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

    def as_data(self) -> dict[str, Any]:
        """As it travels to a kernel and to Pyodide. Each lesson is as its file has it."""
        pages = [
            vars(page) | {"lessons": [file.as_data(each) for each in page.lessons]} for page in self.pages
        ]
        return vars(self) | {"pages": pages}

    @staticmethod
    def from_own_data(data: dict[str, Any]) -> "Course":
        pages = []
        for values in data["pages"]:
            lessons = tuple(map(file.from_own_data, values["lessons"]))
            keys, records = tuple(values["star_keys"]), tuple(values["records"])
            pages.append(replace(Page(**values), star_keys=keys, lessons=lessons, records=records))
        return Course(tuple(pages), data["title"], data["language"])

    def titled_lessons(self) -> dict[str, Lesson]:
        """Those whose ids come from their titles, by what a mended title leaves: their page and their steps."""
        found: dict[str, list[Lesson]] = {}
        for page in self.pages if self.has_teachers_pages else ():
            for lesson in page.lessons:
                if lesson.id == id_from_title(lesson.title):
                    facts = [page.notebook, str(lesson.check), *map(content_id, lesson.steps)]
                    found.setdefault(default_id("steps", *facts), []).append(lesson)
        return {likeness: lessons[0] for likeness, lessons in found.items() if len(lessons) == 1}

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

    def is_before_the_stock(self, star_key: str) -> bool:
        """Whether the first step to teach what the stock is for comes after this one."""
        keys = []
        for _page, lesson, step in self.steps():
            if STOCK_RULE in step.teaches:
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
