"""The parts of a screen that are not felt: buttons, text, fields, a grid. `web/draw/blocks.js` draws them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, cast

from .protocol import ControlsBlock, ControlView, Field, FieldsBlock, FieldType, GridBlock, TextBlock, Tone
from .screen import Control

Folding = TypeVar("Folding", ControlsBlock, FieldsBlock)


def control_view(control: Control) -> ControlView:
    # The two have the same fields, and a test holds them to that.
    return cast(ControlView, {key: value for key, value in control._asdict().items() if value is not None})


def text(tone: Tone, words: str) -> TextBlock:
    return TextBlock(kind="text", tone=tone, text=words)


def buttons(*controls: Control) -> ControlsBlock:
    return ControlsBlock(kind="controls", controls=[control_view(control) for control in controls])


def grid(caption: str, rows: Iterable[Sequence[str]], tiles: bool = False) -> GridBlock:
    return GridBlock(kind="grid", caption=caption, rows=[list(row) for row in rows], tiles=tiles)


def fields(*items: Field, button: Control | None = None) -> FieldsBlock:
    return FieldsBlock(kind="fields", fields=list(items), button=control_view(button) if button else None)


def field(name: str, label: str, value: object = "", kind: FieldType = "text") -> Field:
    return Field(name=name, label=label, type=kind, value=str(value), options=[])


def select(name: str, label: str, value: object, options: Mapping[str, str]) -> Field:
    return Field(name=name, label=label, type="select", value=str(value), options=list(options.items()))


def folded(words: str, block: Folding) -> Folding:
    """It is hidden behind those words."""
    block["fold"] = words
    return block
