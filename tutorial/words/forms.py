"""The form that a name takes in its place in a sentence: with its article, after a preposition, and so on.

A translation asks for a form with `{card:al}`. Its catalogue says how each is made, a line for each:

    al: al {} | Q J sota = a la {}

So the form `al` is "al 2♣", but "a la Q♣" for a queen. docs/languages.md has the keys of the exceptions.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal, Self, TypeAlias

NameKind: TypeAlias = Literal["card", "suit", "player"]
USUAL = ""  # In place of a key.


class Name(str):
    """A card's name or a suit's, which remembers what it names. Any other text is taken for a player's."""

    kind: NameKind
    key: str

    def __new__(cls, text: str, kind: NameKind = "player", key: str = "") -> Self:
        name = super().__new__(cls, text)
        name.kind, name.key = kind, key
        return name


class Names(str):
    """A list in words, which remembers its items, since each takes its own form."""

    items: Sequence[str]

    def __new__(cls, text: str, items: Sequence[str] = ()) -> Self:
        names = super().__new__(cls, text)
        names.items = items
        return names


@cache
def read_forms(text: str) -> dict[str, dict[str, str]]:
    """Each form's patterns, by key."""
    forms = {}
    for line in text.splitlines():
        form, colon, patterns = line.partition(":")
        usual, *exceptions = patterns.split("|")
        if colon:
            forms[form.strip()] = {USUAL: usual.strip()}
            for keys, _equals, pattern in (exception.partition("=") for exception in exceptions):
                forms[form.strip()] |= dict.fromkeys(keys.split(), pattern.strip())
    return forms
