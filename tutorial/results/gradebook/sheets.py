"""Turns a class's homework into the `ResultSheet` that `results/` draws."""

from collections.abc import Mapping, Sequence

from tutorial.results.names import by_name
from tutorial.results.rows import ResultLesson, ResultRow, ResultSheet, marks_over
from tutorial.words.language import _

from .lessons import result_lesson
from .marks import LessonWork, Marker
from .model import BookPupil, ClassBook, Gradebook


def lessons_of(gradebook: Gradebook, book: ClassBook) -> list[ResultLesson]:
    """Return the lessons that were set for a class, the earliest first, and then any others that it has lines of."""
    were_set = sorted(book.set_on, key=lambda lesson: (book.set_on[lesson], lesson))
    others = sorted({line.lesson for line in book.all_lines()} - book.set_on.keys())
    return [result_lesson(gradebook, lesson) for lesson in were_set + others]


def homework_sheet(
    gradebook: Gradebook, book: ClassBook, lessons: Sequence[ResultLesson], pupils: Sequence[BookPupil]
) -> ResultSheet:
    """Mark these pupils' homework in these lessons, and return it as a sheet."""
    marker, keys = Marker(gradebook, book), {lesson.key for lesson in lessons}
    rows = [_row(book, pupil, lessons, marker.work_of(pupil, keys)) for pupil in by_name(pupils)]
    return ResultSheet(book.title, book.title, list(lessons), rows, _("not handed in"), is_homework=True)


def _row(
    book: ClassBook, pupil: BookPupil, lessons: Sequence[ResultLesson], works: Mapping[str, LessonWork]
) -> ResultRow:
    first_runs = {lesson: work.first_runs for lesson, work in works.items() if work.steps_set}
    best_stars = {lesson: work.best_stars for lesson, work in works.items() if work.steps_set}
    row = ResultRow(
        pupil.name,
        f"person {pupil.id}",
        marks_over([first_runs, best_stars]),
        finished=sum(work.is_finished for work in works.values()),
        occasions=len(works),
        steps_set={lesson: work.steps_set for lesson, work in works.items()},
        not_handed_in=[
            lesson.key for lesson in lessons if lesson.key in book.set_on and lesson.key not in works
        ],
    )
    return row.with_replaced_apart(lessons)
