"""Decides whose a line is. Wherever that would be a guess, its sender waits for the teacher's answer."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tutorial.results.hand_ins import Sender
from tutorial.results.names import (
    MOST_PUPILS,
    free_name,
    may_be_one_person,
    name_key,
    seat_name,
    without_number,
)

from .model import BookPupil, ClassBook, Gradebook, new_id


def add_pupil(book: ClassBook, name: str) -> BookPupil:
    """Add a pupil to a class, and return her. A number is added to her name if another pupil has it."""
    pupil = BookPupil(new_id(), free_name(seat_name(name), (each.name for each in book.pupils)))
    book.pupils.append(pupil)
    return pupil


def senders_by_learner(gradebook: Gradebook) -> dict[str, list[Sender]]:
    """Return every sender that any class knows, by its learner's id."""
    by_learner: dict[str, list[Sender]] = {}
    known = (sender for book in gradebook.classes for sender in [*book.lines, *book.owners()])
    for sender in map(Sender, dict.fromkeys(known)):
        by_learner.setdefault(sender.learner, []).append(sender)
    return by_learner


def shared_id_questions(gradebook: Gradebook, book: ClassBook) -> dict[Sender, list[Sender]]:
    """Return the waiting senders whose learner's id came with other names first, each with those earlier senders.

    A sender is left out once the teacher has said whether it is the same child.
    """
    waiting = book.waiting()
    by_learner = senders_by_learner(gradebook) if waiting else {}

    def arrival(sender: Sender) -> tuple[int, str]:
        return min(line.time for line in book.lines_of(sender)) if sender in waiting else 0, sender

    questions = {
        sender: [
            other
            for other in by_learner[sender.learner]
            if name_key(other.name) != name_key(sender.name) and arrival(other) < arrival(sender)
        ]
        for sender in waiting
        if sender not in book.same_child
    }
    return {sender: others for sender, others in questions.items() if others}


def place_by_name(
    gradebook: Gradebook, book: ClassBook, senders: Iterable[Sender], among: Sequence[BookPupil] | None = None
) -> None:
    """Place those of these waiting senders whose names leave no doubt. With `among`, only with those pupils."""
    in_doubt = {sender.learner for sender in shared_id_questions(gradebook, book)}
    namesakes = Counter(name_key(sender.name) for sender in book.waiting())
    known, has_list = list(book.pupils), book.has_list
    for sender in senders:
        if sender.learner in in_doubt or namesakes[name_key(sender.name)] > 1 or sender in book.owners():
            continue
        if pupil := _only_pupil_named(sender.name, book.pupils):
            if not pupil.senders and (among is None or pupil in among):
                place(book, sender, pupil)
        elif among is None and not has_list and len(book.pupils) < MOST_PUPILS:
            is_like_another = any(may_be_one_person(sender.name, each.name) for each in known)
            if not is_like_another:
                place(book, sender, add_pupil(book, sender.name))


def _only_pupil_named(name: str, pupils: Iterable[BookPupil]) -> BookPupil | None:
    """Return the one pupil of that name. A second Putri is called Putri 2, so she makes the name doubtful too."""
    key = name_key(name)
    named = [each for each in pupils if key in (name_key(each.name), name_key(without_number(each.name)))]
    return named[0] if len(named) == 1 and name_key(named[0].name) == key else None


def place(book: ClassBook, sender: Sender, pupil: BookPupil) -> None:
    """Give a waiting sender to a pupil, along with any that the teacher has called the same child."""
    pupil.senders.append(str(sender))
    for other in book.waiting():
        if is_same_child(book, sender, other) and other not in pupil.senders:
            place(book, other, pupil)


def is_same_child(book: ClassBook, one: Sender, other: Sender) -> bool:
    """Return whether the teacher has said, in this class, that two names that came with one id are one child."""
    if one.learner != other.learner:
        return False
    return book.same_child.get(one) == other.digest or book.same_child.get(other) == one.digest


def answer_shared_id(gradebook: Gradebook, book: ClassBook, sender: Sender, same_as: Sender | None) -> None:
    """Take the teacher's word that a sender is the same child as an earlier one of its id, or is another child."""
    book.same_child[str(sender)] = same_as.digest if same_as else ""
    if same_as and (pupil := book.owners().get(same_as)):
        place(book, sender, pupil)
    place_by_name(gradebook, book, [each for each in book.waiting() if each.learner == sender.learner])


def unplace(book: ClassBook, sender: Sender) -> None:
    """Take a sender away from its pupil, so that the teacher is asked about it."""
    pupil = book.owners()[sender]
    pupil.senders.remove(sender)
    for each in map(Sender, pupil.senders):
        if book.same_child.get(each) == sender.digest:
            book.same_child[str(each)] = ""
    book.same_child[str(sender)] = ""
    drop_if_unneeded(book, pupil)


def drop_if_unneeded(book: ClassBook, pupil: BookPupil) -> None:
    """Remove a pupil who was added only for lines that she no longer has."""
    if not (pupil.is_listed or pupil.senders or pupil.merged):
        book.pupils.remove(pupil)
