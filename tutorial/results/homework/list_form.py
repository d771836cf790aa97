"""Draws a pasted list of a class as a table, which shows the names that will be added."""

from cangkul import GameError
from cangkul.notation import shorten
from tutorial.results.gradebook.model import ClassBook
from tutorial.results.name_list import NameList
from tutorial.results.names import match_listed
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, Field, NameRow, NamesBlock
from tutorial.screen.screen import Control
from tutorial.words.language import _, join, ngettext
from tutorial.words.refusals import describe

MOST_SAMPLES = 2  # The button of a column with no heading shows this many of its cells.


def list_field(text: str) -> Field:
    """Return the field into which the teacher pastes a list of names."""
    field = blocks.field("names", _("Paste the list from a spreadsheet or a chat"), text, "prose")
    field["rows"] = 4
    return field


def choosing_blocks(pasted: NameList, book: ClassBook) -> list[Block]:
    """Return the choice of columns, the table, and the button that adds the names to the class."""
    try:
        names = pasted.names()
    except GameError as error:
        return [blocks.text("bad", describe(error))]
    if not pasted.table:
        return []
    matches = match_listed(names, book.pupils_with_merged())
    count, known = matches.count(None), {name for name, pupil in zip(names, matches, strict=True) if pupil}
    label = ngettext("Add {count} pupil", "Add {count} pupils", count) if count else _("Keep this list")
    adding = blocks.buttons(Control("add-names", label, bool(names), primary=True))
    if not pasted.columns:
        return [*_column_choice(pasted), _table(pasted, known)]
    hint = blocks.text("why", _("Nothing is added yet. Tap a name to leave it out."))
    return [*_column_choice(pasted), hint, _table(pasted, known), adding]


def _column_choice(pasted: NameList) -> list[Block]:
    columns = [
        Control(f"list-tap column {index}", label, pressed=index in pasted.columns)
        for index in range(pasted.width)
        if (label := _column_label(pasted, index))
    ]
    parts: list[Block] = []
    if len(columns) > 1:
        parts += [
            blocks.text("ask", _("Tap the columns that make a pupil's name.")),
            blocks.buttons(*columns),
        ]
    if len(pasted.columns) > 1:
        apart = Control(
            "list-tap joining", _("Each column is a list of its own"), pressed=not pasted.joins_columns
        )
        parts.append(blocks.buttons(apart))
    is_split_at_commas = (
        "," in pasted.text and "\t" not in pasted.text and (pasted.width == 2 or "\n" not in pasted.text)
    )
    if pasted.keeps_lines_whole or (is_split_at_commas and pasted.heading_row < 0):
        whole = Control("list-tap lines", _("Each whole line is one name"), pressed=pasted.keeps_lines_whole)
        parts.append(blocks.buttons(whole))
    return parts


def _column_label(pasted: NameList, index: int) -> str:
    """Return a column's heading, or else its first cells. It is "" for an empty column."""
    cells = [shorten(row[index]) for row in pasted.table[max(pasted.heading_row, 0) :] if row[index]]
    if pasted.heading_row >= 0 and pasted.table[pasted.heading_row][index]:
        return f"{cells[0]}: {cells[1]}…" if cells[1:] else cells[0]
    return ", ".join(cells[:MOST_SAMPLES]) + "…" if cells else ""


def _table(pasted: NameList, known: set[str]) -> NamesBlock:
    """Return the table of the pasted rows. `known` holds the names that the class has already."""
    rows = []
    for index, (cells, names, left_out) in enumerate(pasted.rows()):
        note = _("Already in the class") if known.issuperset(names) else ""
        if left_out:
            note = _("Left out: {cause}", cause=left_out) if pasted.columns else ""
        label = shorten(join(names)) if names else "–"
        control = Control(f"list-tap row {index}", label, bool(names), pressed=not left_out)
        shown = [*map(shorten, cells)] if pasted.width > 1 else []
        rows.append(NameRow(control=blocks.control_view(control), note=note, cells=shown))
    return NamesBlock(kind="names", label=_("How it was read"), chosen=pasted.columns, rows=rows)
