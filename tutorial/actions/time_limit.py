"""This module stops a pupil's function that never ends.

Python in a browser has no threads and no signals, and its Stop button does nothing. So the function is
traced, and the clock is read before each line of her code. A loop that is all one jump, as
`while True: pass` is in Python 3.11, never begins a new line, and is not stopped.
"""

import sys
from collections.abc import Callable
from functools import wraps
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

__tracebackhide__ = True  # A function's failure is never blamed on a line of this module.

MOST_SECONDS = 5.0  # This is less than the time for which a table waits for Python's answer.

T = TypeVar("T")


class _OutOfTime(BaseException):
    """This is no `Exception`, so that an `except Exception` in the endless loop does not catch it."""


def time_limited(function: Callable[..., T], extra_seconds: float = 0) -> Callable[..., T]:
    """Return the function, made to raise `TimeoutError` from a call that runs for too long."""

    @wraps(function)
    def limited(*arguments: object) -> T:
        seconds = MOST_SECONDS + extra_seconds
        deadline, her_module = monotonic() + seconds, None

        def trace(frame: FrameType, _event: str, _argument: object) -> Any:
            nonlocal her_module
            her_module = her_module or frame.f_globals
            if frame.f_globals is not her_module:  # Tracing the engine's lines too would make a bot slow.
                return None
            if monotonic() > deadline:
                raise _OutOfTime
            return trace

        usual_trace = sys.gettrace()
        sys.settrace(trace)
        try:
            return function(*arguments)
        except _OutOfTime as stop:
            error = TimeoutError(f"it was still running after {seconds:.0f} seconds. Does a loop never end?")
            raise error.with_traceback(stop.__traceback__) from None
        finally:
            sys.settrace(usual_trace)

    return limited
