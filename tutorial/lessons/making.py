"""This module makes steps and lessons from an author's arguments, and catches her mistakes.

Both notebooks and lesson files use it. docs/public.md describes the arguments.
"""

import re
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

MOST_POSITIONS = 2  # A step can show this many positions side by side.
_TEX_FORMULA = re.compile(r"\$[^$\n]*(?:\\[a-zA-Z]|\^)[^$\n]*\$")

Answers: TypeAlias = str | int | Iterable[object]
AnyStep = TypeVar("AnyStep", Show, Drill, Choice)


def tidied(text: str) -> str:
    """Return a text with its line breaks, but with no indents, double spaces or runs of empty lines."""
    lines = (" ".join(line.split()) for line in text.strip().splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def words(text: object, what: str) -> str:
    """Return a text as `tidied` does. Raise `TypeError` if it is not a text, calling the argument `what`."""
    if not isinstance(text, str):
        raise TypeError(f"{what} must be in quotes, not {text!r:.80}. Check the order of the arguments")
    return tidied(text)


def answers(given: Answers | None) -> list[str]:
    """Return one answer, or several, as a list of texts. A number or a card counts as its text."""
    if given is None:
        return []
    items = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    return [" ".join(str(item).split()) for item in items]


def with_feedback(given: Answers | None) -> dict[str, str]:
    """Return each answer with its feedback, which is empty unless the answers were given as a mapping."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(answers(given), "")
    return {answers(answer)[0]: words(text, f"the feedback on {answer}") for answer, text in given.items()}


def _with_id_and_rules(step: AnyStep, given_id: str | None, teaches: str | Iterable[str]) -> AnyStep:
    """Return the step with its given or default id, and with the names of the rules that it teaches."""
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
    """Return a step that shows words, with positions or rows of cards."""
    if len(positions) > MOST_POSITIONS or (positions and rows):
        raise ValueError("show takes one position, two, or rows of cards. Make another step for the rest")
    most_moves = max((position.ply for position in positions), default=-1)
    if since is not None and not 0 <= (since := whole(since, "since")) < most_moves:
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
    return _with_id_and_rules(step, id, teaches)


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
    """Return a step whose answers the engine works out. Raise `ValueError` if the position does not suit the task."""
    if not isinstance(task, str) or task not in TASKS:
        raise ValueError(f"there is no task {task!r:.80}. A drill begins with one of: {', '.join(TASKS)}")
    drill_task, game = TASKS[task], TASKS[task].taken_back(position)
    step = Drill("", task, position_of(game), words(text, "the text of a drill"), pointer=bool(pointer))
    try:
        if fault := drill_task.fault(game):
            raise DrillError(fault)
        step = drill_task.with_task_arguments(_with_id_and_rules(step, id, teaches), slip)
        return with_answers(step, answers(right), with_feedback(wrong), with_feedback(notes))
    except DrillError as mistake:
        raise ValueError(f"{_name_in_messages(step)}: {mistake}.") from None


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
    """Return a step with the author's own answers. Raise `ValueError` if one is missing, empty or repeated."""
    step = Choice(
        id="",
        text=words(text, "the text in question(text, position)"),
        right=tuple(answers(right)),
        wrong=tuple(with_feedback(wrong).items()),
        why=words(why, "why"),
        position=position_of(position) if position else "",
        order=tuple(answers(order)),
    )
    all_answers = [*step.right, *dict(step.wrong)]
    if not step.right or not all(map(fold, all_answers)):
        raise ValueError(f"{_name_in_messages(step)} needs a right answer, and no answer may be empty.")
    answer, times = Counter(all_answers).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{_name_in_messages(step)} has the answer {answer!r} twice. Take one out.")
    if step.order and sorted(step.order) != sorted(all_answers):
        raise ValueError(
            f"{_name_in_messages(step)}: order= must list each of its answers once: {', '.join(all_answers)}."
        )
    return _with_id_and_rules(step, id, teaches)


def _name_in_messages(step: Drill | Choice) -> str:
    """Return the words by which an error or a warning refers to a step."""
    kind = f"The {step.task} drill" if isinstance(step, Drill) else "The question"
    return f"{kind} “{shorten(' '.join(step.text.split()))}”" if step.text else kind


def warning_about(step: Step) -> str | None:
    """Return a warning if the step asks something but cannot be failed, or holds a formula, or else None.

    A drill with a pointer shows the way on purpose, and so gets no warning.
    """
    if isinstance(step, Choice) and not step.wrong:
        return f"{_name_in_messages(step)} cannot be failed. Give it some answers in wrong=."
    if isinstance(step, Drill) and not (step.right or step.pointer or TASKS[step.task].can_be_failed(step)):
        return f"{_name_in_messages(step)} cannot be failed. Change a card, or narrow it with right=."
    if formula := _TEX_FORMULA.search("\n".join(_texts_of(step))):
        return f"A step's words are plain text, so {shorten(formula[0])} is shown as it was typed. Write it as in 13/52, or put it in a Markdown cell."
    return None


def _texts_of(step: Step) -> list[str]:
    """Return a step's text, with its answers and its feedback."""
    if isinstance(step, Choice):
        return [step.text, step.why, *step.right, *(text for pair in step.wrong for text in pair)]
    return [step.text, *(dict(step.notes).values() if isinstance(step, Drill) else ())]


def make_lesson(
    steps: Sequence[Step],
    title: str = "",
    closing: str = "",
    check: bool = False,
    id: str | None = None,
    alone: bool = False,
) -> Lesson:
    """Return a lesson of these steps. Its id comes from its title, unless an `id` is given."""
    title, unique_steps = " ".join(words(title, "title").split()), _with_unique_ids(steps)
    has_id = id is not None and bool(str(id).strip())
    if not (has_id or title):
        raise TypeError('a lesson needs a title, as in lesson(first, second, title="How we play")')
    if alone and len(unique_steps) > 1:
        raise ValueError("only a lesson of one step can be shown alone")
    return Lesson(
        str(id) if has_id else id_from_title(title),
        title,
        unique_steps,
        words(closing, "closing"),
        bool(check),
        alone,
    )


def alone(step: Step) -> Lesson:
    """Return an untitled lesson that shows one step by itself."""
    return Lesson(f"step/{step.id}", "", (step,), alone=True)


def _with_unique_ids(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Return the steps with ids that all differ. Raise `ValueError` if two still have the same id.

    Where steps share a default id, each later `Show` has a number added to it, and each later drill or
    question has its text added.
    """
    if not steps:
        raise TypeError("a lesson needs at least one step, made by show, drill or question")
    uses: Counter[str] = Counter()
    numbers_by_id: dict[str, int] = {}
    unique_steps = []
    for number, step in enumerate(steps, 1):
        uses[step.id] += 1
        if uses[step.id] > 1 and step.id == content_id(step):
            step = replace(
                step, id=f"{step.id}-{uses[step.id]}" if isinstance(step, Show) else id_with_text(step)
            )
        if step.id in numbers_by_id:
            raise ValueError(
                f"steps {numbers_by_id[step.id]} and {number} both have the id {step.id!r}, and would share their stars. "
                f'Give step {number} an id of its own, such as id="step-{number}"'
            )
        numbers_by_id[step.id] = number
        unique_steps.append(step)
    return tuple(unique_steps)
