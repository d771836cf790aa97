"""Writes and opens the teacher's file, which holds all that belongs to her device.

docs/formats.md has the format. The homework page holds only the gradebook. The page sends the device's other
values with the action, and stores those that opening a file changes.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cangkul import GameError
from tutorial.actions.activity import BadActionError
from tutorial.activities.session import storage_key
from tutorial.results.editions import KEY_PREFIX, edition_to_store, read_edition
from tutorial.results.gradebook.combining import combine
from tutorial.results.gradebook.lessons import learn
from tutorial.results.gradebook.model import Gradebook
from tutorial.results.gradebook.pasting import LeftOut
from tutorial.results.plain_data import from_data, to_json
from tutorial.words.language import _

from .builder import Builder
from .draft import Draft, check_draft, draft_from_data
from .migrations import from_version_1
from .stored_gradebook import gradebook_text, is_sound, marks_digest, read_gradebook

KIND, FORMAT, ENDING = "cangkul-teacher", 1, ".teacher.json"
BUILDER_KEY, HOMEWORK_KEY = (f"actions:{storage_key({'kind': kind})}" for kind in ("builder", "homework"))
# The storage keys of the editor's logs, and of those of the page "On paper", begin with these.
_EDITOR_PREFIX, _ON_PAPER_PREFIX = "actions:editor-", "actions:printing-"
# In the editor's log, these begin the action that holds its record, and one that holds a step of its Undo.
_RECORD_PREFIX, _EARLIER_PREFIX = "set record ", "earlier "


@dataclass
class TeacherDevice:
    """The data that the page sends: the device's stored values by key, and the text of a file that is being opened."""

    values: dict[str, dict[str, Any]]
    file: str = ""

    def actions(self, key: str) -> list[str]:
        """Return the log that is stored under a key, followed by any typing that Python had not yet answered."""
        value = self.values.get(key, {})
        return [*value.get("actions", []), *(f"set {name} {text}" for name, text in value.get("typed", []))]

    def builder(self) -> Builder:
        """Return the builder, rebuilt from the device's log."""
        builder = Builder()
        for action in self.actions(BUILDER_KEY):
            with suppress(BadActionError):  # Typing may be for a field that has gone.
                builder.act(action)
        return builder


@dataclass
class TeacherFile:
    """The contents of a teacher's file."""

    lessons: list[Draft]
    gradebook: Gradebook
    # The logs of the editor and of the page "On paper", by their storage keys.
    work: dict[str, list[str]] = field(default_factory=dict)


class OpenedFile(NamedTuple):
    """The result of opening a teacher's file."""

    stores: dict[str, dict[str, object] | None]  # The values for the page to store. None erases one.
    left_out: dict[str, LeftOut]  # The file's lines that had been deleted on this device, by class.
    notes: list[str]  # Messages for the teacher.
    holds_all_marks: bool  # Whether the file holds every mark that the device has after opening it.


def _checksum(content: object) -> int:
    """Return a checksum of the values and not of the bytes, so that a file that has been laid out anew still opens."""
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())


def file_text(gradebook: Gradebook, device: TeacherDevice) -> str:
    """Return the text of a teacher's file: the gradebook, with the device's editions, lessons and other work."""
    whole = replace(gradebook, editions=dict(gradebook.editions), titles=dict(gradebook.titles))
    for key, value in device.values.items():
        if key.startswith(KEY_PREFIX) and (edition := read_edition(str(value.get("text")))):
            learn(whole, edition)
    content = {
        "lessons": json.loads(to_json([*device.builder().drafts.values()])),
        "gradebook": json.loads(gradebook_text(whole)),
        "work": {
            key: device.actions(key)
            for key in device.values
            if key.startswith((_EDITOR_PREFIX, _ON_PAPER_PREFIX))
        },
    }
    return to_json({"kind": KIND, "format": FORMAT, "checksum": _checksum(content), **content})


