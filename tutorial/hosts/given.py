"""This module reads a position or a lesson from any of the forms in which an author may give it."""

import os
from typing import TypeAlias

from cangkul import Game, Record
from tutorial.course.script import load_script, shipped_names
from tutorial.lessons.file import MOST_BYTES, read_lesson
from tutorial.lessons.lesson import Lesson

Position: TypeAlias = Record | Game | str | os.PathLike[str]


def record_source(record: Position) -> str:
    """Return what an activity's description holds for a record: its text, or the name of one of our hands."""
    if isinstance(record, Game):
        record = Record.from_game(record)
    if isinstance(record, Record) or record in shipped_names():
        return str(record)
    if not isinstance(record, str | os.PathLike):
        raise TypeError(f"a position is a Game, a Record, a record's text or a file's path, not {record!r}")
    if isinstance(record, str) and "\n" in record:
        return str(Record.parse(record))
    if not os.path.exists(record):
        names = ", ".join(shipped_names())
        raise FileNotFoundError(f"there is no file {os.fspath(record)!r}; the course's own hands are {names}")
    return str(Record.read(record))


def game_of(position: Position) -> Game:
    """Return a new `Game` at the position. A record stands for the position after its last move."""
    if isinstance(position, Game):
        return position.copy()
    return record_of(position).game()


def record_of(position: Position) -> Record:
    """Return the record that a position stands for."""
    if isinstance(position, Game):
        return Record.from_game(position)
    return load_script(record_source(position)).record


def lesson_at(path: str | os.PathLike[str]) -> Lesson:
    """Read the lesson file at `path`. Raise `LessonFileError` if it is too large or is not a sound lesson."""
    with open(path, "rb") as file:
        return read_lesson(file.read(MOST_BYTES + 1), os.path.basename(path))
