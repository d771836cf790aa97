"""How the gradebook comes to know editions, and what it then says of a lesson."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from cangkul import GameError
from tutorial.actions.forms import InputError
from tutorial.course.sharing import unpack_lesson
from tutorial.lessons.editions import LESSON_DIGITS, edition_code
from tutorial.lessons.lesson import Lesson
from tutorial.results.editions import LessonEdition, edition_of, newest_first
from tutorial.results.rows import ResultLesson
from tutorial.words.language import translated

from .model import Gradebook


def editions_with_lines(gradebook: Gradebook) -> set[str]:
    return {line.edition for book in gradebook.classes for line in book.all_lines()}


def learn(gradebook: Gradebook, edition: LessonEdition, now: float) -> None:
    """Add an edition. If it is known already, keep the words that were handed out last."""
    code = edition.code
    if known := gradebook.editions.get(code):
        newer = max(known, edition, key=lambda each: (each.handed_out, each.has_words))
        first_seen = min(known.first_seen, edition.first_seen or now)
    else:
        lines = [line for book in gradebook.classes for line in book.all_lines() if line.edition == code]
        newer, first_seen = (
            edition,
            min([edition.first_seen or now, *(each.likely_time(now) for each in lines)]),
        )
    gradebook.editions[code] = replace(newer, first_seen=first_seen)
    gradebook.titles.pop(code, None)


def learn_handed_out(gradebook: Gradebook, editions: Iterable[LessonEdition], now: float) -> None:
    """Add a browser's editions. One from release 0.3.0 has no time, and is added only once it has lines."""
    wanted = editions_with_lines(gradebook)
    for edition in editions:
        if edition.handed_out:
            learn(gradebook, replace(edition, first_seen=edition.handed_out), now)
        elif edition.code in wanted:
            learn(gradebook, edition, now)


def learn_from_course(gradebook: Gradebook, lessons: Iterable[Lesson], now: float) -> None:
    """Add today's edition of each of these lessons that any class has been set or has handed in."""
    in_use = {code[:LESSON_DIGITS] for code in [*gradebook.editions, *gradebook.titles]}
    for lesson in lessons:
        code = edition_code(lesson.id, (step.id for step in lesson.steps))
        is_known = code in gradebook.editions and gradebook.editions[code].has_words
        if code[:LESSON_DIGITS] in in_use and not is_known:
            learn(gradebook, edition_of(lesson), now)


def learn_from_links(gradebook: Gradebook, links: Sequence[str], now: float) -> None:
    """Add the editions that lines are waiting for. A link that stands earlier in the chat is the older one."""
    wanted = editions_with_lines(gradebook)
    if wanted <= gradebook.editions.keys():
        return  # Opening a link is slow.
    later: dict[str, float] = {}  # By lesson, when the edition of the next link was first seen.
    for link in reversed(links):
        with suppress(GameError, InputError):  # A chat may cut a link that it quotes.
            edition = edition_of(unpack_lesson(link))
            if edition.code in wanted:
                edition.first_seen = later.get(edition.lesson_code, now) - 1
                learn(gradebook, edition, now)
                later[edition.lesson_code] = gradebook.editions[edition.code].first_seen


def editions_of_lesson(gradebook: Gradebook, lesson: str) -> list[LessonEdition]:
    """Return the known editions of the lesson with that code, the newest first."""
    return newest_first(each for code, each in gradebook.editions.items() if code.startswith(lesson))


def result_lesson(gradebook: Gradebook, lesson: str) -> ResultLesson:
    """Return a lesson with the steps of its newest edition. Steps that only older ones had are its replaced ones."""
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
    return ResultLesson(lesson, translated(newest.title), steps, list(replaced.values()))
