"""This module has the four functions with which a lesson is written: `show`, `drill`, `question` and `lesson`.

The notebook 24-write-a-lesson is their guide.
"""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cangkul import Rules
from tutorial.activities.session import description_of
from tutorial.course.in_use import course
from tutorial.lessons import making
from tutorial.lessons.ids import id_with_text
from tutorial.lessons.making import Answers
from tutorial.lessons.steps import Step, with_records

from .given import Position, game_of, lesson_at, record_of
from .widget import TableWidget


@dataclass(frozen=True)
class Written:
    """A step that `show`, `drill` or `question` has made. Pass it to `lesson`, or let a cell show it alone.

    It becomes a widget only if a cell shows it, since each widget carries the whole front end.
    """

    step: Step

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        # If an earlier step of the course has the same id, the course knows this one by a longer id.
        with_longer_id = making.alone(replace(self.step, id=id_with_text(self.step)))
        shown = with_longer_id if with_longer_id in course().lessons else making.alone(self.step)
        return TableWidget(description_of(shown)).outputs(**kwargs)

    def __repr__(self) -> str:
        return f"<step {self.step.id}>"


def show(
    text: str,
    *positions: Position,
    since: int | None = None,
    covered: bool = False,
    lit: bool = False,
    rows: Mapping[str, str] | None = None,
    game: str | Rules = "cangkul",
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Written:
    """Make a step to look at: some text, with one position, two side by side, or labelled rows of cards.

    A position is a `Record`, a `Game`, a file's path, a record's text, or the name of one of the course's
    hands. With `since=1`, the step begins after one move, and each press of Next makes another. `covered`
    hides all hands but the learner's, and `lit` lights up the legal moves.

    `rows` maps each label to its cards, which come from the pack of `game`.

    Progress is kept under the step's `id`, which by default comes from its content. `teaches` names the
    rules that the step is about.
    """
    # The text is checked first, or with the arguments swapped it would be mistaken for a file's name.
    making.words(text, "the text in show(text, position)")
    games = [game_of(position) for position in positions]
    step = making.make_show(text, games, since, covered, lit, rows, game, id, teaches)
    return _written(step, positions)


def drill(
    task: str,
    position: Position,
    text: str = "",
    *,
    right: Answers | None = None,
    wrong: Answers | None = None,
    notes: Mapping[Any, str] | None = None,
    pointer: bool = False,
    slip: tuple[str | int, str] | None = None,
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Written:
    """Make a step that sets the player in the first seat a task at a position. The engine finds the answers.

    The tasks, such as "play", "win" and "leader", are listed in docs/public.md. `position` is given as for
    `show`, and so are `id` and `teaches`.

    `right` accepts only some answers, `wrong` rules some out, and `notes` adds your own words to any
    answer. `pointer` lights up what the learner should tap. For the task "spot", `slip=("4C", "KH")` shows
    the second move in place of the first, which may also be given by its number, from 1.
    """
    making.words(text, "the text in drill(task, position, text)")
    step = making.make_drill(task, game_of(position), text, right, wrong, notes, pointer, slip, id, teaches)
    return _written(step, [position])


def question(
    text: str,
    position: Position | None = None,
    *,
    right: Answers,
    wrong: Answers = (),
    why: str = "",
    order: Answers = (),
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Written:
    """Make a step that asks a question with your own answers, and shows a `position` if you give one.

    `right` is an answer or a list of them, of which any one will do. `why` is said after it. `wrong` is an
    answer, a list of them, or a mapping from each to its feedback. The answers are shuffled, unless `order`
    lists them all. `position`, `id` and `teaches` are as for `show`.
    """
    making.words(text, "the text in question(text, position)")
    game = None if position is None else game_of(position)
    step = making.make_question(text, right, game, wrong, why, order, id, teaches)
    return _written(step, [] if position is None else [position])


def lesson(
    *steps: Written | Sequence[Written] | str | os.PathLike[str],
    title: str = "",
    closing: str = "",
    check: bool = False,
    id: str | None = None,
    name: str | None = None,
) -> TableWidget:
    """Return a table that shows a lesson's steps, one after another.

    Give the steps that `show`, `drill` and `question` make, singly or in lists. Or give only the path of a
    lesson file, or only the name of one of the course's lessons, such as "digging".

    Progress is kept under the `id`, which by default comes from the `title`. `closing` is said at the end.
    In a `check`, only a first try counts, and the end gives the score.

    Call `.save(path)` on the result to write a lesson file.
    """
    if len(steps) == 1 and isinstance(path_or_name := steps[0], str | os.PathLike) and not title:
        if not isinstance(path_or_name, str) or path_or_name.lower().endswith(".json"):
            from_file = lesson_at(path_or_name)
            for warning in filter(None, map(making.warning_about, from_file.steps)):
                warnings.warn(warning, stacklevel=2)
            return TableWidget(description_of(from_file))
        name = path_or_name
    if name is not None:
        return TableWidget({"kind": "lesson", "name": name})
    lesson_steps = []
    for item in steps:
        for candidate in item if isinstance(item, list | tuple) else [item]:
            if not isinstance(candidate, Written):
                raise TypeError(
                    f"a lesson's steps are made by show, drill or question, and {candidate!r:.60} is not. "
                    "Put words or a position inside show(), and a title after title="
                )
            lesson_steps.append(candidate.step)
    return TableWidget(description_of(making.make_lesson(lesson_steps, title, closing, check, id)))


def _written(step: Step, positions: Sequence[Position]) -> Written:
    """Wrap a step that was made from these positions, and warn its author, at her own line, if it cannot be failed."""
    if warning := making.warning_about(step):
        warnings.warn(warning, stacklevel=3)
    return Written(with_records(step, [record_of(position) for position in positions]))
