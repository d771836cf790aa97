"""A list of a class, as a teacher pastes it from a spreadsheet or a chat."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from cangkul import GameError
from cangkul.notation import fold, shorten, tidy
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, Field
from tutorial.words.language import _
from tutorial.words.refusals import describe

from .names import MOST_PUPILS, checked_name, without_accents

LONGEST_LIST = 100_000  # Characters.
MOST_HEADINGS = 4  # Lines above the first name.

_NUMBER = re.compile(r"^[(#]?\d{1,3}(?:\ufe0f?\u20e3\s*|\s*[.)\-–:]\s*|\s+)(?=\D)")
_BULLET = re.compile(r"^(?:[-–•·▪◦]\s*|\*\s+)")
_SENT_BY = re.compile(
    r"^\[[^\]]*\d[:.]\d\d[^\]]*\][^:]*:"
)  # What a chat puts before a message that is copied.
_DECORATION = re.compile(r"^[^\w(]+|[^\w).]+$")  # Bold marks, ticks and the like.
_QUOTED_CELL = re.compile(r'(?<=[\t;,])"[^"]*"(?=[\t;,]|\r?$)|^"[^"]*"(?=[\t;,])', re.MULTILINE)
_SEX = re.compile(r"\s*\([LPMF]\)$")
_NAME_HEADINGS = frozenset(
    [
        "name",
        "names",
        "surname",
        "nama",
        "nombre",
        "nombres",
        "apellido",
        "apellidos",
        "nome",
        "nomes",
        "apelido",
        "sobrenome",
        "نام",
        "اسم",
        "اسامی",
    ]
)
_PUPIL_HEADINGS = frozenset(
    [
        "pupil",
        "pupils",
        "student",
        "students",
        "siswa",
        "murid",
        "peserta",
        "alumno",
        "alumnos",
        "alumnado",
        "estudiantes",
        "aluno",
        "alunos",
        "دانشاموزان",
    ]
)
_OTHER_HEADINGS = frozenset(
    [
        "class",
        "grade",
        "list",
        "kelas",
        "daftar",
        "absen",
        "absensi",
        "hadir",
        "clase",
        "curso",
        "grupo",
        "lista",
        "turma",
        "کلاس",
        "فهرست",
        "لیست",
    ]
)
_PARTS_OF_A_NAME = frozenset(
    [
        "first",
        "last",
        "surname",
        "family",
        "depan",
        "belakang",
        "apellido",
        "apellidos",
        "apelido",
        "sobrenome",
        "خانوادگی",
    ]
)


class ListLine(NamedTuple):
    text: str  # The name, or else the line that was left out.
    verdict: Literal["new", "known", "left out"]
    cause: str = ""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", without_accents(text)))


def _rows(text: str) -> list[list[str]]:
    """Cells, where most lines have the same separator. A single line is a list by itself."""
    text = _QUOTED_CELL.sub(lambda cell: tidy(cell[0]), text)  # A cell of a sheet may have several lines.
    lines = [line for line in text.splitlines() if tidy(line).strip(",;")]
    if len(lines) == 1 and "\t" not in lines[0]:
        heading, colon, names = _SENT_BY.sub("", tidy(lines[0])).rpartition(":")
        return [[part] for part in [heading + colon, *re.split("[,;،]", names)] if tidy(part)]
    for separator in "\t;,":
        if 2 * sum(separator in line for line in lines) >= len(lines):
            rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
            return [[tidy(cell) for cell in row] for row in rows]
    return [[line] for line in lines]


def _headed_columns(row: Sequence[str]) -> list[int]:
    """The first that is headed as a name, and the next if one of the two is only a part of it."""
    for headings in (_NAME_HEADINGS, _PUPIL_HEADINGS):
        found = [index for index, cell in enumerate(row) if _words(cell) & headings]
        if found and sum(map(bool, row)) > 1:
            has_parts = any(_words(row[index]) & _PARTS_OF_A_NAME for index in found[:2])
            return found[:2] if has_parts else found[:1]
    return []


def _unheaded_columns(rows: Sequence[Sequence[str]], is_sheet: bool) -> list[int]:
    """The first whose cells are words and mostly differ, and the next if it may be the rest of the name."""

    def cells(index: int) -> list[str]:
        return [_NUMBER.sub("", row[index]) for row in rows if index < len(row)]

    def holds_names(index: int) -> bool:
        names = {cell for cell in cells(index) if len(cell) > 1 and not re.search(r"[\d@]", cell)}
        return 2 * len(names) > len(rows)

    first = next(filter(holds_names, range(max(map(len, rows), default=0))), 0)
    is_half_a_name = not is_sheet or 2 * sum(" " in cell for cell in cells(first)) < len(rows)
    return [first, first + 1] if is_half_a_name and holds_names(first + 1) else [first]


def _lines(text: str) -> tuple[list[str], list[str]]:
    """Those above a spreadsheet's names, and one for each row that may hold a name."""
    rows = _rows(text)
    start, columns = next(
        ((index + 1, found) for index, row in enumerate(rows) if (found := _headed_columns(row))), (0, [])
    )
    columns = columns or _unheaded_columns(rows, is_sheet="\t" in text)
    lines = [tidy(" ".join(row[index] for index in columns if index < len(row))) for row in rows[start:]]
    return [tidy(" ".join(row)) for row in rows[:start]], [
        _SENT_BY.sub("", line).strip() for line in lines if line
    ]


