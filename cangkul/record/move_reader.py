"""Reads the part of a record below `moves:`, and checks each move by playing it."""

import re
from collections import deque

from ..errors import GameError, RecordError
from ..game import Game
from ..moves import Move, parse_move
from ..notation import fold, shorten, tidy
from ..referee import IllegalMoveError
from ..start import Start
from .entry import Entry
from .lines import Line, errors_at_line
from .typed import spellings, split_mark, straighten

MAX_MOVES = 20_000  # The moves of variations count too.
MAX_DEPTH = 5  # The most variations that may stand one inside another.
_MOVE_NUMBER = re.compile(r"\d+(?: ?[.)] ?| )")
_BRACKET = re.compile(rf"(?:{_MOVE_NUMBER.pattern})?([()])")


class MoveRefusedError(GameError):
    """The reader raises this for an illegal move in a record.

    It holds the `game` as it stood, so that a caller can explain the `error` more fully.
    """

    def __init__(self, error: IllegalMoveError, game: Game) -> None:
        super().__init__(str(error))
        self.error = error
        self.game = game


def check_length(lines: list[Line]) -> None:
    """Raise `RecordError` if these lines hold too many moves."""
    count = 0
    for number, text in lines:
        count += not text.startswith("#") and not _bracket(text)
        if count > MAX_MOVES:
            raise RecordError(number, GameError("A record may have at most {most} moves.", most=MAX_MOVES))


def read_moves(lines: list[Line], start: Start) -> tuple[tuple[Entry, ...], str]:
    """Return the main line's entries, and the comments after the last one."""
    _check_brackets(lines, start.players)
    reader = _Reader(lines, start)
    entries = reader.read_line(Game.from_start(start))
    return tuple(entries), reader.take_comments()


def _bracket(text: str) -> str:
    """Return the bracket that stands alone on a line, or "" if the line is anything else."""
    match = _BRACKET.fullmatch(fold(text.partition("#")[0]))
    return match[1] if match else ""


def _check_brackets(lines: list[Line], players: tuple[str, ...]) -> None:
    """Raise `RecordError` unless each bracket stands alone and has its partner.

    This comes before the moves are played, since a lost bracket would make a good move look illegal.
    """
    opened: list[int] = []
    names = tuple(map(fold, players))
    for number, text in lines:
        bracket, body = _bracket(text), fold(text.partition("#")[0])
        with errors_at_line(number):
            if bracket == "(":
                opened.append(number)
            elif bracket == ")":
                if not opened:
                    raise GameError("This “)” closes no variation. Remove it, or put a line “(” above.")
                opened.pop()
            elif body.endswith(("(", ")")) or (body.startswith(("(", ")")) and body[0] not in "".join(names)):
                raise GameError("Put each bracket of a variation on a line of its own. A note follows a #.")
            if len(opened) > MAX_DEPTH:
                raise GameError(
                    "At most {most} variations may stand one inside another. Is a “)” missing?",
                    most=MAX_DEPTH,
                )
    if opened:
        raise RecordError(opened[-1], GameError("This variation is never closed. End it with a line “)”."))


class _Reader:
    """This reads the lines in order. Their brackets must have been checked."""

    def __init__(self, lines: list[Line], start: Start) -> None:
        self.lines, self.start, self.names = deque(lines), start, spellings(start.players)
        self.comments: list[str] = []  # These have been read, and wait for the move that they introduce.

    def take_comments(self) -> str:
        """Return the waiting comments as one text, and forget them."""
        text, self.comments = "\n".join(self.comments).strip(), []
        return text

    def _peek(self) -> str | None:
        """Read any comment lines. Return the next line's bracket, "" for a move, or None at the end."""
        while self.lines and self.lines[0].text.startswith("#"):
            self.comments.append(self.lines.popleft().text[1:].strip())
        return _bracket(self.lines[0].text) if self.lines else None

    def _skip_bracket(self) -> int:
        """Pass over a bracket's line, keeping any comment on it, and return the line's number."""
        number, text = self.lines.popleft()
        if comment := text.partition("#")[2].strip():
            self.comments.append(comment)
        return number

    def read_line(self, game: Game, tried: set[Move] | None = None) -> list[Entry]:
        """Play moves in `game` up to a closing bracket or the end, and return their entries.

        `tried` holds the moves that other lines make in place of the first one. This line adds its own.
        """
        entries = []
        while (bracket := self._peek()) not in (")", None):
            if bracket:
                cause = GameError("A variation stands in place of the move above it, and there is none here.")
                raise RecordError(self.lines[0].number, cause)
            entries.append(self._read_entry(game, tried or set()))
            tried = None
        return entries

    def _read_entry(self, game: Game, tried: set[Move]) -> Entry:
        """Read the next move with its variations, and play it."""
        number, text = self.lines.popleft()
        body, _, note = map(str.strip, text.partition("#"))
        intro = self.take_comments()
        before = game.copy() if self._peek() == "(" else None
        with errors_at_line(number):
            body, mark = split_mark(body)
            player, move = _read_move(body, self.names, self.start)
            if game.turn and player != game.turn and tried:
                raise GameError(
                    "A variation stands in place of the move above it, so it begins with a move by {turn}.",
                    turn=game.turn,
                )
            _play(game, player, move)
            if move in tried:
                raise GameError(
                    "“{move}” is already played at this point. A variation begins with another move.",
                    move=move,
                )
        tried.add(move)
        variations = []
        while before is not None and self._peek() == "(":
            variations += self._read_variation(before.copy(), tried)
        return Entry(player, move, note, intro, mark, tuple(variations))

    def _read_variation(self, game: Game, tried: set[Move]) -> list[tuple[Entry, ...]]:
        """Read from an opening bracket to its partner. Return that line, and any in place of its first move.

        All of those stand in place of one move, so they are kept side by side.
        """
        number = self._skip_bracket()
        line = self.read_line(game, tried)
        if not line:
            raise RecordError(
                number, GameError("This variation has no move. Add one, or remove its brackets.")
            )
        self._skip_bracket()
        # Comments at a variation's end introduce no move, so they join its last note.
        line[-1] = line[-1]._replace(note=tidy(f"{line[-1].note} {self.take_comments()}"))
        first, *rest = line
        return [(first._replace(variations=()), *rest), *first.variations]


def _play(game: Game, player: str, move: Move) -> None:
    """Make a player's move, or raise `GameError` with the reason that it cannot be made."""
    if game.is_over:
        raise GameError("The hand is over, so no move can follow. Remove this line.")
    if player != game.turn:
        raise GameError("It is {turn}'s turn, not {name}'s.", turn=game.turn, name=player)
    try:
        game.play(move)
    except IllegalMoveError as error:
        raise MoveRefusedError(error, game) from None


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
                    return names[name], parse_move(_as_typed(words, text), start.rules.pack)
                except GameError as error:
                    errors.append(error)
    if errors:
        raise errors[0]
    raise GameError(
        "“{text}” does not begin with a player's name. The players are: {players}.",
        text=shorten(text),
        players=", ".join(start.players),
    )


def _as_typed(words: str, line: str) -> str:
    """Return the folded `words` as they were typed at the end of a line, so that an error quotes that spelling."""
    ending = " ".join(line.split()[-len(words.split()) :])
    return ending if fold(ending) == words else words
