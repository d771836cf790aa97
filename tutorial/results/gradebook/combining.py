"""Brings the gradebook of a teacher's file into the one on her device. Nothing on the device is changed or lost."""

from copy import deepcopy

from cangkul import GameError
from tutorial.results.hand_ins import HandIn
from tutorial.results.names import name_key, with_free_number

from .lessons import learn
from .model import MOST_CLASSES, BookPupil, ClassBook, Gradebook
from .pasting import Lines, add_lines
from .pupils import check_room, rename_pupil


def combine(gradebook: Gradebook, other: Gradebook, now: float) -> dict[str, Lines]:
    """Add what `other` has, by ids. Return the lines that were left out as deleted, by the id of their class."""
    left_out = {}
    for theirs in deepcopy(other.classes):
        if not (book := gradebook.find(theirs.id)):
            if len(gradebook.classes) >= MOST_CLASSES:
                raise GameError(
                    "At most {most} classes can be kept. Delete an old class first.", most=MOST_CLASSES
                )
            book = ClassBook(theirs.id)
            gradebook.classes.append(book)
        if theirs.name and not book.name:
            book.name = with_free_number(theirs.name, [each.name for each in gradebook.classes])
        left_out[book.id] = _combine_class(gradebook, book, theirs)
    for edition in other.editions.values():
        learn(gradebook, edition, now)
    titles = other.titles | gradebook.titles
    gradebook.titles = {code: title for code, title in titles.items() if code not in gradebook.editions}
    return {class_id: lines for class_id, lines in left_out.items() if lines}


def _combine_class(gradebook: Gradebook, book: ClassBook, theirs: ClassBook) -> Lines:
    known_senders, known_lessons = {*book.lines, *book.owners()}, {line.lesson for line in book.all_lines()}
    added = add_lines(gradebook, book, theirs.lines)
    for pupil in theirs.pupils:
        _combine_pupil(book, pupil, [sender for sender in pupil.senders if sender not in known_senders])
    book.same_child |= {
        sender: answer
        for sender, answer in theirs.same_child.items()
        if sender in book.lines.keys() - known_senders
    }
    # A lesson that has lines here and is not set has been unset, or else its marks have been deleted.
    lines = book.all_lines()
    not_wanted = known_lessons | (
        {HandIn(code).lesson for codes in added.left_out.values() for code in codes}
        - {each.lesson for each in lines}
    )
    book.set_on = {
        lesson: when for lesson, when in theirs.set_on.items() if lesson not in not_wanted
    } | book.set_on
    if theirs.deleted:
        present = {*(line.digest for line in lines), *(pupil.id for pupil in book.pupils)}
        book.deleted = sorted({*book.deleted, *theirs.deleted} - present)
        book.former_heads = sorted({*book.former_heads, *theirs.former_heads} - {line.head for line in lines})
    return added.left_out


def _combine_pupil(book: ClassBook, theirs: BookPupil, new_senders: list[str]) -> None:
    """Give the new senders to the same pupil here, or else add her. If she has been deleted, they wait."""
    if theirs.id in book.deleted:
        return
    if pupil := _same_pupil(book, theirs, has_news=bool(new_senders)):
        pupil.senders += [sender for sender in new_senders if sender in book.lines]
    elif new_senders or theirs.is_listed or theirs.merged:
        check_room(book, 1)
        theirs.senders = new_senders
        book.pupils.append(theirs)
        rename_pupil(book, theirs, theirs.name)


def _same_pupil(book: ClassBook, theirs: BookPupil, has_news: bool) -> BookPupil | None:
    """Find her by her id, or else by a sender. A bare name that two devices were given is not added twice."""
    by_id = {each.id: pupil for pupil in book.pupils for each in pupil.with_merged()}
    owners = book.owners()
    found = [by_id.get(theirs.id), *(owners.get(sender) for sender in theirs.senders)]
    if not has_news:
        found += [pupil for pupil in book.pupils if name_key(pupil.name) == name_key(theirs.name)]
    return next(filter(None, found), None)
