"""A lesson while it is being made. It holds what was typed, mistakes and all, until it can be a `Lesson`."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from secrets import token_hex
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
from tutorial.lessons.making import make_lesson
from tutorial.lessons.steps import Drill, Step, game_at
from tutorial.lessons.tasks import TASKS
from tutorial.results.plain_data import from_data, to_json
from tutorial.words.language import _, translated

KINDS = ("show", "drill", "question")
MOST_WRONG = 6  # Answers of a question.
_FOR_ITS_POSITION = ("since", "slip", "right", "rows", "pointer")


def new_id() -> str:
    return token_hex(5)


@dataclass
class DraftStep:
    kind: str
    id: str = field(default_factory=new_id)
    text: str = ""
    position: str = ""
    task: str = ""
    notes: dict[str, str] = field(default_factory=dict)  # A drill's words, by answer.
    right: list[str] = field(default_factory=list)  # A question's.
    wrong: list[list[str]] = field(default_factory=list)  # Each answer, and the words on it.
    why: str = ""
    teaches: list[str] = field(default_factory=list)
    kept: dict[str, Any] = field(
        default_factory=dict
    )  # What its lesson file had, for which there is no field.
    # Its position, `kept` and `teaches` as they were before the lesson's rules were changed.
    original: dict[str, Any] = field(default_factory=dict)
    has_own_rules: bool = False  # It does not follow the lesson's.

    def move_to(self, position: str, task: str = "") -> None:
        """Give it another position or task. What was chosen for the old one does not fit the new."""
        if (position, task or self.task) != (self.position, self.task):
            self.forget_choices()
            self.kept.pop("second", None)
            self.teaches = [] if self.kind == "drill" else self.teaches
            self.original, self.has_own_rules = {}, False
        self.position, self.task = position, task or self.task

    def forget_choices(self) -> None:
        self.kept = {key: value for key, value in self.kept.items() if key not in _FOR_ITS_POSITION}

    def as_data(self) -> dict[str, Any]:
        """As a lesson file has it, but for a drill's notes."""
        data = {"kind": self.kind, "id": self.id, "text": self.text, "teaches": self.teaches, **self.kept}
        if self.kind == "show":
            second = data.pop("second", "")
            return data | {"positions": [*filter(None, [self.position, second])]}
        if self.kind == "drill":
            return data | {"task": self.task, "position": self.position}
        right, wrong = self.answers()
        order = data.get("order") if sorted(data.get("order", [])) == sorted([*right, *wrong]) else None
        return data | {
            "position": self.position or None,
            "right": right,
            "wrong": wrong,
            "why": self.why,
            "order": order,
        }

    def answers(self) -> tuple[list[str], dict[str, str]]:
        return [each for each in self.right if fold(each)], {
            answer: words for answer, words in self.wrong if fold(answer)
        }

    def faults(self) -> dict[str, str]:
        """By the name of the field that each belongs to."""
        if self.kind == "drill":
            return (
                {}
                if without_notes(self)
                else {"task": _("This task does not fit these cards. Choose another, or change the cards.")}
            )
        if self.kind == "show":
            return (
                {}
                if fold(self.text) or self.position or "rows" in self.kept
                else {"text": _("Write something for the pupils to read.")}
            )
        right, wrong = self.answers()
        faults = {} if fold(self.text) else {"text": _("Write the question.")}
        faults |= {} if right else {"right0": _("Write the right answer.")}
        faults |= {} if wrong else {"wrong0": _("Write at least one wrong answer.")}
        named = [(f"right{place}", answer) for place, answer in enumerate(self.right)]
        named += [(f"wrong{place}", answer) for place, (answer, _words) in enumerate(self.wrong)]
        seen = set()
        for name, answer in named:
            if (key := " ".join(answer.split())) in seen and fold(answer):
                faults[name] = _("This answer is there twice.")
            seen.add(key)
        return faults


@lru_cache(maxsize=512)  # A drill is searched.
def _read(text: str) -> Step | None:
    try:
        return read_step(json.loads(text))
    except (ValueError, TypeError):
        return None


