"""Makes exercises that check a pupil's answer in a notebook."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from inspect import getsource
from textwrap import dedent
from time import monotonic
from typing import Any, Literal
from urllib.parse import quote

from cangkul import Game
from cangkul.picture import picture
from cangkul.strategy.faults import BotError, UnwrittenBotError, error_words, line_at_fault
from tutorial.actions.time_limit import time_limited

from .comparing import is_alike, is_number, plain

__tracebackhide__ = True  # A pupil's error is never blamed on a line of this module.

# Besides the usual limit, a pupil's function may take this many times as long as the solution does.
SLOWER_THAN_SOLUTION = 100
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
        parts = [
            f"<p>{'<br>'.join(escape(text).splitlines())}</p>" for text in (self.words, self.hint) if text
        ]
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
    # With fewer digits, a wrong answer could be quoted as the right one.
    text = f"{value:.10g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= MOST_VALUE_CHARACTERS else f"{text[:MOST_VALUE_CHARACTERS]}…"


def _is_true(verdict: object) -> bool:
    """Return whether `accepts` said yes. Given an array, it may have said so item by item."""
    items = plain(verdict)
    return all(map(_is_true, items)) if items is not verdict and isinstance(items, list) else bool(items)


def _slip(words: str, position: Game | None = None) -> Feedback:
    """Return the feedback on code that gives no answer to judge. The hints are about the idea, so none is used."""
    return Feedback("wrong", words, position)


def _error_and_line(error: BaseException) -> str:
    return f"{error_words(error)}\n{line_at_fault(error) or ''}".strip()


@dataclass
class Checker:
    """A check that is called with a pupil's answer, and returns `Feedback`. `exercise` makes one."""

    solution: Any
    cases: Sequence[Any]
    hints: Sequence[str]
    arguments: Callable[[Any], tuple[Any, ...]]
    accepts: Callable[..., object] | None
    tolerance: float | None
    misses: int = 0

    def __call__(self, answer: Any) -> Feedback:
        if answer is ...:
            return NOT_YET
        if callable(self.solution) and not callable(answer):
            return _slip("Give the check your function itself, with no brackets after its name.")
        if not self.cases:
            return self._check_value(answer)
        for case in self.cases:
            if (verdict := self._check_case(answer, case)) is not None:
                return verdict
        return Feedback("right", f"Right, in all {len(self.cases)} cases!")

    def _check_value(self, answer: Any) -> Feedback:
        try:
            is_right = (
                self.accepts(answer) if self.accepts else is_alike(answer, self.solution, self.tolerance)
            )
        except UnwrittenBotError:
            return NOT_YET
        except BotError as error:
            return _slip(error.summary, error.game)
        except Exception as error:
            if is_number(self.solution) and not is_number(answer):
                return _slip(f"The answer should be one number, and not {_short_repr(answer)}.")
            return _slip(f"That does not work. {error_words(error)}")
        if is_right is ...:  # `accepts` has found that the pupil has not written an answer yet.
            return NOT_YET
        if _is_true(is_right):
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
        parts = case if isinstance(case, tuple) else (case,)
        position = next((part for part in parts if isinstance(part, Game)), None)
        start = monotonic()
        wanted = self.solution(*self.arguments(case))
        limited = time_limited(function, extra_seconds=SLOWER_THAN_SOLUTION * (monotonic() - start))
        try:
            given = limited(*self.arguments(case))
        except (Exception, SystemExit) as error:
            return _slip(f"{call} stops with {_error_and_line(error)}", position)
        if given is ...:
            return NOT_YET
        if is_alike(given, wanted, self.tolerance) or self._also_accepts(given, case):
            return None
        if given is None:
            return _slip(f"{call} gives nothing. Does it end without a return?", position)
        words = f"{call} gives {_short_repr(given)}, which is not right."
        if self.misses >= len(self.hints):
            words += f" It should give {_short_repr(wanted)}."
        return self._wrong(words, position)

    def _also_accepts(self, given: object, case: object) -> bool:
        try:
            return self.accepts is not None and _is_true(self.accepts(given, *self.arguments(case)))
        except (TypeError, AttributeError, ValueError):  # The answer is not even of the right type.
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
    tolerance: float | None = None,
) -> Checker:
    """Return a check to call on a pupil's answer.

    A right answer is a value like your `solution`, or a function that agrees with it on all `cases`. Where
    other answers are right too, `accepts(answer, *arguments)` says which.

    A case is one argument, or a tuple of them, unless `arguments` makes them from it. A `Game` in a case is
    shown as a picture if that case fails.

    Each number may be out by the fraction `tolerance`, in a list, a dict or an array too. By default a whole
    number must be exact, and any other may be out by 1%.
    """
    listed = list(cases)
    is_judged_by_accepts_alone = accepts and not listed
    if bool(listed) != callable(solution) and not is_judged_by_accepts_alone:
        raise TypeError("give exercise a value alone, or a function and the cases to try it on")
    hints = [hints] if isinstance(hints, str) else list(hints)
    return Checker(solution, listed, hints, arguments or _as_arguments, accepts, tolerance)


def _as_arguments(case: object) -> tuple[Any, ...]:
    return deepcopy(case if isinstance(case, tuple) else (case,))
