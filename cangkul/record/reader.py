"""Reads a record as people type and save it. The header is read here, and the moves in `move_reader`."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from ..cards import Card, by_suit
from ..errors import GameError, RecordError
from ..game import Game
from ..notation import card_words, check_name, fold, looks_like_a_card, shorten, tidy
from ..rules import GAMES, OPTIONS, Rules, no_such_value
from ..start import Start, claim, no_such_player
from .entry import Entry
from .lines import Line, errors_at_line
from .move_reader import check_length, read_moves
from .typed import decode, is_header_line, keyword, spellings, straighten

FORMATS = ("1", "2")  # The versions of the record format. The second adds marks, variations and `begin`.
_OPTION_KEYS = [option.key for option in OPTIONS.values()]
KEYS = ("format", "title", "game", *_OPTION_KEYS, "hand", "stock", "lead", "begin", "moves")


class Contents(NamedTuple):
    """This holds the fields of a `Record`, in their order."""

    start: Start
    entries: tuple[Entry, ...]
    title: str
    closing: str
    remarks: str
    begin: int


def read_record(source: str | bytes) -> Contents:
    """Read and check a record's text, or raise `RecordError` with the line and the cause."""
    with errors_at_line(None):
        text = decode(source)
    lines = [Line(n, tidy(raw)) for n, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1)]
    lines = [line for line in lines if line.text]
    header_end = next((i for i, line in enumerate(lines) if _key(line.text) == "moves"), len(lines))
    _check_format(lines[:header_end])
    check_length(lines[header_end + 1 :])
    values, hands, remarks = _read_header(lines[: header_end + 1])
    start = _set_up(values, hands)
    entries, closing = read_moves(lines[header_end + 1 :], start)
    title = values["title"].text if "title" in values else ""
    begin = _read_begin(values["begin"], len(entries)) if "begin" in values else 0
    return Contents(start, entries, title, closing, remarks, begin)


def _read_begin(line: Line, moves: int) -> int:
    """Return the value of `begin:`, or raise `RecordError` unless it is from 0 to the number of `moves`."""
    digits = re.fullmatch("0*([0-9]{1,9})", fold(line.text))
    if not digits or int(digits[1]) > moves:
        cause = GameError(
            "“begin” counts the moves that are played before the learner sits down. Give a number from 0 to {most}.",
            most=moves,
        )
        raise RecordError(line.number, cause)
    return int(digits[1])


def _key(text: str) -> str | None:
    """Return the key of a header line, or None if the line has no colon outside its comment."""
    key, colon, _ = text.partition("#")[0].partition(":")
    return keyword(key) if colon else None


def _check_format(header: list[Line]) -> None:
    """Raise `RecordError` if the header names a format that this release cannot read.

    This is checked before the other keys, since a newer format may have keys that this one lacks.
    """
    for number, text in header:
        if _key(text) == "format":
            version = fold(text.partition("#")[0].partition(":")[2])
            with errors_at_line(number):
                if not re.fullmatch("0*[1-9][0-9]*", version):
                    raise no_such_value("format", shorten(version), FORMATS)
                if version.lstrip("0") not in FORMATS:
                    raise GameError(
                        "This record has format {version}. Install a newer release of Cangkul to read it.",
                        version=shorten(version),
                    )


