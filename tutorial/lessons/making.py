"""From an author's arguments to steps and lessons, with her mistakes caught. A notebook and a lesson file both come here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from cangkul import Game, Rules
from cangkul.counts import whole
from cangkul.notation import fold, shorten

from .answers import with_answers
from .ids import content_id, id_from_title, id_with_text, step_id
from .lesson import Lesson
from .steps import Choice, Drill, Show, Step, position_of
from .task import DrillError
from .tasks import TASKS

MOST_POSITIONS = 2  # Side by side.

Answers: TypeAlias = str | int | Iterable[object]
AnyStep = TypeVar("AnyStep", Show, Drill, Choice)


def words(text: object, what: str) -> str:
    """A text, on one line."""
    if not isinstance(text, str):
        raise TypeError(f"{what} must be in quotes, not {text!r:.80}. Check the order of the arguments")
    return " ".join(text.split())


def answers(given: Answers | None) -> list[str]:
    """One answer, or several. A number or a card counts as its text."""
    if given is None:
        return []
    items = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    return [" ".join(str(item).split()) for item in items]


def with_feedback(given: Answers | None) -> dict[str, str]:
    """Answers, each with its words if they came as a mapping."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(answers(given), "")
    return {answers(answer)[0]: words(text, f"the feedback on {answer}") for answer, text in given.items()}


def _identified(step: AnyStep, given_id: str | None, teaches: str | Iterable[str]) -> AnyStep:
    return replace(
        step, id=step_id(given_id, content_id(step)), teaches=tuple(" ".join(answers(teaches)).split())
    )


def make_show(
    text: str = "",
    positions: Sequence[Game] = (),
    since: int | None = None,
    covered: bool = False,
    lit: bool = False,
    rows: Mapping[str, str] | None = None,
    game: str | Rules = "cangkul",
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Show:
    if len(positions) > MOST_POSITIONS or (positions and rows):
        raise ValueError("show takes one position, two, or rows of cards. Make another step for the rest")
    moves = max((each.ply for each in positions), default=-1)
    if since is not None and not 0 <= (since := whole(since, "since")) < moves:
        raise ValueError(f"since={since} leaves no move to show. Add moves to the position, or lower it")
    step = Show(
        id="",
        text=words(text, "the text in show(text, position)"),
        positions=tuple(map(position_of, positions)),
        since=since,
        rows=tuple((str(label), " ".join(answers(cards))) for label, cards in (rows or {}).items()),
        game=Rules.of(game).game,
        covered=bool(covered),
        lit=bool(lit),
    )
    return _identified(step, id, teaches)


def make_drill(
    task: str,
    position: Game,
    text: str = "",
    right: Answers | None = None,
    wrong: Answers | None = None,
    notes: Mapping[Any, str] | None = None,
    pointer: bool = False,
    slip: Sequence[str | int] | None = None,
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Drill:
    if not isinstance(task, str) or task not in TASKS:
        raise ValueError(f"there is no task {task!r:.80}. A drill begins with one of: {', '.join(TASKS)}")
    asked, game = TASKS[task], TASKS[task].taken_back(position)
    step = Drill("", task, position_of(game), words(text, "the text of a drill"), pointer=bool(pointer))
    try:
        if fault := asked.fault(game):
            raise DrillError(fault)
        step = asked.with_task_arguments(_identified(step, id, teaches), slip)
        return with_answers(step, answers(right), with_feedback(wrong), with_feedback(notes))
    except DrillError as mistake:
        raise ValueError(f"{_named(step)}: {mistake}.") from None


def make_question(
    text: str,
    right: Answers,
    position: Game | None = None,
    wrong: Answers = (),
    why: str = "",
    order: Answers = (),
    id: str | None = None,
    teaches: str | Iterable[str] = (),
) -> Choice:
    step = Choice(
        id="",
        text=words(text, "the text in question(text, position)"),
        right=tuple(answers(right)),
        wrong=tuple(with_feedback(wrong).items()),
        why=words(why, "why"),
        position=position_of(position) if position else "",
        order=tuple(answers(order)),
    )
    every = [*step.right, *dict(step.wrong)]
    if not step.right or not all(map(fold, every)):
        raise ValueError(f"{_named(step)} needs a right answer, and no answer may be empty.")
    answer, times = Counter(every).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{_named(step)} has the answer {answer!r} twice. Take one out.")
    if step.order and sorted(step.order) != sorted(every):
        raise ValueError(f"{_named(step)}: order= must list each of its answers once: {', '.join(every)}.")
    return _identified(step, id, teaches)


def _named(step: Drill | Choice) -> str:
    kind = f"The {step.task} drill" if isinstance(step, Drill) else "The question"
    return f"{kind} “{shorten(step.text)}”" if step.text else kind


def warning_about(step: Step) -> str | None:
    """A drill with a pointer shows the way on purpose, and so need not be one that can be failed."""
    if isinstance(step, Choice) and not step.wrong:
        return f"{_named(step)} cannot be failed. Give it some answers in wrong=."
    if isinstance(step, Drill) and not (step.right or step.pointer or TASKS[step.task].can_be_failed(step)):
        return f"{_named(step)} cannot be failed. Change a card, or narrow it with right=."
    return None


def make_lesson(
    steps: Sequence[Step],
    title: str = "",
    closing: str = "",
    check: bool = False,
    id: str | None = None,
    alone: bool = False,
) -> Lesson:
    title, kept = words(title, "title"), _told_apart(steps)
    has_id = id is not None and bool(str(id).strip())
    if not (has_id or title):
        raise TypeError('a lesson needs a title, as in lesson(first, second, title="How we play")')
    if alone and len(kept) > 1:
        raise ValueError("only a lesson of one step can be shown alone")
    return Lesson(
        str(id) if has_id else id_from_title(title),
        title,
        kept,
        words(closing, "closing"),
        bool(check),
        alone,
    )


def alone(step: Step) -> Lesson:
    return Lesson(f"step/{step.id}", "", (step,), alone=True)


def _told_apart(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Of steps with one default id, later looks are numbered, and later questions add their text."""
    if not steps:
        raise TypeError("a lesson needs at least one step, made by show, drill or question")
    uses: Counter[str] = Counter()
    places: dict[str, int] = {}
    kept = []
    for place, step in enumerate(steps, 1):
        uses[step.id] += 1
        if uses[step.id] > 1 and step.id == content_id(step):
            step = replace(
                step, id=f"{step.id}-{uses[step.id]}" if isinstance(step, Show) else id_with_text(step)
            )
        if step.id in places:
            raise ValueError(
                f"steps {places[step.id]} and {place} both have the id {step.id!r}, and would share their stars. "
                f'Give step {place} an id of its own, such as id="step-{place}"'
            )
        places[step.id] = place
        kept.append(step)
    return tuple(kept)
