"""A job is something that a room does by itself: a bot's move, a new deal, the coach's opinion or autoplay.

The room's host runs the jobs.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutorial.actions import audience
from tutorial.lessons.steps import position_of

from .actions import on_the_board
from .lessons.place import frame_at
from .lessons.poll import consult_coach, question_of
from .room import Room
from .tables import choose_bot_move

BOARD_OWNER = 0  # The owner of the board's jobs. Any other owner is a table's number.
RELOAD_WAIT_SECONDS = 10  # How long a table waits for a pupil whose page has closed.
DEAL = "deal"  # The result of a job that asks for a new deal.


class Job(NamedTuple):
    """A job asks the host to hand the result of `work` to the room after `delay` seconds.

    `work` may be slow, and can run in another process.
    """

    owner: int  # `BOARD_OWNER`, or a table's number.
    moment: str  # The name of the state that the job is for. In any other, its result is of no use.
    delay: float
    work: Callable[[], str]


def job_of(room: Room, owner: int) -> Job | None:
    """Return what a table, or the board that the whole class watches, does next by itself, or None.

    A table deals again or moves a bot. The board asks the coach about a poll that has no right answer, or
    makes the next automatic move of its lesson.
    """
    plan = room.plan
    if plan.paused:
        return None
    if owner != BOARD_OWNER:
        table = room.tables.get(owner) if plan.mode == "tables" else None
        if table and room.all_want_another_game(table):
            return Job(owner, f"{plan.seatings} {table.moment}", RELOAD_WAIT_SECONDS, partial(str, DEAL))
        if not table or (pause := table.bot_pause_seconds(room.pupils)) is None:
            return None
        return Job(
            owner,
            f"{plan.seatings} {table.moment}",
            pause,
            partial(choose_bot_move, table.copy(), plan.level),
        )
    if plan.mode == "ask" and not room.poll.advice and not room.poll.right:
        game = question_of(room.poll, room.assignments[plan.item]).judged
        return (
            Job(owner, str(room.poll.number), 0, partial(consult_coach, position_of(game))) if game else None
        )
    if plan.mode == "follow":
        item = room.assignments[plan.item]
        if auto := frame_at(item, plan.place).screen(audience.BOARD).auto:
            return Job(owner, f"{item.key} {plan.place}", auto.delay / 1000, partial(str, auto.action))
    return None


def deliver(room: Room, job: Job, result: str) -> None:
    """Apply a job's result to the room: a new deal, a bot's move, the coach's advice or an action on the board.

    The caller must first check that the job's `moment` is still the present one, and must save afterwards.
    """
    if job.owner != BOARD_OWNER and result == DEAL:
        room.deal(room.tables[job.owner])
    elif job.owner != BOARD_OWNER:
        table = room.tables[job.owner]
        table.act(table.seat_in_turn(room.pupils) or 0, result, room.pupils)
    elif room.plan.mode == "ask":
        room.polls[-1] = room.poll._replace(advice=result)
    else:
        on_the_board(room, result)
