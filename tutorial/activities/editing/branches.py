"""Finds one line of a record, which is the main line or a variation, and puts a changed line in its place."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from cangkul import Game, Record
from cangkul.record import Entry


class Fork(NamedTuple):
    """A fork leaves a line after `ply` moves, for one `variation` of the next move, counted from 0."""

    ply: int
    variation: int


Path: TypeAlias = tuple[Fork, ...]  # The forks that lead from the main line to a variation.
Line: TypeAlias = tuple[Entry, ...]


def line_at(record: Record, path: Path) -> Line:
    """Return every move from the start to the end of the line at `path`. Raise `IndexError` if there is none."""
    line, earliest = record.entries, 0
    for ply, variation in path:
        if ply < earliest:
            raise IndexError(ply)
        line, earliest = line[:ply] + line[ply].variations[variation], ply + 1
    return line


def game_on_line(record: Record, path: Path, ply: int | None) -> Game:
    """Return a new game that stands after `ply` moves of the line at `path`, or with None after all of them."""
    return replace(record, entries=line_at(record, path)).game(ply)


def with_line(record: Record, path: Path, line: Line) -> Record:
    """Return the record with another line at `path`. A variation that is left with no move is removed.

    `line` runs from the game's first move, as `line_at` returns it. Only the part from the last fork is stored.
    """
    if not path:
        return replace(record, entries=line)
    outer_path, (ply, index) = path[:-1], path[-1]
    variations = list(line_at(record, outer_path)[ply].variations)
    variations[index : index + 1] = [line[ply:]] if line[ply:] else []
    return with_entry(record, outer_path, ply, variations=tuple(variations))


def with_entry(record: Record, path: Path, index: int, **changes: object) -> Record:
    """Return the record with some parts of one entry changed. `index` is its place in `line_at`.

    The entry must not come before the path's last fork, since those before it belong to an outer line.
    """
    line = list(line_at(record, path))
    line[index] = line[index]._replace(**changes)
    return with_line(record, path, tuple(line))


def spell_path(path: Path) -> str:
    """Return a path as it ends an action, such as " 3.0 5.1". The main line's is empty."""
    return "".join(f" {ply}.{variation}" for ply, variation in path)
