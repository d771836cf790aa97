"""Makes sense of a record's text as keyboards, chat apps and word processors leave it."""

import json
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches

from ..cards import card_fraction
from ..errors import GameError
from ..notation import fold
from ..rules import GAMES, OPTIONS
from .entry import MISTAKE, RIGHT

MAX_BYTES = 1_000_000

_STRAIGHT_PUNCTUATION = str.maketrans("‐‑‒–—―−’‘ʼ´`“”", "-------'''''\"\"")
_MARK_OF_SIGN = (
    dict.fromkeys("!！﹗‼❗❕", RIGHT)
    | dict.fromkeys("?؟？﹖⁇❓❔", MISTAKE)
    | dict.fromkeys("⁉⁈", RIGHT + MISTAKE)
)
_BLANKS = " \u200c\u200d\ufe0e\ufe0f"  # A space, half-spaces and emoji selectors may stand among marks.
_GAMES_AS_SHOWN = {"burro-48": "burro", "burro-48-cards": "burro", "burro-40-cards": "burro-40"}
_ONE_TYPO_SIMILARITY = 0.85  # How alike two words are when one letter in seven is wrong.
# Never add a key here. The first release reads a line such as "Opening lead" as a title, so it must stay one.
_KEY_AND_VALUE = re.compile(r"(hand|stock|game|format|play[- ]on|pickup|joker|lead)\b[-=;:., ]*(.*)")


def decode(source: str | bytes) -> str:
    """Return the text of a record, decoding bytes as UTF-8 or UTF-16.

    Raise `GameError` if the record is too large or is in another encoding. Bytes do not say which code
    page they are in, so code pages are refused.
    """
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
    """Return `fold(text)`, with a word processor's dashes and quotation marks made plain again."""
    return fold(text.translate(_STRAIGHT_PUNCTUATION))


def keyword(text: str) -> str:
    """Return a key or its value as a record spells it: "Burro em Pé" becomes `burro-em-pe`."""
    letters = unicodedata.normalize("NFD", straighten(text))
    word = re.sub("[-_, ]+", "-", "".join(char for char in letters if not unicodedata.combining(char)))
    return _GAMES_AS_SHOWN.get(word, word)


def is_header_line(text: str, players: Collection[str]) -> bool:
    """Return whether a line with no colon is plainly a key and its value, and so is not a title.

    The value decides: "Lead Budi" has lost its colon, but "Lead high" is a title.
    """
    match = _KEY_AND_VALUE.fullmatch(straighten(text))
    if not match:
        return False
    key, value = keyword(match[1]), match[2].rstrip(".")
    if key == "stock":
        return _is_cards(value.split())
    if key == "hand":
        words = re.split("[-=;:, ]+", value)
        # The player's name may have any number of words, so the cards may start at any of them.
        return any(_is_cards(words[start:]) for start in range(len(words)))
    if key == "format":
        return value.isdecimal()
    if key == "lead":
        return value in map(straighten, players)
    values = {"game": list(GAMES)} | {option.key: list(option.words) for option in OPTIONS.values()}
    return bool(get_close_matches(keyword(value), values[key], cutoff=_ONE_TYPO_SIMILARITY))


def _is_cards(words: list[str]) -> bool:
    """Return whether these words are a list of cards, allowing for a mistyped one.

    Words such as "as" and "to" spell cards too, so exactly half is enough only if the text has something
    other than letters.
    """
    text = " ".join(words)
    fraction = card_fraction(text)
    is_only_letters = text.replace(" ", "").isalpha()
    return fraction > 1 / 2 or (fraction == 1 / 2 and not is_only_letters)


def spellings(players: tuple[str, ...]) -> dict[str, str]:
    """Return the players' names, by each way to write them.

    A half-space may be typed as a space or left out, and ’ may be typed as '.
    """
    loose = {straighten(name.replace("\u200c", space)): name for name in players for space in (" ", "")}
    return loose | {fold(name): name for name in players}


def split_mark(text: str) -> tuple[str, str]:
    """Return a move's line without its mark, and that mark or "". Raise `GameError` if it has both marks."""
    body = text.rstrip("".join(_MARK_OF_SIGN) + _BLANKS)
    marks = set("".join(_MARK_OF_SIGN.get(sign, "") for sign in text[len(body) :]))
    if len(marks) > 1:
        raise GameError("A move has one mark: “!” if it is right, or “?” if it is a mistake.")
    return (body, marks.pop()) if marks and body else (text, "")
