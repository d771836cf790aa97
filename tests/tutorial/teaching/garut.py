"""A teacher's lesson, and her pupils' lines."""

from base64 import b64encode
from pathlib import Path

from tests import lines
from tutorial.lessons.file import read_lesson
from tutorial.results.hand_ins import edition_of

FILE = Path(__file__).parents[2] / "stored/garut.lesson.json"
LESSON = read_lesson(FILE.read_bytes(), FILE.name)
EDITIONS = [str(edition_of(LESSON))]


def upload(content=None):
    return "set file " + b64encode(content or FILE.read_bytes()).decode()


def line(name, learner, win=("r", 3), deal=("r", 3), time=lines.NOON):
    return name, lines.code("garut", {"look": ("v", 3), "win": win, "deal": deal}, name, learner, time)