def read_file(text: str) -> TeacherFile:
    """Read a teacher's file, or raise a `GameError` that says why it cannot be read."""
    try:
        data = json.loads(text)
        kind, version = data.pop("kind"), data.pop("format")
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise _damaged_error() if KIND in text[:100] else _another_kind_error() from None
    if kind != KIND:
        raise _another_kind_error()
    if type(version) is int and version > FORMAT:
        raise GameError("That file is from a newer Cangkul than this one.")
    try:
        if version != FORMAT or data.pop("checksum") != _checksum(data):
            raise ValueError("the checksum differs")
        lessons = [check_draft(draft_from_data(each)) for each in data.pop("lessons")]
        file = replace(from_data(TeacherFile, data | {"lessons": [], "gradebook": {}}), lessons=lessons)
        file.gradebook = read_gradebook(data["gradebook"])
    except (ValueError, TypeError, KeyError, AttributeError):
        raise _damaged_error() from None
    if not is_sound(file.gradebook) or not all(
        key.startswith((_EDITOR_PREFIX, _ON_PAPER_PREFIX)) for key in file.work
    ):
        raise _damaged_error()
    return file


def _damaged_error() -> GameError:
    return GameError("That file is damaged or cut short. Nothing has been changed.")


def _another_kind_error() -> GameError:
    return GameError("That is not a teacher's file. The name of one ends in {ending}.", ending=ENDING)


def open_file(gradebook: Gradebook, device: TeacherDevice, now: float) -> OpenedFile:
    """Add the file's classes to `gradebook`, and return what else the device is to store."""
    file, builder = read_file(device.file), device.builder()
    left_out = combine(gradebook, file.gradebook)
    copied_titles = builder.add_from_a_file(file.lessons)
    stores: dict[str, dict[str, object] | None] = (
        {BUILDER_KEY: {"actions": builder.actions()}} if file.lessons else {}
    )
    notes = [
        _("“{title}” differs from the one here, so it has been added as a copy.", title=title)
        for title in copied_titles
    ]
    for code in file.gradebook.editions:
        edition = gradebook.editions[code]
        if edition.handed_out or not edition.has_words:
            stores |= edition_to_store(edition)
    for key, file_log in file.work.items():
        device_log = device.actions(key)
        if not device_log:
            stores[key] = {"actions": file_log}
        elif (
            key.startswith(_EDITOR_PREFIX)
            and (combined_log := _with_file_record(device_log, file_log)) != device_log
        ):
            stores[key] = {"actions": combined_log}
            notes.append(_("The editor keeps what it had. Its Undo brings back the game from the file."))
    if (left_behind := device.actions(HOMEWORK_KEY)) and _holds_all_old_homework(
        file.gradebook, left_behind, now
    ):
        stores[HOMEWORK_KEY] = None
    return OpenedFile(stores, left_out, notes, marks_digest(gradebook) == marks_digest(file.gradebook))


def _with_file_record(device_log: list[str], file_log: list[str]) -> list[str]:
    """Return the editor's log with the file's record as its newest step of Undo, unless it has that record already."""
    records = [
        action.removeprefix(_RECORD_PREFIX) for action in file_log if action.startswith(_RECORD_PREFIX)
    ]
    if not records or {_RECORD_PREFIX + records[-1], _EARLIER_PREFIX + records[-1]} & set(device_log):
        return device_log
    undo_count = sum(action.startswith(_EARLIER_PREFIX) for action in device_log)
    return [*device_log[:undo_count], _EARLIER_PREFIX + records[-1], *device_log[undo_count:]]


def _holds_all_old_homework(file: Gradebook, left_behind: list[str], now: float) -> bool:
    """Return whether the file has all the homework that release 0.3.0 left in the browser's storage for local files.

    The file must hold each line and each listed pupil, or know that the teacher has deleted them.
    `left_behind` is the log that 0.3.0 stored.
    """

    def contents(gradebook: Gradebook) -> set[str]:
        listed = (
            pupil.id for book in gradebook.classes for pupil in book.pupils_with_merged() if pupil.is_listed
        )
        return {*listed, *(line.digest for book in gradebook.classes for line in book.all_lines())}

    verb, _space, text = left_behind[0].partition(" ")
    held = contents(file).union(*(book.deleted for book in file.classes))
    return verb == "book" and contents(from_version_1(text, now)) <= held
