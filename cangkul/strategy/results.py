"""Holds the results of a simulation, and writes them as text or as CSV."""

from __future__ import annotations

import csv
import os
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from ..rules import Rules
from ..spreadsheet import as_cell
from ..start import SEAT_NAMES
from .coach import Z


class Share(NamedTuple):
    """A share is a number of `hits` in a number of `trials`."""

    hits: int
    trials: int

    @property
    def rate(self) -> float:
        """Return the fraction of the trials that were hits, or 0 if there were no trials."""
        return self.hits / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Return the low and high ends of a 95% interval for the rate, by Wilson's method."""
        weight = self.trials + Z * Z
        middle = (self.hits + Z * Z / 2) / weight
        half = Z * sqrt(self.hits * (1 - self.rate) + Z * Z / 4) / weight
        return max(0.0, middle - half), min(1.0, middle + half)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%})"


class Row(NamedTuple):
    """A row is the result of one hand.

    `bot` and `seat` are the indexes of its winner, or of its loser where the game finds one.
    """

    seed: str
    bot: int | None  # This and `seat` are None for a hand that was stopped.
    seat: int | None
    moves: int
    stock_ran_dry: bool
    digs: tuple[int, ...]  # The number of cards in each dig.


@dataclass(repr=False)
class Results:
    """A `Results` counts a simulation's wins, or its losses where `rules.play_on` is set.

    Hands that were stopped after `max_moves` are left out of `by_bot` and `by_seat`.
    """

    rules: Rules
    names: list[str]
    max_moves: int
    rows: list[Row] | None = None
    hands: int = 0
    stopped: int = 0
    moves: int = 0
    digs: Counter[int] = field(default_factory=Counter)  # How many digs there were of each length.
    _dry_stock_hands: int = 0
    _points_by_bot: Counter[int | None] = field(default_factory=Counter)
    _points_by_seat: Counter[int | None] = field(default_factory=Counter)

    def _add(self, row: Row) -> None:
        self.hands += 1
        if row.bot is None:
            self.stopped += 1
        self.moves += row.moves
        self.digs.update(row.digs)
        if row.stock_ran_dry:
            self._dry_stock_hands += 1
        self._points_by_bot[row.bot] += 1
        self._points_by_seat[row.seat] += 1
        if self.rows is not None:
            self.rows.append(row)

    @property
    def by_bot(self) -> list[Share]:
        """Return each bot's share of the wins or losses, in the order of `names`."""
        return [
            Share(self._points_by_bot[index], self.hands - self.stopped) for index in range(len(self.names))
        ]

    @property
    def by_seat(self) -> list[Share]:
        """Return each seat's share of the wins or losses. The first seat leads the first trick."""
        return [
            Share(self._points_by_seat[index], self.hands - self.stopped) for index in range(len(self.names))
        ]

    @property
    def stock_ran_dry(self) -> Share:
        """Return the share of the hands in which the stock ran out."""
        return Share(self._dry_stock_hands, self.hands)

    @property
    def counted(self) -> str:
        """Return the word for what the shares count: "wins" or "losses"."""
        return "losses" if self.rules.play_on else "wins"

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a CSV file with one line for each hand if rows were kept, or else one for each bot."""
        table: list[list[object]]
        if self.rows is None:
            table = [["bot", self.counted, "hands", "rate", "low", "high"]]
            for name, share in zip(self.names, self.by_bot, strict=True):
                table.append([name, *share, *(round(value, 4) for value in (share.rate, *share.interval))])
        else:
            decided = "loser" if self.rules.play_on else "winner"
            table = [["seed", decided, "seat", "moves", "stock_ran_dry", "cards_dug"]]
            for seed, bot, seat, moves, dry, digs in self.rows:
                who = ["", ""] if bot is None or seat is None else [self.names[bot], SEAT_NAMES[seat]]
                # A spreadsheet would take the seed 1/2 for a date.
                table.append([f"seed {seed}", *who, moves, int(dry), sum(digs)])
        # Excel needs the byte order mark to read UTF-8.
        with open(path, "w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(
                [as_cell(cell) if isinstance(cell, str) else cell for cell in line] for line in table
            )

    def __repr__(self) -> str:
        width = max(map(len, self.names))
        lines = [
            f"{self.counted.capitalize()} in {self.hands} hands of {self.rules.game}, with 95% intervals:"
        ]
        lines += [f"  {name:{width}}  {share!r}" for name, share in zip(self.names, self.by_bot, strict=True)]
        if self.stopped:
            lines.append(f"Hands that were given up unfinished after {self.max_moves} moves: {self.stopped}")
        return "\n".join(lines)
