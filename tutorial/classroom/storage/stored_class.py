"""One class, and its parts in the file. Only those that have changed are written."""

from collections.abc import Callable, Iterable, Mapping

from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.tables import Table

from .file import Changes, ClassFile
from .parts import as_text, changing_parts, fill, growing_parts, some_parts

ABOUT, HOMEWORK = "about", "homework"  # The parts that the store itself keeps, for every class.


class StoredClass:
    def __init__(self, file: ClassFile, number: int, new_room: Callable[[], Room]) -> None:
        self.file, self.number, self.new_room = file, number, new_room
        self.stored = {
            name: text for name, text in file.read(number).items() if name not in (ABOUT, HOMEWORK)
        }
        self.undo_unsaved()

    def undo_unsaved(self) -> None:
        self.room = self.new_room()
        self._growing = fill(self.room, self.stored)

    def save_all(self, with_it: Changes | None = None) -> bool:
        """Whether anything had to be written. What goes `with_it` is in the same transaction."""
        growing = growing_parts(self.room)
        parts = changing_parts(self.room) | {
            name: self.stored[name] if self._growing.get(name) is part else as_text(part)
            for name, part in growing.items()
        }
        has_changed = self._save({**dict.fromkeys(self.stored), **parts}, with_it or {})
        self._growing = growing
        return has_changed

    def save(self, pupils: Iterable[Pupil], tables: Iterable[Table]) -> bool:
        return self._save({"plan": as_text(self.room.plan)} | some_parts(pupils, tables), {})

    def _save(self, parts: Mapping[str, str | None], with_it: Changes) -> bool:
        changed = {name: text for name, text in parts.items() if text != self.stored.get(name)}
        self.file.write({**with_it, **{(self.number, name): text for name, text in changed.items()}})
        for name, text in changed.items():
            if text is None:
                del self.stored[name]
            else:
                self.stored[name] = text
        return bool(changed)
