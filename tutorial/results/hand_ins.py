"""The lines with which pupils hand homework in. The page makes them, and finds them in a chat. docs/formats.md has the format."""

import json
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cangkul.notation import MAX_NAME, shorten, tidy
from tutorial.actions.activity import BadActionError
from tutorial.actions.outcomes import StepOutline
from tutorial.lessons.doing import rules_of
from tutorial.lessons.editions import ALPHABET, CARRIED_LETTERS, LESSON_DIGITS, edition_code, in_letters
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.scoring import mark_of
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, FoundLine, PasteBlock
from tutorial.words.language import _, ngettext

MOST_LINES = 10_000
_START, _CHECKSUM, _A_STEP = "CK1", 6, 3
_COUNT, _LEARNER, _EDITION, _TIME = slice(3, 5), slice(5, 13), slice(13, 24), slice(24, 31)
_LATEST = 2**32  # Seconds. Not every system has a date for what is later.
_MOST_LETTERS = 4  # Of a step's outcomes.


class LessonEdition(NamedTuple):
    """What results need of a lesson as it was handed out."""

    lesson_id: str
    title: str
    steps: tuple[StepOutline, ...]

    @property
    def code(self) -> str:
        return edition_code(self.lesson_id, (step.id for step in self.steps))

    @property
    def lesson_code(self) -> str:
        return self.code[:LESSON_DIGITS]

    def __str__(self) -> str:
        steps = [[step.id, *step.teaches] for step in self.steps]
        return json.dumps([self.lesson_id, self.title, steps], ensure_ascii=False)


def edition_of(lesson: Lesson) -> LessonEdition:
    steps = tuple(StepOutline(step.id, teaches=rules_of(step)) for step in lesson.steps)
    return LessonEdition(lesson.id, lesson.title, steps)


@lru_cache(maxsize=256)
def read_edition(text: str) -> LessonEdition:
    try:
        lesson_id, title, steps = json.loads(text)
        outlines = tuple(StepOutline(str(step), teaches=tuple(map(str, rules))) for step, *rules in steps)
    except (ValueError, TypeError, RecursionError):
        raise BadActionError(text) from None
    return LessonEdition(str(lesson_id), str(title), outlines)


class HandIn(NamedTuple):
    time: int  # Seconds since 1970, by her own device's clock.
    learner: str
    name: str
    edition: str
    steps: tuple[tuple[str, int], ...]  # Each one's first outcomes, and the most stars that it has earned.

    @property
    def lesson(self) -> str:
        return self.edition[:LESSON_DIGITS]

    def first_runs(self, edition: LessonEdition) -> dict[str, str]:
        """By step, her outcomes until she first finished it."""
        return {
            step.id: _first_run(*own)
            for step, own in zip(edition.steps, self.steps, strict=False)
            if any(own)
        }

    def stars(self, edition: LessonEdition) -> dict[str, str]:
        """By step, as outcomes that raise its stars and change nothing else."""
        return {
            step.id: str(stars)
            for step, (_letters, stars) in zip(edition.steps, self.steps, strict=False)
            if stars
        }


def _first_run(letters: str, stars: int) -> str:
    for end in range(1, len(letters) + 1):
        if mark_of(letters[:end]).stars:
            return letters[:end]
    if not stars:
        return letters
    # The line holds too few letters to show its end, which so many faults leave with one star.
    return letters + ("1" if len(letters) == _MOST_LETTERS else str(stars))


def _number(letters: str) -> int:
    return sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))


def _checksum(code: str, name: str) -> str:
    """Only a name's letters and digits count, since a chat may change the rest."""
    letters = "".join(
        char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char)[0] in "LN"
    )
    return in_letters(zlib.crc32((code + letters).encode()), _CHECKSUM)


def _step(head: str, place: int, letters: str) -> tuple[str, int]:
    value = _number(letters) ^ zlib.crc32(f"{head}{place}".encode()) & 0x7FFF
    value, stars = divmod(value, 4)
    outcomes = ""
    while value:
        value, digit = divmod(value, len(CARRIED_LETTERS) + 1)
        outcomes += f" {CARRIED_LETTERS}"[digit].strip()
    return outcomes, stars


@lru_cache(maxsize=2 * MOST_LINES)
def read_line(code: str, name: str) -> HandIn | None:
    """None unless it is whole."""
    head, marks = code[: _TIME.stop], code[_TIME.stop : -_CHECKSUM]
    if not (code.startswith(_START) and set(code) <= set(ALPHABET) and len(head) == _TIME.stop):
        return None
    if len(marks) != _A_STEP * _number(code[_COUNT]) or _checksum(head + marks, name) != code[-_CHECKSUM:]:
        return None
    steps = tuple(
        _step(head, start // _A_STEP, marks[start : start + _A_STEP])
        for start in range(0, len(marks), _A_STEP)
    )
    return HandIn(
        min(_number(code[_TIME]), _LATEST),
        code[_LEARNER],
        _printable(name)[:MAX_NAME].strip(),
        code[_EDITION],
        steps,
    )


def _printable(text: str) -> str:
    return tidy("".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text))


class Pasted(NamedTuple):
    whole: list[FoundLine]
    damaged: list[FoundLine]
    editions: list[LessonEdition]


def read_paste(text: str) -> Pasted:
    """From what the page has picked out of a chat."""
    try:
        sent = json.loads(text)
        lines = [
            FoundLine(
                title=shorten(_printable(line["title"])),
                name=_printable(line["name"])[: 2 * MAX_NAME],
                code=_printable(line["code"]),
                fault=line["fault"] if line["fault"] in ("cut", "nameless", "newer") else "changed",
            )
            for line in sent["lines"][:MOST_LINES]
        ]
        editions = [read_edition(each) for each in sent["editions"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadActionError from None
    whole = [line for line in lines if read_line(line["code"], line["name"])]
    return Pasted(whole, [line for line in lines if not read_line(line["code"], line["name"])], editions)


def paste_block() -> PasteBlock:
    return PasteBlock(
        kind="paste",
        sends="found",
        words={
            "label": _("Paste the whole chat here"),
            "read": _("Find the homework"),
            "file": _("Or open the chat's exported file"),
            "private": _("Only the lines that were handed in are kept. The rest of the chat goes nowhere."),
            "none": _("No line that was handed in is in there. Each has a code that begins with CK1."),
            "tooLong": _("That is too much to read at once. The most is 20 MB, with 10,000 lines handed in."),
            "noText": _("That zip file has no chat that can be read. Export the chat without media."),
        },
    )


def unknown_lesson(title: str, count: int) -> str:
    return ngettext(
        "{count} line is of “{title}”, a lesson that is not known here. Open its file.",
        "{count} lines are of “{title}”, a lesson that is not known here. Open its file.",
        count,
        title=title,
    )


def damaged_lines(lines: Iterable[Sequence[str]]) -> Block:
    """Each is a name, a lesson's title and a fault."""
    causes = {
        "cut": _("It is cut short."),
        "changed": _("Its name or its code has been changed."),
        "nameless": _("The name before its code is missing."),
        "newer": _("It is from a newer Cangkul than this one."),
    }
    rows = [[name or "?", title, causes.get(fault, "")] for name, title, fault in lines]
    return blocks.grid(
        _("Damaged lines"), [[_("Damaged lines"), _("Lesson"), _("Ask for it again, because")], *rows]
    )
