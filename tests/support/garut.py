"""A teacher's lesson, and her pupils' lines."""

import zlib
from base64 import b64encode, urlsafe_b64encode
from pathlib import Path

from tests.support import lines
from tutorial.lessons.file import as_text, read_lesson
from tutorial.results.editions import edition_of, edition_to_store

FILE = Path(__file__).parents[1] / "stored/garut.lesson.json"
LESSON = read_lesson(FILE.read_bytes(), FILE.name)
EDITIONS = [value["text"] for value in edition_to_store(edition_of(LESSON, lines.NOON - 99)).values()]


def upload(content=None):
    return "set file " + b64encode(content or FILE.read_bytes()).decode()


def line(name, learner, win=("r", 3), deal=("r", 3), time=lines.NOON):
    return name, lines.code("garut", {"look": ("v", 3), "win": win, "deal": deal}, name, learner, time)


def link_of_version_1(lesson):
    """Return the end of a link to the lesson, as release 0.3.0 wrote it."""
    return "lesson1-" + urlsafe_b64encode(zlib.compress(as_text(lesson).encode())).decode().rstrip("=")
