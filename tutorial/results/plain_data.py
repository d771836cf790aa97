"""Writes dataclasses as JSON, and reads them back with every value checked against its type."""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from tutorial.actions.activity import BadActionError

T = TypeVar("T")

_field_types = cache(get_type_hints)


def to_json(value: object) -> str:
    return json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))


def from_data(kind: type[T], data: object) -> T:
    """Make a dataclass from what `json.loads` gave. Raise `ValueError` if the data has another shape."""
    try:
        return cast(T, _converted(kind, data))
    except (TypeError, KeyError, RecursionError) as error:
        raise ValueError(f"this is no {kind.__name__}: {error!r}") from None


def from_action(kind: type[T], text: str) -> T:
    """Make a dataclass from the JSON in an action. Raise `BadActionError` if the text is anything else."""
    try:
        return from_data(kind, json.loads(text))
    except (ValueError, RecursionError):
        raise BadActionError from None


def _converted(kind: Any, data: Any) -> Any:
    if kind is Any or type(data) is kind or (kind is float and type(data) is int):
        return data
    container, type_arguments = get_origin(kind), get_args(kind)
    if container is list and type(data) is list:
        return [
            item if type(item) is type_arguments[0] else _converted(type_arguments[0], item) for item in data
        ]
    if container is dict and type(data) is dict:
        return {key: _converted(type_arguments[1], item) for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and type(data) is dict:
        types = _field_types(kind)
        return kind(**{name: _converted(types[name], item) for name, item in data.items()})
    raise TypeError(f"{data!r:.40} is no {kind}")
