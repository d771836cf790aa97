"""A record with its notes, ready to be shown."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from cangkul import Record
from tutorial.screen.screen import Screen
from tutorial.words.language import _

from .content import WORKED_EXAMPLE

FOLDER = Path(__file__).with_name("hands")


@dataclass(frozen=True)
class Script:
    """`name` is set for one of the course's own records, whose notes are in the catalogue."""

    record: Record
    name: str = ""

    @property
    def title(self) -> str:
        title = _on_one_line(self.record.title)
        return _(title) if self.name else title

    @property
    def is_for_watching(self) -> bool:
        return self.name == WORKED_EXAMPLE

    def note(self, ply: int) -> str:
        """The note on the move that led to this position, as it was written."""
        return _on_one_line(self.record.entries[ply - 1].note) if ply else ""

    def intro(self, ply: int) -> str:
        """What is written before the next move, or after the last."""
        entries = self.record.entries
        return _on_one_line(entries[ply].intro if ply < len(entries) else self.record.closing)

    def quote(self, screen: Screen, words: str) -> None:
        screen.quote("note", words, translate=bool(self.name))


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.txt")))


@lru_cache(maxsize=32)
def load_script(source: str) -> Script:
    """From the name of one of the course's records, or from a record's text."""
    if source in shipped_names():
        return Script(Record.read(FOLDER / f"{source}.txt"), source)
    return Script(Record.parse(source))
