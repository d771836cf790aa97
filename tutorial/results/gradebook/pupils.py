"""Changes a class's pupils: adds a list, merges two rows, and deletes, restores and moves pupils."""

from collections.abc import Sequence

from tutorial.results.hand_ins import HandIn
from tutorial.results.names import (
    check_class_size,
    free_name,
    match_listed,
    may_be_one_person,
    name_key,
)

from .model import BookPupil, ClassBook, Gradebook, new_id
from .pasting import Added, LeftOut, add_lines, delete_senders, remove_lines, take_in
from .placing import add_pupil, place_by_name


def check_room(book: ClassBook, count: int) -> None:
    """Raise `GameError` if the class has no room for `count` more pupils."""
    check_class_size(len(book.pupils) + count)


def add_list(gradebook: Gradebook, book: ClassBook, names: Sequence[str]) -> int:
    """Add the listed names that the class lacks, and return how many were added.

    A row that was made for a line is removed if its name only resembles a new one, so that the teacher is
    asked whose its lines are.
    """
    matches = match_listed(names, book.pupils_with_merged())
    check_room(book, matches.count(None))
    added = [add_pupil(book, name) for name, known in zip(names, matches, strict=True) if not known]
    for pupil in [*added, *filter(None, matches)]:
        pupil.is_listed = True
    place_by_name(gradebook, book, book.waiting(), among=added)
    for pupil in [each for each in book.pupils if not (each.is_listed or each.merged)]:
        if any(may_be_one_person(pupil.name, other.name) and not other.senders for other in added):
            book.pupils.remove(pupil)
    return len(added)


def rename_pupil(book: ClassBook, pupil: BookPupil, typed: str) -> None:
    """Give a pupil the typed name, with a number added if another pupil has it."""
    pupil.name = free_name(typed, (other.name for other in book.pupils if other is not pupil))


def merge_pupils(book: ClassBook, pupil: BookPupil, other: BookPupil) -> None:
    """Make `other` a part of `pupil`."""
    book.pupils.remove(other)
    pupil.senders += other.senders
    pupil.merged.append(other)


def undo_merge(book: ClassBook, pupil: BookPupil, other: BookPupil) -> None:
    """Make `other`, which was merged into `pupil`, a pupil of the class again, with her own senders."""
    check_room(book, 1)
    pupil.merged.remove(other)
    other.senders = [sender for sender in other.senders if sender in pupil.senders]
    pupil.senders = [sender for sender in pupil.senders if sender not in other.senders]
    book.pupils.append(other)
    rename_pupil(book, other, other.name)


def delete_pupil(gradebook: Gradebook, book: ClassBook, pupil: BookPupil) -> None:
    """Delete a pupil and her lines, and remember them as deleted, so that a paste or a file does not bring them back."""
    book.pupils.remove(pupil)
    book.deleted += [each.id for each in pupil.with_merged()]
    delete_senders(gradebook, book, pupil.senders)


def bring_back(gradebook: Gradebook, book: ClassBook, left_out: LeftOut, now: float) -> Added:
    """Take in lines and pupils, even though they had been deleted from the class."""
    pupils = [pupil for pupil in left_out.pupils if pupil.id in book.deleted]
    check_room(book, len(pupils))
    restored = {HandIn(code).digest for codes in left_out.lines.values() for code in codes}
    restored |= {each.id for pupil in pupils for each in pupil.with_merged()}
    book.deleted = [each for each in book.deleted if each not in restored]
    for pupil in pupils:
        _admit(book, pupil)
    return take_in(gradebook, book, left_out.lines, now)


def move_pupils(
    gradebook: Gradebook, source: ClassBook, target: ClassBook, pupils: Sequence[BookPupil]
) -> None:
    """Move pupils with their lines.

    If they make up most of their new class, the lessons that they have handed in are set for it. Such a
    lesson is no longer set for their old class, unless someone there has handed it in too.
    """
    check_room(target, len(pupils))
    lessons = {line.lesson for pupil in pupils for line in source.lines_of(*pupil.senders)}
    for pupil in pupils:
        arriving = source.lines_of(*pupil.senders)
        source.pupils.remove(pupil)
        source.deleted += [pupil.id, *(line.digest for line in arriving)]
        target.deleted = sorted({*target.deleted} - {pupil.id, *(line.digest for line in arriving)})
        target.same_child |= {
            each: source.same_child.pop(each) for each in pupil.senders if each in source.same_child
        }
        _admit(target, pupil)
        add_lines(gradebook, target, remove_lines(source, arriving))
    if 2 * len(pupils) > len(target.pupils):
        target.set_on = {each: source.set_on[each] for each in lessons & source.set_on.keys()} | target.set_on
    for lesson in (lessons & target.set_on.keys()) - {line.lesson for line in source.all_lines()}:
        source.set_on.pop(lesson, None)


def _admit(book: ClassBook, pupil: BookPupil) -> None:
    """Put a pupil in a class.

    If a row there has one of her senders, or the only row with her name has no sender, she is merged into it.
    """
    owners = book.owners()
    namesakes = [each for each in book.pupils if name_key(each.name) == name_key(pupil.name)]
    empty_row = namesakes[0] if len(namesakes) == 1 and not namesakes[0].senders else None
    existing = next((owners[each] for each in pupil.senders if each in owners), empty_row)
    pupil.senders = [sender for sender in pupil.senders if sender not in owners]
    if any(each.id == pupil.id for each in book.pupils_with_merged()):
        pupil.id = new_id()
    book.pupils.append(pupil)
    if existing:
        merge_pupils(book, existing, pupil)
    else:
        rename_pupil(book, pupil, pupil.name)
