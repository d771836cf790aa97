"""The one scoring: a step's mark, made from its outcomes. Nothing else gives stars or decides a first try."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from tutorial.actions.outcomes import LETTERS

# A try with no fault earns this many stars. Each slip and each hint costs one, but one is always left.
FULL_STARS = 3
# Only a migration or a merge writes these letters.
UNKNOWN = "u"  # The first try was not kept.
STARS_KEPT = "123"  # A try ended with this many stars.
ALL_LETTERS = "".join(LETTERS.values()) + UNKNOWN + STARS_KEPT

FirstTry: TypeAlias = Literal["", "right", "missed", "helped", "seen", "unknown"]


class Mark(NamedTuple):
    """The score that one step's outcomes come to.

    Doing a step again can raise its stars. Its first try, its slips and its help stay as they were.
    """

    first: FirstTry = ""
    slips: int = 0
    helps: int = 0
    stars: int = 0  # The most stars that any try has earned. A step with any stars is done.
    latest: int = FULL_STARS  # The stars of the last try that was finished.
    faults: int = 0  # The slips and hints that have cost a star in the try that is under way.

    @property
    def was_tried(self) -> bool:
        """Whether the first try is known to have been right, or known not to have been."""
        return self.first in ("right", "missed", "helped")


def _finished(mark: Mark, first: FirstTry, stars: int) -> Mark:
    return mark._replace(first=mark.first or first, stars=max(mark.stars, stars), latest=stars, faults=0)


def _faulted(mark: Mark, first: FirstTry) -> Mark:
    return mark._replace(first=mark.first or first, faults=min(mark.faults + 1, FULL_STARS - 1))


def _after(mark: Mark, letter: str) -> Mark:
    """Return the mark as it stands after one more outcome's letter."""
    increment = 0 if mark.stars else 1  # Slips and help are not counted once the step is done.
    if letter == LETTERS["slip"]:
        return _faulted(mark, "missed")._replace(slips=mark.slips + increment)
    if letter == LETTERS["help"]:
        return _faulted(mark, "helped")._replace(helps=mark.helps + increment)
    if letter == LETTERS["shown"]:
        return _after(_after(mark, LETTERS["help"]), LETTERS["right"])
    if letter == LETTERS["right"]:
        return _finished(mark, "right", FULL_STARS - mark.faults)
    if letter == LETTERS["seen"]:
        return _finished(mark, "seen", FULL_STARS)
    if letter in STARS_KEPT:
        return _finished(mark, "unknown", int(letter))
    return mark._replace(first=mark.first or "unknown")


@lru_cache(maxsize=1024)  # A class's grid asks for the same few marks thousands of times.
def mark_of(letters: str) -> Mark:
    """Return the mark for a step's outcomes, given in order as a letter each."""
    mark = Mark()
    for letter in letters:
        mark = _after(mark, letter)
    return mark


def first_in_this_run(letters: str) -> FirstTry:
    """Return the first try, ignoring any opening letters that a migration or a merge wrote.

    This is for a check's own score, which does not go by what an earlier release has left unknown.
    """
    return mark_of(letters.lstrip(UNKNOWN + STARS_KEPT)).first


_FIRST_TRIES_WORST_FIRST: tuple[FirstTry, ...] = ("missed", "helped", "right", "seen", "unknown", "")


def letters_worst_first() -> str:
    """Return every letter, ordered by the first try that it gives, with the worst first.

    When two runs at a step are joined, the run that begins with the earlier letter gives the first try.
    """
    return "".join(
        sorted(ALL_LETTERS, key=lambda letter: _FIRST_TRIES_WORST_FIRST.index(mark_of(letter).first))
    )


def join_runs(one: str, other: str) -> str:
    """Return the letters of two runs at one step as one run, where it is not known which came first.

    The worse first try stands, and no star is lost.
    """
    letters = "".join(
        sorted((one, other), key=lambda run: _FIRST_TRIES_WORST_FIRST.index(mark_of(run).first))
    )
    stars = max(mark_of(one).stars, mark_of(other).stars)
    return letters + (str(stars) if mark_of(letters).stars < stars else "")