def without_notes(step: DraftStep) -> Step | None:
    """None if it cannot be a step. Its words are put in afterwards, so that typing them searches nothing again."""
    made = _read(json.dumps(step.as_data() | ({"text": ""} if step.kind == "drill" else {})))
    return made and replace(made, text=" ".join(step.text.split()))


@dataclass
class HandedStep:
    """What a step asked when its lesson was last handed out."""

    id: str  # As the pupils got it.
    facts: str  # A hash of its task and position, and of a drill's answers.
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
        handed.right, handed.wrong = (
            sorted(" ".join(each.split()) for each in own) for own in step.answers()
        )
    return handed


@dataclass
class Draft:
    id: str = field(default_factory=new_id)
    title: str = ""
    closing: str = ""
    check: bool = False
    game: str = "cangkul"  # With `options`, her town's rules, under which positions are dealt.
    options: dict[str, Any] = field(default_factory=dict)
    steps: list[DraftStep] = field(default_factory=list)
    edition: dict[str, HandedStep] = field(default_factory=dict)  # By step. Empty until it is handed out.

    @property
    def rules(self) -> Rules:
        return Rules.of(self.game, **self.options)

    @property
    def name(self) -> str:
        return " ".join(self.title.split()) or _("A lesson with no title")

    def __str__(self) -> str:
        return to_json(self)

    @property
    def content(self) -> str:
        """What its pupils would get, as JSON. Two drafts with the same content are the same lesson."""
        steps = [step.as_data() | {"notes": step.notes} for step in self.steps]
        return json.dumps(
            [self.title, self.closing, self.check, self.game, self.options, steps], sort_keys=True
        )


def _taken_as_handed_out(draft: Draft) -> Draft:
    return replace(draft, edition={step.id: as_handed(step) for step in draft.steps})


def draft_from_data(data: dict[str, Any]) -> Draft:
    """Make a draft from its JSON. Release 0.3.0 kept no edition, so its draft is the first to compare with."""
    draft = from_data(Draft, data)
    return draft if "edition" in data else _taken_as_handed_out(draft)


def read_draft(text: str) -> Draft:
    try:
        return draft_from_data(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        raise BadActionError(text) from None


def check_draft(draft: Draft) -> Draft:
    """Return a draft from a file, or raise `ValueError` if the builder could not draw it."""
    for step in draft.steps:
        if step.kind not in KINDS or (step.kind == "drill" and step.task not in TASKS):
            raise ValueError(f"there is no step of the kind {step.kind} {step.task}")
        as_handed(step)
    Rules.of(draft.game, **draft.options)
    return draft


def draft_of(lesson: Lesson) -> Draft:
    """In the language in use, if it is one of ours. It keeps its ids, and may have been handed out as it is."""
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
    return _taken_as_handed_out(draft)


def _draft_step(data: dict[str, Any]) -> DraftStep:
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
        data["order"] = [*map(translated, data["order"])]
    step.kept = data | ({"second": second[0]} if second else {})
    return step


def copy_of(draft: Draft) -> Draft:
    """It and its steps get new ids, so that no mark of the one is taken for the other's."""
    copy = read_draft(str(draft))
    return replace(copy, id=new_id(), steps=[replace(step, id=new_id()) for step in copy.steps], edition={})


def finished_step(step: DraftStep) -> Step | None:
    """Her words on answers that the position no longer has are left out."""
    made = None if step.faults() else without_notes(step)
    if not isinstance(made, Drill) or not (question := begin(made).question(LEARNER)):
        return made
    words = {key: " ".join(step.notes.get(key, "").split()) for key in map(answer_key, question.answers)}
    return replace(made, notes=tuple((key, note) for key, note in words.items() if note))


def finished_lesson(draft: Draft) -> Lesson | None:
    """Return the lesson, with the ids under which it was last handed out, or None if it has a mistake."""
    handed = [
        replace(step, id=draft.edition[step.id].id) if step.id in draft.edition else step
        for step in draft.steps
    ]
    steps = [made for step in handed if (made := finished_step(step))]
    if not (steps and fold(draft.title)) or len(steps) < len(draft.steps):
        return None
    return make_lesson(steps, draft.title, draft.closing, draft.check, draft.id)
