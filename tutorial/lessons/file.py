"""The lesson file, a lesson's one form as data. docs/formats.md describes it.

It is only data: nothing in it is run, and a position in it is a record's text, never the name of a file.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

from cangkul import Game, GameError, Record
from cangkul.notation import shorten
from tutorial.actions.forms import InputError
from tutorial.words.language import N_, _
from tutorial.words.refusals import describe

from .lesson import Lesson
from .making import make_drill, make_lesson, make_question, make_show
from .steps import Choice, Drill, Show, Step

FORMAT = 1
ENDING = ".lesson.json"
MOST_BYTES, MOST_STEPS = 2_000_000, 500

LessonData: TypeAlias = dict[str, Any]  # As JSON has it.


class LessonFileError(InputError):
    """Says what is wrong, and where."""


# Writing

_KINDS: dict[str, type[Show] | type[Drill] | type[Choice]] = {
    "show": Show,
    "drill": Drill,
    "question": Choice,
}
_PAIRS = ("rows", "notes", "wrong")  # Objects in the file.


def _without_defaults(value: Lesson | Step) -> LessonData:
    given = {
        field.name: getattr(value, field.name)
        for field in fields(value)
        if getattr(value, field.name) != field.default
    }
    return {
        key: dict(item) if key in _PAIRS else list(item) if isinstance(item, tuple) else item
        for key, item in given.items()
    }


def _step_data(step: Step) -> LessonData:
    data = {
        "kind": next(name for name, kind in _KINDS.items() if isinstance(step, kind)),
        **_without_defaults(step),
    }
    if "slip" in data:
        data["slip"][0] += 1  # People count moves from 1.
    return data


def as_data(lesson: Lesson) -> LessonData:
    data = _without_defaults(lesson)
    return {"format": FORMAT, **data, "steps": [_step_data(step) for step in lesson.steps]}


def as_text(lesson: Lesson) -> str:
    data = as_data(lesson)
    data["steps"] = data.pop("steps")  # Last, where a reader expects the long part.
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def from_own_data(data: Mapping[str, Any]) -> Lesson:
    """Only for what `as_data` has just given, in a description or a course. That has been checked, which is slow."""
    steps = []
    for step in data["steps"]:
        values: LessonData = {
            key: tuple(item.items()) if key in _PAIRS else tuple(item) if isinstance(item, list) else item
            for key, item in step.items()
        }
        if "slip" in values:
            values["slip"] = (values["slip"][0] - 1, values["slip"][1])
        steps.append(_KINDS[values.pop("kind")](**values))
    rest = {key: item for key, item in data.items() if key not in ("format", "steps")}
    return Lesson(steps=tuple(steps), **rest)


# Reading


def _is_text(value: object) -> bool:
    return isinstance(value, str) and not any("\ud800" <= char <= "\udfff" for char in value)


def _is_answer(value: object) -> bool:
    return _is_text(value) or type(value) is int


def _is_list(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_answer, value))


def _is_mapping(value: object) -> bool:
    return isinstance(value, dict) and all(map(_is_text, [*value, *value.values()]))


_Form: TypeAlias = tuple[Callable[[Any], bool], str]  # A test of a value, and what to say if it fails.
_TEXT: _Form = _is_text, N_("“{key}” must be a text, in quotes.")
_YES_OR_NO: _Form = lambda value: isinstance(value, bool), N_("“{key}” must be true or false.")
_NUMBER: _Form = lambda value: type(value) is int, N_("“{key}” must be a whole number.")
_TEXTS: _Form = (
    lambda value: isinstance(value, list) and all(map(_is_text, value)),
    N_("“{key}” must be a list of texts."),
)
_ANSWERS: _Form = (
    lambda value: _is_answer(value) or _is_list(value),
    N_("“{key}” must be a text, or a list of texts."),
)
_MAPPING: _Form = _is_mapping, N_("“{key}” must be pairs of texts, in curly brackets.")
_WRONG: _Form = lambda value: _ANSWERS[0](value) or _is_mapping(value), _MAPPING[1]
_STEPS: _Form = lambda value: isinstance(value, list) and bool(value), N_("“{key}” must be a list of steps.")

_OF_A_LESSON = {
    "format": _NUMBER, "id": _TEXT, "title": _TEXT, "closing": _TEXT, "check": _YES_OR_NO, "alone": _YES_OR_NO,
    "steps": _STEPS,
}  # fmt: skip
_OF_ANY_STEP = {"kind": _TEXT, "id": _TEXT, "text": _TEXT, "teaches": _ANSWERS}
# For each kind of step: what makes it, the keys that it must have, and the form of each key of its own.
_MAKERS: dict[str, tuple[Callable[..., Step], list[str], dict[str, _Form]]] = {
    "show": (
        make_show,
        [],
        {"positions": _TEXTS, "since": _NUMBER, "covered": _YES_OR_NO, "lit": _YES_OR_NO, "rows": _MAPPING, "game": _TEXT},
    ),
    "drill": (
        make_drill,
        ["task", "position"],
        {"task": _TEXT, "position": _TEXT, "right": _ANSWERS, "wrong": _WRONG, "notes": _MAPPING, "pointer": _YES_OR_NO, "slip": _ANSWERS},
    ),
    "question": (
        make_question,
        ["text", "right"],
        {"position": _TEXT, "right": _ANSWERS, "wrong": _WRONG, "why": _TEXT, "order": _ANSWERS},
    ),
}  # fmt: skip


def _shown(key: str) -> str:
    return shorten(key.encode(errors="replace").decode())


def _checked(data: LessonData, needed: list[str], forms: dict[str, _Form]) -> LessonData:
    """A key whose value is null counts as absent."""
    given = {key: value for key, value in data.items() if value is not None}
    for key, value in given.items():
        if key not in forms:
            raise ValueError(
                _(
                    "There is no key “{key}” here. The keys are: {keys}.",
                    key=_shown(key),
                    keys=", ".join(forms),
                )
            )
        if not forms[key][0](value):
            raise ValueError(_(forms[key][1], key=key))
    for key in needed:
        if key not in given:
            raise ValueError(_("“{key}” is missing.", key=key))
    return given


def _game(position: str) -> Game:
    return Record.parse(position).game()


def read_step(data: object) -> Step:
    if not isinstance(data, dict) or not isinstance(data.get("kind"), str) or data["kind"] not in _MAKERS:
        raise ValueError(_("Its “{key}” must be one of: {kinds}.", key="kind", kinds=", ".join(_MAKERS)))
    make, needed, forms = _MAKERS[data["kind"]]
    given = _checked(data, needed, _OF_ANY_STEP | forms)
    del given["kind"]
    if "position" in given:
        given["position"] = _game(given["position"])
    if "positions" in given:
        given["positions"] = [_game(position) for position in given["positions"]]
    if "slip" in given and not isinstance(given["slip"], list):
        given["slip"] = [given["slip"]]  # The task says what it should be.
    return make(**given)


def _cause(error: Exception) -> str:
    return describe(error) if isinstance(error, GameError) else str(error)


def _once_each(pairs: list[tuple[str, Any]]) -> LessonData:
    for key, times in Counter(key for key, _value in pairs).most_common(1):
        if times > 1:
            raise ValueError(_("“{key}” is given twice.", key=_shown(key)))
    return dict(pairs)


def _lesson_data(content: bytes) -> LessonData:
    if len(content) > MOST_BYTES:
        raise ValueError(_("A lesson file may be at most 2 MB."))
    try:
        data = json.loads(content, object_pairs_hook=_once_each)
    except UnicodeDecodeError:
        raise GameError(
            "This is not a text file that can be read. Save it as plain text, in UTF-8."
        ) from None
    except json.JSONDecodeError as error:
        where = _("Line {line}, column {column}: this is not JSON.", line=error.lineno, column=error.colno)
        raise ValueError(f"{where} ({error.msg})") from None
    except RecursionError:
        data = None
    if not isinstance(data, dict):
        raise ValueError(_("This is not a lesson file."))
    if type(data.get("format")) is int and data["format"] > FORMAT:
        raise ValueError(
            _("This lesson is in format {number}. Use a newer release of Cangkul.", number=data["format"])
        )
    data = _checked(data, ["format", "title", "steps"], _OF_A_LESSON)
    if data.pop("format") != FORMAT:
        raise ValueError(_("This is not a lesson file."))
    if len(data["steps"]) > MOST_STEPS:
        raise ValueError(_("A lesson may have at most {most} steps.", most=MOST_STEPS))
    return data


def read_lesson(content: bytes, name: str) -> Lesson:
    """The one reader of what a person has written or sent. `name` is the file's, for messages."""
    place = name
    try:
        data, steps = _lesson_data(content), []
        for number, step in enumerate(data.pop("steps"), 1):
            place = _("{lesson}, step {step}", lesson=name, step=number)
            steps.append(read_step(step))
        place = name
        return make_lesson(steps, **data)
    except (ValueError, TypeError) as error:
        raise LessonFileError(f"{place}: {_cause(error)}") from None
