"""Whole numbers, in whatever form a notebook has them."""

from numbers import Real


def whole(value: object, name: str) -> int:
    """Take an int, a NumPy integer or 1e3. `name` is the argument's, for the error."""
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value).is_integer():
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return int(value)  # type: ignore[call-overload, no-any-return]


def at_least_one(value: object, name: str) -> int:
    count = whole(value, name)
    if count < 1:
        raise ValueError(f"{name} must be at least 1, not {count}")
    return count
