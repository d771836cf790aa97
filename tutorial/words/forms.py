"""Describes the forms that a name takes in a sentence: with its article, after a preposition, and so on.

A translation asks for a form with `{card:al}`. Its catalogue says how each is made, a line for each:

    al: al {} | Q J sota = a la {}

So the form `al` is "al 2♣", but "a la Q♣" for a queen. docs/languages.md has the keys of the exceptions.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal, Self, TypeAlias

NameKind: TypeAlias = Literal["card", "suit", "player"]
USUAL = ""  # The key of a form's usual pattern, which applies where no exception does.


class Name(str):
    """A `Name` is the name of a card or a suit, and remembers what it names.

    Its `key` picks out any exception to a form. Any other text is taken for a player's name.
    """

    kind: NameKind
    key: str

    def __new__(cls, text: str, kind: NameKind = "player", key: str = "") -> Self:
        name = super().__new__(cls, text)
        name.kind, name.key = kind, key
        return name


class Names(str):
    """A `Names` is a list in words that remembers its items, since each item takes its own form."""

    items: Sequence[str]

    def __new__(cls, text: str, items: Sequence[str] = ()) -> Self:
        names = super().__new__(cls, text)
        names.items = items
        return names


@cache
def read_forms(text: str) -> dict[str, dict[str, str]]:
    """Read a catalogue's lines of forms, and return the patterns by form and then by key."""
    forms = {}
    for line in text.splitlines():
        form, colon, patterns = line.partition(":")
        usual, *exceptions = patterns.split("|")
        if colon:
            forms[form.strip()] = {USUAL: usual.strip()}
            for keys, _equals, pattern in (exception.partition("=") for exception in exceptions):
                forms[form.strip()] |= dict.fromkeys(keys.split(), pattern.strip())
    return forms
