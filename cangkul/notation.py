"""Cards, moves and names, as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from .cards import FRENCH, FRENCH_SUITS, SPANISH_SUITS, Card, Pack, pack_of
from .errors import GameError
from .moves import Action, Move, Take

MAX_NAME = 40
MAX_QUOTED = 60  # Characters of a faulty text that a message repeats.

_MARKS = "\u200b\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_INVISIBLE = dict.fromkeys(map(ord, _MARKS))
# Half-spaces and emoji selectors go, and the Arabic forms of two letters become Persian.
_FOLDED = _INVISIBLE | dict.fromkeys(map(ord, "\u200c\u200d\ufe0e\ufe0f"))
_LETTERS = str.maketrans("يىك", "ییک")
_SIGNS = dict(zip("♠♤♥♡❤♣♧♦♢", "SSHHHCCDD", strict=True))
_RANK, _SIGN = r"[0-9]{1,2}|[AKQJT]", f"[{''.join(_SIGNS)}]"
_CARD = re.compile(
    rf"(?P<rank>{_RANK}) ?(?P<suit>{_SIGN}|[A-Z](?!\S))|(?P<sign>{_SIGN}) ?(?P<last>{_RANK})(?!\w)|\S+"
)
_SEPARATORS = re.compile("[,;،؛]")
_ACTIONS = {action.value: action for action in Action}


def tidy(text: str) -> str:
    """Drop direction marks, and make each run of white space one plain space."""
    return " ".join(text.translate(_INVISIBLE).split())


def fold(text: str) -> str:
    """The form in which two spellings of one word or name are equal."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_FOLDED)).translate(_LETTERS)
        text = "".join(str(unicodedata.decimal(char, char)) for char in text)
    return " ".join(text.casefold().split())


def shorten(text: str) -> str:
    """Enough of what was typed to find it again, for a message."""
    return text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…"


def check_name(name: str, others: Iterable[str] = ()) -> None:
    """Refuse a name that a record could not hold beside the others."""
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
    return list(_CARD.finditer(" ".join(_SEPARATORS.sub(" ", fold(text)).upper().split())))


def parse_cards(text: str, pack: Pack) -> list[Card]:
    """Read a list of cards such as `3H, ♠10 q♦`."""
    return [_card(word, pack) for word in _card_words(text)]


def card_share(text: str) -> float:
    """How much of a text is cards, of any pack: from 0 to 1."""
    words, suits = _card_words(text), (*_SIGNS, *FRENCH_SUITS, *SPANISH_SUITS)
    cards = [word for word in words if word[0] == "JK" or (word["suit"] or word["sign"]) in suits]
    return len(cards) / len(words) if words else 0


def split_moves(text: str) -> list[str]:
    """The moves in a text such as `3H pass, take 3H`."""
    moves: list[str] = []
    for word in _card_words(text):
        if moves[-1:] == ["TAKE"]:
            moves[-1] += f" {word[0]}"
        else:
            moves.append(word[0])
    return moves


def _card(match: re.Match[str], pack: Pack) -> Card:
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
        suit = _SIGNS.get(suit, suit)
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
    card = words.removeprefix("take ")
    if not _looks_like_a_card(card.upper()):
        raise GameError(
            "“{text}” is not a move. A move is one card, draw, pass, take and a card, or topple.",
            text=shorten(tidy(text)),
        )
    (found,) = parse_cards(card, pack)
    return found if card == words else Take(found)


def _looks_like_a_card(word: str) -> bool:
    match = _CARD.fullmatch(word)
    return word == "JK" or bool(match and (match["rank"] or match["last"]))


def spells(text: str, move: Move) -> bool:
    """Whether a text is one of the ways to write a move."""
    card = move.card if isinstance(move, Take) else move
    try:
        return parse_move(text, pack_of(card) if isinstance(card, Card) else FRENCH) == move
    except GameError:
        return False
