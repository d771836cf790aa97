"""The store holds a teacher's classes in their file, and knows which of them is meeting."""

import json
from collections.abc import Callable
from secrets import token_urlsafe
from typing import Any, NamedTuple

from tutorial.classroom.lessons.assignments import Assignment, Assignments, uploaded
from tutorial.classroom.meetings import begin_meeting
from tutorial.classroom.people import Presence
from tutorial.classroom.room import Room
from tutorial.lessons.file import as_text, from_own_data
from tutorial.lessons.lesson import Lesson
from tutorial.results.dates import day_and_time, day_of
from tutorial.results.names import checked_class_name

from .file import Changes, ClassFile
from .stored_class import ABOUT, HOMEWORK, StoredClass

SETTINGS = 0  # The class number under which the parts that belong to no class are stored.


class AboutClass(NamedTuple):
    """An `AboutClass` is all that is read of a class until it is opened. Its fields are stored."""

    given_name: str  # The name that the teacher gave the class, or "".
    started: float  # When the class was made, in seconds since the epoch.
    met: float  # When its latest meeting began, in seconds since the epoch.
    day: str = ""  # The day on which it was last chosen, or "" if the desk has ended that meeting.


def _new_keys() -> dict[str, str]:
    return {"desk": token_urlsafe(16), "board": token_urlsafe(16)}


class ClassStore:
    """A class store has the settings, a few facts about every class, and the live class in full.

    The live class is the one that was chosen last, whether or not it is still meeting.
    """

    def __init__(self, file: ClassFile, assignments: Assignments, clock: Callable[[], float]) -> None:
        self.file, self.clock, self.presence = file, clock, Presence()
        lesson_texts = [
            text for name, text in sorted(file.read(SETTINGS).items()) if name.startswith("lesson ")
        ]
        lessons = [uploaded(from_own_data(json.loads(text))) for text in lesson_texts]
        self.assignments = assignments | {item.key: item for item in lessons}
        defaults: dict[str, Any] = {**_new_keys(), "live": 1, "port": 0, "day": day_of(clock())}
        self.settings: dict[str, Any] = json.loads(file.read(SETTINGS).get("settings", "null")) or defaults
        self.classes = {
            number: AboutClass(**json.loads(text)) for number, text in file.read_in_each_class(ABOUT).items()
        }
        # This is the gradebook as text, by class number. Its editions are under `SETTINGS`.
        self.homework = file.read_in_each_class(HOMEWORK)
        # This is the class that the desk looked at last, if that is not the live one.
        self._other: StoredClass | None = None
        self._make_live(self._open(self.settings["live"]), self.settings["day"])

    def _open(self, number: int) -> StoredClass:
        return StoredClass(self.file, number, lambda: Room(self.assignments, self.presence, self.clock))

    def of(self, number: int) -> StoredClass:
        """Return the class with that number, reading it from the file unless it is in memory."""
        if number == self.live.number:
            return self.live
        if not self._other or self._other.number != number:
            self._other = self._open(number)
        return self._other

    @property
    def room(self) -> Room:
        """Return the live class's room."""
        return self.live.room

    @property
    def is_meeting(self) -> bool:
        """Return whether the live class is meeting.

        It is not once the desk has ended the meeting, nor on a new day until the desk has said which class
        has come.
        """
        return bool(self.settings["day"] == day_of(self.clock()))

    def name_of(self, number: int) -> str:
        """Return a class's name, or the day and time of its start if it has none."""
        about = self.classes[number]
        return about.given_name or day_and_time(about.started, self.clock())

    def undo_unsaved(self) -> None:
        """Discard every change that has not been stored. This replaces `room` with a new object."""
        self.live.undo_unsaved()
        self._other = None

    # Settings

    def remember(self, **settings: object) -> None:
        """Change these settings, and store them."""
        self.file.write(self._settings_changes(**settings))
        self.settings |= settings

    def _settings_changes(self, **settings: object) -> Changes:
        return {(SETTINGS, "settings"): json.dumps(self.settings | settings)}

    def change_keys(self) -> None:
        """Replace the desk's key and the board's, since whoever had the desk could open the board."""
        self.remember(**_new_keys())
        self.file.settle()

    # The teacher's own lessons

    def keep_lesson(self, lesson: Lesson) -> Assignment:
        """Store an uploaded lesson in place of any earlier edition, and return its assignment."""
        item = uploaded(lesson)
        self.file.write({(SETTINGS, f"lesson {item.key}"): as_text(lesson)})
        self.assignments[item.key] = item
        self.undo_unsaved()  # This reads the room again, which fits it to the new lesson.
        return item

    def drop_lesson(self, key: str) -> None:
        """Delete an uploaded lesson, but keep its marks."""
        self.file.write({(SETTINGS, f"lesson {key}"): None})
        del self.assignments[key]
        self.undo_unsaved()

    # Meetings

    def _make_live(self, chosen: StoredClass, day: str, other_changes: Changes | None = None) -> None:
        """Make a class the live one, meeting on `day`, or not meeting if that is "".

        The class, the settings and `other_changes` are stored in one transaction.
        """
        started = chosen.room.plan.started
        about = self.classes.get(chosen.number, AboutClass("", started, 0))._replace(met=started, day=day)
        settings = {"live": chosen.number, "day": day}
        chosen.save_all(
            {
                **(other_changes or {}),
                **self._settings_changes(**settings),
                (chosen.number, ABOUT): json.dumps(about._asdict()),
            }
        )
        self.live: StoredClass = chosen
        self.classes[chosen.number], self._other = about, None
        self.settings |= settings

    def meet(self, number: int) -> None:
        """Begin a class's meeting, or go on with one from today that was left and not ended."""
        chosen, today = self.of(number), day_of(self.clock())
        if self.classes[number].day != today:
            begin_meeting(chosen.room)
        self._make_live(chosen, today)

    def reopen(self, number: int) -> None:
        """Go on with a class's latest meeting, just as it was left."""
        self._make_live(self.of(number), day_of(self.clock()))

    def end_meeting(self) -> None:
        self._make_live(self.live, day="")

    # Classes

    def add(self, typed: str) -> int:
        """Add a class with the typed name, and return its number.

        If the live class has neither a name nor a pupil, as in a new file, it takes the name instead.
        """
        is_unused = not self.classes[self.live.number].given_name and not self.room.pupils
        number = self.live.number if is_unused else max(self.classes) + 1
        self.rename(number, typed)
        return number

    def rename(self, number: int, typed: str) -> None:
        name = checked_class_name(
            typed, (about.given_name for other, about in self.classes.items() if other != number)
        )
        about = self.classes.get(number, AboutClass("", self.clock(), self.clock()))._replace(given_name=name)
        self.file.write({(number, ABOUT): json.dumps(about._asdict())})
        self.classes[number] = about

    def delete(self, number: int) -> None:
        """Delete a class from the file.

        If it was the live one, the desk then asks which class has come. If it was the only one, an empty
        class takes its place, as in a new file.
        """
        deletions = dict.fromkeys((number, name) for name in self.file.read(number))
        others = [other for other in self.classes if other != number]
        if number != self.live.number:
            self.file.write(deletions)
        elif others:
            met_last = max(others, key=lambda other: self.classes[other].met)
            self._make_live(self.of(met_last), "", deletions)
        else:
            self._make_live(self._open(number + 1), day_of(self.clock()), deletions)
        del self.classes[number]
        self.homework.pop(number, None)
        self._other = None
        self.file.settle()  # SQLite's log must not keep the deleted names and marks.
