"""A class's list as a teacher pastes it: split into a table, from which she chooses the columns and the rows."""

import csv
import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from cangkul import GameError
from cangkul.notation import tidy
from tutorial.actions.activity import require, whole_number
from tutorial.words.language import _
from tutorial.words.refusals import describe

from .names import MOST_PUPILS, checked_name, name_key

LONGEST_LIST = 100_000  # Characters.
MOST_ROWS, MOST_COLUMNS = 2 * MOST_PUPILS, 30

_NUMBER = re.compile(r"^[(#]?\d{1,3}(?:\ufe0f?\u20e3\s*|\s*[.)\-–:]\s*|\s+)(?=\D)")
_BULLET = re.compile(r"^(?:[-–•·▪◦]\s*|\*\s+)")
_SENT_BY = re.compile(r"^\[[^\]]*\d[:.]\d\d[^\]]*\][^:]*:")  # What a chat puts before a copied message.
_DECORATION = re.compile(r"^[^\w(]+|[^\w).]+$")  # Bold marks, ticks and the like.
_QUOTED_CELL = re.compile(r'(?<=[\t;,])"[^"]*"(?=[\t;,]|\r?$)|^"[^"]*"(?=[\t;,])', re.MULTILINE)
_SEX = re.compile(r"\s*\([LPMF]\)$")
# The headings that plainly name a pupil, for each part of a name in its order. A whole name counts as the first part.
_HEADINGS = (
    "name, names, full name, first name, firstname, given name, forename, student, students, student name, pupil,"
    "pupils, pupil name, nama, nama lengkap, nama depan, nama siswa, nama murid, nama peserta didik, nombre, nombres,"
    "nombre completo, nombre y apellidos, alumno, alumnos, estudiante, nome, nome completo, nome do aluno, aluno,"
    "نام, اسم, نام و نام خانوادگی, نام دانش‌آموز",
    "middle name, middlename, nama tengah, segundo nombre",
    "last name, lastname, surname, family name, nama belakang, apellido, apellidos, apellido paterno, primer apellido,"
    "apelido, sobrenome, نام خانوادگی",
    "apellido materno, segundo apellido",
)
_PART_OF_HEADING = {name_key(each): part for part, words in enumerate(_HEADINGS) for each in words.split(",")}


class ListRow(NamedTuple):
    cells: list[str]
    names: list[str]  # That its chosen cells make.
    left_out: str  # The cause, or "" if its names are used.


@lru_cache(maxsize=4)
def _table(text: str, keeps_lines_whole: bool) -> list[list[str]]:
    """Split a paste into cells, if most of its lines have one separator. A single line is a list by itself."""
    text = _QUOTED_CELL.sub(lambda cell: tidy(cell[0]), unicodedata.normalize("NFC", text))
    lines = [_SENT_BY.sub("", line) for line in text.splitlines() if tidy(line).strip(",;")]
    # Under one heading that stands alone, a comma is part of a name, as in "Marsh, Ivy".
    has_one_heading = (
        bool(lines) and name_key(lines[0]) in _PART_OF_HEADING and not re.search("[\t;,]", lines[0])
    )
    if keeps_lines_whole or (has_one_heading and "\t" not in text):
        return [[tidy(line)] for line in lines]
    if len(lines) == 1 and "\t" not in lines[0]:
        heading, colon, names = lines[0].rpartition(":")
        return [[tidy(part)] for part in [heading + colon, *re.split("[,;،]", names)] if tidy(part)]
    for separator in "\t;,":
        if lines and 2 * sum(separator in line for line in lines) >= len(lines):
            rows = [
                next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines
            ]
            width = min(max(map(len, rows)), MOST_COLUMNS)
            return [[tidy(cell) for cell in [*row, *[""] * width][:width]] for row in rows]
    return [[tidy(line)] for line in lines]


def _cleaned(cell: str) -> str:
    """Take a number, a bullet and a chat's marks off a name. A last accent or vowel sign stays."""

    def signs(decoration: re.Match[str]) -> str:
        kept = takewhile(lambda char: unicodedata.category(char) in ("Mn", "Mc"), decoration[0])
        return "".join(kept) if decoration.start() else ""

    name = _SEX.sub("", _DECORATION.sub(signs, _NUMBER.sub("", _BULLET.sub("", cell)))).strip("_")
    return name if any(char.isalpha() for char in name) else ""


