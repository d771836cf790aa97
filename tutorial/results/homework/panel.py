"""Carries out a teacher's actions on one class's homework: pasting lines, placing them, and setting lessons."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from cangkul import GameError, Record
from tutorial.actions.activity import BadActionError, handler_for, require
from tutorial.actions.forms import uploaded_bytes
from tutorial.actions.outcomes import GameOutline
from tutorial.course.sharing import is_lesson_file, is_lesson_link, lesson_in_file, unpack_link
from tutorial.lessons.editions import lesson_code
from tutorial.lessons.lesson import Lesson
from tutorial.results.editions import edition_of
from tutorial.results.gradebook import lessons, pasting, placing, pupils
from tutorial.results.gradebook.model import ClassBook, Gradebook
from tutorial.results.gradebook.pasting import Added, LeftOut
from tutorial.results.hand_ins import HandIn, Sender, is_a_code, read_paste
from tutorial.results.plain_data import from_data
from tutorial.words.language import _, ngettext

TERM = "term"  # This stands in place of a lesson's code, to show the whole term.


@dataclass
class HomeworkPanel:
    """One class's homework, and the actions that change it.

    An action's verb picks the method `on_<verb>`, as in an activity. Making a panel adds to the gradebook the
    editions of any lessons in `course` and `uploaded` that are in use. A game counts as a lesson here.
    """

    gradebook: Gradebook
    book: ClassBook
    now: float  # The time, in seconds since 1970.
    # This gives what pupils can hand in of a teacher's record. Only the activities know that.
    games_in: Callable[[Record], Sequence[GameOutline]]
    uploaded: Sequence[Lesson] = ()  # The teacher's own lessons that the desk has.
    # The course's lessons and games as they are being served, which makes them the newest editions.
    course: Sequence[Lesson | GameOutline] = ()
    shown: str = ""  # The code of the lesson whose marks are shown, or `TERM`.
    # The address of the page that shows the panel. It is "" until the page has said it, and None on the desk.
    address: str | None = None
    # These say what the last action came to, and are never stored.
    news: str = ""
    left_out: dict[str, LeftOut] = field(default_factory=dict)  # Deleted lines that came again, by class.

    def __post_init__(self) -> None:
        self._learn_lessons_at_hand()

    def _learn_lessons_at_hand(self) -> None:
        lessons.learn_from_lessons(self.gradebook, self.course, handed_out=self.now)
        lessons.learn_from_lessons(self.gradebook, self.uploaded)

    @classmethod
    def takes(cls, action: str) -> bool:
        """Return whether an action is one of the panel's own."""
        if action.startswith("set "):
            return action.split(" ", 2)[1] in ("shown", "assigned", "edition")
        return handler_for(cls, action) is not None

    def act(self, action: str) -> None:
        if not (self.takes(action) and (handler := handler_for(self, action))):
            raise BadActionError(action)
        handler()

    def on_set(self, rest: str) -> None:
        """Take a field's new value. `rest` holds the field's name and the value.

        "shown" chooses which lesson's marks are shown, "edition" opens a lesson file, and "assigned" sets a
        lesson.
        """
        name, _space, value = rest.partition(" ")
        if name == "shown":
            self.shown = value
        elif name == "edition":
            self._open_edition(uploaded_bytes(value))
        elif value:
            self._assign(value)

    def on_shown(self, lesson: str) -> None:
        """Show the marks of the lesson with this code."""
        self.shown = lesson

    # Lines

    def on_found(self, text: str) -> None:
        """Take in the lines and links that the page has found in a chat. `text` is the JSON for `read_paste`."""
        pasted = read_paste(text)
        if pasted.lines or pasted.damaged:
            self.report(pasting.take_in(self.gradebook, self.book, pasted.lines, self.now))
            self.book.damaged = pasted.damaged[: pasting.MOST_DAMAGED]
        titles = self.gradebook.titles
        titles |= {code: title for code, title in pasted.titles.items() if title and code in titles}
        lessons.learn_handed_out(self.gradebook, pasted.editions)
        self._learn_lessons_at_hand()
        unknown_count = len(titles)
        lessons.learn_from_links(self.gradebook, [*filter(is_lesson_link, pasted.links)])
        self._learn_linked_games(pasted.links)
        if pasted.links and not (pasted.lines or pasted.damaged) and len(titles) == unknown_count:
            raise GameError(
                "No line is of that lesson, with just those steps. Open the one that you handed out."
            )

    def _learn_linked_games(self, links: Sequence[str]) -> None:
        """Open a chat's links to games, the latest first, for as long as any line is of an unknown edition."""
        for link in reversed(links):
            if self.gradebook.titles and not is_lesson_link(link):
                with suppress(GameError):  # A chat may cut a link that it quotes.
                    lessons.learn_from_games(self.gradebook, self.games_in(unpack_link(link).record))

    def report(self, added: Added) -> None:
        """Say how many lines were added. Of the lessons that they belong to, show the one that was set last."""
        count = pasting.count_of(added.lines)
        self.news = ngettext("{count} new line was found.", "{count} new lines were found.", count)
        self.left_out |= {self.book.id: LeftOut(added.left_out)} if added.left_out else {}
        if added_lessons := {HandIn(code).lesson for codes in added.lines.values() for code in codes}:
            self.shown = max(added_lessons, key=lambda lesson: (self.book.set_on.get(lesson, 0), lesson))

    def on_unpaste(self, _rest: str) -> None:
        """Undo the last paste."""
        require(self.book.last_paste.lines)
        count = pasting.count_of(pasting.undo_paste(self.book))
        self.news = ngettext("{count} line has been taken out.", "{count} lines have been taken out.", count)

    def on_bring_back(self, text: str) -> None:
        """Take in the deleted lines that were left out. `text` is the JSON of `left_out`.

        The lines travel in the action, so that no deleted name is stored.
        """
        try:
            by_class = {class_id: from_data(LeftOut, data) for class_id, data in json.loads(text).items()}
        except (ValueError, AttributeError, RecursionError):
            raise BadActionError from None
        code_lists = [codes for each in by_class.values() for codes in each.lines.values()]
        require(all(is_a_code(code) for codes in code_lists for code in codes))
        count = 0
        for book in (each for each in self.gradebook.classes if each.id in by_class):
            count += pasting.count_of(
                pupils.bring_back(self.gradebook, book, by_class[book.id], self.now).lines
            )
        self._learn_lessons_at_hand()
        self.news = ngettext("{count} new line was found.", "{count} new lines were found.", count)

    # Whose the lines are

    def _waiting_sender(self, digest: str) -> Sender:
        return _sender_with_digest(self.book.waiting(), digest)

    def on_place(self, rest: str) -> None:
        """Give a waiting sender to a pupil.

        `rest` holds the sender's digest, and the pupil's id unless she is new.
        """
        digest, _space, pupil_id = rest.partition(" ")
        sender, pupil = self._waiting_sender(digest), self.book.pupil(pupil_id)
        require(pupil or not pupil_id)
        pupils.check_room(self.book, 0 if pupil else 1)
        placing.place(self.book, sender, pupil or placing.add_pupil(self.book, sender.name))

    def on_same_child(self, rest: str) -> None:
        """Take the teacher's word on whether a waiting sender is a child who has used its learner's id before.

        `rest` holds the sender's digest, followed by the earlier sender's digest if they are the same child.
        """
        digest, _space, other = rest.partition(" ")
        sender = self._waiting_sender(digest)
        earlier = placing.shared_id_questions(self.gradebook, self.book).get(sender, [])
        placing.answer_shared_id(
            self.gradebook, self.book, sender, _sender_with_digest(earlier, other) if other else None
        )

    def on_unplace(self, digest: str) -> None:
        """Take the sender with this digest away from its pupil, so that the teacher is asked about it."""
        placing.unplace(self.book, _sender_with_digest([*map(Sender, self.book.owners())], digest))

    def on_turn_away(self, digest: str) -> None:
        """Delete the lines of the waiting sender with this digest, who is nobody in this class."""
        sender = self._waiting_sender(digest)
        pasting.delete_senders(self.gradebook, self.book, [sender])
        self.news = _("The lines from {name} have been left out.", name=sender.name)

    # Lessons

    def _assign(self, code: str) -> None:
        """Set a lesson for the class. Its date is today, unless the class has lines of it already."""
        for lesson in (*self.course, *self.uploaded):
            if lesson_code(lesson.id) == code and not lessons.editions_of_lesson(self.gradebook, code):
                lessons.learn(self.gradebook, edition_of(lesson))
        require(lessons.editions_of_lesson(self.gradebook, code))
        pasting.set_lessons_of(
            self.book, [line for line in self.book.all_lines() if line.lesson == code], self.now
        )
        self.book.set_on.setdefault(code, self.now)
        self.shown = code

    def on_swap_editions(self, code: str) -> None:
        """Count the second newest edition of the lesson with this code, for when their order has been mistaken."""
        require(len(lessons.editions_of_lesson(self.gradebook, code)) > 1)
        lessons.swap_newest_editions(self.gradebook, code, self.now)

    def on_unassign(self, code: str) -> None:
        """Record that the lesson with this code is not set for the class. Its lines are kept."""
        require(self.book.set_on.pop(code, None) is not None)
        self.news = _("That lesson is no longer set for this class, so nobody is late with it.")

    def on_delete_marks(self, code: str) -> None:
        pasting.delete_marks(self.gradebook, self.book, code)

    def _open_edition(self, content: bytes) -> None:
        """Add the edition in a lesson file or a record, and show its marks.

        Raise `GameError` if no line is of that edition.
        """
        with_lines = lessons.editions_with_lines(self.gradebook)
        editions = [each for each in map(edition_of, self._in_file(content)) if each.code in with_lines]
        if not editions:
            raise GameError(
                "No line is of that lesson, with just those steps. Open the one that you handed out."
            )
        for edition in editions:
            lessons.learn(self.gradebook, edition)
        self.shown = editions[0].lesson_code

    def _in_file(self, content: bytes) -> Sequence[Lesson | GameOutline]:
        """Return the games of a record. Any other file is read as a lesson, or refused as one."""
        if not is_lesson_file(content):
            with suppress(GameError):
                return self.games_in(Record.parse(content))
        return [lesson_in_file(content)]


def _sender_with_digest(senders: Sequence[Sender], digest: str) -> Sender:
    for sender in senders:
        if sender.digest == digest:
            return sender
    raise BadActionError(digest)
