"""Writes and reads a gradebook as the browser and the teacher's file hold it. docs/formats.md has the format."""

import zlib
from typing import Any

from tutorial.results.gradebook.model import Gradebook
from tutorial.results.hand_ins import is_a_code, is_a_head
from tutorial.results.plain_data import from_data, to_json

FORMAT = 2
_LATEST_TIME_SECONDS = 2**32  # Not every system has a date for a later time.


def gradebook_text(gradebook: Gradebook) -> str:
    return to_json({"format": FORMAT, **vars(gradebook)})


def read_gradebook(data: dict[str, Any]) -> Gradebook:
    """Make a gradebook from its JSON. Raise `ValueError` if that has another format or shape."""
    if data.get("format") != FORMAT:
        raise ValueError("the gradebook has another format")
    return from_data(Gradebook, {key: value for key, value in data.items() if key != "format"})


def is_sound(gradebook: Gradebook) -> bool:
    """Return whether every value in a gradebook from a file is one that the page can draw."""
    books = gradebook.classes
    return (
        all(is_a_code(line) for book in books for line in book.all_lines())
        and all(codes for book in books for codes in book.lines.values())
        and all(is_a_head(head) for head in gradebook.former_lines)
        and all(0 <= when < _LATEST_TIME_SECONDS for book in books for when in book.set_on.values())
        and all(code == edition.code for code, edition in gradebook.editions.items())
    )


def marks_digest(gradebook: Gradebook) -> int:
    """Return a number that changes whenever a class, a pupil or a line does, or an edition becomes known."""
    parts = [[book.name, book.pupils, book.lines, book.same_child, book.set_on] for book in gradebook.classes]
    return zlib.crc32(to_json([parts, sorted(gradebook.titles)]).encode(errors="replace"))
