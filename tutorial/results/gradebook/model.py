"""Defines the gradebook's data. It holds the lines as they came, and marks are worked out from them when needed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from secrets import token_hex

from cangkul import GameError
from tutorial.results.editions import LessonEdition
from tutorial.results.hand_ins import HandIn, Sender
from tutorial.words.language import _

# This limit is for all classes together. So many lines take a third of a browser's storage.
MOST_LINES = 20_000
MOST_CLASSES = 50


def new_id() -> str:
    return token_hex(5)


@dataclass
class BookPupil:
    """One pupil's row in a class of the gradebook."""

    id: str
    name: str
    is_listed: bool = False  # Whether she is on the class's list, and not merely added for a line.
    senders: list[str] = field(default_factory=list)  # The senders whose lines are hers.
    # The rows that have been merged into hers, as they were before the merge.
    merged: list["BookPupil"] = field(default_factory=list)
    # Her outcomes by lesson and step, from lines that the desk of release 0.3.0 took in and did not keep.
    earlier: dict[str, dict[str, str]] = field(default_factory=dict)

    def with_merged(self) -> Iterator["BookPupil"]:
        """Yield this pupil, and every row that has been merged into hers, at any depth."""
        yield self
        for other in self.merged:
            yield from other.with_merged()


@dataclass
class LastPaste:
    """A record of what the last paste added to a class, so that the paste can be undone."""

    lines: list[str] = field(default_factory=list)  # The codes of the lines that it added.
    lessons: list[str] = field(default_factory=list)  # The codes of the lessons that it set.
    likelier_class: str = ""  # The id of another class in which most of its senders are known.


@dataclass
class ClassBook:
    """One class of the gradebook.

    A lesson is known here by its code, which is the start of each of its editions' codes.
    """

    id: str
    name: str = ""
    pupils: list[BookPupil] = field(default_factory=list)
    lines: dict[str, list[str]] = field(default_factory=dict)  # The codes of the hand-in lines, by sender.
    # The teacher's answers, for a sender whose id has come with another name: the digest of the
    # sender who is the same child, or "" for another child.
    same_child: dict[str, str] = field(default_factory=dict)
    # When each lesson was set, in seconds since 1970, by the lesson's code.
    set_on: dict[str, float] = field(default_factory=dict)
    # The digests of the deleted lines, and the ids of the deleted pupils.
    deleted: list[str] = field(default_factory=list)
    # A name, a title and a fault for each damaged line of the last paste.
    damaged: list[list[str]] = field(default_factory=list)
    last_paste: LastPaste = field(default_factory=LastPaste)

    @property
    def title(self) -> str:
        return self.name or _("My class")

    @property
    def has_list(self) -> bool:
        """Whether the teacher has given the class a list of names."""
        return any(each.is_listed for each in self.pupils_with_merged())

    def pupils_with_merged(self) -> list[BookPupil]:
        """Return the class's pupils, and the rows that have been merged into theirs."""
        return [each for pupil in self.pupils for each in pupil.with_merged()]

    def pupil(self, pupil_id: str) -> BookPupil | None:
        return next((pupil for pupil in self.pupils if pupil.id == pupil_id), None)

    def owners(self) -> dict[str, BookPupil]:
        """Return the pupil of each sender that has been placed."""
        return {sender: pupil for pupil in self.pupils for sender in pupil.senders}

    def waiting(self) -> list[Sender]:
        """Return the senders that have no pupil yet."""
        owners = self.owners()
        return [Sender(sender) for sender in self.lines if sender not in owners]

    def lines_of(self, *senders: str) -> list[HandIn]:
        return [HandIn(code) for sender in senders for code in self.lines.get(sender, ())]

    def all_lines(self) -> list[HandIn]:
        return self.lines_of(*self.lines)


@dataclass
class Gradebook:
    classes: list[ClassBook] = field(default_factory=list)
    editions: dict[str, LessonEdition] = field(default_factory=dict)  # The known editions, by code.
    # The titles that lines give to editions that are not known, by the edition's code.
    titles: dict[str, str] = field(default_factory=dict)
    # A digest of the name on each deleted line, by the line's head. If another child then hands in that
    # lesson with the same id, her first tries are not her own.
    former_lines: dict[str, str] = field(default_factory=dict)

    def add_class(self, book: ClassBook) -> None:
        """Add a class, or raise `GameError` if there is no room for another."""
        if len(self.classes) >= MOST_CLASSES:
            raise GameError(
                "At most {most} classes can be kept. Delete an old class first.", most=MOST_CLASSES
            )
        self.classes.append(book)

    def find(self, class_id: str) -> ClassBook | None:
        """Return the class with this id, or None."""
        return next((book for book in self.classes if book.id == class_id), None)

    @property
    def line_count(self) -> int:
        return sum(len(codes) for book in self.classes for codes in book.lines.values())
