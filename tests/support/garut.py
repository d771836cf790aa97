"""A teacher's lesson, and her pupils' lines."""

from base64 import b64encode
from pathlib import Path

from tests.support import lines
from tutorial.lessons.file import read_lesson
from tutorial.results.editions import edition_of, edition_to_store

FILE = Path(__file__).parents[1] / "stored/garut.lesson.json"
LESSON = read_lesson(FILE.read_bytes(), FILE.name)
EDITIONS = [value["text"] for value in edition_to_store(edition_of(LESSON, lines.NOON - 99)).values()]


def upload(content=None):
    return "set file " + b64encode(content or FILE.read_bytes()).decode()


def line(name, learner, win=("r", 3), deal=("r", 3), time=lines.NOON):
    return name, lines.code("garut", {"look": ("v", 3), "win": win, "deal": deal}, name, learner, time)
