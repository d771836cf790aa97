"""Works a pupil's marks out from her lines."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache, partial, reduce
from typing import NamedTuple

from tutorial.lessons.scoring import UNKNOWN, join_runs, mark_of
from tutorial.results.hand_ins import HandIn, Sender
from tutorial.results.names import name_key

from .lessons import editions_of_lesson
from .model import BookPupil, ClassBook, Gradebook
from .placing import is_same_child, senders_by_learner

_LETTERS_IN_A_LINE = 4  # A line holds no more of each step's outcomes than this.
_DAY_SECONDS, _YEAR_SECONDS = 86_400, 365 * 86_400


class LessonWork(NamedTuple):
    """One pupil's homework in one lesson. Its outcomes are letters, by the step's id."""

    lines: list[HandIn]  # Her lines, the earliest first.
    first_runs: dict[str, str]  # Her outcomes until she first finished the step.
    best_stars: dict[str, str]  # Her best stars, as outcomes that raise the stars and change nothing else.
    steps_set: set[str]  # The ids of the steps in the editions that she did, as far as those are known.
    is_finished: bool


class Marker:
    """Marks the pupils of one class."""

    def __init__(self, gradebook: Gradebook, book: ClassBook) -> None:
        self.gradebook, self.book, self.owners = gradebook, book, book.owners()
        self.by_learner = senders_by_learner(gradebook)
        self.former_lines: dict[str, list[HandIn]] = {}  # The heads of deleted lines, by learner.
        for head in map(HandIn, gradebook.former_lines):
            self.former_lines.setdefault(head.learner, []).append(head)
        self.newest_first = cache(partial(editions_of_lesson, gradebook))

    def work_of(self, pupil: BookPupil, lessons: Collection[str] | None = None) -> dict[str, LessonWork]:
        """Return a pupil's work in each lesson that she has handed in, by the lesson's code.

        If `lessons` is given, only the lessons with those codes are marked.
        """
        by_lesson: dict[str, list[HandIn]] = {lesson: [] for lesson in pupil.earlier}
        for line in self.book.lines_of(*pupil.senders):
            by_lesson.setdefault(line.lesson, []).append(line)
        others = self._lines_of_other_children(pupil)
        return {
            lesson: self._work(
                sorted(lines, key=lambda line: (line.time, line)), others, pupil.earlier.get(lesson, {})
            )
            for lesson, lines in by_lesson.items()
            if lessons is None or lesson in lessons
        }

    def _lines_of_other_children(self, pupil: BookPupil) -> list[HandIn]:
        """Return the lines that anyone else has made with one of this pupil's learner ids, in any class.

        A line that has been deleted is there as its head.
        """
        her_senders = [*map(Sender, pupil.senders)]
        learners = {sender.learner for sender in her_senders}
        others = [
            other
            for learner in learners
            for other in self.by_learner[learner]
            if other not in her_senders
            and (other in self.owners or not self._is_her_elsewhere(other, her_senders))
        ]
        # A line that she has, or has had under one of her own names, is no other child's.
        her_heads = (
            {line.head for line in self.book.lines_of(*her_senders)}
            if learners & self.former_lines.keys()
            else set()
        )
        her_names = {sender.name_digest for sender in her_senders}
        deleted = [
            head
            for learner in learners
            for head in self.former_lines.get(learner, ())
            if head not in her_heads and self.gradebook.former_lines[head] not in her_names
        ]
        return deleted + [line for book in self.gradebook.classes for line in book.lines_of(*others)]

    def _is_her_elsewhere(self, other: Sender, her_senders: Sequence[Sender]) -> bool:
        """Return whether `other` is the same child as one of `her_senders`, by its name or by the teacher's word."""
        return any(
            name_key(sender.name) == name_key(other.name) or is_same_child(book, sender, other)
            for sender in her_senders
            for book in self.gradebook.classes
        )

    def _work(self, lines: list[HandIn], others: Sequence[HandIn], earlier: dict[str, str]) -> LessonWork:
        """Mark one pupil's lines of one lesson.

        `others` holds the lines that other children made with her ids. If one came before a line of hers,
        that line's first tries are unknown. `earlier` holds the outcomes that release 0.3.0 kept.
        """
        editions = self.gradebook.editions
        # A run is the time of a line and its outcomes. These are by step, and then by learner's id.
        runs: dict[str, dict[str, tuple[int, str]]] = {}
        stars, unknown = dict[str, int](), dict[str, str]()
        for line in (each for each in lines if each.edition in editions):
            is_her_own = not any(_came_before(other, line) for other in others)
            for step, (letters, earned) in zip(editions[line.edition].steps, line.steps, strict=False):
                if (letters or earned) and not is_her_own:
                    unknown[step.id] = UNKNOWN
                elif letters or earned:
                    by_learner, run = runs.setdefault(step.id, {}), _first_run(letters, earned)
                    when, so_far = by_learner.get(line.learner, (line.time, ""))
                    # A later line from one device repeats her first outcomes, and may go on from them.
                    by_learner[line.learner] = when, run if run.startswith(so_far) else so_far
                    stars[step.id] = max(earned, stars.get(step.id, 0))
        first_runs = unknown | {step: _earliest_run(by_learner.values()) for step, by_learner in runs.items()}
        first_runs |= {
            step: join_runs(letters, first_runs.get(step, "")) for step, letters in earlier.items()
        }
        done = {step for step, letters in first_runs.items() if stars.get(step) or mark_of(letters).stars}
        codes = {line.edition for line in lines}
        all_editions = self.newest_first(lines[0].lesson) if lines else []
        her_editions = [edition for edition in all_editions if edition in map(editions.get, codes)]
        needed = (
            {step.id for step in her_editions[0].steps if step.is_required} if her_editions else set(earlier)
        )
        return LessonWork(
            lines,
            first_runs,
            best_stars={step: str(earned) for step, earned in stars.items() if earned},
            steps_set={*earlier, *(step.id for edition in her_editions for step in edition.steps)},
            is_finished=bool(needed) and needed <= done,
        )


def _came_before(other: HandIn, line: HandIn) -> bool:
    return other.learner == line.learner and other.lesson == line.lesson and other.time <= line.time


@lru_cache(maxsize=1024)  # A term needs tens of thousands of calls, and few of them differ.
def _first_run(letters: str, stars: int) -> str:
    """Return a step's outcomes up to where it was first finished."""
    for end in range(1, len(letters) + 1):
        if mark_of(letters[:end]).stars:
            return letters[:end]
    if not stars:
        return letters
    # The line holds too few letters to show the end, and so many faults leave one star.
    return letters + ("1" if len(letters) == _LETTERS_IN_A_LINE else str(stars))


def _earliest_run(runs: Iterable[tuple[int, str]]) -> str:
    """Return the earliest of a pupil's runs at one step on several devices.

    Where their order cannot be told, the runs are joined, and a miss stands. The order cannot be told within
    a day, since a line is made after the work. Nor can it across more than a year, when a clock is wrong.
    """
    (start, first), *later = sorted(runs)
    if not later:
        return first
    in_doubt = (run for when, run in later if not _DAY_SECONDS <= when - start <= _YEAR_SECONDS)
    return reduce(join_runs, in_doubt, first)
