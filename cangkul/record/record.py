"""Defines `Record`, which holds a position, its moves and their notes in one plain-text format."""

from __future__ import annotations

import os
from dataclasses import dataclass

from ..cards import spell
from ..events import MOVED, players_of
from ..game import Game
from ..notation import fold, tidy
from ..rules import OPTIONS, as_word
from ..start import Start
from .reader import FORMAT, Entry, read_record
from .typed import MAX_BYTES


@dataclass(frozen=True)
class Record:
    """A record is a game as text: its start, its moves and the notes on them.

    Make one with `parse`, `read` or `from_game`. `str(record)` is its text.
    """

    start: Start
    entries: tuple[Entry, ...] = ()
    title: str = ""
    closing: str = ""  # The comment lines after the last move.
    remarks: str = ""  # The comments of the header.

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

    def __str__(self) -> str:
        rules, players, hands, stock, lead = self.start
        header = {"format": str(FORMAT), "title": self.title, "game": rules.game}
        header |= {OPTIONS[name].key: as_word(value) for name, value in rules.options.items()}
        header |= {f"hand {name}": spell(hand) for name, hand in zip(players, hands, strict=True)}
        header |= {"stock": spell(stock), "lead": lead}
        lines = _comments(self.remarks)
        lines += [
            f"{key}: {tidy(value)}".rstrip() for key, value in header.items() if value or key == "stock"
        ]
        lines.append("moves:")
        # Beside a player "A take", the line "A take 3H" needs a colon to be A's.
        needs_colons = any(fold(a).startswith(fold(b) + " ") for a in players for b in players)
        for player, move, note, intro in self.entries:
            lines += _comments(intro)
            line = f"{player}: {move}" if needs_colons else f"{player} {move}"
            lines.append(f"{line:<12} # {tidy(note)}" if note else line)
        return "\n".join(lines + _comments(self.closing)) + "\n"


def _comments(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text.splitlines()]
