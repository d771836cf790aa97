"""The one scoring: a step's mark, made from its outcomes. Nothing else gives stars or decides a first try."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from tutorial.actions.outcomes import LETTERS

FULL_STARS = 3  # For a try with no fault. Each slip and each hint costs one, down to the last.
# Letters that only a migration or a merge writes: the first try was not kept; and a try ended with so many stars.
UNKNOWN, STARS_KEPT = "u", "123"
ALL_LETTERS = "".join(LETTERS.values()) + UNKNOWN + STARS_KEPT

FirstTry: TypeAlias = Literal["", "right", "missed", "helped", "seen", "unknown"]


class Mark(NamedTuple):
    """Doing a step again can raise its stars. Its first try, its slips and its help stay as they were."""

    first: FirstTry = ""
    slips: int = 0
    helps: int = 0
    stars: int = 0  # The most that it has earned. With any, it is done.
    latest: int = FULL_STARS  # Those of the last try that was finished.
    faults: int = 0  # In the try that is under way, as far as they cost anything.

    @property
    def was_tried(self) -> bool:
        """Whether it has a first try that is known to be right, or known not to be."""
        return self.first in ("right", "missed", "helped")


def _finished(mark: Mark, first: FirstTry, stars: int) -> Mark:
    return mark._replace(first=mark.first or first, stars=max(mark.stars, stars), latest=stars, faults=0)


def _faulted(mark: Mark, first: FirstTry) -> Mark:
    return mark._replace(first=mark.first or first, faults=min(mark.faults + 1, FULL_STARS - 1))


def _after(mark: Mark, letter: str) -> Mark:
    counts = 0 if mark.stars else 1
    if letter == LETTERS["slip"]:
        return _faulted(mark, "missed")._replace(slips=mark.slips + counts)
    if letter == LETTERS["help"]:
        return _faulted(mark, "helped")._replace(helps=mark.helps + counts)
    if letter == LETTERS["shown"]:
        return _after(_after(mark, LETTERS["help"]), LETTERS["right"])
    if letter == LETTERS["right"]:
        return _finished(mark, "right", FULL_STARS - mark.faults)
    if letter == LETTERS["seen"]:
        return _finished(mark, "seen", FULL_STARS)
    if letter in STARS_KEPT:
        return _finished(mark, "unknown", int(letter))
    return mark._replace(first=mark.first or "unknown")


@lru_cache(maxsize=1024)  # A class's grid asks for the same few, thousands of times.
def mark_of(letters: str) -> Mark:
    mark = Mark()
    for letter in letters:
        mark = _after(mark, letter)
    return mark


def first_in_this_run(letters: str) -> FirstTry:
    """For a check's own score, which does not go by what an earlier release has left unknown."""
    return mark_of(letters.lstrip(UNKNOWN + STARS_KEPT)).first


_WHICH_STANDS: tuple[FirstTry, ...] = ("missed", "helped", "right", "seen", "unknown", "")


def letters_worst_first() -> str:
    """Return every letter, in the order in which a run that begins with it stands against another."""
    return "".join(sorted(ALL_LETTERS, key=lambda letter: _WHICH_STANDS.index(mark_of(letter).first)))


def joined(one: str, other: str) -> str:
    """Two runs at one step, where it is not known which came first. A miss stands, and no star is lost."""
    letters = "".join(sorted((one, other), key=lambda each: _WHICH_STANDS.index(mark_of(each).first)))
    stars = max(mark_of(one).stars, mark_of(other).stars)
    return letters + (str(stars) if mark_of(letters).stars < stars else "")
