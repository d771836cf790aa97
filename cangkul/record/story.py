"""Tells a record as a newspaper's card column does: a diagram, and then the moves and the notes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Protocol

from ..art.column import Passage, Picture
from ..art.faces import GREEN, RED
from ..cards import SUIT_SIGNS, Card
from ..events import Trick
from ..game import Game
from ..moves import Move, Take
from ..notation import tidy
from ..picture import Layout, layout_picture
from ..start import Start
from .entry import MISTAKE, RIGHT, Entry

LONG_RECORD_MOVES = 12  # With no question, a record of this length gets more diagrams than its first.
MOST_PLAIN_DIAGRAMS = 4
# A story is cut short after this many characters, so that no record makes a notebook too large to open.
MOST_CHARACTERS = 30_000
DIAGRAM_CHARACTERS = 500  # A diagram counts as this many.
GREY = "#5d6472"
_COLOUR_OF_MARK = {RIGHT: GREEN, MISTAKE: RED, "": GREY}
_ISOLATE, _LEFT_TO_RIGHT, _END_ISOLATE = "\u2068", "\u2066", "\u2069"


class Tellable(Protocol):
    """This protocol lists what a story needs of a `Record`, which documents each member."""

    @property
    def start(self) -> Start: ...
    @property
    def entries(self) -> tuple[Entry, ...]: ...
    @property
    def questions(self) -> list[int]: ...
    @property
    def title(self) -> str: ...
    @property
    def closing(self) -> str: ...
    @property
    def begin(self) -> int: ...
    def game(self, ply: int | None = None) -> Game: ...


class Teller:
    """A teller supplies a story's own words. This one uses English, and a subclass may translate."""

    right_to_left = False

    def quote(self, text: str) -> str:
        """Return an author's title or note as it is to be shown."""
        return text

    def move(self, move: Move) -> str:
        if isinstance(move, Take):
            return f"take {self.move(move.card)}"
        has_sign = isinstance(move, Card) and move.suit in SUIT_SIGNS
        return move.rank + SUIT_SIGNS[move.suit] if isinstance(move, Card) and has_sign else str(move)

    def number(self, count: int) -> str:
        return str(count)

    def heading(self, entry: Entry, variation: tuple[Entry, ...]) -> str:
        """Return the words that introduce a variation, which stands in place of `entry`."""
        right = "Also right:" if entry.mark == RIGHT else "Better:"
        return {MISTAKE: "A mistake:", RIGHT: right, "": "Another way:"}[variation[0].mark]

    def result(self, game: Game) -> str:
        """Return what came of the last move, if it ended a trick or the game."""
        sentences = {
            "picked-up": "{0.player} picks up {0.size}.",
            "went-out": "{0.player} is out.",
            "had-fewest": "{0.player} has the fewest cards.",
        }
        latest = Trick.last(game.events()).latest
        return " ".join(sentences[event.kind].format(event) for event in latest if event.kind in sentences)

    def cut_short(self) -> str:
        return "The record goes on, but is too long to show here."


def story(record: Tellable, teller: Teller, seat: str | None = None) -> Iterator[Passage | Picture]:
    """Yield the parts of a record's column.

    A question's diagram shows what the asked seat knows. Any other shows what `seat` knows. By default that
    is the seat which is asked first, and in a record with no question all hands are then face up.
    """
    room = MOST_CHARACTERS
    for part in _whole_story(record, teller, seat):
        room -= DIAGRAM_CHARACTERS if isinstance(part, Picture) else len(part.text)
        if room < 0:
            yield Passage(teller.cut_short(), colour=GREY)
            return
        if isinstance(part, Picture) or part.text:
            yield part


def _whole_story(record: Tellable, teller: Teller, seat: str | None) -> Iterator[Passage | Picture]:
    asked = {ply: record.entries[ply].player for ply in record.questions}
    seat = seat or next(iter(asked.values()), None)
    seat_by_ply = dict.fromkeys([0] if asked else _plain_diagram_plies(record), seat) | asked
    yield Passage(teller.quote(tidy(record.title)), bold=True, size=19)
    if not record.entries:
        yield diagram(record.game(0), seat)
    yield from _line(record.game(0), record.entries, teller, seat_by_ply)
    yield Passage(teller.quote(tidy(record.closing)))


