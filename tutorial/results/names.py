"""Pupils' names: their order, a free one, and which of them may be one person."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol, TypeVar

from natsort import natsort_keygen, ns

from cangkul import GameError
from cangkul.notation import MAX_NAME, check_name, fold, tidy

MOST_PUPILS = 500
# Unicode has the letters that Persian adds after all of Arabic's, and not in their places.
_PERSIAN = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
_IN_PERSIAN_ORDER = str.maketrans(_PERSIAN, "".join(sorted(_PERSIAN)))
_natural = natsort_keygen(alg=ns.IGNORECASE)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


@lru_cache(maxsize=2048)
def without_accents(name: str) -> str:
    return "".join(
        char for char in unicodedata.normalize("NFD", fold(name)) if not unicodedata.combining(char)
    )


@lru_cache(maxsize=2048)
def _order(name: str) -> tuple[object, ...]:
    return _natural(without_accents(name).translate(_IN_PERSIAN_ORDER)), name


def by_name(named: Iterable[Named]) -> list[Named]:
    return sorted(named, key=lambda each: _order(each.name))


def checked_name(typed: str) -> str:
    """It must obey the engine's rule, since it names a seat."""
    name = tidy(typed)
    if not fold(name):
        raise GameError("Type a name first.")
    check_name(name)
    return name


def seat_name(name: str) -> str:
    """A name from elsewhere, made to obey that rule."""
    name = tidy(name.replace(":", " ").replace("#", " "))[:MAX_NAME].strip()
    return name if fold(name) else "?"


def free_name(typed: str, taken: Iterable[str]) -> str:
    """A second Ani becomes Ani 2."""
    name, folded = checked_name(typed), set(map(fold, taken))
    free, count = name, 1
    while fold(free) in folded:
        count += 1
        free = f"{name[: MAX_NAME - len(str(count)) - 1].rstrip()} {count}"
    return free


def may_be_one_person(one: str, other: str) -> bool:
    """Such as Ani and Ani Lestari, or Alvaro and Álvaro. Only the teacher can say that they are."""
    words, others = set(without_accents(one).split()), set(without_accents(other).split())
    return words <= others or others <= words
