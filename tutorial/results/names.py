"""Pupils' names: their order, a free one, and which of them may be one person."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Protocol, TypeVar

from natsort import natsort_keygen, ns

from cangkul import GameError
from cangkul.notation import MAX_NAME, check_name, fold, tidy

MOST_PUPILS = 500
MOST_LIKELY = 4  # Pupils who are offered first, for a name that is in doubt.
_SPELLED_ALIKE = 0.6  # The share of their letters that two such names have in common.
_APOSTROPHES = dict.fromkeys(map(ord, "'’‘ʼ`´"))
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
    """Return a pupil's name that nobody else has: a second Ani becomes Ani 2."""
    return with_free_number(checked_name(typed), taken)


def with_free_number(name: str, taken: Iterable[str]) -> str:
    folded, free, count = set(map(fold, taken)), name, 1
    while fold(free) in folded:
        count += 1
        free = f"{name[: MAX_NAME - len(str(count)) - 1].rstrip()} {count}"
    return free


def checked_class_name(typed: str, others: Iterable[str]) -> str:
    name = tidy(typed)
    if not fold(name):
        raise GameError("Type a name first.")
    if len(name) > MAX_NAME or not fold(name).isprintable():
        raise GameError("A class's name may have at most {most} letters, digits and signs.", most=MAX_NAME)
    if fold(name) in map(fold, others):
        raise GameError("There is a class called {name} already.", name=name)
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> tuple[str, ...]:
    """Return what is left of a name without its case, accents, punctuation and order of words."""
    plain = without_accents(name.translate(_APOSTROPHES))
    spaced = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in plain)
    return tuple(sorted(spaced.split())) or (plain,)


@lru_cache(maxsize=2048)
def without_number(name: str) -> str:
    """Take off the number that `free_name` may have added."""
    return re.sub(r" \d+$", "", name)


def may_be_one_person(one: str, other: str) -> bool:
    """Return whether one name is a part of the other, as Ani is of Ani Lestari. Only the teacher can be sure."""
    words, others = set(name_key(one)), set(name_key(other))
    return words <= others or others <= words


def likeliest(name: str, pupils: Iterable[Named]) -> list[Named]:
    """Return the few pupils whose names are most like this one, the likeliest first."""

    def likeness(pupil: Named) -> float:
        spelling = SequenceMatcher(None, " ".join(name_key(name)), " ".join(name_key(pupil.name))).ratio()
        words = (
            SequenceMatcher(None, one, other).ratio()
            for one in name_key(name)
            for other in name_key(pupil.name)
        )
        return may_be_one_person(name, pupil.name) + (spelling + max(words)) / 2

    rated = sorted(((likeness(pupil), pupil) for pupil in by_name(pupils)), key=lambda each: -each[0])
    return [pupil for rating, pupil in rated[:MOST_LIKELY] if rating >= _SPELLED_ALIKE]


def match_listed(names: Sequence[str], pupils: Iterable[Named]) -> list[Named | None]:
    """Return the pupil that each name of a list stands for, if the class has her. A second Ani is Ani 2."""
    spare, matches = by_name(pupils), list[Named | None]([None] * len(names))
    for spelling in (str, without_number):
        by_key: dict[tuple[str, ...], list[Named]] = {}
        for pupil in spare:
            by_key.setdefault(name_key(spelling(pupil.name)), []).append(pupil)
        for place, name in enumerate(names):
            if not matches[place] and by_key.get(name_key(name)):
                matches[place] = by_key[name_key(name)].pop(0)
        spare = [pupil for left in by_key.values() for pupil in left]
    return matches
