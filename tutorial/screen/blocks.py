"""The parts of a screen that are not felt: text, fields, a grid. `web/blocks.js` draws them."""

from collections.abc import Iterable, Mapping, Sequence

from .felt import control_json
from .screen import Control, Json, Tone


def text(tone: Tone, words: str) -> Json:
    return {"kind": "text", "tone": tone, "text": words}


def buttons(*controls: Control) -> Json:
    return {"kind": "controls", "controls": [*map(control_json, controls)]}


def grid(caption: str, rows: Iterable[Sequence[str]]) -> Json:
    """A table whose first row and first column are headings."""
    return {"kind": "grid", "caption": caption, "rows": [*map(list, rows)]}


def fields(*items: Json, button: Control | None = None) -> Json:
    return {"kind": "fields", "fields": list(items), "button": button and control_json(button)}


def field(name: str, label: str, value: object = "", kind: str = "text") -> Json:
    """A field that sends "set NAME VALUE" as it changes. Its kind is text, lines, file or copy."""
    return {"name": name, "label": label, "type": kind, "value": str(value), "options": []}


def select(name: str, label: str, value: object, options: Mapping[str, str]) -> Json:
    return field(name, label, value, "select") | {"options": list(options.items())}
