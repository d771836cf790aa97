"""Reads a record as people type and save it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from ..cards import Card, by_suit
from ..errors import GameError, RecordError
from ..game import Game
from ..moves import Move
from ..notation import check_name, fold, parse_move, shorten, tidy
from ..referee import IllegalMoveError
from ..rules import GAMES, OPTIONS, Rules, no_such_value
from ..start import Start, claim, no_such_player
from .typed import decode, is_header_line, keyword, straighten

FORMAT = 1
MAX_MOVES = 20_000
KEYS = ("format", "title", "game", *(each.key for each in OPTIONS.values()), "hand", "stock", "lead", "moves")
_NUMBER = re.compile(r"\d+(?: ?[.)] ?| )")


class Entry(NamedTuple):
    """One move, with the `note` on its line and the comment lines that introduce it."""

    player: str
    move: Move
    note: str = ""
    intro: str = ""


class Contents(NamedTuple):
    """The fields of a `Record`."""

    start: Start
    entries: tuple[Entry, ...]
    title: str
    closing: str
    remarks: str


class Line(NamedTuple):
    number: int
    text: str


class MoveRefusedError(GameError):
    """An illegal move in a record, with the game as it stood, for a fuller explanation."""

    def __init__(self, error: IllegalMoveError, game: Game) -> None:
        super().__init__(str(error))
        self.error = error
        self.game = game


@contextmanager
def _at(line: int | None) -> Iterator[None]:
    try:
        yield
    except GameError as cause:
        raise RecordError(line, cause) from None


def read_record(source: str | bytes) -> Contents:
    with _at(None):
        text = decode(source)
    lines = [Line(n, tidy(raw)) for n, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1)]
    lines = [line for line in lines if line.text]
    end = next((i for i, line in enumerate(lines) if _key(line.text) == "moves"), len(lines))
    _check_format(lines[:end])
    moves = [line for line in lines[end + 1 :] if not line.text.startswith("#")]
    if len(moves) > MAX_MOVES:
        cause = GameError("A record may have at most {most} moves.", most=MAX_MOVES)
        raise RecordError(moves[MAX_MOVES].number, cause)
    values, hands, remarks = _read_header(lines[: end + 1])
    start = _set_up(values, hands)
    entries, closing = _read_moves(lines[end + 1 :], start)
    title = values["title"].text if "title" in values else ""
    return Contents(start, entries, title, closing, remarks)


def _key(text: str) -> str | None:
    key, colon, _ = text.partition("#")[0].partition(":")
    return keyword(key) if colon else None


def _check_format(header: list[Line]) -> None:
    """The version comes before all else: a newer format may have keys that this one lacks."""
    for number, text in header:
        if _key(text) == "format":
            version = fold(text.partition("#")[0].partition(":")[2])
            with _at(number):
                if not re.fullmatch("0*[1-9][0-9]*", version):
                    raise no_such_value("format", shorten(version), (FORMAT,))
                if version.lstrip("0") != str(FORMAT):
                    raise GameError(
                        "This record has format {version}. Install a newer release of Cangkul to read it.",
                        version=shorten(version),
                    )


def _read_header(lines: list[Line]) -> tuple[dict[str, Line], dict[str, Line], str]:
    values: dict[str, Line] = {}
    hands: dict[str, Line] = {}
    remarks = []
    labels = [text.partition(":")[0] for _, text in lines]
    players = [label.partition(" ")[2] for label in labels if fold(label).startswith("hand ")]
    for number, text in lines:
        key = _key(text)
        body, _, remark = (text, "", "") if key == "title" else text.partition("#")
        label, _, value = map(str.strip, body.partition(":"))
        with _at(number):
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
                    break  # Too many for any game, as _set_up will say.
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
    """`hand size: 5` is the option, but `hand size: 5H` is the hand of a player with an odd name."""
    is_size = keyword(label) == "hand-size" and fold(value).isdecimal()
    return fold(label).partition(" ")[0] == "hand" and not is_size


def _read_rules(values: dict[str, Line]) -> Rules:
    number, game = values.get("game", Line(0, "cangkul"))
    with _at(number):
        rules = Rules.of(shorten(keyword(game)))
    for option in OPTIONS.values():
        if line := values.get(option.key):
            with _at(line.number):
                rules = Rules.of(rules, **{option.name: option.read(shorten(keyword(line.text)))})
    return rules


def _set_up(values: dict[str, Line], hands: dict[str, Line]) -> Start:
    rules, players = _read_rules(values), tuple(hands)
    if not hands:
        cause = GameError("There are no hands. Give each player a line such as “hand A: 3H 9S”.")
        raise RecordError(values["moves"].number if "moves" in values else 1, cause)
    first_too_many = min(rules.max_players, len(players) - 1)  # Or the last hand, if there are too few.
    with _at(hands[players[first_too_many]].number):
        rules.check_players(len(players))
    seen: set[Card] = set()
    piles: dict[str | None, tuple[Card, ...]] = {}
    owners: dict[str | None, Line] = {None: values.get("stock", Line(0, ""))}
    owners.update(hands.items())
    for owner, (number, text) in sorted(owners.items(), key=lambda item: item[1].number):
        with _at(number):
            piles[owner] = claim(text, rules, seen, owner)
    number, lead = values.get("lead", Line(0, players[0]))
    names = _spellings(players)
    leader = names.get(fold(lead)) or names.get(straighten(lead))
    if leader is None:
        raise RecordError(number, no_such_player(shorten(lead), players))
    held = tuple(by_suit(piles[name]) for name in players)
    start = Start(rules, players, held, piles[None], leader)
    at_fault = values.get("stock") or values.get("opening")
    with _at(at_fault.number if at_fault else None):
        Game.from_start(start)  # Refuses a stock with no card to turn.
    return start


def _spellings(players: tuple[str, ...]) -> dict[str, str]:
    """From each way to write a name to the name. A half-space may be typed as a space, and ’ as '."""
    loose = {straighten(name.replace("\u200c", space)): name for name in players for space in (" ", "")}
    return loose | {fold(name): name for name in players}


def _read_moves(lines: list[Line], start: Start) -> tuple[tuple[Entry, ...], str]:
    game, names = Game.from_start(start), _spellings(start.players)
    entries: list[Entry] = []
    comments: list[str] = []
    for number, text in lines:
        body, _, note = map(str.strip, text.partition("#"))
        if not body:
            comments.append(note)
            continue
        with _at(number):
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
    """Split a line at the longest name that leaves a move, with or without a number before it."""
    readings = []
    for spelling in (fold(text), straighten(text)):
        numbered = _NUMBER.match(spelling)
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
