"""Changes to a class's pupils: adding a list, merging two rows, deleting one, and moving some to another class."""

from collections.abc import Sequence

from cangkul import GameError
from tutorial.results.names import MOST_PUPILS, free_name, match_listed, may_be_one_person, name_key

from .model import BookPupil, ClassBook, Gradebook, new_id
from .pasting import add_lines, delete_senders, remove_lines
from .placing import add_pupil, place_by_name


def check_room(book: ClassBook, count: int) -> None:
    if len(book.pupils) + count > MOST_PUPILS:
        raise GameError("The class is full: it has {most} pupils.", most=MOST_PUPILS)


def add_list(gradebook: Gradebook, book: ClassBook, names: Sequence[str]) -> int:
    """Add the names that the class lacks, and return how many that was.

    A row that a line made, whose name is only like one on the list, goes back to the teacher as a question.
    """
    matches = match_listed(names, book.rows_ever())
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
    pupil.name = free_name(typed, (other.name for other in book.pupils if other is not pupil))


def merge_pupils(book: ClassBook, pupil: BookPupil, other: BookPupil) -> None:
    """Make `other` a part of `pupil`."""
    book.pupils.remove(other)
    pupil.senders += other.senders
    pupil.merged.append(other)


def undo_merge(book: ClassBook, pupil: BookPupil, other: BookPupil) -> None:
    """Give a row that was merged into `pupil` its own place and its own senders back."""
    check_room(book, 1)
    pupil.merged.remove(other)
    other.senders = [sender for sender in other.senders if sender in pupil.senders]
    pupil.senders = [sender for sender in pupil.senders if sender not in other.senders]
    book.pupils.append(other)
    rename_pupil(book, other, other.name)


def delete_pupil(gradebook: Gradebook, book: ClassBook, pupil: BookPupil) -> None:
    book.pupils.remove(pupil)
    book.deleted += [each.id for each in pupil.with_merged()]
    delete_senders(gradebook, book, pupil.senders)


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
    """Put a pupil in a class. If it has her lines already, or one empty row with her name, she is merged into that row."""
    owners = book.owners()
    named = [each for each in book.pupils if name_key(each.name) == name_key(pupil.name)]
    empty = named[0] if len(named) == 1 and not named[0].senders else None
    same = next((owners[each] for each in pupil.senders if each in owners), empty)
    pupil.senders = [sender for sender in pupil.senders if sender not in owners]
    if any(each.id == pupil.id for each in book.rows_ever()):
        pupil.id = new_id()
    book.pupils.append(pupil)
    if same:
        merge_pupils(book, same, pupil)
    else:
        rename_pupil(book, pupil, pupil.name)