def _is_numbered(cells: list[str]) -> bool:
    return bool(cells[0].rstrip(".").isdecimal() or _NUMBER.match(cells[0]) or _BULLET.match(cells[0]))


@dataclass
class NameList:
    """A pasted list, and what the teacher has tapped in it."""

    text: str = ""
    tapped_columns: list[int] = field(
        default_factory=list
    )  # Each is used if it was not proposed, and the reverse.
    tapped_rows: list[int] = field(default_factory=list)
    keeps_lines_whole: bool = False  # For "Marsh, Ivy".
    is_joining_reversed: bool = False  # She has changed whether the columns make one name, or one each.

    def check_size(self) -> None:
        if len(self.text) > LONGEST_LIST or len(self.table) > MOST_ROWS:
            raise GameError("That is too long to be a list of a class.")

    def tap(self, what: str) -> None:
        """Take the rest of an action "list-tap": "column N", "row N", "lines" or "joining"."""
        kind, _space, place = what.partition(" ")
        if kind == "lines":
            self.keeps_lines_whole, self.tapped_columns, self.tapped_rows = not self.keeps_lines_whole, [], []
        elif kind == "joining":
            self.is_joining_reversed = not self.is_joining_reversed
        else:
            require(kind in ("column", "row"))
            tapped = self.tapped_columns if kind == "column" else self.tapped_rows
            index = whole_number(place, (self.width if kind == "column" else len(self.table)) - 1)
            tapped[:] = [each for each in tapped if each != index] if index in tapped else [*tapped, index]

    @property
    def table(self) -> list[list[str]]:
        return _table(self.text, self.keeps_lines_whole)

    @property
    def width(self) -> int:
        return len(self.table[0]) if self.table else 0

    @property
    def heading_row(self) -> int:
        """The place of the first row with a heading that plainly names a pupil, or -1."""
        has_one = (any(name_key(cell) in _PART_OF_HEADING for cell in row) for row in self.table)
        return next((place for place, found in enumerate(has_one) if found), -1)

    def _parts(self) -> dict[int, int]:
        """Return which part of a name each column is, for those whose headings say."""
        heads = self.table[self.heading_row] if self.heading_row >= 0 else []
        keys = {place: name_key(head) for place, head in enumerate(heads)}
        return {place: _PART_OF_HEADING[key] for place, key in keys.items() if key in _PART_OF_HEADING}

    @property
    def columns(self) -> list[int]:
        """Those that make the names, in order. None is proposed unless there is only one, or the headings settle it."""
        parts = self._parts()
        filled = [place for place in range(self.width) if any(row[place] for row in self.table)]
        is_settled = 0 in parts.values() and len(set(parts.values())) == len(parts)
        proposed = filled if len(filled) == 1 else sorted(parts, key=parts.__getitem__) if is_settled else []
        kept = [place for place in proposed if place not in self.tapped_columns]
        return kept + [place for place in self.tapped_columns if place not in proposed]

    @property
    def joins_columns(self) -> bool:
        """Whether the columns make one name together. Two with the same heading are two lists side by side."""
        heads = (
            {self.table[self.heading_row][place] for place in self.columns} if self.heading_row >= 0 else None
        )
        return (heads is None or len(heads) > 1) != self.is_joining_reversed or len(self.columns) < 2

    def rows(self) -> list[ListRow]:
        columns, joins, heading_row = self.columns, self.joins_columns, self.heading_row
        is_numbered = 2 * sum(map(_is_numbered, self.table)) > len(self.table) - heading_row - 1
        rows = []
        for place, cells in enumerate(self.table):
            parts = [name for column in columns if (name := _cleaned(cells[column]))]
            names = [" ".join(parts)] if parts and joins else parts
            cause = ""
            if place <= heading_row or cells[0].rstrip("*_").endswith(":"):
                cause = _("a heading")
            elif is_numbered and not _is_numbered(cells):
                cause = _("not numbered like the rest")
            if place in self.tapped_rows:
                cause = "" if cause else _("you tapped it")
            rows.append(ListRow(cells, names, _fault(names) or cause))
        return rows

    def names(self) -> list[str]:
        """Return the names that are used. Lists that stand side by side are read one after another."""
        self.check_size()
        used = [row.names for row in self.rows() if not row.left_out]
        return [names[place] for place in range(len(self.columns)) for names in used if place < len(names)]


def _fault(names: list[str]) -> str:
    try:
        return "" if [*map(checked_name, names)] else _("no name")
    except GameError as error:
        return describe(error)
