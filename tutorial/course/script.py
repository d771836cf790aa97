"""A record with its notes, ready to be shown."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from cangkul import Record
from tutorial.words.language import _

FOLDER = Path(__file__).with_name("hands")
HANDS = (  # Those on the shelf of annotated hands, in order.
    "long-dig", "dry-stock", "what-they-lack", "shared-pickup",
    "joker-hand", "playing-on", "burro-hand", "em-pe-hand",
)  # fmt: skip


@dataclass(frozen=True)
class Script:
    """`name` is set for one of the course's own records, whose notes are in the catalogue."""

    record: Record
    name: str = ""

    def _words(self, text: str) -> str:
        text = " ".join(text.split())
        return _(text) if self.name else text

    @property
    def title(self) -> str:
        return self._words(self.record.title)

    def note(self, ply: int) -> str:
        """The note on the move that led to this position."""
        return self._words(self.record.entries[ply - 1].note) if ply else ""

    def intro(self, ply: int) -> str:
        """What is written before the next move, or after the last."""
        entries = self.record.entries
        return self._words(entries[ply].intro if ply < len(entries) else self.record.closing)


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.txt")))


@lru_cache(maxsize=32)
def load_script(source: str) -> Script:
    """From the name of one of the course's records, or from a record's text."""
    if source in shipped_names():
        return Script(Record.read(FOLDER / f"{source}.txt"), source)
    return Script(Record.parse(source))
