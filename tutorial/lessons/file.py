"""Reads and writes the lesson file, the only form that a lesson has as data. docs/formats.md describes it.

The file is only data: nothing in it is run, and a position in it is a record's text, never the name of a
file.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

from cangkul import GameError, Record
from cangkul.notation import shorten
from tutorial.actions.forms import InputError
from tutorial.words.language import N_, _
from tutorial.words.refusals import describe

from .lesson import Lesson
from .making import make_drill, make_lesson, make_question, make_show
from .steps import Choice, Drill, Show, Step, with_records

FORMAT = 1
ENDING = ".lesson.json"
MOST_BYTES, MOST_STEPS = 2_000_000, 500

LessonData: TypeAlias = dict[str, Any]  # A lesson or a step, as a JSON object.


class LessonFileError(InputError):
    """An error that says what is wrong with a lesson file, and where."""


# Writing

_STEP_CLASSES: dict[str, type[Show] | type[Drill] | type[Choice]] = {
    "show": Show,
    "drill": Drill,
    "question": Choice,
}
# These fields are tuples of pairs in a step, and JSON objects in the file.
_PAIR_FIELDS = ("rows", "notes", "wrong")


def _as_json(key: str, value: Any) -> Any:
    """Return a field's value in the form that the file has."""
    if key in _PAIR_FIELDS:
        return dict(value)
    return list(value) if isinstance(value, tuple) else value


def _as_field(key: str, value: Any) -> Any:
    """Return a value from the file in the form that a step's field has."""
    if key in _PAIR_FIELDS:
        return tuple(value.items())
    return tuple(value) if isinstance(value, list) else value


def _without_defaults(value: Lesson | Step) -> LessonData:
    """Return the fields that differ from their defaults, with their tuples as dicts or lists."""
    changed = {
        field.name: getattr(value, field.name)
        for field in fields(value)
        if getattr(value, field.name) != field.default
    }
    return {key: _as_json(key, item) for key, item in changed.items()}


def _step_data(step: Step) -> LessonData:
    data = {
        "kind": next(name for name, kind in _STEP_CLASSES.items() if isinstance(step, kind)),
        **_without_defaults(step),
    }
    if "slip" in data:
        data["slip"][0] += 1  # People count moves from 1.
    return data


def as_data(lesson: Lesson) -> LessonData:
    """Return the lesson as the JSON object that its file holds."""
    data = _without_defaults(lesson)
    return {"format": FORMAT, **data, "steps": [_step_data(step) for step in lesson.steps]}


def as_text(lesson: Lesson) -> str:
    """Return the text of the lesson's file."""
    data = as_data(lesson)
    data["steps"] = data.pop("steps")  # The steps go last, where a reader expects the long part.
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def from_own_data(data: Mapping[str, Any]) -> Lesson:
    """Rebuild a lesson from data that `as_data` has just given, without checking it.

    Use this only for the data in a description or a course. That data has been checked already, and checking
    is slow.
    """
    steps = []
    for step in data["steps"]:
        values: LessonData = {key: _as_field(key, item) for key, item in step.items()}
        if "slip" in values:
            values["slip"] = (values["slip"][0] - 1, values["slip"][1])
        steps.append(_STEP_CLASSES[values.pop("kind")](**values))
    lesson_fields = {key: item for key, item in data.items() if key not in ("format", "steps")}
    return Lesson(steps=tuple(steps), **lesson_fields)


# Reading


def _is_text(value: object) -> bool:
    """Return whether a value is a string with no lone surrogate, which UTF-8 could not encode."""
    return isinstance(value, str) and not any("\ud800" <= char <= "\udfff" for char in value)


def _is_answer(value: object) -> bool:
    return _is_text(value) or type(value) is int


def _is_list_of_answers(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_answer, value))


def _is_mapping(value: object) -> bool:
    return isinstance(value, dict) and all(map(_is_text, [*value, *value.values()]))


# A form is a test of a value, and the message to give if the value fails it.
_Form: TypeAlias = tuple[Callable[[Any], bool], str]
_TEXT: _Form = _is_text, N_("“{key}” must be a text, in quotes.")
_YES_OR_NO: _Form = lambda value: isinstance(value, bool), N_("“{key}” must be true or false.")
_NUMBER: _Form = lambda value: type(value) is int, N_("“{key}” must be a whole number.")
_TEXTS: _Form = (
    lambda value: isinstance(value, list) and all(map(_is_text, value)),
    N_("“{key}” must be a list of texts."),
)
_ANSWERS: _Form = (
    lambda value: _is_answer(value) or _is_list_of_answers(value),
    N_("“{key}” must be a text, or a list of texts."),
)
_MAPPING: _Form = _is_mapping, N_("“{key}” must be pairs of texts, in curly brackets.")
_WRONG: _Form = lambda value: _ANSWERS[0](value) or _is_mapping(value), _MAPPING[1]
_STEPS: _Form = lambda value: isinstance(value, list) and bool(value), N_("“{key}” must be a list of steps.")

