"""Sorts and checks pupils' names, makes them unique, and finds those that may belong to one person."""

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
MOST_LIKELY = 4  # How many pupils are offered first, for a name that is in doubt.
_LEAST_SIMILARITY = 0.6  # Two names are alike if they have about this share of their letters in common.
_APOSTROPHES = dict.fromkeys(map(ord, "'’‘ʼ`´"))
# Unicode puts the letters that Persian adds after all the Arabic ones, so it would sort Persian wrongly.
_PERSIAN = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
_IN_PERSIAN_ORDER = str.maketrans(_PERSIAN, "".join(sorted(_PERSIAN)))
_natural_key = natsort_keygen(alg=ns.IGNORECASE)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


@lru_cache(maxsize=2048)
def without_accents(name: str) -> str:
    """Return a name as `fold` gives it, and without its accents."""
    return "".join(
        char for char in unicodedata.normalize("NFD", fold(name)) if not unicodedata.combining(char)
    )


@lru_cache(maxsize=2048)
def _sort_key(name: str) -> tuple[object, ...]:
    return _natural_key(without_accents(name).translate(_IN_PERSIAN_ORDER)), name


def by_name(named: Iterable[Named]) -> list[Named]:
    """Return these things sorted by name. Case and accents are ignored, and Ani 2 comes before Ani 10."""
    return sorted(named, key=lambda each: _sort_key(each.name))


def check_class_size(count: int) -> None:
    """Raise `GameError` if a class may not have so many pupils."""
    if count > MOST_PUPILS:
        raise GameError("The class is full: it has {most} pupils.", most=MOST_PUPILS)


def checked_name(typed: str) -> str:
    """Return a pupil's typed name, tidied.

    Raise `GameError` if it is blank or breaks the engine's rule for names. That rule applies because a
    pupil's name also names her seat in a game.
    """
    name = tidy(typed)
    if not fold(name):
        raise GameError("Type a name first.")
    check_name(name)
    return name


def seat_name(name: str) -> str:
    """Return a name from elsewhere, such as a hand-in line, changed to obey the engine's rule for a seat's name."""
    name = tidy(name.replace(":", " ").replace("#", " "))[:MAX_NAME].strip()
    return name if fold(name) else "?"


def free_name(typed: str, taken: Iterable[str]) -> str:
    """Return a pupil's name that nobody else has: a second Ani becomes Ani 2."""
    return with_free_number(checked_name(typed), taken)


def with_free_number(name: str, taken: Iterable[str]) -> str:
    """Return the name, with the lowest number from 2 added if that is needed to tell it from those in `taken`."""
    folded, free, count = set(map(fold, taken)), name, 1
    while fold(free) in folded:
        count += 1
        free = f"{name[: MAX_NAME - len(str(count)) - 1].rstrip()} {count}"
    return free


def checked_class_name(typed: str, others: Iterable[str]) -> str:
    """Return a class's typed name, tidied. Raise `GameError` if it is blank, too long, unprintable or taken."""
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
    """Return a key for comparing names, which ignores case, accents, punctuation and the order of words."""
    plain = without_accents(name.translate(_APOSTROPHES))
    spaced = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in plain)
    return tuple(sorted(spaced.split())) or (plain,)


@lru_cache(maxsize=2048)
def without_number(name: str) -> str:
    """Return a name without the number that `free_name` may have added."""
    return re.sub(r" \d+$", "", name)


def may_be_one_person(one: str, other: str) -> bool:
    """Return whether one name is a part of the other, as Ani and Ani L. are of Ani Lestari.

    Only the teacher can be sure.
    """

    def is_part(words: tuple[str, ...], whole: tuple[str, ...]) -> bool:
        return all(any(each.startswith(word) for each in whole) for word in words)

    words, others = name_key(one), name_key(other)
    return not set(words).isdisjoint(others) and (is_part(words, others) or is_part(others, words))


def likeliest(name: str, pupils: Iterable[Named]) -> list[Named]:
    """Return the few pupils whose names are most like this one, the likeliest first."""

    def similarity(pupil: Named) -> float:
        whole_name_ratio = SequenceMatcher(
            None, " ".join(name_key(name)), " ".join(name_key(pupil.name))
        ).ratio()
        word_ratios = (
            SequenceMatcher(None, one, other).ratio()
            for one in name_key(name)
            for other in name_key(pupil.name)
        )
        return may_be_one_person(name, pupil.name) + (whole_name_ratio + max(word_ratios)) / 2

    rated = sorted(((similarity(pupil), pupil) for pupil in by_name(pupils)), key=lambda pair: -pair[0])
    return [pupil for rating, pupil in rated[:MOST_LIKELY] if rating >= _LEAST_SIMILARITY]


def match_listed(names: Sequence[str], pupils: Iterable[Named]) -> list[Named | None]:
    """Return, for each name of a list, the pupil whom it stands for, or None if the class has no such pupil.

    No pupil is matched twice. Names are first compared as they are and then without their added numbers, so
    the list's second Ani matches Ani 2.
    """
    unmatched, matches = by_name(pupils), list[Named | None]([None] * len(names))
    for spelling in (str, without_number):
        by_key: dict[tuple[str, ...], list[Named]] = {}
        for pupil in unmatched:
            by_key.setdefault(name_key(spelling(pupil.name)), []).append(pupil)
        for index, name in enumerate(names):
            if not matches[index] and by_key.get(name_key(name)):
                matches[index] = by_key[name_key(name)].pop(0)
        unmatched = [pupil for namesakes in by_key.values() for pupil in namesakes]
    return matches
