"""Reads the lines with which pupils hand homework in. docs/formats.md has their format.

The pupil's page makes a line, and the teacher's page picks it out of a chat.
"""

import json
import re
import unicodedata
import zlib
from functools import lru_cache
from typing import NamedTuple

from cangkul.notation import MAX_NAME, shorten, tidy
from tutorial.actions.activity import BadActionError
from tutorial.lessons.editions import ALPHABET, CARRIED_LETTERS, LESSON_DIGITS, in_base_32

from .editions import LessonEdition, read_edition
from .names import name_key

MOST_LINES_IN_A_PASTE, MOST_LINKS = 10_000, 100
_CHECKSUM_DIGITS, _STEP_DIGITS = 6, 3
# These are the parts of a code after "CK1": the number of steps, the learner's id, the edition and the time.
_COUNT, _LEARNER, _EDITION, _TIME = slice(3, 5), slice(5, 13), slice(13, 24), slice(24, 31)
_HEAD = re.compile(f"CK1[{ALPHABET}]{{{_TIME.stop - 3}}}")
_CODE = re.compile(f"{_HEAD.pattern}[{ALPHABET}]+")
_TO_BASE_32 = str.maketrans(ALPHABET, "0123456789abcdefghijklmnopqrstuv")
_EARLIEST_TIME_SECONDS = 1_767_225_600  # No line was made before the start of 2026.


def _from_base_32(letters: str) -> int:
    return int(letters.translate(_TO_BASE_32), 32)


class HandIn(str):
    """The code of one hand-in line, with its parts as properties."""

    @property
    def head(self) -> "HandIn":
        """The part before the marks, which says who made the line, for which edition and when."""
        return HandIn(self[: _TIME.stop])

    @property
    def learner(self) -> str:
        """The random id of the learner on the pupil's device."""
        return self[_LEARNER]

    @property
    def edition(self) -> str:
        return self[_EDITION]

    @property
    def lesson(self) -> str:
        return self.edition[:LESSON_DIGITS]

    @property
    def time(self) -> int:
        """The time at which the line was made, in seconds since 1970, by a clock that may be wrong."""
        return _from_base_32(self[_TIME])

    def likely_time(self, now: float) -> float:
        """Return the line's time, or `now` if that time cannot be right."""
        return self.time if _EARLIEST_TIME_SECONDS < self.time < now else now

    @property
    def steps(self) -> tuple[tuple[str, int], ...]:
        """A pair for each step: the letters of its first four outcomes, and the most stars that it has earned."""
        return _steps(self)

    @property
    def digest(self) -> str:
        """A hash by which a deleted line is known again. It tells nothing of the name or the marks."""
        return f"{zlib.crc32(self.encode()):08x}{self[-2:]}"


@lru_cache(maxsize=4096)
def _steps(code: str) -> tuple[tuple[str, int], ...]:
    """Decode the marks in a code. Each step's digits are masked, so that a chat group cannot read them."""
    head, marks = code[: _TIME.stop], code[_TIME.stop : -_CHECKSUM_DIGITS]
    steps = []
    for index, start in enumerate(range(0, len(marks), _STEP_DIGITS)):
        mask = zlib.crc32(f"{head}{index}".encode()) & 0x7FFF
        value, stars = divmod(_from_base_32(marks[start : start + _STEP_DIGITS]) ^ mask, 4)
        outcomes = ""
        while value:
            value, digit = divmod(value, len(CARRIED_LETTERS) + 1)
            outcomes += f" {CARRIED_LETTERS}"[digit].strip()
        steps.append((outcomes, stars))
    return tuple(steps)


def is_a_head(text: str) -> bool:
    """Return whether a text has the form of a `HandIn.head`."""
    return bool(_HEAD.fullmatch(text))


def is_a_code(text: str) -> bool:
    """Return whether a text has the form and the length of a code. Its checksum is not looked at."""
    if not _CODE.fullmatch(text):
        return False
    return len(text) == _TIME.stop + _STEP_DIGITS * _from_base_32(text[_COUNT]) + _CHECKSUM_DIGITS


def is_whole(code: str, name: str) -> bool:
    """Return whether a code and its name are as they were sent. Only the name's letters and digits count."""
    letters = "".join(
        char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char)[0] in "LN"
    )
    checksum = in_base_32(zlib.crc32((code[:-_CHECKSUM_DIGITS] + letters).encode()), _CHECKSUM_DIGITS)
    return is_a_code(code) and code.endswith(checksum)


class Sender(str):
    """A sender is who a line says it is from: a learner's id, a space, and the name that stood on the line."""

    @classmethod
    def of(cls, line: HandIn, name: str) -> "Sender":
        return cls(f"{line.learner} {name[:MAX_NAME].strip()}")

    @property
    def learner(self) -> str:
        return self.partition(" ")[0]

    @property
    def name(self) -> str:
        return self.partition(" ")[2]

    @property
    def name_digest(self) -> str:
        """A short hash of the name, which tells it from the few others that one id may have."""
        return f"{zlib.crc32(' '.join(name_key(self.name)).encode()) & 0xFFFF:04x}"

    @property
    def digest(self) -> str:
        """A hash that stands for this sender where the name may not: in an action, or in another class."""
        return f"{self.learner}{zlib.crc32(self.encode()):08x}"


def _printable(text: str) -> str:
    return tidy("".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text))


class Pasted(NamedTuple):
    """The lines and links that a page has picked out of a chat, with the editions that its browser has handed out."""

    lines: dict[str, list[str]]  # The codes of the undamaged lines, by sender.
    titles: dict[str, str]  # The lessons' titles as the lines give them, by the code of the edition.
    damaged: list[list[str]]  # A name, a title and a fault for each damaged line.
    links: list[str]  # The links to lessons and games, in the order of the chat.
    editions: list[LessonEdition]


def read_paste(text: str) -> Pasted:
    """Read the JSON that the page sends for a pasted chat, a `HandedIn`.

    Raise `BadActionError` if it is malformed.
    """
    try:
        sent = json.loads(text)
        links = [str(link) for link in sent.get("links", [])[-MOST_LINKS:]]
        pasted = Pasted({}, {}, [], links, [*filter(None, map(read_edition, sent["editions"]))])
        for entry in sent["lines"][:MOST_LINES_IN_A_PASTE]:
            title, name = shorten(_printable(entry["title"])), _printable(entry["name"])[: 2 * MAX_NAME]
            if is_a_code(entry["code"]) and is_whole(line := HandIn(entry["code"]), name):
                pasted.lines.setdefault(str(Sender.of(line, name)), []).append(str(line))
                pasted.titles[line.edition] = title or pasted.titles.get(line.edition, "")
            else:
                fault = entry["fault"] if entry["fault"] in ("cut", "nameless", "newer") else "changed"
                pasted.damaged.append([name, title, fault])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BadActionError from None
    return pasted
