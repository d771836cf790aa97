"""A draft is a lesson while it is being made.

It holds what was typed, mistakes and all, until it can be a `Lesson`.
"""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from cangkul import Rules
from cangkul.notation import fold
from tutorial.actions.activity import BadActionError
from tutorial.actions.audience import LEARNER
from tutorial.lessons.answers import answer_key
from tutorial.lessons.doing import begin
from tutorial.lessons.file import as_data, read_step
from tutorial.lessons.ids import default_id, fingerprint
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.making import make_lesson, tidied
from tutorial.lessons.steps import Drill, Step, game_at
from tutorial.lessons.tasks import TASKS
from tutorial.results.gradebook.model import new_id
from tutorial.results.plain_data import from_data, to_json
from tutorial.words.language import _, translated

KINDS = ("show", "drill", "question")
MOST_WRONG_ANSWERS = 6  # The form offers a question no more fields than this for its wrong answers.
# These keys of `DraftStep.kept` hold choices that fit only the position for which they were made.
_POSITION_CHOICES = ("since", "slip", "right", "rows", "pointer")


@dataclass
class DraftStep:
    """One step of a draft, as the teacher has typed it."""

    kind: str  # One of `KINDS`.
    id: str = field(default_factory=new_id)
    text: str = ""
    position: str = ""  # The text of a record, or "" for a step with no cards.
    task: str = ""
    notes: dict[str, str] = field(default_factory=dict)  # A drill's feedback, by answer.
    right: list[str] = field(default_factory=list)  # A question's right answers.
    wrong: list[list[str]] = field(default_factory=list)  # Pairs of a wrong answer and its feedback.
    why: str = ""  # The feedback on a question's right answer.
    teaches: list[str] = field(default_factory=list)  # The names of the rules that the step teaches.
    # The values from the step's lesson file for which the builder has no field.
    kept: dict[str, Any] = field(default_factory=dict)
    # The step's `position`, `kept` and `teaches` as they were before the lesson's rules were changed.
    original: dict[str, Any] = field(default_factory=dict)
    has_own_rules: bool = False  # Whether the step keeps its rules when the lesson's are changed.
    # The place of a question's right answer among the wrong ones, from 1, or 0 if the answers are shuffled.
    right_place: int = 0

    def move_to(self, position: str, task: str = "") -> None:
        """Give the step another position or task, and drop what was chosen for the old one, which would not fit."""
        if (position, task or self.task) != (self.position, self.task):
            self.forget_choices()
            self.kept.pop("second", None)
            self.teaches = [] if self.kind == "drill" else self.teaches
            self.original, self.has_own_rules = {}, False
        self.position, self.task = position, task or self.task

    def forget_choices(self) -> None:
        """Drop the values in `kept` that fit only one position."""
        self.kept = {key: value for key, value in self.kept.items() if key not in _POSITION_CHOICES}

    def as_data(self) -> dict[str, Any]:
        """Return the step as a lesson file holds it, but without a drill's notes."""
        data = {"kind": self.kind, "id": self.id, "text": self.text, "teaches": self.teaches, **self.kept}
        if self.kind == "show":
            second = data.pop("second", "")
            return data | {"positions": [*filter(None, [self.position, second])]}
        if self.kind == "drill":
            return data | {"task": self.task, "position": self.position}
        right, wrong = self.answers()
        order = data.get("order") if sorted(data.get("order", [])) == sorted([*right, *wrong]) else None
        if self.right_place:
            order = [*wrong]
            order[self.right_place - 1 : self.right_place - 1] = right
        return data | {
            "position": self.position or None,
            "right": right,
            "wrong": wrong,
            "why": self.why,
            "order": order,
        }

    def answers(self) -> tuple[list[str], dict[str, str]]:
        """Return a question's right answers, and its feedback by wrong answer. Blank answers are left out."""
        right = [answer for answer in self.right if fold(answer)]
        wrong = {answer: feedback for answer, feedback in self.wrong if fold(answer)}
        return right, wrong

    def faults(self) -> dict[str, str]:
        """Return a message for each mistake in the step, by the name of the field that it belongs to."""
        if self.kind == "drill":
            if step_without_notes(self):
                return {}
            return {"task": _("This task does not fit these cards. Choose another, or change the cards.")}
        if self.kind == "show":
            if fold(self.text) or self.position or "rows" in self.kept:
                return {}
            return {"text": _("Write something for the pupils to read.")}
        right, wrong = self.answers()
        faults = {} if fold(self.text) else {"text": _("Write the question.")}
        faults |= {} if right else {"right0": _("Write the right answer.")}
        faults |= {} if wrong else {"wrong0": _("Write at least one wrong answer.")}
        answer_fields = [(f"right{index}", answer) for index, answer in enumerate(self.right)]
        answer_fields += [(f"wrong{index}", answer) for index, (answer, _words) in enumerate(self.wrong)]
        seen = set()
        for name, answer in answer_fields:
            if (key := " ".join(answer.split())) in seen and fold(answer):
                faults[name] = _("This answer is there twice.")
            seen.add(key)
        return faults


