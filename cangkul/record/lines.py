"""Defines a record's numbered line, and puts that number on an error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import GameError, RecordError


class Line(NamedTuple):
    """A line is some text of a record, with its line number counted from 1."""

    number: int
    text: str


@contextmanager
def errors_at_line(line: int | None) -> Iterator[None]:
    """Turn any `GameError` in the block into a `RecordError` at this line."""
    try:
        yield
    except GameError as cause:
        raise RecordError(line, cause) from None
