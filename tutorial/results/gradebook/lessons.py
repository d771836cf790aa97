"""Adds editions to the gradebook, and decides which edition of a lesson is the newest."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from cangkul import GameError
from tutorial.actions.forms import InputError
from tutorial.actions.outcomes import GameOutline
from tutorial.course.sharing import linked_edition, unpack_lesson
from tutorial.lessons.editions import LESSON_DIGITS, edition_code
from tutorial.lessons.lesson import Lesson
from tutorial.results.editions import LessonEdition, edition_of
from tutorial.results.rows import ResultLesson
from tutorial.words.language import translated

from .model import Gradebook


def editions_with_lines(gradebook: Gradebook) -> set[str]:
    """Return the code of every edition that any class has a line of."""
    return {line.edition for book in gradebook.classes for line in book.all_lines()}


def learn(gradebook: Gradebook, edition: LessonEdition) -> None:
    """Add an edition to the gradebook. If it is known already, keep the words that were handed out last."""
    known = gradebook.editions.get(edition.code, edition)
    newer = max(known, edition, key=lambda each: (each.handed_out, each.has_words))
    gradebook.editions[edition.code] = replace(newer, follows=sorted({*known.follows, *edition.follows}))
    gradebook.titles.pop(edition.code, None)


def learn_handed_out(gradebook: Gradebook, editions: Iterable[LessonEdition]) -> None:
    """Add the editions that a browser has handed out.

    An edition from release 0.3.0 has no time, and is added only once a class has lines of it.
    """
    with_lines = editions_with_lines(gradebook)
    for edition in editions:
        if edition.handed_out or edition.code in with_lines:
            learn(gradebook, edition)


def learn_from_lessons(
    gradebook: Gradebook, lessons: Iterable[Lesson | GameOutline], handed_out: float = 0
) -> None:
    """Add the edition of each of these lessons or games that any class has been set or has handed in."""
    in_use = {code[:LESSON_DIGITS] for code in [*gradebook.editions, *gradebook.titles]}
    for lesson in lessons:
        code = edition_code(lesson.id, (step.id for step in lesson.steps))
        is_known = code in gradebook.editions and gradebook.editions[code].has_words
        if code[:LESSON_DIGITS] in in_use and not is_known:
            learn(gradebook, edition_of(lesson, handed_out))


def learn_from_links(gradebook: Gradebook, links: Sequence[str]) -> None:
    """Add the editions that a chat's links lead to, and note that each follows those that stand before it.

    A link is opened only if its edition has lines, or follows a known edition of the same lesson. So an old
    link by itself adds nothing.
    """
    with_lines, earlier = editions_with_lines(gradebook), list[str]()
    for link in links:
        with suppress(GameError, InputError):  # A chat may cut a link that it quotes.
            code = linked_edition(link)
            follows = [each for each in earlier if each[:LESSON_DIGITS] == code[:LESSON_DIGITS]]
            if code in earlier or not (code in gradebook.editions or code in with_lines or follows):
                continue
            edition = gradebook.editions.get(code) or edition_of(unpack_lesson(link))
            learn(gradebook, replace(edition, follows=follows))
            earlier.append(code)


def learn_from_games(gradebook: Gradebook, games: Iterable[GameOutline]) -> None:
    """Add the edition of each of a teacher's games that is unknown, although lines of it have come."""
    for edition in map(edition_of, games):
        if edition.code in gradebook.titles:
            learn(gradebook, edition)


def editions_of_lesson(gradebook: Gradebook, lesson: str) -> list[LessonEdition]:
    """Return the known editions of the lesson with that code, the newest first.

    The times at which they were handed out decide. Where a time is unknown, the order of a chat's links
    decides. Failing both, an edition with a known time is the newer, and otherwise the one whose lines have
    the later median time.
    """
    editions = {code: each for code, each in gradebook.editions.items() if code.startswith(lesson)}
    if len(editions) < 2:
        return list(editions.values())
    line_times: dict[str, list[int]] = {code: [] for code, each in editions.items() if not each.handed_out}
    if line_times:
        for line in (line for book in gradebook.classes for line in book.all_lines()):
            if line.edition in line_times:
                line_times[line.edition].append(line.time)

    def recency(code: str) -> tuple[float, int, str]:
        made_at = sorted(line_times.get(code, []))
        median = made_at[len(made_at) // 2] if made_at else 0
        return editions[code].handed_out, median, code

    def is_followed(code: str, by: LessonEdition) -> bool:
        return code in by.follows and not (by.handed_out and editions[code].handed_out)

    left, ordered = sorted(editions, key=recency, reverse=True), []
    while left:
        unfollowed = (code for code in left if not any(is_followed(code, editions[other]) for other in left))
        newest = next(unfollowed, left[0])
        left.remove(newest)
        ordered.append(editions[newest])
    return ordered


def swap_newest_editions(gradebook: Gradebook, lesson: str, now: float) -> None:
    """Make a lesson's second newest edition its newest, by changing the times at which they were handed out.

    This is for when the teacher says that their order has been mistaken.
    """
    newest, second, *older = editions_of_lesson(gradebook, lesson)
    for age, edition in enumerate([second, newest, *older]):
        edition.handed_out = max(edition.handed_out, now - age)
    second.handed_out = max(each.handed_out for each in [newest, second, *older]) + 1


def result_lesson(gradebook: Gradebook, lesson: str) -> ResultLesson:
    """Return a lesson with the steps of its newest edition.

    Steps that only older ones had are its replaced ones.
    """
    editions = editions_of_lesson(gradebook, lesson)
    if not editions:
        titles = [title for code, title in gradebook.titles.items() if code.startswith(lesson) and title]
        return ResultLesson(lesson, titles[0] if titles else "?", ())
    newest, *older = editions
    current = {step.id for step in newest.steps}
    replaced = {
        step.id: step.outline() for each in reversed(older) for step in each.steps if step.id not in current
    }
    steps = [step.outline() for step in newest.steps]
    return ResultLesson(lesson, translated(newest.title) or "?", steps, list(replaced.values()))