@lru_cache(maxsize=512)  # Reading a drill runs a search, which is slow.
def _step_from_json(text: str) -> Step | None:
    try:
        return read_step(json.loads(text))
    except (ValueError, TypeError):
        return None


def step_without_notes(step: DraftStep) -> Step | None:
    """Return the `Step` that a draft's step makes, without a drill's notes, or None if it makes none.

    A drill's text is put in afterwards, so that typing it does not repeat the search.
    """
    made = _step_from_json(json.dumps(step.as_data() | ({"text": ""} if step.kind == "drill" else {})))
    return made and replace(made, text=tidied(step.text))


@dataclass
class HandedStep:
    """A record of what a step asked when its lesson was last handed out."""

    id: str  # The id under which the pupils got the step.
    facts: str  # A hash of the step's kind, task and position, and of a drill's answers.
    text: str = ""
    right: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)


def as_handed(step: DraftStep) -> HandedStep:
    """Return what a step asks now. Words that ask nothing, such as feedback, are no part of that."""
    position = fingerprint(game_at(step.position)) if step.position else ""
    choices = json.dumps([step.kept.get(key) for key in ("right", "slip")])
    handed = HandedStep(step.id, default_id(step.kind, step.task, position, choices))
    if step.kind != "show":
        handed.text = " ".join(step.text.split())
        right, wrong = step.answers()
        handed.right = sorted(" ".join(answer.split()) for answer in right)
        handed.wrong = sorted(" ".join(answer.split()) for answer in wrong)
    return handed


@dataclass
class Draft:
    """One of the teacher's lessons, as she has typed it. `str(draft)` is its JSON."""

    id: str = field(default_factory=new_id)
    title: str = ""
    closing: str = ""  # The words that are said at the lesson's end.
    check: bool = False  # Whether the lesson is a check, in which only first tries count.
    game: str = "cangkul"  # With `options`, this gives the rules under which positions are dealt.
    options: dict[str, Any] = field(default_factory=dict)
    steps: list[DraftStep] = field(default_factory=list)
    # What each step asked when the lesson was last handed out, by the step's id. It is empty until then.
    edition: dict[str, HandedStep] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return Rules.of(self.game, **self.options)

    @property
    def name(self) -> str:
        """The title to show, with a stand-in for a lesson that has none."""
        return " ".join(self.title.split()) or _("A lesson with no title")

    def __str__(self) -> str:
        return to_json(self)

    @property
    def content(self) -> str:
        """The JSON of all that pupils would get. Two drafts with the same content are the same lesson."""
        steps = [step.as_data() | {"notes": step.notes} for step in self.steps]
        return json.dumps(
            [self.title, self.closing, self.check, self.game, self.options, steps], sort_keys=True
        )


def _marked_as_handed_out(draft: Draft) -> Draft:
    """Return the draft as if it had been handed out with its present steps."""
    return replace(draft, edition={step.id: as_handed(step) for step in draft.steps})


