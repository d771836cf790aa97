"""Tidies text as people type it, and splits it into the words that may be cards or moves."""

import re
import unicodedata
from collections.abc import Iterable

from .errors import GameError

MAX_NAME = 40  # The most characters in a player's name.
MAX_QUOTED_CHARS = 60  # The most characters of a faulty text that an error message repeats.

_INVISIBLE_MARKS = (
    "\u200b\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_DROP_INVISIBLE = dict.fromkeys(map(ord, _INVISIBLE_MARKS))
# `fold` also drops half-spaces and emoji selectors, and makes the Arabic forms of two letters Persian.
_DROP_WHEN_FOLDING = _DROP_INVISIBLE | dict.fromkeys(map(ord, "\u200c\u200d\ufe0e\ufe0f"))
_ARABIC_TO_PERSIAN = str.maketrans("يىك", "ییک")
LETTER_OF_SIGN = dict(zip("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD", strict=True))
_RANK, _SIGN = r"[0-9]{1,2}|[AKQJT]", f"[{''.join(LETTER_OF_SIGN)}]"
# This matches a card with its rank first (3H, 3♥) or last (♥3), or else any other word.
_CARD = re.compile(
    rf"(?P<rank>{_RANK}) ?(?P<suit>{_SIGN}|[A-Z](?!\S))|(?P<sign>{_SIGN}) ?(?P<last>{_RANK})(?!\w)|\S+"
)
_SEPARATORS = re.compile("[,;،؛]")


def tidy(text: str) -> str:
    """Drop direction marks, and make each run of white space one plain space."""
    return " ".join(text.translate(_DROP_INVISIBLE).split())


def fold(text: str) -> str:
    """Return the form of a text in which two spellings of one word or name are equal."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_DROP_WHEN_FOLDING)).translate(_ARABIC_TO_PERSIAN)
        text = "".join(str(unicodedata.decimal(char, char)) for char in text)
    return " ".join(text.casefold().split())


def shorten(text: str) -> str:
    """Cut a text short for an error message, keeping enough for its writer to find it again."""
    return text if len(text) <= MAX_QUOTED_CHARS else text[:MAX_QUOTED_CHARS] + "…"


def check_name(name: str, others: Iterable[str] = ()) -> None:
    """Raise `GameError` if a record could not hold this player's name beside the `others`."""
    if len(name) > MAX_NAME:
        raise GameError("A name may have at most {most} characters.", most=MAX_NAME)
    if not fold(name):
        raise GameError("A player needs a name, as in “hand Sari: 3H 9S”.")
    if name != tidy(name) or any(c in ":#" or unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise GameError(
            "The name “{name}” may not hold a colon, a #, control characters or spare spaces.",
            name=name,
        )
    if fold(name) in map(fold, others):
        raise GameError("The name {name} is used twice. Give each player their own.", name=name)


def card_words(text: str) -> list[re.Match[str]]:
    """Split a text into upper-case words, keeping the rank and the suit of a card together."""
    return list(_CARD.finditer(" ".join(_SEPARATORS.sub(" ", fold(text)).upper().split())))


def split_moves(text: str) -> list[str]:
    """Split a text such as `3H pass, take 3H` into one text for each move."""
    moves: list[str] = []
    for word in card_words(text):
        if moves[-1:] == ["TAKE"]:
            moves[-1] += f" {word[0]}"
        else:
            moves.append(word[0])
    return moves


def looks_like_a_card(word: str) -> bool:
    """Return whether an upper-case word has the form of a card, in any pack."""
    match = _CARD.fullmatch(word)
    return word == "JK" or bool(match and (match["rank"] or match["last"]))
