"""A teacher's classes in their file: the one that is live, and those before it."""

import json
from collections.abc import Callable, Iterable, Mapping
from secrets import token_urlsafe
from typing import Any

from .file import ClassFile
from .lessons.assignments import Assignments
from .parts import all_parts, fill, some_parts
from .people import Presence, Pupil
from .room import Room
from .tables import Table

SETTINGS = 0  # In place of a class's number.


def _new_keys() -> dict[str, str]:
    return {"desk": token_urlsafe(16), "board": token_urlsafe(16)}


class ClassStore:
    def __init__(self, file: ClassFile, assignments: Assignments, clock: Callable[[], float]) -> None:
        self.file, self.assignments, self.clock, self.presence = file, assignments, clock, Presence()
        first = {**_new_keys(), "live": 1, "port": 0}
        self.settings: dict[str, Any] = json.loads(file.read(SETTINGS).get("settings", "null")) or first
        self.make_live(self.live)

    @property
    def live(self) -> int:
        return int(self.settings["live"])

    @property
    def numbers(self) -> list[int]:
        return [number for number in self.file.classes() if number != SETTINGS]

    def _room(self, parts: Mapping[str, str]) -> Room:
        return fill(Room(self.assignments, self.presence, self.clock), parts)

    def room_of(self, number: int) -> Room:
        return self.room if number == self.live else self._room(self.file.read(number))

    def started(self, number: int) -> float:
        return float(json.loads(self.file.read(number)["plan"])["started"])

    def remember(self, changes: Mapping[tuple[int, str], str | None] = {}, **settings: object) -> None:
        self.file.write({**changes, (SETTINGS, "settings"): json.dumps(self.settings | settings)})
        self.settings |= settings

    def change_keys(self) -> None:
        """The board's too, since whoever had the desk could open the board."""
        self.remember({}, **_new_keys())
        self.file.settle()

    def make_live(self, number: int, changes: Mapping[tuple[int, str], str | None] = {}) -> None:
        room = self._room(self.file.read(number))
        parts = all_parts(room)
        self.remember({**changes, **{(number, name): text for name, text in parts.items()}}, live=number)
        self.room, self.stored = room, parts

    def start_class(self, changes: Mapping[tuple[int, str], str | None] = {}) -> None:
        self.make_live(max(self.numbers) + 1, changes)

    def delete(self, number: int) -> None:
        gone = dict.fromkeys((number, name) for name in self.file.read(number))
        if number == self.live:
            self.start_class(gone)
        else:
            self.file.write(gone)
        self.file.settle()  # The log, too, must forget them.

    def save_all(self) -> bool:
        parts = all_parts(self.room)
        return self._save({**dict.fromkeys(self.stored), **parts})

    def save(self, pupils: Iterable[Pupil], tables: Iterable[Table]) -> bool:
        return self._save(some_parts(self.room, pupils, tables))

    def _save(self, parts: Mapping[str, str | None]) -> bool:
        """Whether anything had to be written."""
        changed = {name: text for name, text in parts.items() if text != self.stored.get(name)}
        self.file.write({(self.live, name): text for name, text in changed.items()})
        for name, text in changed.items():
            if text is None:
                del self.stored[name]
            else:
                self.stored[name] = text
        return bool(changed)

    def undo_unsaved(self) -> None:
        self.room = self._room(self.stored)
