"""A class's results, for a day or for the whole term, in the form that `results/` draws."""

from collections.abc import Iterable, Sequence

from tutorial.course.in_use import course
from tutorial.results.dates import day_of
from tutorial.results.missed import MissedRule
from tutorial.results.names import by_name
from tutorial.results.rows import Marks, ResultLesson, ResultRow, ResultSheet, marks_over
from tutorial.screen.screen import Control
from tutorial.words.language import _

from .lessons.assignments import Assignment
from .lessons.poll import PutQuestion, put_questions
from .people import Pupil
from .room import Room
from .work import Work

TERM = "term"  # In place of a day.


def days_of(room: Room) -> list[str]:
    """On which anyone came. The latest is first."""
    meetings = {work.when for pupil in room.members for work in pupil.works}
    return sorted(set(map(day_of, meetings)), reverse=True)


def result_lessons(items: Iterable[Assignment]) -> list[ResultLesson]:
    return [ResultLesson(item.key, item.title, item.steps) for item in items]


class RowMaker:
    def __init__(self, room: Room) -> None:
        latest = put_questions(room.plan.started, room.polls, [pupil.work for pupil in room.pupils.values()])
        self.questions: dict[float, list[PutQuestion]] = {}
        for question in room.asked + latest:
            self.questions.setdefault(question.when, []).append(question)

    def row(self, pupil: Pupil, works: Sequence[Work], marks: Marks | None = None) -> ResultRow:
        votes = [
            question.vote_in(work)
            for work in works
            if work.votes
            for question in self.questions.get(work.when, ())
        ]
        return ResultRow(
            pupil.name,
            f"person {pupil.id}",
            marks_over(work.outcomes for work in works) if marks is None else marks,
            finished=len({lesson for work in works for lesson in work.finished}),
            occasions=sum(not work.handed_in for work in works),
            votes=[vote for vote in votes if vote],
            games=sum(work.games for work in works),
            wins=sum(work.wins for work in works),
        )

    def in_period(self, pupil: Pupil, period: str) -> ResultRow:
        if period == TERM:
            is_in_order = all(
                work.when < pupil.work.when for work in pupil.past.works[-1:]
            )  # Homework may be later.
            marks = marks_over([pupil.work.outcomes], pupil.past.marks) if is_in_order else None
            return self.row(pupil, pupil.works, marks)
        return self.row(pupil, [work for work in pupil.works if day_of(work.when) == period])


def meeting_sheet(room: Room, pupils: Iterable[Pupil], items: Iterable[Assignment]) -> ResultSheet:
    """Of the latest meeting alone, which the desk redraws all through a lesson."""
    maker = RowMaker(room)
    rows = [maker.row(pupil, [pupil.work] if pupil.came else []) for pupil in by_name(pupils)]
    return ResultSheet("", "", result_lessons(items), rows, _("absent"))


def period_sheet(room: Room, period: str, title: str, file_name: str) -> ResultSheet:
    gone = [
        ResultLesson(key, title, ()) for key, title in room.plan.titles.items() if key not in room.assignments
    ]
    maker = RowMaker(room)
    rows = [maker.in_period(pupil, period) for pupil in by_name(room.members)]
    return ResultSheet(title, file_name, result_lessons(room.assignments.values()) + gone, rows, _("absent"))


def teaching_control(room: Room, missed: MissedRule) -> Control:
    """It puts up the step that shows a rule, or else the one at which most pupils missed it."""
    key, step = missed.lesson, missed.step
    if found := course().where_taught(missed.rule):
        _page, lesson, shown = found
        for item in room.assignments.values():
            if item.lesson_id == lesson.id and not item.is_uploaded:
                key, step = item.key, lesson.steps.index(shown)
    return Control(f"lesson {key} {step}", _("Teach it on the board"))
