"""Describes a course as a value: its pages in the order of the map, and their lessons."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tutorial.actions.outcomes import GameOutline, StepOutline
from tutorial.lessons import file
from tutorial.lessons.ids import content_id, default_id, id_from_title
from tutorial.lessons.lesson import OURS, Lesson
from tutorial.lessons.steps import Show, Step
from tutorial.words.language import N_
from tutorial.words.rule_names import STOCK_RULE

ADDED = N_("From your teacher")  # The map's heading for notebooks that a teacher has put among ours.


@dataclass(frozen=True)
class Page:
    """A page is one notebook, as the map and the other pages know it."""

    notebook: str
    title: str
    detail: str = ""
    part: str = ""  # The heading under which the map lists the page.
    folded: bool = False  # Whether the page's part of the map is closed until it is asked for.
    star_keys: tuple[str, ...] = ()  # The keys of the stars that can be earned on the page.
    lessons: tuple[Lesson, ...] = ()
    records: tuple[str, ...] = ()  # The descriptions of its walkthroughs and annotated hands, as JSON.
    opens_links: bool = False  # Whether the page has the table that opens a share link.
    # The outlines of its records. They are kept here so that the homework page need not read any record.
    games: tuple[GameOutline, ...] = ()

    @property
    def is_check(self) -> bool:
        """Return whether the page's one lesson is a check."""
        return len(self.lessons) == 1 and self.lessons[0].check


@dataclass(frozen=True)
class Course:
    """A course is a list of pages, in the order of the map.

    Our own course has no `title` or `language` here, since both come from the catalogues.
    """

    pages: tuple[Page, ...]
    title: str = ""
    language: str = ""

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for page in self.pages for lesson in page.lessons]

    @property
    def games(self) -> list[GameOutline]:
        return [game for page in self.pages for game in page.games]

    @property
    def has_teachers_pages(self) -> bool:
        """Return whether this is a teacher's own course, or ours with pages that she has added."""
        return bool(self.title) or any(page.part == ADDED for page in self.pages)

    def as_data(self) -> dict[str, Any]:
        """Return the course as plain data, in which form it travels to a kernel and to Pyodide.

        Each lesson is in the form of its lesson file.
        """
        pages = [
            vars(page)
            | {"lessons": [*map(file.as_data, page.lessons)], "games": [*map(_game_as_data, page.games)]}
            for page in self.pages
        ]
        return vars(self) | {"pages": pages}

    @staticmethod
    def from_own_data(data: dict[str, Any]) -> "Course":
        """Rebuild a course from what `as_data` returned."""
        pages = []
        for values in data["pages"]:
            lessons = tuple(map(file.from_own_data, values["lessons"]))
            keys, records = tuple(values["star_keys"]), tuple(values["records"])
            games = tuple(map(_game_from_data, values.get("games", ())))
            pages.append(
                replace(Page(**values), star_keys=keys, lessons=lessons, records=records, games=games)
            )
        return Course(tuple(pages), data["title"], data["language"])

    def lessons_by_likeness(self) -> dict[str, Lesson]:
        """Return the lessons whose ids come from their titles, by likeness.

        A likeness is a hash of a lesson's page and steps, which a corrected title leaves unchanged.
        Lessons that share a likeness are left out, and a course with no teacher's pages has none.
        """
        by_likeness: dict[str, list[Lesson]] = {}
        for page in self.pages if self.has_teachers_pages else ():
            for lesson in page.lessons:
                if lesson.id == id_from_title(lesson.title):
                    facts = [page.notebook, str(lesson.check), *map(content_id, lesson.steps)]
                    by_likeness.setdefault(default_id("steps", *facts), []).append(lesson)
        return {likeness: lessons[0] for likeness, lessons in by_likeness.items() if len(lessons) == 1}

    def named(self, name: str) -> Lesson:
        """Return one of our own lessons by its name, such as "digging", or raise `ValueError`."""
        ours = {lesson.id.removeprefix(OURS): lesson for lesson in self.lessons if lesson.id.startswith(OURS)}
        if name not in ours:
            raise ValueError(f"there is no lesson {name!r}; choose from {', '.join(ours)}")
        return ours[name]

    def steps(self) -> Iterator[tuple[Page, Lesson, Step]]:
        """Yield every step of the course in order, with its page and its lesson."""
        for page in self.pages:
            for lesson in page.lessons:
                for step in lesson.steps:
                    yield page, lesson, step

    def is_before_the_stock(self, star_key: str) -> bool:
        """Return whether the step with this key comes before the first that teaches what the stock is for."""
        earlier_keys = []
        for _page, lesson, step in self.steps():
            if STOCK_RULE in step.teaches:
                return star_key in earlier_keys
            earlier_keys.append(lesson.star_key(step))
        return False

    def where_taught(self, rule: str) -> tuple[Page, Lesson, Show] | None:
        """Return the step to go back to for a rule, with its page and lesson, or None if none shows it.

        A step that shows the rule in moves is preferred.
        """
        showing = [
            (page, lesson, step)
            for page, lesson, step in self.steps()
            if isinstance(step, Show) and rule in step.teaches
        ]
        return min(showing, key=lambda candidate: candidate[2].since is None, default=None)


def _game_as_data(game: GameOutline) -> dict[str, Any]:
    """Return a game's outline as plain data. A step's fields are left out where they have their defaults."""
    defaults = StepOutline("")._asdict()
    steps = [
        {name: value for name, value in step._asdict().items() if name == "id" or value != defaults[name]}
        for step in game.steps
    ]
    return game._asdict() | {"steps": steps}


def _game_from_data(data: dict[str, Any]) -> GameOutline:
    steps = (StepOutline(**step)._replace(teaches=tuple(step.get("teaches", ()))) for step in data["steps"])
    return GameOutline(**data)._replace(steps=tuple(steps))
