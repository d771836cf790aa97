"""Decides whether a pupil's answer is the same as the solution, in whatever form she has given it."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import isclose, isnan
from numbers import Integral, Real
from typing import Any

USUAL_TOLERANCE = 0.01  # A number that need not be whole may be out by this fraction of itself.
ROUNDING_ERROR = (
    1e-9  # Arithmetic on floats, which makes 7499.999999999987 of 7500, is out by less than this.
)


def plain(value: Any) -> Any:
    """Return a NumPy array or number as a list or a number of Python's own, and any other value as it is."""
    return value.tolist() if hasattr(type(value), "tolist") else value


def is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal)


def is_alike(given: Any, wanted: Any, tolerance: float | None) -> bool:
    """Return whether two values are the same, but for the `tolerance` in each number that they hold.

    If that is None, a whole number must be exact, and any other may be out by `USUAL_TOLERANCE`. A list, a
    tuple and an array are alike if their items are.
    """
    given, wanted = plain(given), plain(wanted)
    if is_number(given) and is_number(wanted):
        return _is_near(given, wanted, tolerance)
    if isinstance(given, Mapping) and isinstance(wanted, Mapping):
        return set(given) == set(wanted) and all(
            is_alike(given[key], wanted[key], tolerance) for key in wanted
        )
    if _is_row(given) and _is_row(wanted):
        return len(given) == len(wanted) and all(
            is_alike(one, other, tolerance) for one, other in zip(given, wanted, strict=True)
        )
    try:
        return bool(given == wanted)
    except (TypeError, ValueError):  # A table of data compares cell by cell, and is neither true nor false.
        return False


def _is_row(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _is_near(given: Any, wanted: Any, tolerance: float | None) -> bool:
    if tolerance is None:
        tolerance = 0 if isinstance(wanted, Integral) else USUAL_TOLERANCE
    if not tolerance and isinstance(given, Integral) and isinstance(wanted, Integral):
        return bool(given == wanted)
    try:
        is_close = isclose(given, wanted, rel_tol=max(tolerance, ROUNDING_ERROR))
        return is_close or (not wanted and abs(given) < ROUNDING_ERROR) or (isnan(given) and isnan(wanted))
    except OverflowError:  # A whole number can be too large for a float.
        return bool(given == wanted)
