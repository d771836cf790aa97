"""A lesson that has been handed out: what it is stored under, and what a hand-in line calls it."""

import hashlib
import zlib
from collections.abc import Iterable
from dataclasses import replace

from .lesson import Lesson

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # No two look alike, and none is markup in a chat.
LESSON_DIGITS, STEPS_DIGITS = 6, 5
CARRIED_LETTERS = "rshavu"  # The outcomes that a line can hold, in the order of their numbers from 1.
HANDED_OUT = "handed-out/"


def in_letters(value: int, length: int) -> str:
    """The last so many digits of a number, in base 32."""
    return "".join(ALPHABET[value >> 5 * place & 31] for place in reversed(range(length)))


def lesson_code(lesson_id: str) -> str:
    return in_letters(zlib.crc32(lesson_id.encode()), LESSON_DIGITS)


def edition_code(lesson_id: str, step_ids: Iterable[str]) -> str:
    """It begins with the lesson's code. Mended words leave it as it is, and other steps change it."""
    return lesson_code(lesson_id) + in_letters(zlib.crc32(" ".join(step_ids).encode()), STEPS_DIGITS)


def kept_apart(lesson: Lesson) -> Lesson:
    """With an id of its own, whatever id it claims, so that it cannot touch another lesson's stars."""
    return replace(lesson, id=HANDED_OUT + hashlib.sha256(lesson.id.encode()).hexdigest()[:12], alone=False)
