"""The functions that a notebook's cells call. Each makes a table for its cell to show."""

import os

from cangkul import Game, Record, Rules
from cangkul.counts import whole
from tutorial.activities.play.free_play import USUAL_PLAYERS
from tutorial.course.script import shipped_names

from .widget import Table


def walkthrough(record: Record | Game | str | os.PathLike[str]) -> Table:
    """Step through a record with all hands open.

    Give a `Record`, a `Game`, a file's path, a record's text, or the name of one of the course's hands.
    """
    return _table("walkthrough", record=_source(record))


def annotated_hand(record: Record | Game | str | os.PathLike[str], seat: str | None = None) -> Table:
    """Play one seat of a record, the first by default. The record is given as for `walkthrough`."""
    return _table("annotated", record=_source(record), seat=seat)


def lesson(name: str) -> Table:
    """The steps and drills of one lesson, such as "digging"."""
    return _table("lesson", name=name)


def annotated_hands() -> Table:
    """The course's annotated hands, to choose from."""
    return _table("shelf")


def course_map() -> Table:
    """Every lesson, with this browser's progress."""
    return _table("course_map")


def family() -> Table:
    """The five games compared."""
    return _table("family")


def free_play(game: str | Rules = "cangkul", players: int | None = None, **options: object) -> Table:
    """A hand or a match against bots or friends, with the coach. Its form begins with these choices."""
    rules = Rules.of(game, **options)
    seats = min(USUAL_PLAYERS, rules.deals_to) if players is None else whole(players, "players")
    rules.check_deal(seats)
    # A description is also a storage key, so it names only what differs from the usual.
    choices = rules.options
    if rules.game != "cangkul":
        choices["game"] = rules.game
    if seats != USUAL_PLAYERS:
        choices["players"] = seats
    return _table("play", **choices)


def editor(record: Record | Game | str | os.PathLike[str] | None = None) -> Table:
    """Set up a position, annotate it and hand it out. A record to start from is given as for `walkthrough`."""
    return _table("editor", record=None if record is None else _source(record))


def open_hand() -> Table:
    """Open a share link, a deal code or a record."""
    return _table("opener")


def printouts() -> Table:
    """Rule cards, worksheets and the other sheets to print."""
    return _table("printing")


def _source(record: Record | Game | str | os.PathLike[str]) -> str:
    if isinstance(record, Game):
        record = Record.from_game(record)
    if isinstance(record, Record) or record in shipped_names():
        return str(record)
    if isinstance(record, str) and "\n" in record:
        return str(Record.parse(record))
    if not os.path.exists(record):
        names = ", ".join(shipped_names())
        raise FileNotFoundError(f"there is no file {os.fspath(record)!r}; the course's own hands are {names}")
    return str(Record.read(record))


def _table(kind: str, **keywords: object) -> Table:
    from .widget import Table

    return Table({"kind": kind, **keywords})
