"""Keeps the gradebook in the class's file.

A class's pupils are not stored in the gradebook. They are those of its room, and each holds her own senders.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tutorial.activities.session import games_in
from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import SETTINGS, ClassStore
from tutorial.classroom.storage.stored_class import HOMEWORK
from tutorial.lessons.editions import lesson_code
from tutorial.lessons.scoring import join_runs
from tutorial.results.gradebook.model import BookPupil, ClassBook, Gradebook
from tutorial.results.homework.panel import HomeworkPanel
from tutorial.results.names import without_number
from tutorial.results.plain_data import from_data, to_json


def assignments_by_code(room: Room) -> dict[str, Assignment]:
    """Return the desk's lessons and games by the codes that hand-in lines give them. The course's own come first."""
    items: dict[str, Assignment] = {}
    for item in room.assignments.values():
        if homework_id := item.game.id if item.game else item.lesson_id:
            items.setdefault(lesson_code(homework_id), item)
    return items


def homework_panel(store: ClassStore, number: int, shown: str = "") -> HomeworkPanel:
    """Return a class's homework panel, with a copy of the gradebook that is read afresh from the stored JSON.

    The other classes are there without their pupils. Changes are not stored: for that, use
    `changing_homework`.
    """
    room, texts = store.of(number).room, store.homework
    gradebook = from_data(Gradebook, json.loads(texts.get(SETTINGS, "{}")))
    for each in store.classes:
        stored = from_data(ClassBook, json.loads(texts[each])) if each in texts else ClassBook(str(each))
        gradebook.classes.append(replace(stored, name=store.name_of(each)))
    (book,) = (each for each in gradebook.classes if each.id == str(number))
    items = assignments_by_code(room)
    codes = {item.key: code for code, item in items.items()}
    book.pupils = [_as_book_pupil(pupil, codes) for pupil in room.pupils.values()]
    uploaded = [item.lesson for item in items.values() if item.is_uploaded]
    served = [item.lesson for item in items.values() if item.lesson_id and not item.is_uploaded]
    games = [item.game for item in items.values() if item.game]
    return HomeworkPanel(gradebook, book, store.clock(), games_in, uploaded, [*served, *games], shown)


def _as_book_pupil(pupil: Pupil, codes: dict[str, str]) -> BookPupil:
    """Return a room's pupil as the gradebook has her. `codes` gives each lesson's code by its assignment's key."""
    merged = [_as_book_pupil(each.other, codes) for each in pupil.merges if not each.is_claim]
    entry = BookPupil(str(pupil.id), pupil.name, _is_listed(pupil), list(pupil.senders), merged)
    for work in (each for each in pupil.past.works if each.handed_in):
        for key in work.outcomes.keys() & codes.keys():
            by_step = entry.earlier.setdefault(codes[key], {})
            by_step |= {
                step: join_runs(by_step.get(step, ""), letters)
                for step, letters in work.outcomes[key].items()
            }
    return entry


def _is_listed(pupil: Pupil) -> bool:
    """Return whether a pupil counts as on the class's list. One who has come to a meeting does."""
    return not pupil.is_from_a_line or pupil.came or bool(pupil.past.works)


@contextmanager
def changing_homework(store: ClassStore, number: int, shown: str = "") -> Iterator[HomeworkPanel]:
    """Yield a class's homework panel, and then store the changes to it and to the room in one write."""
    panel, room = homework_panel(store, number, shown), store.of(number).room
    yield panel
    _update_pupils(room, panel.book)
    book = replace(panel.book, name="", pupils=[])
    texts = {SETTINGS: to_json(replace(panel.gradebook, classes=[])), number: to_json(book)}
    store.of(number).save_all({(each, HOMEWORK): text for each, text in texts.items()})
    store.homework |= texts


def _update_pupils(room: Room, book: ClassBook) -> None:
    """Make the room's pupils match those of the gradebook's class, by deleting, adding and updating them."""
    known = {str(pupil.id): pupil for pupil in room.pupils.values()}
    for key in known.keys() - {entry.id for entry in book.pupils}:
        room.delete(known[key])
    for entry in book.pupils:
        pupil = known.get(entry.id) or _add_pupil(room, entry.name)
        pupil.senders, pupil.is_from_a_line = entry.senders, not entry.is_listed
    room.deal_where_asked()


def _add_pupil(room: Room, name: str) -> Pupil:
    """Add a pupil to the room. A second Putri is called Putri 2, but may still type Putri when she joins."""
    pupil, plain = room.add(name), without_number(name)
    if any(other is not pupil and other.answers_to(plain) for other in room.members):
        pupil.known_as = [plain]
    return pupil
