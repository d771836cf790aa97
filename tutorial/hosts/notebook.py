"""This module has the functions that a notebook's cells call. Each returns a table for its cell to show."""

from cangkul import Rules
from cangkul.counts import whole
from cangkul.strategy import Bot
from cangkul.strategy.simulation import Entrants
from tutorial.actions.bots import USUAL_PLAYERS
from tutorial.activities.session import lesson_in
from tutorial.lessons.file import as_data
from tutorial.paper.worksheet import questions_in

from .given import Position, record_source
from .own_bots import seat_bots
from .widget import TableWidget


def walkthrough(record: Position) -> TableWidget:
    """Return a table that steps through a record, move by move, with all hands face up.

    `record` is a `Record`, a `Game`, a file's path, a record's text, or the name of one of the course's
    hands.
    """
    return _table("walkthrough", record=record_source(record))


def annotated_hand(record: Position, seat: str | None = None) -> TableWidget:
    """Return a table at which the learner plays one seat of a record.

    `record` is a `Record`, a `Game`, a file's path, a record's text, or the name of one of the course's
    hands. `seat` is the name of a player. By default it is the first who is asked a question, or else the first
    player.
    """
    return _table("annotated", record=record_source(record), seat=seat)


def annotated_hands() -> TableWidget:
    """Return a table that lists the course's annotated hands, for the learner to choose one."""
    return _table("shelf")


def course_map() -> TableWidget:
    """Return a map of every lesson in the course, with the progress that this browser has saved."""
    return _table("course_map")


def family() -> TableWidget:
    """Return a table that compares the five games of the Cangkul family."""
    return _table("family")


def rule_card() -> TableWidget:
    """Return Cangkul's rule card, to read on a phone or to print."""
    return _table("rule_card")


def free_play(
    game: str | Rules = "cangkul",
    players: int | None = None,
    *,
    bots: Bot | str | Entrants | None = None,
    **options: object,
) -> TableWidget:
    """Return a table for playing a hand or a match against bots or friends, with the coach.

    The table opens on a form, which the arguments fill in: `game` is a game's name or a `Rules`, `players`
    is the number of seats, and `options` are house rules, as in `Rules.of`.

    With `bots`, you play against those: your own functions, or the names of ours. A dict gives them other
    names. If `players` asks for more seats, the bots take them in turn.
    """
    rules = Rules.of(game, **options)
    if bots is not None:
        seated = seat_bots(bots, rules, players)
        return _table("against_bots", bots=seated, game=rules.game, **rules.options)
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
    """Return a table with five fresh drills, on the rules that the learner has missed or not seen for longest."""
    return _table("practice")


def solve_problems() -> TableWidget:
    """Return a table that sets the course's problems, at a level that rises with the learner."""
    return _table("problems")


def todays_deal() -> TableWidget:
    """Return a table with today's game, which has the same cards for everyone who plays it today."""
    return _table("daily")


def editor(record: Position | None = None) -> TableWidget:
    """Return an editor in which to set up a position, annotate it and hand it out.

    To start from a `record`, give a `Record`, a `Game`, a file's path, a record's text, or the name of one
    of the course's hands.
    """
    return _table("editor", record=None if record is None else record_source(record))


def open_hand() -> TableWidget:
    """Return a form that opens a hand from a share link, a deal code or a record."""
    return _table("opener")


def lesson_builder() -> TableWidget:
    """Return the builder, in which a teacher makes a lesson with no code.

    The lesson can be handed out as a link, a worksheet, a small file or a SCORM package.
    """
    return _table("builder")


def open_lesson() -> TableWidget:
    """Return a form that opens a lesson that was sent as a link or a file."""
    return _table("linked")


def homework() -> TableWidget:
    """Return the teacher's homework page.

    The teacher pastes the chat in which pupils have handed a lesson in, and sees who missed what.
    """
    return _table("homework")


def printouts(lesson: TableWidget | None = None) -> TableWidget:
    """Return a table that offers rule cards, worksheets and the other sheets to print.

    Given a `lesson`, as the function `lesson` returns it, the table opens on that lesson's worksheet. The
    lesson must have a drill or a question.
    """
    if lesson is None:
        return _table("printing")
    to_print = lesson_in(lesson.description) if isinstance(lesson, TableWidget) else None
    if not to_print:
        raise TypeError(
            'printouts takes a lesson, as in printouts(lesson(first, second, title="How we play"))'
        )
    if not questions_in(to_print):
        raise ValueError("this lesson has nothing to ask on a worksheet. Add a drill or a question to it")
    return _table("printing", lesson=as_data(to_print))


def _table(kind: str, **keywords: object) -> TableWidget:
    return TableWidget({"kind": kind, **keywords})
