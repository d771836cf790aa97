"""A teacher's classes in their file, and which of them is meeting."""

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

SETTINGS = 0  # In place of a class's number.


class AboutClass(NamedTuple):
    """All that is read of a class until it is opened."""

    given_name: str
    started: float
    met: float  # When it was last chosen.
    day: str = ""  # On which that was, unless the desk has ended that meeting.


def _new_keys() -> dict[str, str]:
    return {"desk": token_urlsafe(16), "board": token_urlsafe(16)}


class ClassStore:
    def __init__(self, file: ClassFile, assignments: Assignments, clock: Callable[[], float]) -> None:
        self.file, self.clock, self.presence = file, clock, Presence()
        own = [text for name, text in sorted(file.read(SETTINGS).items()) if name.startswith("lesson ")]
        lessons = [uploaded(from_own_data(json.loads(text))) for text in own]
        self.assignments = assignments | {item.key: item for item in lessons}
        first: dict[str, Any] = {**_new_keys(), "live": 1, "port": 0, "day": day_of(clock())}
        self.settings: dict[str, Any] = json.loads(file.read(SETTINGS).get("settings", "null")) or first
        self.classes = {
            number: AboutClass(**json.loads(text)) for number, text in file.in_each(ABOUT).items()
        }
        self.homework = file.in_each(
            HOMEWORK
        )  # The gradebook as text: by class, and its editions under `SETTINGS`.
        self._other: StoredClass | None = (
            None  # The one that the desk looked at last, if it is not the live one.
        )
        self._make_live(self._open(self.settings["live"]), self.settings["day"])

    def _open(self, number: int) -> StoredClass:
        return StoredClass(self.file, number, lambda: Room(self.assignments, self.presence, self.clock))

    def of(self, number: int) -> StoredClass:
        if number == self.live.number:
            return self.live
        if not self._other or self._other.number != number:
            self._other = self._open(number)
        return self._other

    @property
    def room(self) -> Room:
        return self.live.room

    @property
    def is_meeting(self) -> bool:
        """Not once the desk has ended the meeting, nor on a new day until it has said which class has come."""
        return bool(self.settings["day"] == day_of(self.clock()))

    def name_of(self, number: int) -> str:
        about = self.classes[number]
        return about.given_name or day_and_time(about.started, self.clock())

    def undo_unsaved(self) -> None:
        self.live.undo_unsaved()
        self._other = None

    # Settings

    def remember(self, **settings: object) -> None:
        self.file.write(self._with(**settings))
        self.settings |= settings

    def _with(self, **settings: object) -> Changes:
        return {(SETTINGS, "settings"): json.dumps(self.settings | settings)}

    def change_keys(self) -> None:
        """The board's too, since whoever had the desk could open the board."""
        self.remember(**_new_keys())
        self.file.settle()

    # Her own lessons

    def keep_lesson(self, lesson: Lesson) -> Assignment:
        """It takes the place of an earlier edition."""
        item = uploaded(lesson)
        self.file.write({(SETTINGS, f"lesson {item.key}"): as_text(lesson)})
        self.assignments[item.key] = item
        self.undo_unsaved()  # So the room is read again, and fitted to it.
        return item

    def drop_lesson(self, key: str) -> None:
        """Its marks stay."""
        self.file.write({(SETTINGS, f"lesson {key}"): None})
        del self.assignments[key]
        self.undo_unsaved()

    # Meetings

    def _make_live(self, chosen: StoredClass, day: str, with_it: Changes | None = None) -> None:
        started = chosen.room.plan.started
        about = self.classes.get(chosen.number, AboutClass("", started, 0))._replace(met=started, day=day)
        settings = {"live": chosen.number, "day": day}
        chosen.save_all(
            {**(with_it or {}), **self._with(**settings), (chosen.number, ABOUT): json.dumps(about._asdict())}
        )
        self.live: StoredClass = chosen
        self.classes[chosen.number], self._other = about, None
        self.settings |= settings

    def meet(self, number: int) -> None:
        """Begin a class's meeting. If it has one from today that was left and not ended, go on with that."""
        chosen, today = self.of(number), day_of(self.clock())
        if self.classes[number].day != today:
            begin_meeting(chosen.room)
        self._make_live(chosen, today)

    def reopen(self, number: int) -> None:
        """Its latest meeting goes on just as it was left."""
        self._make_live(self.of(number), day_of(self.clock()))

    def end_meeting(self) -> None:
        self._make_live(self.live, day="")

    # Classes

    def add(self, typed: str) -> int:
        """A file's first class takes the name, if it has had neither a name nor a pupil."""
        is_unused = not self.classes[self.live.number].given_name and not self.room.pupils
        number = self.live.number if is_unused else max(self.classes) + 1
        self.rename(number, typed)
        return number

    def rename(self, number: int, typed: str) -> None:
        name = checked_class_name(
            typed, (about.given_name for each, about in self.classes.items() if each != number)
        )
        about = self.classes.get(number, AboutClass("", self.clock(), self.clock()))._replace(given_name=name)
        self.file.write({(number, ABOUT): json.dumps(about._asdict())})
        self.classes[number] = about

    def delete(self, number: int) -> None:
        """If it was meeting, the desk then asks which class has come. Without another, the file is as new."""
        gone = dict.fromkeys((number, name) for name in self.file.read(number))
        others = [each for each in self.classes if each != number]
        if number != self.live.number:
            self.file.write(gone)
        elif others:
            self._make_live(self.of(max(others, key=lambda each: self.classes[each].met)), "", gone)
        else:
            self._make_live(self._open(number + 1), day_of(self.clock()), gone)
        del self.classes[number]
        self.homework.pop(number, None)
        self._other = None
        self.file.settle()  # The log, too, must forget them.
