"""The forms in which an author may give a position, a text or a list of answers."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from cangkul import Game, Record
from tutorial.course.script import load_script, shipped_names

Position: TypeAlias = Record | Game | str | os.PathLike[str]
Answers: TypeAlias = str | int | Iterable[object]


def record_source(record: Position) -> str:
    """A record's text, or the name of one of our hands."""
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
    """A record stands for the position after its last move."""
    return (
        position.copy() if isinstance(position, Game) else load_script(record_source(position)).record.game()
    )


def words(text: object, what: str) -> str:
    """A text, on one line."""
    if not isinstance(text, str):
        raise TypeError(f"{what} must be in quotes, not {text!r:.80}. Check the order of the arguments")
    return " ".join(text.split())


def answers(given: Answers | None) -> list[str]:
    """One answer, or several. A number or a card counts as its text."""
    if given is None:
        return []
    items = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    return [" ".join(str(item).split()) for item in items]


def with_feedback(given: Answers | None) -> dict[str, str]:
    """Answers, each with its words if they came as a mapping."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(answers(given), "")
    return {answers(answer)[0]: words(text, f"the feedback on {answer}") for answer, text in given.items()}
