"""Defines `Entry`, which is one move of a record with all that its author wrote about it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..moves import Move

RIGHT, MISTAKE = "!", "?"  # The two marks.


class _Unpacked(NamedTuple):
    """These are the four parts that an entry unpacks into."""

    player: str
    move: Move
    note: str = ""
    intro: str = ""


class Entry(_Unpacked):
    """An entry is one move of a record, with the `note` on its line and the `intro` comments above it.

    Its `mark` is "", "!" or "?". Each of its `variations` is a line of entries that stands in its place.
    Those two are attributes only, so that an entry unpacks into four.
    """

    mark: str = ""
    variations: tuple[tuple[Entry, ...], ...] = ()

    def __new__(
        cls,
        player: str,
        move: Move,
        note: str = "",
        intro: str = "",
        mark: str = "",
        variations: tuple[tuple[Entry, ...], ...] = (),
    ) -> Entry:
        entry = super().__new__(cls, player, move, note, intro)
        vars(entry).update(mark=mark, variations=tuple(map(tuple, variations)))
        return entry

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"an entry cannot be changed; use _replace({name}=...)")

    def _replace(self, /, **changes: Any) -> Entry:
        """Return a copy with some parts changed, which may be the mark and the variations."""
        return Entry(**(self._asdict() | vars(self) | changes))

    __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple):
            return NotImplemented
        extras = (other.mark, other.variations) if isinstance(other, Entry) else ("", ())
        return tuple(self) == tuple(other) and (self.mark, self.variations) == extras

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        parts = self._asdict() | {name: value for name, value in vars(self).items() if value}
        return f"Entry({', '.join(f'{name}={value!r}' for name, value in parts.items())})"


def every_entry(line: tuple[Entry, ...]) -> Iterator[Entry]:
    """Yield the entries of a line and of all its variations, in the order in which they are written."""
    for entry in line:
        yield entry
        for variation in entry.variations:
            yield from every_entry(variation)