def _read_header(lines: list[Line]) -> tuple[dict[str, Line], dict[str, Line], str]:
    """Return the header's values by key, its hands by player, and the text of its comments."""
    values: dict[str, Line] = {}
    hands: dict[str, Line] = {}
    remarks = []
    labels = [text.partition(":")[0] for _, text in lines]
    players = [label.partition(" ")[2] for label in labels if fold(label).startswith("hand ")]
    for number, text in lines:
        key = _key(text)
        body, _, remark = (text, "", "") if key == "title" else text.partition("#")
        label, _, value = map(str.strip, body.partition(":"))
        with errors_at_line(number):
            if key is None and body:
                if values or hands or is_header_line(body, players):
                    raise GameError(
                        "“{text}” needs a colon, as in “hand A: 3H 9S”. Moves come after the line “moves:”.",
                        text=shorten(text),
                    )
                key, value, remark = "title", text, ""
            if remark.strip():
                remarks.append(remark.strip())
            if key is None:
                continue
            if key != "title" and _is_a_hand(label, value):
                name = label.partition(" ")[2]
                check_name(name, hands)
                hands[name] = Line(number, value)
                if len(hands) > max(rules.max_players for rules in GAMES.values()):
                    break  # No game takes so many players, and `_set_up` will raise the error.
            elif key not in KEYS:
                raise _unknown_key(label, value)
            elif key in values:
                raise GameError("“{key}” is given twice. Keep one of the two lines.", key=key)
            elif key == "moves" and value:
                raise GameError("Put each move on a line of its own, below “moves:”.")
            else:
                values[key] = Line(number, value)
    return values, hands, "\n".join(remarks)


def _is_a_hand(label: str, value: str) -> bool:
    """Return whether a header line gives a player's hand.

    `hand size: 5` is the option, but `hand size: 5H` is the hand of a player with an odd name.
    """
    is_size = keyword(label) == "hand-size" and fold(value).isdecimal()
    return fold(label).partition(" ")[0] == "hand" and not is_size


def _unknown_key(label: str, value: str) -> GameError:
    """Return the error for a header line with an unknown key. It may be a hand whose word "hand" was forgotten."""
    word, values = shorten(fold(label)).partition(" ")[0], card_words(value)
    if values and all(looks_like_a_card(each[0]) for each in values) and not get_close_matches(word, KEYS):
        return GameError("To give a player's cards, write “hand {name}:”.", name=shorten(label))
    return GameError(
        "“{key}” is not a key of the header. The nearest is “{nearest}”.",
        key=shorten(label),
        nearest=get_close_matches(word, KEYS, n=1, cutoff=0)[0],
    )


def _read_rules(values: dict[str, Line]) -> Rules:
    number, game = values.get("game", Line(0, "cangkul"))
    with errors_at_line(number):
        rules = Rules.of(shorten(keyword(game)))
    for option in OPTIONS.values():
        if line := values.get(option.key):
            with errors_at_line(line.number):
                rules = Rules.of(rules, **{option.name: option.read(shorten(keyword(line.text)))})
    return rules


def _set_up(values: dict[str, Line], hands: dict[str, Line]) -> Start:
    """Check the header's rules, hands, stock and lead, and return the position that they describe."""
    rules, players = _read_rules(values), tuple(hands)
    if not hands:
        cause = GameError("There are no hands. Give each player a line such as “hand A: 3H 9S”.")
        raise RecordError(values["moves"].number if "moves" in values else 1, cause)
    # The line at fault is the first hand too many, or the last hand if there are too few.
    index_at_fault = min(rules.max_players, len(players) - 1)
    with errors_at_line(hands[players[index_at_fault]].number):
        rules.check_players(len(players))
    seen: set[Card] = set()
    # The stock's owner is None. Piles are read in line order, so a card's second use is the one refused.
    piles: dict[str | None, tuple[Card, ...]] = {}
    owners: dict[str | None, Line] = {None: values.get("stock", Line(0, ""))}
    owners.update(hands.items())
    for owner, (number, text) in sorted(owners.items(), key=lambda item: item[1].number):
        with errors_at_line(number):
            piles[owner] = claim(text, rules, seen, owner)
    number, lead = values.get("lead", Line(0, players[0]))
    names = spellings(players)
    leader = names.get(fold(lead)) or names.get(straighten(lead))
    if leader is None:
        raise RecordError(number, no_such_player(shorten(lead), players))
    held = tuple(by_suit(piles[name]) for name in players)
    start = Start(rules, players, held, piles[None], leader)
    at_fault = values.get("stock") or values.get("opening")
    with errors_at_line(at_fault.number if at_fault else None):
        Game.from_start(start)  # This refuses a stock with no card to turn up.
    return start