def draft_from_data(data: dict[str, Any]) -> Draft:
    """Make a draft from its parsed JSON.

    Release 0.3.0 kept no edition, so a draft of that release counts as handed out just as it is.
    """
    draft = from_data(Draft, data)
    return draft if "edition" in data else _marked_as_handed_out(draft)


def read_draft(text: str) -> Draft:
    """Make a draft from JSON text. Raise `BadActionError` if the text is not that of a draft."""
    try:
        return draft_from_data(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        raise BadActionError(text) from None


def check_draft(draft: Draft) -> Draft:
    """Return a draft from a file unchanged, or raise `ValueError` if the builder could not draw it."""
    for step in draft.steps:
        if step.kind not in KINDS or (step.kind == "drill" and step.task not in TASKS):
            raise ValueError(f"there is no step of the kind {step.kind} {step.task}")
        as_handed(step)  # This raises if the step's position cannot be read.
    Rules.of(draft.game, **draft.options)
    return draft


def draft_of(lesson: Lesson) -> Draft:
    """Make a draft from a lesson. A lesson of our own course is put into the language in use.

    The draft keeps the lesson's ids. It counts as handed out, since the lesson may have been.
    """
    steps = [_draft_step(step) for step in as_data(lesson)["steps"]]
    rules = next((game_at(step.position).rules for step in steps if step.position), Rules.of())
    draft = Draft(
        lesson.id,
        translated(lesson.title),
        translated(lesson.closing),
        lesson.check,
        rules.game,
        rules.options,
        steps,
    )
    return _marked_as_handed_out(draft)


def _draft_step(data: dict[str, Any]) -> DraftStep:
    """Make a draft's step from a step's data in a lesson file. Each key that has a field is taken out of `data`."""
    first, *second = data.pop("positions", [data.pop("position", "")])
    step = DraftStep(
        data.pop("kind"), data.pop("id"), translated(data.pop("text", "")), first, data.pop("task", "")
    )
    step.teaches, step.why = data.pop("teaches", []), translated(data.pop("why", ""))
    step.notes = {answer: translated(words) for answer, words in data.pop("notes", {}).items()}
    step.wrong = [[translated(answer), translated(words)] for answer, words in data.pop("wrong", {}).items()]
    if step.kind == "question":
        step.right = [*map(translated, data.pop("right"))]
    if "rows" in data:
        data["rows"] = {translated(label): cards for label, cards in data["rows"].items()}
    if "order" in data:
        order = data["order"] = [*map(translated, data["order"])]
        if len(step.right) == 1:  # The form can show this order, and keep it when an answer is reworded.
            step.right_place = data.pop("order").index(step.right[0]) + 1
            step.wrong.sort(key=lambda pair: order.index(pair[0]))
    step.kept = data | ({"second": second[0]} if second else {})
    return step


def copy_of(draft: Draft) -> Draft:
    """Return a copy in which the lesson and its steps have new ids, so that the two lessons share no marks."""
    copy = read_draft(str(draft))
    return replace(copy, id=new_id(), steps=[replace(step, id=new_id()) for step in copy.steps], edition={})


def finished_step(step: DraftStep) -> Step | None:
    """Return the `Step` that a draft's step makes, or None if it has a mistake.

    A drill's notes on answers that its position no longer has are left out.
    """
    made = None if step.faults() else step_without_notes(step)
    if not isinstance(made, Drill) or not (question := begin(made).question(LEARNER)):
        return made
    notes = {key: tidied(step.notes.get(key, "")) for key in map(answer_key, question.answers)}
    return replace(made, notes=tuple((key, note) for key, note in notes.items() if note))


def finished_lesson(draft: Draft) -> Lesson | None:
    """Return the lesson, with the ids under which it was last handed out, or None if it has a mistake."""
    with_handed_ids = [
        replace(step, id=draft.edition[step.id].id) if step.id in draft.edition else step
        for step in draft.steps
    ]
    steps = [made for step in with_handed_ids if (made := finished_step(step))]
    if not (steps and fold(draft.title)) or len(steps) < len(draft.steps):
        return None
    return make_lesson(steps, draft.title, draft.closing, draft.check, draft.id)