def _undecorated(line: str) -> str:
    """A last accent or vowel sign is no letter to a pattern, but belongs to the name."""

    def signs(decoration: re.Match[str]) -> str:
        kept = takewhile(lambda char: unicodedata.category(char) in ("Mn", "Mc"), decoration[0])
        return "".join(kept) if decoration.start() else ""

    return _DECORATION.sub(signs, line)


def _is_heading(line: str, class_name: str) -> bool:
    is_title = _words(line) & (_NAME_HEADINGS | _PUPIL_HEADINGS | _OTHER_HEADINGS)
    return bool(is_title or line.rstrip("*_").endswith(":") or _words(line) == _words(class_name))


def read_list(text: str, known: Iterable[str], class_name: str) -> list[ListLine]:
    """`known` has the names that the class has. One that is listed twice is two pupils."""
    if len(text) > LONGEST_LIST:
        raise GameError("That is too long to be a list of a class.")
    headings, lines = _lines(unicodedata.normalize("NFC", text))
    marked = [bool(_NUMBER.match(line) or _BULLET.match(line)) for line in lines]
    is_numbered, spare = 2 * sum(marked) > len(lines), Counter(map(fold, known))
    read = [ListLine(line, "left out", _("a heading")) for line in headings]
    has_begun = all(
        _is_heading(line, class_name) for line in lines[: MOST_HEADINGS + 1]
    )  # As with Pupil A, Pupil B.
    for line, has_a_mark in zip(lines, marked, strict=True):
        name = _SEX.sub("", _undecorated(_NUMBER.sub("", _BULLET.sub("", line)))).strip("_")
        if not any(char.isalpha() for char in name):
            read.append(ListLine(line, "left out", _("no name")))
        elif not has_a_mark and not has_begun and _is_heading(line, class_name):
            read.append(ListLine(line, "left out", _("a heading")))
        elif is_numbered and not has_a_mark:
            read.append(ListLine(line, "left out", _("not numbered like the rest")))
        else:
            read.append(_as_a_name(name, spare))
            has_begun = True
    if len(new_names(read)) > MOST_PUPILS:
        raise GameError("A class may have at most {most} pupils.", most=MOST_PUPILS)
    return read


def _as_a_name(name: str, spare: Counter[str]) -> ListLine:
    try:
        name = checked_name(name)
    except GameError as error:
        return ListLine(name, "left out", describe(error))
    spare[fold(name)] -= 1
    return ListLine(name, "known" if spare[fold(name)] >= 0 else "new")


def new_names(read: Iterable[ListLine]) -> list[str]:
    return [line.text for line in read if line.verdict == "new"]


def list_field(text: str) -> Field:
    return blocks.field("names", _("Paste the list from a spreadsheet or a chat"), text, "prose")


def how_it_was_read(read: Sequence[ListLine]) -> Block:
    seen: Counter[str] = Counter()
    rows = [[_("Name"), _("How it was read")]]
    for text, verdict, cause in read[: 2 * MOST_PUPILS]:
        seen[fold(text)] += 1
        if verdict == "left out":
            words = _("Left out: {cause}", cause=cause)
        elif verdict == "known":
            words = _("Already in the class")
        else:
            words = _("A new pupil") if seen[fold(text)] == 1 else _("Another pupil of that name")
        rows.append([shorten(text), words])
    return blocks.grid(_("How it was read"), rows)
