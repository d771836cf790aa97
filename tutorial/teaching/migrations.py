"""Brings the homework that release 0.3.0 stored, which had no classes, into a gradebook with one class."""

import json
import zlib
from dataclasses import dataclass, field

from tutorial.results.editions import read_edition
from tutorial.results.gradebook.lessons import learn
from tutorial.results.gradebook.model import BookPupil, ClassBook, Gradebook
from tutorial.results.gradebook.pasting import add_lines, set_lessons_of
from tutorial.results.gradebook.placing import add_pupil
from tutorial.results.gradebook.pupils import add_list, merge_pupils
from tutorial.results.hand_ins import HandIn, Sender, is_whole
from tutorial.results.plain_data import from_data

# A listed pupil's row had this prefix and her name as its key. Other rows had a learner's id.
_LISTED = "listed "


@dataclass
class _OldHomework:
    """The homework page's data, as release 0.3.0 stored it."""

    lines: dict[str, str] = field(default_factory=dict)  # The name on each line, by the line's code.
    editions: dict[str, str] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)
    damaged: list[list[str]] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)  # For each merged row, the row that it joined.
    shown: str = ""
    panel: str = ""
    typed: str = ""


def from_version_1(text: str, now: float) -> Gradebook:
    """Return the gradebook for the JSON of the old action "book". The same text always gives the same ids.

    Each learner's id stays a row, with the name that it came with last. An earlier name waits for the
    teacher.
    """
    old = from_data(_OldHomework, json.loads(text))
    book = ClassBook(f"{zlib.crc32(text.encode()):010x}", damaged=old.damaged)
    gradebook = Gradebook([book])
    by_sender: dict[str, list[str]] = {}
    for line in sorted((HandIn(code) for code, name in old.lines.items() if is_whole(code, name)), key=_time):
        by_sender.setdefault(str(Sender.of(line, old.lines[line])), []).append(str(line))
        gradebook.titles[line.edition] = old.titles.get(line.edition, "")
    add_lines(gradebook, book, by_sender)
    rows: dict[str, BookPupil] = {}
    oldest_first = sorted(map(Sender, book.lines), key=lambda sender: _time(book.lines_of(sender)[-1]))
    latest_sender = {sender.learner: sender for sender in oldest_first}
    for learner in dict.fromkeys(Sender(sender).learner for sender in book.lines):
        rows[learner] = add_pupil(book, latest_sender[learner].name)
        rows[learner].senders.append(str(latest_sender[learner]))
    _merge_rows(book, rows, old.merged)
    add_list(gradebook, book, old.listed)
    for index, pupil in enumerate(book.pupils_with_merged()):
        pupil.id = f"{book.id}-{index}"
    set_lessons_of(book, book.all_lines(), now)
    for edition in filter(None, map(read_edition, old.editions.values())):
        learn(gradebook, edition)
    return gradebook


def _time(line: HandIn) -> int:
    return line.time


def _merge_rows(book: ClassBook, rows: dict[str, BookPupil], merged: dict[str, str]) -> None:
    """Repeat the teacher's merges.

    A merge of two rows that are one already is skipped. It would close a circle, on which 0.3.0 hung.
    """
    for key in {**merged, **dict.fromkeys(merged.values())}:
        if key.startswith(_LISTED):
            rows[key] = add_pupil(book, key.removeprefix(_LISTED))
            rows[key].is_listed = True
    for one, other in merged.items():
        holders = {each.id: pupil for pupil in book.pupils for each in pupil.with_merged()}
        if one in rows and other in rows and holders[rows[one].id] is not holders[rows[other].id]:
            merge_pupils(book, holders[rows[other].id], holders[rows[one].id])
