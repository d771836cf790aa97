"""Draws the part of the editor in which a teacher annotates a move: its notes, its mark and its variations."""

from cangkul import Record
from cangkul.record.entry import MISTAKE, RIGHT, Entry
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control
from tutorial.words.language import _
from tutorial.words.names import move_name
from tutorial.words.variations import variation_heading

from .branches import Fork, Path, line_at, spell_path

MARKS = {"right": RIGHT, "mistake": MISTAKE, "none": ""}  # The marks, by the words that actions use for them.


def has_untried_move(record: Record, index: int) -> bool:
    """Return whether a variation could be added in place of the main line's move at this index."""
    return len(record.game(index).legal_moves()) > 1 + len(record.entries[index].variations)


def where_we_are(record: Record, path: Path) -> str:
    """Return a sentence that says which variation is shown, or "" on the main line."""
    if not path:
        return ""
    replaced, first = (line_at(record, each)[path[-1].ply] for each in (path[:-1], path))
    return _(
        "This is a variation: {move} in place of {other}. Play on, to show what it leads to.",
        move=move_name(first.move),
        other=move_name(replaced.move),
    )


def panel(record: Record, path: Path, ply: int) -> list[Block]:
    """Return the blocks for the move that led to the position after `ply` moves of the line at `path`."""
    if not ply:
        return []
    entry = line_at(record, path)[ply - 1]
    is_question = entry.mark == RIGHT and not path
    fields = [blocks.field("note", _("Your note on this move"), entry.note)]
    if is_question or entry.intro:
        label = _("Your question") if is_question else _("Your words before this move")
        fields.insert(0, blocks.field("intro", label, " ".join(entry.intro.split())))
    if path and path[-1].ply == ply - 1:
        kinds = {"mistake": _("A mistake"), "right": _("A right answer"), "none": _("Just another way")}
        chosen = next(word for word, mark in MARKS.items() if mark == entry.mark)
        fields.append(blocks.select("mark", _("This variation is"), chosen, kinds))
    rows = [
        _variation_buttons(entry, path, ply),
        _ways_out(path) if path else _main_line_buttons(record, ply),
    ]
    # Each field is a block of its own, so that it has a phone's whole width.
    return [*map(blocks.fields, fields), *(blocks.buttons(*row) for row in rows if row)]


def _variation_buttons(entry: Entry, path: Path, ply: int) -> list[Control]:
    """Return a button that opens each variation of a move."""
    return [
        Control(
            f"goto {ply}{spell_path((*path, Fork(ply - 1, index)))}",
            f"{variation_heading(entry, variation)} {move_name(variation[0].move)}",
        )
        for index, variation in enumerate(entry.variations)
    ]


def _ways_out(path: Path) -> list[Control]:
    return [
        Control(f"goto {path[0].ply + 1}", _("Back to the main line"), primary=True),
        Control(f"remove{spell_path(path)}", _("Remove this variation")),
    ]


def _main_line_buttons(record: Record, ply: int) -> list[Control]:
    is_question = record.entries[ply - 1].mark == RIGHT
    controls = []
    if is_question and has_untried_move(record, ply - 1):
        controls += [
            Control("add mistake", _("Add a mistake")),
            Control("add right", _("Add a right answer")),
        ]
    if is_question:
        controls.append(Control("set mark none", _("Do not ask this move")))
    elif len(record.game(ply - 1).legal_moves()) > 1:
        controls.append(Control("set mark right", _("Ask this move as a question")))
    if record.begin == ply:
        controls.append(Control("set begin 0", _("Pupils begin here. Let them begin at the start")))
    elif ply < len(record.entries):
        controls.append(Control(f"set begin {ply}", _("Let pupils begin after this move")))
    return controls
