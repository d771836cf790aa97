"""Loads a record with its notes, ready to be shown."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from cangkul import Record
from cangkul.record.entry import every_entry
from tutorial.lessons.editions import HANDED_OUT
from tutorial.screen.screen import Screen
from tutorial.words.language import _

from .content import BOOK, WORKED_EXAMPLE

FOLDER = Path(__file__).with_name("hands")


@dataclass(frozen=True)
class Script:
    """A script is a record whose title and notes are ready to be shown.

    `name` is set for one of the course's own records, whose notes are in the catalogue.
    """

    record: Record
    name: str = ""

    @property
    def title(self) -> str:
        return self.translated(self.record.title)

    @cached_property
    def star_key(self) -> str:
        """Return the key of the record's stars. For a teacher's record it changes with the moves and the marks."""
        if self.name:
            return self.name
        asked = [f"{entry.move}{entry.mark}" for entry in every_entry(self.record.entries)]
        facts = f"{Record(self.record.start)} {self.record.begin} {' '.join(asked)}"
        return f"{HANDED_OUT}game-{hashlib.sha256(facts.encode()).hexdigest()[:12]}"

    def questions_for(self, seat: str) -> list[int]:
        """Return the ply of each question that is put to this seat once the learner has sat down."""
        record = self.record
        return [ply for ply in record.questions if ply >= record.begin and record.entries[ply].player == seat]

    @property
    def usual_seat(self) -> str:
        """Return the player who is asked the first question or, if nobody is asked, the first player."""
        record = self.record
        asked = (record.entries[ply].player for ply in record.questions if ply >= record.begin)
        return next(asked, record.start.players[0])

    @property
    def is_for_watching(self) -> bool:
        """Return whether the record earns its star by being watched, and not by being played."""
        return self.name == WORKED_EXAMPLE

    def note(self, ply: int) -> str:
        """Return the untranslated note on the move that led to the position at `ply`."""
        return _on_one_line(self.record.entries[ply - 1].note) if ply else ""

    def intro(self, ply: int) -> str:
        """Return what is written before the next move from `ply`, or after the last move."""
        entries = self.record.entries
        return _on_one_line(entries[ply].intro if ply < len(entries) else self.record.closing)

    def quote(self, screen: Screen, words: str) -> None:
        """Put a note on the screen, translated only if the record is one of the course's own."""
        screen.quote("note", _on_one_line(words), translate=bool(self.name))

    def translated(self, words: str) -> str:
        """Return some of the record's words on one line, translated only if it is one of the course's own."""
        words = _on_one_line(words)
        return _(words) if self.name and words else words


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


@cache
def shipped_names() -> tuple[str, ...]:
    """Return the names of the course's own records."""
    return tuple(sorted(path.stem for path in FOLDER.glob("*.txt")))


@lru_cache(maxsize=32)
def load_script(source: str) -> Script:
    """Return the script for the name of one of the course's records, or for a record's text."""
    if source in shipped_names():
        return Script(Record.read(FOLDER / f"{source}.txt"), source)
    return Script(Record.parse(source))


def book() -> list[Record]:
    """Return the records of the course's annotated games, in the order of their chapters."""
    return [load_script(name).record for name in BOOK]
