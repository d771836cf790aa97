"""This module makes blocks: the parts of a screen that are not cards, such as buttons, text, fields and grids.

`web/draw/blocks.js` draws them.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, cast

from .protocol import ControlsBlock, ControlView, Field, FieldsBlock, FieldType, GridBlock, TextBlock, Tone
from .screen import Control

FoldableBlock = TypeVar("FoldableBlock", ControlsBlock, FieldsBlock)


def control_view(control: Control) -> ControlView:
    """Return a control as JSON for the page, without the fields that are None."""
    # `Control` and `ControlView` have the same fields, and a test checks that.
    return cast(ControlView, {key: value for key, value in control._asdict().items() if value is not None})


def text(tone: Tone, words: str) -> TextBlock:
    return TextBlock(kind="text", tone=tone, text=words)


def buttons(*controls: Control) -> ControlsBlock:
    return ControlsBlock(kind="controls", controls=[control_view(control) for control in controls])


def grid(caption: str, rows: Iterable[Sequence[str]], tiles: bool = False) -> GridBlock:
    """Return a table whose first row and first column are headings. With `tiles`, each row is drawn as a tile."""
    return GridBlock(kind="grid", caption=caption, rows=[list(row) for row in rows], tiles=tiles)


def fields(*items: Field, button: Control | None = None) -> FieldsBlock:
    return FieldsBlock(kind="fields", fields=list(items), button=control_view(button) if button else None)


def field(name: str, label: str, value: object = "", kind: FieldType = "text") -> Field:
    return Field(name=name, label=label, type=kind, value=str(value), options=[])


def select(name: str, label: str, value: object, options: Mapping[str, str]) -> Field:
    """Return a menu with `value` chosen. `options` maps each value to its label."""
    return Field(name=name, label=label, type="select", value=str(value), options=list(options.items()))


def folded(words: str, block: FoldableBlock) -> FoldableBlock:
    """Change a block so that it is hidden until `words` are tapped, and return it."""
    block["fold"] = words
    return block
