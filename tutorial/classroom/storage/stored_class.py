"""A stored class is one class's room, with its parts in the file. Only changed parts are written."""

from collections.abc import Callable, Iterable, Mapping

from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.tables import Table

from .file import Changes, ClassFile
from .parts import as_text, changing_parts, fill, growing_parts, pupil_and_table_parts

# The names of a class's parts that `ClassStore` reads, and a room does not.
ABOUT, HOMEWORK = "about", "homework"


class StoredClass:
    def __init__(self, file: ClassFile, number: int, new_room: Callable[[], Room]) -> None:
        self.file, self.number, self.new_room = file, number, new_room
        # This holds the text of each part as it was last saved, by name.
        self.stored = {
            name: text for name, text in file.read(number).items() if name not in (ABOUT, HOMEWORK)
        }
        self.undo_unsaved()

    def undo_unsaved(self) -> None:
        """Replace the room with one rebuilt from the parts that were saved last."""
        self.room = self.new_room()
        self._growing = fill(self.room, self.stored)

    def save_all(self, other_changes: Changes | None = None) -> bool:
        """Store every part that has changed or gone, and return whether there was any.

        `other_changes` are written in the same transaction.
        """
        growing = growing_parts(self.room)
        parts = changing_parts(self.room) | {
            name: self.stored[name] if self._growing.get(name) is part else as_text(part)
            for name, part in growing.items()
        }
        has_changed = self._save({**dict.fromkeys(self.stored), **parts}, other_changes or {})
        self._growing = growing
        return has_changed

    def save(self, pupils: Iterable[Pupil], tables: Iterable[Table]) -> bool:
        """Store the plan and these pupils and tables, and return whether any of them had changed."""
        return self._save({"plan": as_text(self.room.plan)} | pupil_and_table_parts(pupils, tables), {})

    def _save(self, parts: Mapping[str, str | None], other_changes: Changes) -> bool:
        changed = {name: text for name, text in parts.items() if text != self.stored.get(name)}
        self.file.write({**other_changes, **{(self.number, name): text for name, text in changed.items()}})
        for name, text in changed.items():
            if text is None:
                del self.stored[name]
            else:
                self.stored[name] = text
        return bool(changed)
