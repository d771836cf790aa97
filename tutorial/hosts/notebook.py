"""The functions that a notebook's cells call. Each makes a table for its cell to show."""

from cangkul import Rules
from cangkul.counts import whole
from tutorial.actions.bots import USUAL_PLAYERS
from tutorial.activities.session import lesson_in
from tutorial.lessons.file import as_data
from tutorial.paper.worksheet import questions_in

from .given import Position, record_source
from .widget import TableWidget


def walkthrough(record: Position) -> TableWidget:
    """Step through a record with all hands open.

    Give a `Record`, a `Game`, a file's path, a record's text, or the name of one of the course's hands.
    """
    return _table("walkthrough", record=record_source(record))


def annotated_hand(record: Position, seat: str | None = None) -> TableWidget:
    """Play one seat of a record, the first by default. The record is given as for `walkthrough`."""
    return _table("annotated", record=record_source(record), seat=seat)


def annotated_hands() -> TableWidget:
    """The course's annotated hands, to choose from."""
    return _table("shelf")


def course_map() -> TableWidget:
    """Every lesson, with this browser's progress."""
    return _table("course_map")


def family() -> TableWidget:
    """The five games compared."""
    return _table("family")


def free_play(game: str | Rules = "cangkul", players: int | None = None, **options: object) -> TableWidget:
    """A hand or a match against bots or friends, with the coach. Its form begins with these choices."""
    rules = Rules.of(game, **options)
    seats = min(USUAL_PLAYERS, rules.max_players_dealt) if players is None else whole(players, "players")
    rules.check_deal(seats)
    # A description is also a storage key, so it names only what differs from the usual.
    choices = rules.options
    if rules.game != "cangkul":
        choices["game"] = rules.game
    if seats != USUAL_PLAYERS:
        choices["players"] = seats
    return _table("play", **choices)


def practice() -> TableWidget:
    """Five fresh drills, on the rules that this learner has missed or has not seen for longest."""
    return _table("practice")


def todays_deal() -> TableWidget:
    """One game, with the same cards for everyone who plays it today."""
    return _table("daily")


def editor(record: Position | None = None) -> TableWidget:
    """Set up a position, annotate it and hand it out. A record to start from is given as for `walkthrough`."""
    return _table("editor", record=None if record is None else record_source(record))


def open_hand() -> TableWidget:
    """Open a share link, a deal code or a record."""
    return _table("opener")


def lesson_builder() -> TableWidget:
    """Make a lesson with no code, and hand it out as a link, a worksheet, a small file or a SCORM package."""
    return _table("builder")


def open_lesson() -> TableWidget:
    """Open a lesson that was sent as a link or a file."""
    return _table("linked")


def homework() -> TableWidget:
    """Paste the chat in which pupils have handed a lesson in, and see who missed what."""
    return _table("homework")


def printouts(lesson: TableWidget | None = None) -> TableWidget:
    """Rule cards, worksheets and the other sheets to print. Given a lesson, it opens on that lesson's worksheet."""
    if lesson is None:
        return _table("printing")
    shown = lesson_in(lesson.description) if isinstance(lesson, TableWidget) else None
    if not shown:
        raise TypeError(
            'printouts takes a lesson, as in printouts(lesson(first, second, title="How we play"))'
        )
    if not questions_in(shown):
        raise ValueError("this lesson has nothing to ask on a worksheet. Add a drill or a question to it")
    return _table("printing", lesson=as_data(shown))


def _table(kind: str, **keywords: object) -> TableWidget:
    return TableWidget({"kind": kind, **keywords})
