"""Makes exercises that check a pupil's answer in a notebook."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from inspect import getsource
from math import isclose
from numbers import Real
from textwrap import dedent
from typing import Any, Literal
from urllib.parse import quote

from cangkul import Game
from cangkul.picture import picture

MOST_VALUE_CHARACTERS = 160  # A value that feedback quotes is cut to this length.
_COLOURS = {"right": "#1b7a4b", "wrong": "#c0392b", "not yet": "#888"}


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on an answer, which draws itself in a notebook. It is true if the answer is right."""

    state: Literal["right", "wrong", "not yet"]
    words: str
    position: Game | None = None  # The position of the case that failed.
    hint: str = ""
    solution: str = ""

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.words, self.hint, self.solution]))

    def _repr_html_(self) -> str:
        parts = [f"<p>{escape(text)}</p>" for text in (self.words, self.hint) if text]
        if self.position:
            address = f"data:image/svg+xml,{quote(picture(self.position))}"
            parts.insert(1, f'<img alt="The position of that case" src="{address}">')
        if self.solution:
            parts.append(
                f"<details><summary>Show a solution</summary><pre>{escape(self.solution)}</pre></details>"
            )
        return f'<div style="border-left:4px solid {_COLOURS[self.state]};padding-left:0.7em">{"".join(parts)}</div>'


NOT_YET = Feedback("not yet", "Not yet. Put your answer in place of the three dots, and run the cell again.")


def _short_repr(value: object) -> str:
    text = f"{value:.4g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= MOST_VALUE_CHARACTERS else f"{text[:MOST_VALUE_CHARACTERS]}…"


def _is_alike(given: object, wanted: object, tolerance: float) -> bool:
    if isinstance(wanted, float) and isinstance(given, Real):
        return isclose(given, wanted, rel_tol=tolerance)
    return bool(given == wanted)


@dataclass
class Checker:
    """A check that is called with a pupil's answer, and returns `Feedback`. `exercise` makes one."""

    solution: Any
    cases: Sequence[Any]
    hints: Sequence[str]
    arguments: Callable[[Any], tuple[Any, ...]]
    accepts: Callable[..., object] | None
    tolerance: float
    misses: int = 0

    def __call__(self, answer: Any) -> Feedback:
        if answer is ...:
            return NOT_YET
        if not self.cases:
            return self._check_value(answer)
        if not callable(answer):
            return self._wrong("Give the check your function itself, with no brackets after its name.")
        for case in self.cases:
            if (verdict := self._check_case(answer, case)) is not None:
                return verdict
        return Feedback("right", f"Right, in all {len(self.cases)} cases!")

    def _check_value(self, answer: Any) -> Feedback:
        try:
            is_right = (
                self.accepts(answer) if self.accepts else _is_alike(answer, self.solution, self.tolerance)
            )
        except Exception as error:
            return self._wrong(f"That does not work. {type(error).__name__}: {error}")
        if is_right is ...:  # `accepts` has found that the pupil has not written an answer yet.
            return NOT_YET
        if is_right:
            return Feedback("right", "Right!")
        return self._wrong(
            "That is not good enough." if callable(answer) else f"It is not {_short_repr(answer)}."
        )

    def _check_case(self, function: Callable[..., object], case: object) -> Feedback | None:
        """Return the feedback if a pupil's function does not pass one case, or None if it does.

        The arguments are made afresh for each use, since a pupil's function may change them.
        """
        name = getattr(function, "__name__", "your function")
        call = f"{name}({', '.join(map(_short_repr, self.arguments(case)))})"
        position = case if isinstance(case, Game) else None
        try:
            given = function(*self.arguments(case))
        except Exception as error:
            return self._wrong(f"{call} stops with {type(error).__name__}: {error}", position)
        if given is ...:
            return NOT_YET
        wanted = self.solution(*self.arguments(case))
        if _is_alike(given, wanted, self.tolerance) or self._also_accepts(given, case):
            return None
        words = f"{call} gives {_short_repr(given)}, which is not right."
        if given is None:
            words += " Does it end without a return?"
        if self.misses >= len(self.hints):
            words += f" It should give {_short_repr(wanted)}."
        return self._wrong(words, position)

    def _also_accepts(self, given: object, case: object) -> bool:
        try:
            return bool(self.accepts and self.accepts(given, *self.arguments(case)))
        except (TypeError, AttributeError):  # The answer is not even of the right type.
            return False

    def _wrong(self, words: str, position: Game | None = None) -> Feedback:
        """Count a miss, and return feedback with the next hint, or with the solution once the hints run out."""
        self.misses += 1
        if self.misses <= len(self.hints):
            return Feedback("wrong", words, position, hint=f"Hint: {self.hints[self.misses - 1]}")
        if not callable(self.solution):
            return Feedback("wrong", words, position, solution=f"The answer is {_short_repr(self.solution)}.")
        try:
            return Feedback("wrong", words, position, solution=dedent(getsource(self.solution)))
        except (OSError, TypeError):  # The solution's source is not available.
            return Feedback("wrong", words, position)


def exercise(
    solution: object,
    cases: Iterable[object] = (),
    *,
    hints: str | Iterable[str] = (),
    arguments: Callable[[Any], tuple[Any, ...]] | None = None,
    accepts: Callable[..., object] | None = None,
    tolerance: float = 0.01,
) -> Checker:
    """Return a check to call on a pupil's answer.

    A right answer is a value like your `solution`, or a function that agrees with it on all `cases`. Where
    other answers are right too, `accepts(answer, *arguments)` says which.

    A case is one argument, or a tuple of them, unless `arguments` makes them from it. A case that is a `Game`
    is shown as a picture if it fails.
    """
    listed = list(cases)
    is_judged_by_accepts_alone = accepts and not listed
    if bool(listed) != callable(solution) and not is_judged_by_accepts_alone:
        raise TypeError("give exercise a value alone, or a function and the cases to try it on")
    hints = [hints] if isinstance(hints, str) else list(hints)
    return Checker(solution, listed, hints, arguments or _as_arguments, accepts, tolerance)


def _as_arguments(case: object) -> tuple[Any, ...]:
    return deepcopy(case if isinstance(case, tuple) else (case,))
