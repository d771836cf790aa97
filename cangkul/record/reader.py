"""Reads a record as people type and save it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from ..cards import Card, by_suit
from ..errors import GameError, RecordError
from ..game import Game
from ..moves import Move, parse_move
from ..notation import check_name, fold, shorten, tidy
from ..referee import IllegalMoveError
from ..rules import GAMES, OPTIONS, Rules, no_such_value
from ..start import Start, claim, no_such_player
from .typed import decode, is_header_line, keyword, straighten

FORMAT = 1  # The version of the record format.
MAX_MOVES = 20_000
_OPTION_KEYS = [option.key for option in OPTIONS.values()]
KEYS = ("format", "title", "game", *_OPTION_KEYS, "hand", "stock", "lead", "moves")
_MOVE_NUMBER = re.compile(r"\d+(?: ?[.)] ?| )")


class Entry(NamedTuple):
    """An entry is one move of a record, with the `note` on its line and the `intro` comments above it."""

    player: str
    move: Move
    note: str = ""
    intro: str = ""


class Contents(NamedTuple):
    """This holds the fields of a `Record`, in their order."""

    start: Start
    entries: tuple[Entry, ...]
    title: str
    closing: str
    remarks: str


class Line(NamedTuple):
    """A line is some text of a record, with its line number counted from 1."""

    number: int
    text: str


class MoveRefusedError(GameError):
    """The reader raises this for an illegal move in a record.

    It holds the `game` as it stood, so that a caller can explain the `error` more fully.
    """

    def __init__(self, error: IllegalMoveError, game: Game) -> None:
        super().__init__(str(error))
        self.error = error
        self.game = game


@contextmanager
def _errors_at_line(line: int | None) -> Iterator[None]:
    """Turn any `GameError` in the block into a `RecordError` at this line."""
    try:
        yield
    except GameError as cause:
        raise RecordError(line, cause) from None


def read_record(source: str | bytes) -> Contents:
    """Read and check a record's text, or raise `RecordError` with the line and the cause."""
    with _errors_at_line(None):
        text = decode(source)
    lines = [Line(n, tidy(raw)) for n, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1)]
    lines = [line for line in lines if line.text]
    header_end = next((i for i, line in enumerate(lines) if _key(line.text) == "moves"), len(lines))
    _check_format(lines[:header_end])
    moves = [line for line in lines[header_end + 1 :] if not line.text.startswith("#")]
    if len(moves) > MAX_MOVES:
        cause = GameError("A record may have at most {most} moves.", most=MAX_MOVES)
        raise RecordError(moves[MAX_MOVES].number, cause)
    values, hands, remarks = _read_header(lines[: header_end + 1])
    start = _set_up(values, hands)
    entries, closing = _read_moves(lines[header_end + 1 :], start)
    title = values["title"].text if "title" in values else ""
    return Contents(start, entries, title, closing, remarks)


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
            with _errors_at_line(number):
                if not re.fullmatch("0*[1-9][0-9]*", version):
                    raise no_such_value("format", shorten(version), (FORMAT,))
                if version.lstrip("0") != str(FORMAT):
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
        with _errors_at_line(number):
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
                word = shorten(fold(label)).partition(" ")[0]
                raise GameError(
                    "“{key}” is not a key of the header. The nearest is “{nearest}”.",
                    key=shorten(label),
                    nearest=get_close_matches(word, KEYS, n=1, cutoff=0)[0],
                )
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


def _read_rules(values: dict[str, Line]) -> Rules:
    number, game = values.get("game", Line(0, "cangkul"))
    with _errors_at_line(number):
        rules = Rules.of(shorten(keyword(game)))
    for option in OPTIONS.values():
        if line := values.get(option.key):
            with _errors_at_line(line.number):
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
    with _errors_at_line(hands[players[index_at_fault]].number):
        rules.check_players(len(players))
    seen: set[Card] = set()
    # The stock's owner is None. Piles are read in line order, so a card's second use is the one refused.
    piles: dict[str | None, tuple[Card, ...]] = {}
    owners: dict[str | None, Line] = {None: values.get("stock", Line(0, ""))}
    owners.update(hands.items())
    for owner, (number, text) in sorted(owners.items(), key=lambda item: item[1].number):
        with _errors_at_line(number):
            piles[owner] = claim(text, rules, seen, owner)
    number, lead = values.get("lead", Line(0, players[0]))
    names = _spellings(players)
    leader = names.get(fold(lead)) or names.get(straighten(lead))
    if leader is None:
        raise RecordError(number, no_such_player(shorten(lead), players))
    held = tuple(by_suit(piles[name]) for name in players)
    start = Start(rules, players, held, piles[None], leader)
    at_fault = values.get("stock") or values.get("opening")
    with _errors_at_line(at_fault.number if at_fault else None):
        Game.from_start(start)  # This refuses a stock with no card to turn up.
    return start


def _spellings(players: tuple[str, ...]) -> dict[str, str]:
    """Return the players' names, by each way to write them.

    A half-space may be typed as a space or left out, and ’ may be typed as '.
    """
    loose = {straighten(name.replace("\u200c", space)): name for name in players for space in (" ", "")}
    return loose | {fold(name): name for name in players}


def _read_moves(lines: list[Line], start: Start) -> tuple[tuple[Entry, ...], str]:
    """Check each move by playing it, and return the entries and the comments after the last one."""
    game, names = Game.from_start(start), _spellings(start.players)
    entries: list[Entry] = []
    comments: list[str] = []
    for number, text in lines:
        body, _, note = map(str.strip, text.partition("#"))
        if not body:
            comments.append(note)
            continue
        with _errors_at_line(number):
            player, move = _read_move(body, names, start)
            if game.is_over:
                raise GameError("The hand is over, so no move can follow. Remove this line.")
            if player != game.turn:
                raise GameError("It is {turn}'s turn, not {name}'s.", turn=game.turn, name=player)
            try:
                game.play(move)
            except IllegalMoveError as error:
                raise MoveRefusedError(error, game) from None
        entries.append(Entry(player, move, note, "\n".join(comments).strip()))
        comments = []
    return tuple(entries), "\n".join(comments).strip()


def _read_move(text: str, names: dict[str, str], start: Start) -> tuple[str, Move]:
    """Return the player and the move on a line, which may begin with a number.

    The line is split after the longest name that leaves a move.
    """
    readings = []
    for spelling in (fold(text), straighten(text)):
        numbered = _MOVE_NUMBER.match(spelling)
        readings += [spelling, spelling[numbered.end() :]] if numbered else [spelling]
    errors = []
    for reading in readings:
        for name in sorted(names, key=len, reverse=True):
            if reading == name or reading.startswith((name + " ", name + ":")):
                words = reading[len(name) :].lstrip().removeprefix(":").lstrip().removeprefix("plays ")
                try:
                    return names[name], parse_move(words, start.rules.pack)
                except GameError as error:
                    errors.append(error)
    if errors:
        raise errors[0]
    raise GameError(
        "“{text}” does not begin with a player's name. The players are: {players}.",
        text=shorten(text),
        players=", ".join(start.players),
    )
