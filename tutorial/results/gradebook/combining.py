"""Brings the gradebook of a teacher's file into the one on her device. Nothing on the device is changed or lost."""

from copy import deepcopy

from tutorial.results.hand_ins import HandIn
from tutorial.results.names import name_key, with_free_number

from .lessons import learn
from .model import BookPupil, ClassBook, Gradebook
from .pasting import LeftOut, Lines, add_lines
from .pupils import check_room, rename_pupil


def combine(gradebook: Gradebook, other: Gradebook) -> dict[str, LeftOut]:
    """Add to `gradebook` what `other` has, matching classes and pupils by their ids.

    Return what was left out because it had been deleted, by the id of its class.
    """
    left_out = {}
    for file_book in deepcopy(other.classes):
        if not (book := gradebook.find(file_book.id)):
            book = ClassBook(file_book.id)
            gradebook.add_class(book)
        if file_book.name and not book.name:
            book.name = with_free_number(file_book.name, [each.name for each in gradebook.classes])
        if lines := _combine_class(gradebook, book, file_book):
            deleted = [each for each in file_book.pupils if each.id in book.deleted]
            left_out[book.id] = LeftOut(lines, [each for each in deleted if lines.keys() & each.senders])
    for edition in other.editions.values():
        learn(gradebook, edition)
    gradebook.former_lines |= other.former_lines
    titles = other.titles | gradebook.titles
    gradebook.titles = {code: title for code, title in titles.items() if code not in gradebook.editions}
    return left_out


def _combine_class(gradebook: Gradebook, book: ClassBook, file_book: ClassBook) -> Lines:
    """Add a class from the file to the same class on the device, and return the lines that were left out."""
    known_lessons = {line.lesson for line in book.all_lines()}
    # A sender that the teacher has taken from a pupil on this device goes on waiting.
    settled = {*book.owners(), *(book.same_child.keys() - file_book.same_child.keys())}
    ids_in_file = {each.id for pupil in file_book.pupils for each in pupil.with_merged()}
    only_here = [pupil for pupil in book.pupils if pupil.id not in ids_in_file]
    added = add_lines(gradebook, book, file_book.lines)
    for pupil in file_book.pupils:
        senders = [sender for sender in pupil.senders if sender not in settled]
        _combine_pupil(book, file_book, pupil, senders, only_here)
    answers = {
        sender: answer
        for sender, answer in file_book.same_child.items()
        if sender in book.lines.keys() - settled
    }
    book.same_child = answers | book.same_child
    lines = book.all_lines()
    # A lesson that had lines here and is not set has been unset. One whose lines were all left out has been deleted.
    deleted_lessons = {HandIn(code).lesson for codes in added.left_out.values() for code in codes}
    not_wanted = known_lessons | (deleted_lessons - {line.lesson for line in lines})
    book.set_on = {
        lesson: when for lesson, when in file_book.set_on.items() if lesson not in not_wanted
    } | book.set_on
    if file_book.deleted:
        present = {*(line.digest for line in lines), *(pupil.id for pupil in book.pupils)}
        book.deleted = sorted({*book.deleted, *file_book.deleted} - present)
    return added.left_out


def _combine_pupil(
    book: ClassBook,
    file_book: ClassBook,
    file_pupil: BookPupil,
    senders: list[str],
    only_here: list[BookPupil],
) -> None:
    """Give the new `senders` of a pupil in the file to the same pupil on the device, or else add her.

    The senders wait for the teacher if the pupil has been deleted here. They also wait if this device has
    given her a sender that the file does not know, since there may be two children of one name.
    """
    if file_pupil.id in book.deleted:
        return
    if pupil := _same_pupil(book, file_pupil, only_here):
        if all(sender in file_book.lines or sender in file_pupil.senders for sender in pupil.senders):
            pupil.senders += [sender for sender in senders if sender in book.lines]
    elif senders or file_pupil.is_listed or file_pupil.merged:
        check_room(book, 1)
        file_pupil.senders = senders
        book.pupils.append(file_pupil)
        rename_pupil(book, file_pupil, file_pupil.name)


def _same_pupil(book: ClassBook, file_pupil: BookPupil, only_here: list[BookPupil]) -> BookPupil | None:
    """Return the device's pupil who is this pupil of the file, or None.

    She is found by an id or a sender, or else by her name among `only_here`, the pupils whom the file lacks.
    """
    by_id = {each.id: pupil for pupil in book.pupils for each in pupil.with_merged()}
    owners = book.owners()
    candidates = [
        *(by_id.get(each.id) for each in file_pupil.with_merged()),
        *(owners.get(sender) for sender in file_pupil.senders),
        *(pupil for pupil in only_here if name_key(pupil.name) == name_key(file_pupil.name)),
    ]
    return next(filter(None, candidates), None)
