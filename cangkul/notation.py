"""Reads cards, moves and players' names as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from .cards import FRENCH, FRENCH_SUITS, SPANISH_SUITS, Card, Pack, pack_of
from .errors import GameError
from .moves import Action, Move, Take

MAX_NAME = 40  # The most characters in a player's name.
MAX_QUOTED_CHARS = 60  # The most characters of a faulty text that an error message repeats.

_INVISIBLE_MARKS = (
    "\u200b\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_DROP_INVISIBLE = dict.fromkeys(map(ord, _INVISIBLE_MARKS))
# `fold` also drops half-spaces and emoji selectors, and makes the Arabic forms of two letters Persian.
_DROP_WHEN_FOLDING = _DROP_INVISIBLE | dict.fromkeys(map(ord, "\u200c\u200d\ufe0e\ufe0f"))
_ARABIC_TO_PERSIAN = str.maketrans("يىك", "ییک")
_LETTER_OF_SIGN = dict(zip("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD", strict=True))
_RANK, _SIGN = r"[0-9]{1,2}|[AKQJT]", f"[{''.join(_LETTER_OF_SIGN)}]"
# This matches a card with its rank first (3H, 3♥) or last (♥3), or else any other word.
_CARD = re.compile(
    rf"(?P<rank>{_RANK}) ?(?P<suit>{_SIGN}|[A-Z](?!\S))|(?P<sign>{_SIGN}) ?(?P<last>{_RANK})(?!\w)|\S+"
)
_SEPARATORS = re.compile("[,;،؛]")
_ACTIONS = {action.value: action for action in Action}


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


def _card_words(text: str) -> list[re.Match[str]]:
    """Split a text into upper-case words, keeping the rank and the suit of a card together."""
    return list(_CARD.finditer(" ".join(_SEPARATORS.sub(" ", fold(text)).upper().split())))


def parse_cards(text: str, pack: Pack) -> list[Card]:
    """Read a list of cards such as `3H, ♠10 q♦`."""
    return [_read_card(word, pack) for word in _card_words(text)]


def card_fraction(text: str) -> float:
    """Return the fraction of a text's words that are cards of any pack, from 0 to 1."""
    words, suits = _card_words(text), (*_LETTER_OF_SIGN, *FRENCH_SUITS, *SPANISH_SUITS)
    cards = [word for word in words if word[0] == "JK" or (word["suit"] or word["sign"]) in suits]
    return len(cards) / len(words) if words else 0


def split_moves(text: str) -> list[str]:
    """Split a text such as `3H pass, take 3H` into one text for each move."""
    moves: list[str] = []
    for word in _card_words(text):
        if moves[-1:] == ["TAKE"]:
            moves[-1] += f" {word[0]}"
        else:
            moves.append(word[0])
    return moves


def _read_card(match: re.Match[str], pack: Pack) -> Card:
    typed = shorten(match[0])
    if typed in pack.cards:
        return pack.cards[typed]
    if typed == "JK":
        raise GameError("This pack has no joker. In Cangkul, the line “joker: anytime” adds one.")
    rank, suit = match["rank"] or match["last"], match["suit"] or match["sign"]
    if not rank:
        example = list(pack.cards)[2]
        raise GameError(
            "“{text}” is not a card. Write the rank and then the suit, as in {example}.",
            text=typed,
            example=example,
        )
    rank = "10" if rank == "T" else rank
    if pack.suits is FRENCH_SUITS:  # In the Spanish pack, C is cups and never ♣.
        suit = _LETTER_OF_SIGN.get(suit, suit)
    if suit not in pack.suits:
        raise GameError(
            "This pack has no card {text}. Its suits are {suits}.",
            text=typed,
            suits=" ".join(pack.suits),
        )
    if rank not in pack.ranks:
        raise GameError(
            "This pack has no card {text}. Its ranks are {ranks}, and the ace is {ace}.",
            text=typed,
            ranks=" ".join(pack.ranks),
            ace="A" if "A" in pack.ranks else "1",
        )
    return pack.cards[rank + suit]


def parse_move(text: str, pack: Pack) -> Move:
    """Read `3H`, `draw`, `pass`, `topple` or `take 7H`."""
    if text in pack.cards:
        return pack.cards[text]
    words = fold(text)
    if words in _ACTIONS:
        return _ACTIONS[words]
    card_text = words.removeprefix("take ")
    if not _looks_like_a_card(card_text.upper()):
        raise GameError(
            "“{text}” is not a move. A move is one card, draw, pass, take and a card, or topple.",
            text=shorten(tidy(text)),
        )
    (card,) = parse_cards(card_text, pack)
    return card if card_text == words else Take(card)


def _looks_like_a_card(word: str) -> bool:
    match = _CARD.fullmatch(word)
    return word == "JK" or bool(match and (match["rank"] or match["last"]))


def spells(text: str, move: Move) -> bool:
    """Return whether a text is one of the ways to write this move."""
    card = move.card if isinstance(move, Take) else move
    try:
        return parse_move(text, pack_of(card) if isinstance(card, Card) else FRENCH) == move
    except GameError:
        return False
