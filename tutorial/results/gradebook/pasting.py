"""Adds hand-in lines to a class, and takes them out again."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from cangkul import GameError
from tutorial.results.hand_ins import HandIn, Sender
from tutorial.results.names import name_key

from .model import MOST_LINES, BookPupil, ClassBook, Gradebook, LastPaste
from .placing import drop_if_unneeded, place_by_name

MOST_DAMAGED = 200  # No more damaged lines of one paste than this are listed.

Lines: TypeAlias = dict[str, list[str]]  # The codes of hand-in lines, by sender.


class Added(NamedTuple):
    """The result of adding lines to a class."""

    lines: Lines  # The lines that were added.
    left_out: Lines  # The lines that were not added, because they had been deleted from this class.


@dataclass
class LeftOut:
    """What a paste or a file held for one class, and was not added because the teacher had deleted it."""

    lines: Lines
    pupils: list[BookPupil] = field(default_factory=list)  # These are a file's rows for those lines.


def count_of(lines: Mapping[str, Sequence[str]]) -> int:
    """Return the number of lines from all these senders together."""
    return sum(map(len, lines.values()))


def add_lines(gradebook: Gradebook, book: ClassBook, lines: Lines) -> Added:
    """Add the lines that the class neither has nor has deleted, without giving any sender to a pupil.

    Raise `GameError` if the gradebook would then hold more than `MOST_LINES`.
    """
    seen, deleted = set(book.all_lines()), set(book.deleted)
    # A chat may change a name's punctuation. That makes no new sender.
    spellings = {
        (each.learner, name_key(each.name)): str(each) for each in map(Sender, [*book.lines, *book.owners()])
    }
    added = Added({}, {})
    for sender in map(Sender, lines):
        known_as = spellings.setdefault((sender.learner, name_key(sender.name)), str(sender))
        for line in map(HandIn, lines[sender]):
            if line not in seen:
                seen.add(line)
                destination = added.left_out if line.digest in deleted else added.lines
                destination.setdefault(known_as, []).append(str(line))
    if gradebook.line_count + count_of(added.lines) > MOST_LINES:
        raise GameError("At most {most} lines can be kept. Delete an old class first.", most=MOST_LINES)
    for key, codes in added.lines.items():
        book.lines.setdefault(key, []).extend(codes)
    return added


def take_in(gradebook: Gradebook, book: ClassBook, lines: Lines, now: float) -> Added:
    """Add a paste's lines, place their senders where there is no doubt, and set each lesson that is new."""
    known_senders, known_lessons = {*book.lines, *book.owners()}, {line.lesson for line in book.all_lines()}
    added = add_lines(gradebook, book, lines)
    if not added.lines:
        return added
    place_by_name(gradebook, book, [Sender(each) for each in added.lines if each not in known_senders])
    new_lines = [HandIn(code) for codes in added.lines.values() for code in codes]
    for code in {line.edition for line in new_lines} - gradebook.editions.keys():
        gradebook.titles.setdefault(code, "")
    newly_set = set_lessons_of(book, [line for line in new_lines if line.lesson not in known_lessons], now)
    likelier = _likelier_class(gradebook, book, added.lines, known_senders)
    book.last_paste = LastPaste([*map(str, new_lines)], newly_set, likelier)
    return added


