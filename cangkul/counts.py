"""Checks arguments that must be whole numbers, in whatever form a notebook gives them."""

from numbers import Real


def whole(value: object, name: str) -> int:
    """Return a whole number, such as 3, 1e3 or a NumPy integer, as an `int`, or raise `TypeError`.

    `name` is the name of the argument, for the error message.
    """
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value).is_integer():
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return int(value)  # type: ignore[call-overload, no-any-return]


def at_least_one(value: object, name: str) -> int:
    """Return `whole(value, name)`, or raise `ValueError` if that is less than 1."""
    count = whole(value, name)
    if count < 1:
        raise ValueError(f"{name} must be at least 1, not {count}")
    return count
