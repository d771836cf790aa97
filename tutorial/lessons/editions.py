"""Makes the id under which a handed-out lesson is stored, and the codes by which a hand-in line names it."""

import hashlib
import zlib
from collections.abc import Iterable
from dataclasses import replace

from .lesson import Lesson

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # No two digits look alike, and none is markup in a chat.
LESSON_DIGITS, STEPS_DIGITS = 6, 5
CARRIED_LETTERS = "rshavu"  # The outcomes that a line can hold, in the order of their numbers from 1.
HANDED_OUT = "handed-out/"  # The id of every handed-out lesson begins with this.


def in_base_32(value: int, length: int) -> str:
    """Return the last `length` digits of a number in base 32, written with `ALPHABET`."""
    return "".join(ALPHABET[(value >> (5 * power)) & 31] for power in reversed(range(length)))


def lesson_code(lesson_id: str) -> str:
    return in_base_32(zlib.crc32(lesson_id.encode()), LESSON_DIGITS)


def edition_code(lesson_id: str, step_ids: Iterable[str]) -> str:
    """Return the lesson's code, followed by a code for its list of steps.

    Mending the wording leaves the code as it is, but changing the steps changes it.
    """
    return lesson_code(lesson_id) + in_base_32(zlib.crc32(" ".join(step_ids).encode()), STEPS_DIGITS)


def with_handed_out_id(lesson: Lesson) -> Lesson:
    """Return the lesson with an id of its own, so that it cannot touch another lesson's stars.

    This holds whatever id the lesson claims.
    """
    return replace(lesson, id=HANDED_OUT + hashlib.sha256(lesson.id.encode()).hexdigest()[:12], alone=False)
