"""Making sense of a record's text as keyboards, chat apps and word processors leave it."""

import json
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches

from ..errors import GameError
from ..notation import card_share, fold
from ..rules import GAMES, OPTIONS

MAX_BYTES = 1_000_000

_STRAIGHT = str.maketrans("‐‑‒–—―−’‘ʼ´`“”", "-------'''''\"\"")
_GAMES_AS_SHOWN = {"burro-48": "burro", "burro-48-cards": "burro", "burro-40-cards": "burro-40"}
_ONE_SLIP = 0.85  # How alike two words are when one letter in seven is wrong.
# The keys of the first release, and never more: "Opening lead" was a title then, and so must stay one.
_KEY_AND_REST = re.compile(r"(hand|stock|game|format|play[- ]on|pickup|joker|lead)\b[-=;:., ]*(.*)")


def decode(source: str | bytes) -> str:
    """The text of a record, from UTF-8 or UTF-16. Bytes do not say which code page they are in, so those are refused."""
    size = len(source if isinstance(source, bytes) else source.encode("utf-8", "replace"))
    if size > MAX_BYTES:
        raise GameError("A record may be at most 1 MB.")
    if isinstance(source, str):
        return source
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := source.decode(json.detect_encoding(source))):
            return text
    raise GameError("This is not a text file that can be read. Save it as plain text, in UTF-8.")


def straighten(text: str) -> str:
    """`fold`, with the hyphens and quotation marks that a word processor has swapped put back."""
    return fold(text.translate(_STRAIGHT))


def keyword(text: str) -> str:
    """A key or its value as a record spells it: "Burro em Pé" is `burro-em-pe`."""
    letters = unicodedata.normalize("NFD", straighten(text))
    word = re.sub("[-_, ]+", "-", "".join(char for char in letters if not unicodedata.combining(char)))
    return _GAMES_AS_SHOWN.get(word, word)


def is_header_line(text: str, players: Collection[str]) -> bool:
    """Whether a line with no colon is plainly a key and its value, and so is no title.

    The value decides: "Lead Budi" has lost its colon, but "Lead high" is a title.
    """
    found = _KEY_AND_REST.fullmatch(straighten(text))
    if not found:
        return False
    key, value = keyword(found[1]), found[2].rstrip(".")
    if key == "stock":
        return _is_cards(value.split())
    if key == "hand":
        words = re.split("[-=;:, ]+", value)
        return any(_is_cards(words[start:]) for start in range(len(words)))  # The name ends somewhere.
    if key == "format":
        return value.isdecimal()
    if key == "lead":
        return value in map(straighten, players)
    values = {"game": list(GAMES)} | {option.key: list(option.words) for option in OPTIONS.values()}
    return bool(get_close_matches(keyword(value), values[key], cutoff=_ONE_SLIP))


def _is_cards(words: list[str]) -> bool:
    """One card may have a slip in it. But "as" and "to" spell cards too, so letters alone must all fit."""
    text = " ".join(words)
    return card_share(text) > 1 / 2 or (card_share(text) == 1 / 2 and not text.replace(" ", "").isalpha())
