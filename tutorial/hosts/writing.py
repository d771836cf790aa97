"""The four functions with which a lesson is written. The notebook 24-write-a-lesson is their guide."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cangkul import Rules
from cangkul.counts import whole
from cangkul.notation import fold, shorten
from tutorial.authoring import drills, given, lessons
from tutorial.authoring.given import Answers, Position
from tutorial.authoring.ids import default_id, fingerprint, step_id
from tutorial.course.lesson import Lesson
from tutorial.course.packing import pack
from tutorial.course.steps import Choice, Drill, Show, Step, position_of

from .widget import TableWidget

MOST_POSITIONS = 2  # Side by side.


@dataclass(frozen=True)
class Written:
    """A step. It becomes a widget only if a cell shows it, since each widget carries the whole front end."""

    step: Step

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return _table(lessons.alone(self.step)).outputs(**kwargs)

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
    text, games = (
        given.words(text, "the text in show(text, position)"),
        [given.game_of(each) for each in positions],
    )
    if len(games) > MOST_POSITIONS or (games and rows):
        raise ValueError("show takes one position, two, or rows of cards. Make another step for the rest")
    moves = max((each.ply for each in games), default=-1)
    if since is not None and not 0 <= (since := whole(since, "since")) < moves:
        raise ValueError(f"since={since} leaves no move to show. Add moves to the position, or lower it")
    labelled = tuple((str(label), " ".join(given.answers(cards))) for label, cards in (rows or {}).items())
    step = Show(
        id="",
        text=text,
        teaches=_rule_names(teaches),
        positions=tuple(map(position_of, games)),
        since=since,
        rows=labelled,
        game=Rules.of(game).game,
        covered=bool(covered),
        lit=bool(lit),
    )
    return Written(replace(step, id=step_id(id, lessons.default_show_id(step))))


def drill(
    task: str,
    position: Position,
    text: str = "",
    *,
    right: Answers | None = None,
    wrong: Answers | None = None,
    notes: Mapping[Any, str] | None = None,
    pointer: bool = False,
    slip: tuple[str, str] | None = None,
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Written:
    """A task at a position, for the player in the first seat. The engine finds the answers.

    The tasks are play, win, out, mark, decide, suit, highest, winner, leader, pickup, count, spot,
    ending, deal, stock, dealer and match. `right` accepts only some answers, `wrong` rules some
    out, and `notes` adds your words to any. `pointer` lights the way.
    """
    asked, text = drills.task_named(task), given.words(text, "the text in drill(task, position, text)")
    name = f"The {asked} drill “{shorten(text)}”" if text else f"The {asked} drill"
    try:
        game = drills.posed(asked, given.game_of(position))
        step = Drill(
            id=step_id(id, default_id(asked, fingerprint(game))),
            task=asked,
            position=position_of(game),
            text=text,
            teaches=_rule_names(teaches),
            pointer=bool(pointer),
            slip=drills.slip_in(asked, game, slip),
        )
        step = drills.with_answers(
            step, given.answers(right), given.with_feedback(wrong), given.with_feedback(notes)
        )
    except drills.DrillError as mistake:
        raise ValueError(f"{name}: {mistake}.") from None
    if not drills.can_be_failed(step):
        warnings.warn(f"{name} cannot be failed. Change a card, or narrow it with right=.", stacklevel=2)
    return Written(step)


def question(
    text: str,
    position: Position | None = None,
    *,
    right: Answers,
    wrong: Answers = (),
    why: str = "",
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Written:
    """A question with your own answers, which are shuffled. Any `right` one will do, and `why` follows it.

    `wrong` is an answer, a list of them, or a mapping from each to its feedback.
    """
    text = given.words(text, "the text in question(text, position)")
    name = f"The question “{shorten(text)}”"
    accepted, refused = given.answers(right), given.with_feedback(wrong)
    spellings = [fold(answer) for answer in (*accepted, *refused)]
    if not accepted or not all(spellings):
        raise ValueError(f"{name} needs a right answer, and no answer may be empty.")
    for answer in (*accepted, *refused):
        if spellings.count(fold(answer)) > 1:
            raise ValueError(f"{name} has the answer {answer!r} twice. Take one out.")
    if not refused:
        warnings.warn(f"{name} cannot be failed. Give it some answers in wrong=.", stacklevel=2)
    games = [] if position is None else [given.game_of(position)]
    step = Choice(
        id=step_id(id, default_id("question", *sorted(map(fold, accepted)), *map(fingerprint, games))),
        text=text,
        right=tuple(accepted),
        wrong=tuple(refused.items()),
        why=given.words(why, "why"),
        position=position_of(games[0]) if games else "",
        teaches=_rule_names(teaches),
    )
    return Written(step)


def lesson(
    *steps: Written | Sequence[Written] | str,
    title: str = "",
    closing: str = "",
    check: bool = False,
    id: str | None = None,
    name: str | None = None,
) -> TableWidget:
    """Steps one after another, at one table. Or one of our own lessons by its name, such as "digging".

    Progress is kept under the `id`, which by default comes from the title. `closing` is said at the
    end. In a `check`, only a first try counts, and the end gives the score.
    """
    if len(steps) == 1 and isinstance(steps[0], str) and not title:
        name = steps[0]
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
    title = given.words(title, "title")
    kept = lessons.told_apart(written)
    return _table(
        Lesson(lessons.lesson_id(id, title), title, kept, given.words(closing, "closing"), bool(check))
    )


def _rule_names(teaches: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(" ".join(given.answers(teaches)).split())


def _table(shown: Lesson) -> TableWidget:
    return TableWidget({"kind": "lesson", "lesson": pack(shown)})
