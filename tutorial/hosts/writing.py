"""The four functions with which a lesson is written. The notebook 24-write-a-lesson is their guide."""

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
from tutorial.lessons.steps import Step

from .given import Position, game_of, lesson_at
from .widget import TableWidget


@dataclass(frozen=True)
class Written:
    """A step. It becomes a widget only if a cell shows it, since each widget carries the whole front end."""

    step: Step

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        # Its course may have told it apart from an earlier step with the same id.
        later = making.alone(replace(self.step, id=id_with_text(self.step)))
        shown = later if later in course().lessons else making.alone(self.step)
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
    """A step to look at: some words, with a position, two side by side, or labelled `rows` of a `game`'s cards.

    With `since=1`, it begins after one move, and each press of Next makes another. `covered` hides
    all hands but the learner's, and `lit` lights up the legal moves.
    """
    making.words(text, "the text in show(text, position)")  # Before it could be mistaken for a file's name.
    games = [game_of(each) for each in positions]
    return _written(making.make_show(text, games, since, covered, lit, rows, game, id, teaches))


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
    """A task at a position, for the player in the first seat. The engine finds the answers.

    The tasks, such as "play", "win" and "leader", are listed in docs/public.md. `right` accepts
    only some answers, `wrong` rules some out, and `notes` adds your words to any. `pointer` lights the way.
    """
    making.words(text, "the text in drill(task, position, text)")
    return _written(
        making.make_drill(task, game_of(position), text, right, wrong, notes, pointer, slip, id, teaches)
    )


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
    """A question with your own answers, which are shuffled. Any `right` one will do, and `why` follows it.

    `wrong` is an answer, a list of them, or a mapping from each to its feedback. `order` lists all the
    answers, where they must not be shuffled.
    """
    making.words(text, "the text in question(text, position)")
    game = None if position is None else game_of(position)
    return _written(making.make_question(text, right, game, wrong, why, order, id, teaches))


def lesson(
    *steps: Written | Sequence[Written] | str | os.PathLike[str],
    title: str = "",
    closing: str = "",
    check: bool = False,
    id: str | None = None,
    name: str | None = None,
) -> TableWidget:
    """Steps one after another, at one table. Or a lesson file, or one of our lessons by name, such as "digging".

    Progress is kept under the `id`, which by default comes from the title. `closing` is said at the
    end. In a `check`, only a first try counts, and the end gives the score.
    """
    if len(steps) == 1 and isinstance(only := steps[0], str | os.PathLike) and not title:
        if not isinstance(only, str) or only.lower().endswith(".json"):
            read = lesson_at(only)
            for warning in filter(None, map(making.warning_about, read.steps)):
                warnings.warn(warning, stacklevel=2)
            return TableWidget(description_of(read))
        name = only
    if name is not None:
        return TableWidget({"kind": "lesson", "name": name})
    written = []
    for item in steps:
        for each in item if isinstance(item, list | tuple) else [item]:
            if not isinstance(each, Written):
                raise TypeError(
                    f"a lesson's steps are made by show, drill or question, and {each!r:.60} is not. "
                    "Put words or a position inside show(), and a title after title="
                )
            written.append(each.step)
    return TableWidget(description_of(making.make_lesson(written, title, closing, check, id)))


def _written(step: Step) -> Written:
    if warning := making.warning_about(step):
        warnings.warn(warning, stacklevel=3)
    return Written(step)
