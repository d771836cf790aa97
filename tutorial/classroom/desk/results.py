"""Turns a class's results, for a day or for the whole term, into the `ResultSheet` that `results/` draws."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutorial.actions.outcomes import StepOutline
from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.lessons.poll import PutQuestion, questions_voted_on
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.work import Work
from tutorial.course.in_use import course
from tutorial.results.dates import day_of
from tutorial.results.gradebook.marks import Marker
from tutorial.results.gradebook.sheets import lessons_of
from tutorial.results.homework.panel import TERM
from tutorial.results.missed import MissedRule
from tutorial.results.names import by_name
from tutorial.results.rows import Marks, ResultLesson, ResultRow, ResultSheet, marks_over
from tutorial.screen.screen import Control
from tutorial.words.language import _

from .homework import assignments_by_code, homework_panel


def result_lessons(items: Iterable[Assignment]) -> list[ResultLesson]:
    return [ResultLesson(item.key, item.title, item.steps, is_on_the_desk=True) for item in items]


class RowMaker:
    """Makes pupils' rows of results, with their votes on the questions that were put to the class."""

    def __init__(self, room: Room) -> None:
        latest = questions_voted_on(
            room.plan.started, room.polls, [pupil.work for pupil in room.pupils.values()]
        )
        # The questions that were put to the class, by the time at which their meeting began.
        self.questions: dict[float, list[PutQuestion]] = {}
        for question in room.asked + latest:
            self.questions.setdefault(question.when, []).append(question)

    def row(self, pupil: Pupil, works: Sequence[Work], marks: Marks | None = None) -> ResultRow:
        """Return a pupil's row for these works.

        `marks` saves working her marks out, where they are known already.
        """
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


def meeting_sheet(room: Room, pupils: Iterable[Pupil], items: Iterable[Assignment]) -> ResultSheet:
    """Return the results of the latest meeting alone, which the desk redraws all through a lesson."""
    maker = RowMaker(room)
    rows = [maker.row(pupil, [pupil.work] if pupil.came else []) for pupil in by_name(pupils)]
    return ResultSheet("", "", result_lessons(items), rows, _("absent"))


class TermResults:
    """The results of one class's meetings and homework together. Making this marks all the class's homework."""

    def __init__(self, store: ClassStore, number: int) -> None:
        room = self.room = store.of(number).room
        self.maker = RowMaker(room)
        self.lessons = result_lessons(room.assignments.values())
        self.lessons += [
            ResultLesson(key, title, ())
            for key, title in room.plan.titles.items()
            if key not in room.assignments
        ]
        # Each pupil's works, the earliest first, by her id.
        self.works = {pupil.id: pupil.works for pupil in room.members}
        # The ids of the steps in the homework that each pupil did, by her id and then by lesson.
        self.steps_set: dict[int, dict[str, set[str]]] = {}
        if number in store.homework:
            self._add_homework(store, number)

    def _add_homework(self, store: ClassStore, number: int) -> None:
        """Add each pupil's homework to her works, and its lessons to `lessons`."""
        panel, items = homework_panel(store, number), assignments_by_code(self.room)
        keys = {
            lesson.key: self._add_lesson(lesson, items.get(lesson.key))
            for lesson in lessons_of(panel.gradebook, panel.book)
            if lesson.steps
        }
        marker = Marker(panel.gradebook, panel.book)
        for entry in (each for each in panel.book.pupils if int(each.id) in self.works):
            works = self.works[int(entry.id)]
            for code, done in marker.work_of(entry, keys).items():
                if done.lines and done.steps_set:
                    key, (first, *_later) = keys[code], done.lines
                    # What release 0.3.0 took in of this lesson is already a part of `done`.
                    works[:] = [
                        each
                        for each in works
                        if not (each.handed_in and code in items and items[code].key in each.outcomes)
                    ]
                    run = Work(first.likely_time(panel.now), {key: done.first_runs}, handed_in=first.learner)
                    works += [
                        run,
                        replace(run, outcomes={key: done.best_stars}, finished=[key] * done.is_finished),
                    ]
                    self.steps_set.setdefault(int(entry.id), {})[key] = done.steps_set
            works.sort(key=lambda work: work.when)

    def _add_lesson(self, lesson: ResultLesson, item: Assignment | None) -> str:
        """Add a lesson of homework to `lessons`, and return the key under which its marks go.

        Those marks join the ones from class only if `item`, the desk's own copy of the lesson, has the same
        steps.
        """
        if item and [step.id for step in item.steps] == [step.id for step in lesson.steps]:
            self.lessons = [
                each._replace(replaced=lesson.replaced) if each.key == item.key else each
                for each in self.lessons
            ]
            return item.key
        self.lessons.append(lesson._replace(title=f"{lesson.title} · {_('Homework')}") if item else lesson)
        return lesson.key

    def days(self, pupils: Iterable[Pupil]) -> list[str]:
        """Return the days on which any of these pupils came or handed something in, the latest first."""
        times = {work.when for pupil in pupils for work in self.works[pupil.id]}
        return sorted(set(map(day_of, times)), reverse=True)

    def row(self, pupil: Pupil, period: str) -> ResultRow:
        """Return a pupil's row for a period, which is `TERM` or a day such as "2027-01-12"."""
        works, steps_set = self.works[pupil.id], self.steps_set.get(pupil.id, {})
        if period != TERM:
            row = self.maker.row(pupil, [work for work in works if day_of(work.when) == period])
        elif steps_set or any(work.when > pupil.work.when for work in works):
            row = self.maker.row(pupil, works)
        else:  # Her history has worked out its own marks already.
            row = self.maker.row(pupil, works, marks_over([pupil.work.outcomes], pupil.past.marks))
        row.steps_set = {
            key: {*steps, *row.marks[key]} for key, steps in steps_set.items() if key in row.marks
        }
        return row.with_replaced_apart(self.lessons)

    def sheet(self, rows: list[ResultRow], title: str, file_name: str = "") -> ResultSheet:
        """Return a sheet of these rows. A step that was done in class, and has gone since, counts as replaced."""
        lessons = []
        for lesson in self.lessons:
            marked = {step for row in rows for step in row.replaced.get(lesson.key, ())}
            gone = marked - {step.id for step in lesson.replaced}
            lessons.append(lesson._replace(replaced=[*lesson.replaced, *map(StepOutline, sorted(gone))]))
        return ResultSheet(title, file_name, lessons, rows, _("absent"))

    def of_period(self, period: str, title: str = "", file_name: str = "") -> ResultSheet:
        """Return the whole class's sheet for a period, which is `TERM` or a day."""
        return self.sheet([self.row(pupil, period) for pupil in by_name(self.room.members)], title, file_name)


def teaching_control(room: Room, missed: MissedRule) -> Control | None:
    """Return the button that teaches a missed rule on the board, or None if the desk lacks the lesson.

    The button puts up the step that shows the rule, or else the step at which most pupils missed it.
    """
    key, step = missed.lesson, missed.step
    if taught_at := course().where_taught(missed.rule):
        _page, lesson, shown = taught_at
        for item in room.assignments.values():
            if item.lesson_id == lesson.id and not item.is_uploaded:
                key, step = item.key, lesson.steps.index(shown)
    return Control(f"lesson {key} {step}", _("Teach it on the board")) if key in room.assignments else None