def _plain_diagram_plies(record: Tellable) -> list[int]:
    """Return the plies at which a record with no question is drawn: the starts of a few tricks, evenly spread."""
    if len(record.entries) < LONG_RECORD_MOVES:
        return [0, record.begin]
    starts = [event.ply for event in record.game().events() if event.kind == "gets-lead"]
    starts = [0, *(ply for ply in starts if ply < len(record.entries) - 1)]
    spread = [starts[len(starts) * index // MOST_PLAIN_DIAGRAMS] for index in range(MOST_PLAIN_DIAGRAMS)]
    return [*spread, record.begin]


def diagram(game: Game, seat: str | None) -> Picture:
    """Return a picture of what a seat knows, or with None of all the hands."""
    events = game.events()
    open_hands = Layout(game.rules, game.hands, len(game.stock), game.turn, events)
    layout = game.view(seat).layout() if seat else open_hands
    # A finished trick is left off the table, or the next lead would seem to follow it.
    is_between_tricks = bool(events) and events[-1].kind == "gets-lead"
    return Picture(layout_picture(layout._replace(events=()) if is_between_tricks else layout))


def _line(
    game: Game,
    entries: tuple[Entry, ...],
    teller: Teller,
    seat_by_ply: Mapping[int, str | None],
    bars: tuple[str, ...] = (),
) -> Iterator[Passage | Picture]:
    """Play these entries in `game`, and yield the parts that tell them.

    A trick's moves run on in one paragraph, until a diagram, a note or a variation comes between them.
    """
    run: list[Entry] = []
    tricks = Trick.every(game.events())
    begins_trick = not tricks or not tricks[-1].leader or tricks[-1].next_leader is not None
    trick_number = len(Trick.begun(game.events())) + begins_trick
    for index, entry in enumerate(entries):
        if not run:
            if game.ply in seat_by_ply:
                yield diagram(game, seat_by_ply[game.ply])
            yield Passage(teller.quote(tidy(entry.intro)), bars)
        before = game.copy() if entry.variations else game
        game.play(entry.move)
        run.append(entry)
        ends_trick = game.events()[-1].kind == "gets-lead"
        is_last = index + 1 == len(entries)
        has_more_to_say = entry.note or entry.variations or is_last or entries[index + 1].intro
        if not (ends_trick or has_more_to_say or game.ply in seat_by_ply):
            continue
        number = f"{teller.number(trick_number)}. " if begins_trick else ""
        yield Passage(number + _moves(run, teller), bars, bold=True, right_to_left=teller.right_to_left)
        if ends_trick or game.is_over:
            yield Passage(teller.result(game), bars, colour=GREY, right_to_left=teller.right_to_left)
        yield Passage(teller.quote(tidy(entry.note)), bars)
        for variation in entry.variations:
            colour = _COLOUR_OF_MARK[variation[0].mark]
            yield Passage(teller.heading(entry, variation), (*bars, colour), bold=True, colour=colour)
            yield from _line(before.copy(), variation, teller, {}, (*bars, colour))
        run, begins_trick, trick_number = [], ends_trick, trick_number + ends_trick


def _moves(entries: list[Entry], teller: Teller) -> str:
    """Return some moves as one text. A move that is repeated, as in a dig, is written once with its count."""
    texts = []
    for (player, move, mark), repeats in groupby(
        entries, lambda entry: (entry.player, entry.move, entry.mark)
    ):
        name, said, count = player, teller.move(move) + mark, len([*repeats])
        # Each part is isolated where two directions of writing may meet, or they would change places.
        if teller.right_to_left or not player.isascii():
            name = _ISOLATE + name + _END_ISOLATE
        if teller.right_to_left and isinstance(move, Card) and move.suit in SUIT_SIGNS:
            said = _LEFT_TO_RIGHT + said + _END_ISOLATE
        times = f" ×{teller.number(count)}" if count > 1 else ""
        texts.append(f"{name}: {said}{times}".replace(" ", "\u00a0"))
    return "\u00a0· ".join(texts)
