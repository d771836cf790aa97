"""Splits a pasted list of a class into a table, from which the teacher chooses the columns and rows with names."""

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

LONGEST_LIST = 100_000  # The most characters that a pasted list may have.
MOST_ROWS, MOST_COLUMNS = 2 * MOST_PUPILS, 30

_NUMBER = re.compile(r"^[(#]?\d{1,3}(?:\ufe0f?\u20e3\s*|\s*[.)\-–:]\s*|\s+)(?=\D)")
_BULLET = re.compile(r"^(?:[-–•·▪◦]\s*|\*\s+)")
_SENT_BY = re.compile(r"^\[[^\]]*\d[:.]\d\d[^\]]*\][^:]*:")  # What a chat puts before a copied message.
_DECORATION = re.compile(r"^[^\w(]+|[^\w).]+$")  # Bold marks, ticks and the like, around a name.
_QUOTED_CELL = re.compile(r'(?<=[\t;,])"[^"]*"(?=[\t;,]|\r?$)|^"[^"]*"(?=[\t;,])', re.MULTILINE)
_SEX = re.compile(r"\s*\([LPMF]\)$")  # A letter after a name, such as "(P)", that gives the pupil's sex.
# These headings plainly stand above pupils' names. There is one text for each part of a name, in the order of
# the parts: first name, middle name, surname and second surname. A whole name counts as the first part.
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
    """One row of a pasted list, as it has been read."""

    cells: list[str]
    names: list[str]  # The names that the row's chosen cells make.
    left_out: str  # Why the row is left out, or "" if its names are used.


@lru_cache(maxsize=4)
def _table(text: str, keeps_lines_whole: bool) -> list[list[str]]:
    """Split a paste into rows of cells.

    Lines are split at a separator that at least half of them have. A paste of a single line is a whole list,
    and gives a row for each name.
    """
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
    """Return a cell's name without any number, bullet or chat's marks, or "" if the cell has no letters.

    An accent or a vowel sign at the name's end stays.
    """

    def trailing_accents(decoration: re.Match[str]) -> str:
        kept = takewhile(lambda char: unicodedata.category(char) in ("Mn", "Mc"), decoration[0])
        return "".join(kept) if decoration.start() else ""

    unnumbered = _NUMBER.sub("", _BULLET.sub("", cell))
    name = _SEX.sub("", _DECORATION.sub(trailing_accents, unnumbered)).strip("_")
    return name if any(char.isalpha() for char in name) else ""


def _is_numbered(cells: list[str]) -> bool:
    return bool(cells[0].rstrip(".").isdecimal() or _NUMBER.match(cells[0]) or _BULLET.match(cells[0]))


@dataclass
class NameList:
    """A pasted list, and what the teacher has tapped in it."""

    text: str = ""
    # These two hold indexes. A tap leaves out a column or row that would be used, and uses one that would not.
    tapped_columns: list[int] = field(default_factory=list)
    tapped_rows: list[int] = field(default_factory=list)
    keeps_lines_whole: bool = False  # Whether each line is one name, even with a comma, as in "Marsh, Ivy".
    # Whether the teacher has overruled the guess that the columns make one name together, or one name each.
    is_joining_reversed: bool = False

    def check_size(self) -> None:
        """Raise `GameError` if the paste is too long to be a list of a class."""
        if len(self.text) > LONGEST_LIST or len(self.table) > MOST_ROWS:
            raise GameError("That is too long to be a list of a class.")

    def tap(self, rest: str) -> None:
        """Apply a tap. `rest` is the rest of an action "list-tap": "column N", "row N", "lines" or "joining"."""
        kind, _space, digits = rest.partition(" ")
        if kind == "lines":
            self.keeps_lines_whole, self.tapped_columns, self.tapped_rows = not self.keeps_lines_whole, [], []
        elif kind == "joining":
            self.is_joining_reversed = not self.is_joining_reversed
        else:
            require(kind in ("column", "row"))
            tapped = self.tapped_columns if kind == "column" else self.tapped_rows
            index = whole_number(digits, (self.width if kind == "column" else len(self.table)) - 1)
            tapped[:] = [each for each in tapped if each != index] if index in tapped else [*tapped, index]

    @property
    def table(self) -> list[list[str]]:
        return _table(self.text, self.keeps_lines_whole)

    @property
    def width(self) -> int:
        return len(self.table[0]) if self.table else 0

    @property
    def heading_row(self) -> int:
        """The index of the first row that has a heading for pupils' names, or -1 if no row has."""
        have_headings = (any(name_key(cell) in _PART_OF_HEADING for cell in row) for row in self.table)
        return next((index for index, has_heading in enumerate(have_headings) if has_heading), -1)

    def _name_parts(self) -> dict[int, int]:
        """Return which part of a name each column holds, by the column's index, where its heading says so."""
        headings = self.table[self.heading_row] if self.heading_row >= 0 else []
        keys = {index: name_key(heading) for index, heading in enumerate(headings)}
        return {index: _PART_OF_HEADING[key] for index, key in keys.items() if key in _PART_OF_HEADING}

    @property
    def columns(self) -> list[int]:
        """The indexes of the columns that make the names, in the order of a name's parts.

        Before any tap, a column is chosen only if no other is filled, or if the headings leave no doubt.
        """
        parts = self._name_parts()
        filled = [index for index in range(self.width) if any(row[index] for row in self.table)]
        is_settled = 0 in parts.values() and len(set(parts.values())) == len(parts)
        by_headings = sorted(parts, key=parts.__getitem__) if is_settled else []
        proposed = filled if len(filled) == 1 else by_headings
        kept = [index for index in proposed if index not in self.tapped_columns]
        return kept + [index for index in self.tapped_columns if index not in proposed]

    @property
    def joins_columns(self) -> bool:
        """Whether the columns make one name together. Two with the same heading are two lists side by side."""
        if len(self.columns) < 2:
            return True
        row = self.heading_row
        share_a_heading = row >= 0 and len({self.table[row][index] for index in self.columns}) == 1
        return share_a_heading if self.is_joining_reversed else not share_a_heading

    def rows(self) -> list[ListRow]:
        """Return each row of the table with its names, and with the reason if it is left out."""
        columns, joins, heading_row = self.columns, self.joins_columns, self.heading_row
        is_numbered = 2 * sum(map(_is_numbered, self.table)) > len(self.table) - heading_row - 1
        rows = []
        for index, cells in enumerate(self.table):
            parts = [name for column in columns if (name := _cleaned(cells[column]))]
            names = [" ".join(parts)] if parts and joins else parts
            cause = ""
            if index <= heading_row or cells[0].rstrip("*_").endswith(":"):
                cause = _("a heading")
            elif is_numbered and not _is_numbered(cells):
                cause = _("not numbered like the rest")
            if index in self.tapped_rows:
                cause = "" if cause else _("you tapped it")
            rows.append(ListRow(cells, names, _fault(names) or cause))
        return rows

    def names(self) -> list[str]:
        """Return the names that are used. Lists that stand side by side are read one after another."""
        self.check_size()
        used = [row.names for row in self.rows() if not row.left_out]
        return [names[index] for index in range(len(self.columns)) for names in used if index < len(names)]


def _fault(names: list[str]) -> str:
    """Return why a row's names cannot be used, or "" if they can."""
    try:
        return "" if [*map(checked_name, names)] else _("no name")
    except GameError as error:
        return describe(error)
