"""From the lines that were handed in to the rows of the results."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from tutorial.lessons.scoring import joined
from tutorial.results.dates import day_of
from tutorial.results.hand_ins import HandIn, LessonEdition
from tutorial.results.names import by_name, free_name, seat_name, without_accents
from tutorial.results.rows import Marks, ResultLesson, ResultRow, marks_over
from tutorial.words.language import translated

LISTED = "listed "  # Before a name, in place of a learner's id.


class Sender(NamedTuple):
    """One row: a learner's id, or a name on the list, with the ids that were merged into it."""

    key: str
    name: str
    lines: list[HandIn]  # The earliest first.


def senders(lines: Iterable[HandIn], listed: Sequence[str], merged: Mapping[str, str]) -> list[Sender]:
    """Two ids with one name are two rows. The first to hand in is taken for the listed pupil of that name."""
    by_key: dict[str, list[HandIn]] = {}
    for line in sorted(lines):
        key = line.learner
        while key in merged:
            key = merged[key]
        by_key.setdefault(key, []).append(line)
    names = {
        key: key.removeprefix(LISTED)
        if key.startswith(LISTED)
        else next((line.name for line in reversed(own) if line.learner == key), own[-1].name)
        for key, own in by_key.items()
    }
    waiting = list(listed)
    for name in names.values():
        if found := [each for each in waiting if without_accents(each) == without_accents(name)]:
            waiting.remove(found[0])
    rows: list[Sender] = []
    for key, name in [*names.items(), *((LISTED + name, name) for name in waiting)]:
        free = free_name(seat_name(name), (row.name for row in rows))
        rows.append(Sender(key, free, by_key.get(key, []) if len(rows) < len(names) else []))
    return by_name(rows)


def _marks(lines: Sequence[HandIn], editions: Mapping[str, LessonEdition]) -> Marks:
    """Her earliest first try stands, and of two devices' on one day the miss. Any later line can only raise her stars."""
    first: dict[str, dict[str, str]] = {}
    for _day, of_a_day in groupby(lines, key=lambda line: day_of(line.time)):
        runs: dict[tuple[str, str], dict[str, str]] = {}
        for line in of_a_day:
            for step, letters in line.first_runs(editions[line.edition]).items():
                runs.setdefault((line.lesson, step), {}).setdefault(line.learner, letters)
        for (lesson, step), by_learner in runs.items():
            first.setdefault(lesson, {}).setdefault(step, reduce(joined, by_learner.values()))
    return marks_over([first, *({line.lesson: line.stars(editions[line.edition])} for line in lines)])


def row_of(
    sender: Sender, lessons: Sequence[ResultLesson], editions: Mapping[str, LessonEdition]
) -> ResultRow:
    keys = {lesson.key for lesson in lessons}
    lines = [line for line in sender.lines if line.lesson in keys and line.edition in editions]
    finished = {line.lesson for line in lines if all(stars for _letters, stars in line.steps)}
    return ResultRow(
        sender.name,
        f"sender {sender.key}",
        _marks(lines, editions),
        len(finished),
        len({line.lesson for line in lines}),
    )


def lessons_in(lines: Iterable[HandIn], editions: Mapping[str, LessonEdition]) -> list[ResultLesson]:
    """In the order in which they came. Each has the steps of its latest edition, and then those that only others had."""
    used: dict[str, list[LessonEdition]] = {}
    for line in sorted(lines):
        own = used.setdefault(line.lesson, []) if line.edition in editions else None
        if own is not None and editions[line.edition] not in own:
            own.insert(0, editions[line.edition])
    lessons = []
    for key, (latest, *earlier) in used.items():
        steps = {step.id: step for step in latest.steps}
        steps |= {step.id: step for edition in earlier for step in edition.steps if step.id not in steps}
        lessons.append(ResultLesson(key, translated(latest.title), list(steps.values())))
    return lessons
