"""A record: a position, its moves and their notes, in one plain-text format."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import NamedTuple

from .cards import spell
from .game import Game
from .moves import Move
from .notation import fold, tidy
from .start import Start
from .typed import MAX_BYTES

FORMAT = 1
MAX_MOVES = 20_000


class Entry(NamedTuple):
    """One move, with the `note` on its line and the comment lines that introduce it."""

    player: str
    move: Move
    note: str = ""
    intro: str = ""


@dataclass(frozen=True)
class Record:
    """Made by `parse`, `read` or `from_game`. `str(record)` is its text."""

    _start: Start
    entries: tuple[Entry, ...] = ()
    title: str = ""
    closing: str = ""  # The comment lines after the last move.
    remarks: str = ""  # The comments of the header.

    @staticmethod
    def parse(text: str | bytes) -> Record:
        """Read a record, or raise `RecordError` with the line and the cause."""
        from .reader import read_record

        return read_record(text)

    @staticmethod
    def read(path: str | os.PathLike[str]) -> Record:
        """Read a file in any of the encodings that the format allows."""
        with open(path, "rb") as file:
            return Record.parse(file.read(MAX_BYTES + 1))

    @staticmethod
    def from_game(game: Game, title: str = "") -> Record:
        movers: dict[int, str] = {}
        for event in game.events():
            movers.setdefault(event.ply, event.player)
        return Record(game._start, tuple(map(Entry, movers.values(), game.moves)), tidy(title))

    def game(self, ply: int | None = None) -> Game:
        """The position after the first `ply` moves, or after all of them."""
        return Game._from_start(self._start, [entry.move for entry in self.entries[:ply]])

    def __str__(self) -> str:
        rules, players, hands, stock, lead = self._start
        header = {"format": str(FORMAT), "title": self.title, "game": rules.game}
        for key, value in rules.options.items():
            header[key.replace("_", "-")] = "yes" if value is True else value
        header |= {f"hand {name}": spell(hand) for name, hand in zip(players, hands, strict=True)}
        header |= {"stock": spell(stock), "lead": lead}
        lines = _comments(self.remarks)
        lines += [
            f"{key}: {tidy(value)}".rstrip() for key, value in header.items() if value or key == "stock"
        ]
        lines.append("moves:")
        # Beside a player "A take", the line "A take 3H" needs a colon to be A's.
        nested = any(fold(a).startswith(fold(b) + " ") for a in players for b in players)
        for player, move, note, intro in self.entries:
            lines += _comments(intro)
            line = f"{player}{':' * nested} {move}"
            lines.append(f"{line:<12} # {tidy(note)}" if note else line)
        return "\n".join(lines + _comments(self.closing)) + "\n"


def _comments(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text.splitlines()]
