"""Says which course a table is part of: ours, unless a teacher's is being served or published."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from tutorial.words.language import languages

from .outline import Course

START = "00-start"  # The page that has the map.
RULES = "rules"  # The page to which every other has a link.
YOUR_LESSON = "30-your-lesson"  # The page that opens a link to a lesson.

OUR_FILE = Path(__file__).with_name("ours.json")  # `run.py refresh` writes it from the notebooks.
PUBLISHED_FILE = Path(__file__).with_name("published.json")  # This exists only in a published site's Python.
# The environment variable that gives a server's kernels the path of its course's file.
SERVED_COURSE_VARIABLE = "CANGKUL_SERVED_COURSE"

_current: ContextVar[Course | None] = ContextVar("course", default=None)


def as_json(course: Course) -> str:
    return json.dumps(course.as_data(), ensure_ascii=False, indent=1) + "\n"


@cache
def _read(path: Path) -> Course:
    return Course.from_own_data(json.loads(path.read_text(encoding="utf-8")))


def our_course() -> Course:
    return _read(OUR_FILE)


@cache
def _default_course() -> Course:
    """Return the course that is being served or has been published, or else ours."""
    path = Path(os.environ.get(SERVED_COURSE_VARIABLE, PUBLISHED_FILE))
    return _read(path) if path.exists() else our_course()


def course() -> Course:
    """Return the course in use."""
    return _current.get() or _default_course()


def course_languages() -> tuple[str, ...]:
    """Return the languages of the course in use.

    A teacher's course is offered only in the language that she wrote it in.
    """
    return (course().language,) if course().language else languages()


@contextmanager
def use_course(chosen: Course) -> Iterator[None]:
    """Make `chosen` the course in use within a `with` block."""
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)
