"""Tells the records of a table as a card column, which a stored notebook shows in place of the live table."""

from collections.abc import Iterator

from cangkul import Game, Move
from cangkul.art.column import Passage, Picture, column_svg
from cangkul.record import Entry
from cangkul.record.story import Teller, story
from tutorial.activities.session import Description, records_in
from tutorial.course.script import Script, load_script
from tutorial.words.language import _, direction, number, translated
from tutorial.words.names import move_name
from tutorial.words.narration import tell
from tutorial.words.variations import variation_heading


class _TranslatingTeller(Teller):
    """This teller uses the language in use. It translates notes only if the record is one of the course's own."""

    def __init__(self, script: Script) -> None:
        self.script, self.right_to_left = script, direction() == "rtl"

    def quote(self, text: str) -> str:
        return translated(text) if self.script.name else text

    def move(self, move: Move) -> str:
        return move_name(move)

    def number(self, count: int) -> str:
        return number(count)

    def heading(self, entry: Entry, variation: tuple[Entry, ...]) -> str:
        return variation_heading(entry, variation)

    def result(self, game: Game) -> str:
        return tell(game, detail="brief").result

    def cut_short(self) -> str:
        return _("The record goes on, but is too long to show here.")


def _scripts_in(description: Description) -> Iterator[tuple[Script, str | None]]:
    """Yield each record that a table shows, with the seat that the learner plays, or None if she watches."""
    for shown in records_in([description]):
        script = load_script(shown["record"])
        yield script, None if shown["kind"] == "walkthrough" else shown.get("seat") or script.usual_seat


def column_outputs(description: Description) -> dict[str, str]:
    """Return a table's column as a picture and as text, by MIME type. A table of no record with moves has none."""
    scripts = [*_scripts_in(description)]
    if not any(script.record.entries for script, _seat in scripts):
        return {}
    parts: list[Passage | Picture] = []
    for script, seat in scripts:
        parts += [Passage("")] if parts else []
        parts += story(script.record, _TranslatingTeller(script), seat)
    cards = [card for script, _seat in scripts for card in script.record.start.rules.pack.cards.values()]
    lines = ["| " * len(part.bars) + part.text for part in parts if isinstance(part, Passage)]
    return {
        "image/svg+xml": column_svg(parts, cards, direction() == "rtl"),
        "text/plain": "\n".join(lines).replace("\u00a0", " "),
    }