def set_lessons_of(book: ClassBook, lines: Iterable[HandIn], now: float) -> list[str]:
    """Record the lessons of these lines as set for the class, and return the codes of those that were not set yet.

    A lesson's date is the median time of its lines, so that one phone with a wrong clock does not move it.
    """
    times: dict[str, list[float]] = {}
    for line in lines:
        if line.lesson not in book.set_on:
            times.setdefault(line.lesson, []).append(line.likely_time(now))
    book.set_on |= {lesson: sorted(each)[(len(each) - 1) // 2] for lesson, each in times.items()}
    return list(times)


def _likelier_class(
    gradebook: Gradebook, book: ClassBook, senders: Collection[str], known: Collection[str]
) -> str:
    """Return the id of a class that knows most of these senders, and more of them than this class did, or else ""."""

    def count_known(other: ClassBook) -> int:
        names = {name_key(pupil.name) for pupil in other.pupils if pupil.is_listed}
        its_senders = known if other is book else other.lines
        return sum(each in its_senders or name_key(Sender(each).name) in names for each in senders)

    best = max([book, *gradebook.classes], key=count_known)
    return best.id if best is not book and 2 * count_known(best) > len(senders) else ""


def remove_lines(book: ClassBook, codes: Collection[str]) -> Lines:
    """Take these lines out of a class, and return them. Their senders stay with their pupils."""
    unwanted = set(codes)
    removed = {sender: [code for code in sent if code in unwanted] for sender, sent in book.lines.items()}
    kept = {sender: [code for code in sent if code not in unwanted] for sender, sent in book.lines.items()}
    book.lines = {sender: sent for sender, sent in kept.items() if sent}
    book.last_paste.lines = [code for code in book.last_paste.lines if code not in unwanted]
    return {sender: sent for sender, sent in removed.items() if sent}


def forget_senders(book: ClassBook, senders: Collection[str]) -> None:
    """Remove every trace of senders that have no lines left, and the pupils who were added only for them."""
    gone = {sender for sender in senders if sender not in book.lines}
    book.same_child = {sender: answer for sender, answer in book.same_child.items() if sender not in gone}
    for pupil in [each for each in book.pupils if gone.intersection(each.senders)]:
        for each in pupil.with_merged():
            each.senders = [sender for sender in each.senders if sender not in gone]
        drop_if_unneeded(book, pupil)


def undo_paste(book: ClassBook) -> Lines:
    """Take out what the last paste added, and return its lines."""
    lines = remove_lines(book, book.last_paste.lines)
    forget_senders(book, lines)
    book.set_on = {
        lesson: when for lesson, when in book.set_on.items() if lesson not in book.last_paste.lessons
    }
    book.last_paste, book.damaged = LastPaste(), []
    return lines


def delete_lines(gradebook: Gradebook, book: ClassBook, lines: Sequence[HandIn]) -> None:
    """Delete lines, and remember them, so that pasting the whole chat again does not bring them back."""
    _remember_who_made(gradebook, remove_lines(book, lines))
    book.deleted += [line.digest for line in lines]
    book.damaged = []


def _remember_who_made(gradebook: Gradebook, lines: Lines) -> None:
    """Note a digest of the name on each of these lines in `former_lines`, since the lines are being deleted."""
    for sender, codes in lines.items():
        gradebook.former_lines |= dict.fromkeys(
            (str(HandIn(code).head) for code in codes), Sender(sender).name_digest
        )


def delete_senders(gradebook: Gradebook, book: ClassBook, senders: Sequence[str]) -> None:
    """Delete all that came from these senders, with their names."""
    delete_lines(gradebook, book, book.lines_of(*senders))
    forget_senders(book, list(senders))


def delete_marks(gradebook: Gradebook, book: ClassBook, lesson: str) -> None:
    """Delete a class's lines of one lesson, which is then no longer set."""
    delete_lines(gradebook, book, [line for line in book.all_lines() if line.lesson == lesson])
    book.set_on.pop(lesson, None)


def delete_class(gradebook: Gradebook, book: ClassBook) -> None:
    """Delete a class. Its lines are remembered only for the ids that another class has too."""
    gradebook.classes.remove(book)
    elsewhere = {Sender(sender).learner for other in gradebook.classes for sender in other.lines}
    only_here = {Sender(sender).learner for sender in [*book.lines, *book.owners()]} - elsewhere
    _remember_who_made(gradebook, book.lines)
    gradebook.former_lines = {
        head: name for head, name in gradebook.former_lines.items() if HandIn(head).learner not in only_here
    }