_LESSON_FORMS = {
    "format": _NUMBER, "id": _TEXT, "title": _TEXT, "closing": _TEXT, "check": _YES_OR_NO, "alone": _YES_OR_NO,
    "steps": _STEPS,
}  # fmt: skip
_COMMON_STEP_FORMS = {"kind": _TEXT, "id": _TEXT, "text": _TEXT, "teaches": _ANSWERS}
# Each kind of step has the function that makes it, its required keys, and the forms of its own keys.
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


def _printable(key: str) -> str:
    return shorten(key.encode(errors="replace").decode())


def _checked(data: LessonData, required: list[str], forms: dict[str, _Form]) -> LessonData:
    """Return the data without its null values, which count as absent.

    Raise `ValueError` if a key is unknown, a value has the wrong form, or a required key is missing.
    """
    given = {key: value for key, value in data.items() if value is not None}
    for key, value in given.items():
        if key not in forms:
            raise ValueError(
                _(
                    "There is no key “{key}” here. The keys are: {keys}.",
                    key=_printable(key),
                    keys=", ".join(forms),
                )
            )
        is_valid, message = forms[key]
        if not is_valid(value):
            raise ValueError(_(message, key=key))
    for key in required:
        if key not in given:
            raise ValueError(_("“{key}” is missing.", key=key))
    return given


def read_step(data: object) -> Step:
    """Check one step's JSON object, and make the step from it."""
    if not isinstance(data, dict) or not isinstance(data.get("kind"), str) or data["kind"] not in _MAKERS:
        raise ValueError(_("Its “{key}” must be one of: {kinds}.", key="kind", kinds=", ".join(_MAKERS)))
    make, required, forms = _MAKERS[data["kind"]]
    given = _checked(data, required, _COMMON_STEP_FORMS | forms)
    del given["kind"]
    records = []
    if "position" in given:
        records = [Record.parse(given["position"])]
        given["position"] = records[0].game()
    if "positions" in given:
        records = [Record.parse(position) for position in given["positions"]]
        given["positions"] = [record.game() for record in records]
    if "slip" in given and not isinstance(given["slip"], list):
        given["slip"] = [given["slip"]]  # The task refuses this, and explains what `slip` takes.
    return with_records(make(**given), records)


def _message_of(error: Exception) -> str:
    return describe(error) if isinstance(error, GameError) else str(error)


def _dict_without_repeats(pairs: list[tuple[str, Any]]) -> LessonData:
    for key, times in Counter(key for key, _value in pairs).most_common(1):
        if times > 1:
            raise ValueError(_("“{key}” is given twice.", key=_printable(key)))
    return dict(pairs)


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except (
        ValueError
    ):  # Python limits a number's digits, and says so in words that are meant for programmers.
        raise ValueError(_("The number {number} has too many digits.", number=shorten(digits))) from None


def _parse_lesson_data(content: bytes) -> LessonData:
    """Parse a file's JSON and check the lesson's own keys. The steps are left for `read_step` to check."""
    if len(content) > MOST_BYTES:
        raise ValueError(_("A lesson file may be at most 2 MB."))
    try:
        data = json.loads(content, object_pairs_hook=_dict_without_repeats, parse_int=_whole_number)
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
            _(
                "This lesson is in format {number}. Use a newer release of Cangkul.",
                number=shorten(str(data["format"])),
            )
        )
    data = _checked(data, ["format", "title", "steps"], _LESSON_FORMS)
    if data.pop("format") != FORMAT:
        raise ValueError(_("This is not a lesson file."))
    if len(data["steps"]) > MOST_STEPS:
        raise ValueError(_("A lesson may have at most {most} steps.", most=MOST_STEPS))
    return data


def read_lesson(content: bytes, name: str) -> Lesson:
    """Return the lesson in a file, or raise `LessonFileError`.

    Every lesson file that a person has written or sent is read here. `name` is the file's name, for messages.
    """
    where = name
    try:
        data, steps = _parse_lesson_data(content), []
        for number, step in enumerate(data.pop("steps"), 1):
            where = _("{lesson}, step {step}", lesson=name, step=number)
            steps.append(read_step(step))
        where = name
        return make_lesson(steps, **data)
    except (ValueError, TypeError) as error:
        raise LessonFileError(f"{where}: {_message_of(error)}") from None
