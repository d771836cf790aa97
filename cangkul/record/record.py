"""Defines `Record`, which holds a position, its moves and their notes in one plain-text format."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..art.column import column_svg
from ..cards import spell
from ..events import MOVED, players_of
from ..game import Game
from ..notation import fold, tidy
from ..rules import OPTIONS, as_word
from ..start import Start
from .entry import RIGHT, Entry
from .reader import read_record
from .story import Teller, story
from .typed import MAX_BYTES


@dataclass(frozen=True)
class Record:
    """A record is a game as text: its start, its moves and the notes on them.

    Make one with `parse`, `read` or `from_game`. `str(record)` is its text.
    """

    start: Start
    entries: tuple[Entry, ...] = ()  # The main line.
    title: str = ""
    closing: str = ""  # The comment lines after the last move.
    remarks: str = ""  # The comments of the header.
    begin: int = 0  # The number of moves that have been played when the learner sits down.

    def __post_init__(self) -> None:
        # A copy whose moves are cut short must still be written as a record that can be read.
        object.__setattr__(self, "begin", min(self.begin, len(self.entries)))

    @staticmethod
    def parse(text: str | bytes) -> Record:
        """Read a record from its text, or raise `RecordError` with the line and the cause."""
        return Record(*read_record(text))

    @staticmethod
    def read(path: str | os.PathLike[str]) -> Record:
        """Read a record from a file, in any of the encodings that the format allows."""
        with open(path, "rb") as file:
            return Record.parse(file.read(MAX_BYTES + 1))

    @staticmethod
    def from_game(game: Game, title: str = "") -> Record:
        """Return a record of a game's start and its moves so far, with no notes."""
        movers = players_of(game.events(), *MOVED)
        return Record(game.start, tuple(map(Entry, movers, game.moves)), tidy(title))

    def game(self, ply: int | None = None) -> Game:
        """Return a new game that stands after the first `ply` moves, or by default after all of them."""
        return Game.from_start(self.start, [entry.move for entry in self.entries[:ply]])

    @property
    def questions(self) -> list[int]:
        """Return the index in `entries` of each move that is marked "!"."""
        return [index for index, entry in enumerate(self.entries) if entry.mark == RIGHT]

    @property
    def needs_format_2(self) -> bool:
        """Return whether the record has a mark, a variation or `begin`, which older releases cannot read."""
        return bool(self.begin) or any(entry.mark or entry.variations for entry in self.entries)

    def _repr_svg_(self) -> str:
        """Return the column of diagrams, moves and notes that a notebook shows for the record."""
        return column_svg(story(self, Teller()), self.start.rules.pack.cards.values())

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        """Give IPython the record's text, to show where it cannot show a picture."""
        printer.text(str(self).rstrip())

    def __str__(self) -> str:
        rules, players, hands, stock, lead = self.start
        header = {"format": "2" if self.needs_format_2 else "1", "title": self.title, "game": rules.game}
        header |= {OPTIONS[name].key: as_word(value) for name, value in rules.options.items()}
        header |= {f"hand {name}": spell(hand) for name, hand in zip(players, hands, strict=True)}
        header |= {"stock": spell(stock), "lead": lead, "begin": str(self.begin or "")}
        lines = _comments(self.remarks)
        lines += [
            f"{key}: {tidy(value)}".rstrip() for key, value in header.items() if value or key == "stock"
        ]
        lines.append("moves:")
        # Beside a player "A take", the line "A take 3H" needs a colon to be A's.
        needs_colons = any(fold(a).startswith(fold(b) + " ") for a in players for b in players)
        lines += move_lines(self.entries, needs_colons)
        return "\n".join(lines + _comments(self.closing)) + "\n"


def move_lines(entries: tuple[Entry, ...], with_colons: bool = False) -> Iterator[str]:
    """Yield the lines of text for these moves, with their notes, marks and variations."""
    for entry in entries:
        yield from _comments(entry.intro)
        line = f"{entry.player}{':' if with_colons else ''} {entry.move}{entry.mark}"
        yield f"{line:<12} # {tidy(entry.note)}" if entry.note else line
        for variation in entry.variations:
            yield from ("(", *move_lines(variation, with_colons), ")")


def _comments(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text.splitlines()]
