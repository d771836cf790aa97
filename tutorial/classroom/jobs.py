"""What a room does by itself: a bot's move, a new deal, the coach's opinion, autoplay. Its host runs them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutorial.actions import audience
from tutorial.lessons.steps import position_of

from .actions import on_the_board
from .lessons.place import frame_at
from .lessons.poll import consult_coach, question_of
from .room import Room
from .tables import bots_move

BOARD = 0  # A job belongs to the board, or to the table of its number.
RELOADING = 10  # Seconds for which a table waits for a pupil whose page has closed.
DEAL = "deal"


class Job(NamedTuple):
    """After `delay` seconds, the room wants what `work` gives. That may be slow, and can run in another process."""

    owner: int
    moment: str  # Once this has passed, the result is of no use.
    delay: float
    work: Callable[[], str]


def job_of(room: Room, owner: int) -> Job | None:
    plan = room.plan
    if plan.paused:
        return None
    if owner != BOARD:
        table = room.tables.get(owner) if plan.mode == "tables" else None
        if table and room.all_have_asked(table):
            return Job(owner, f"{plan.seatings} {table.moment}", RELOADING, partial(str, DEAL))
        if not table or (pause := table.bots_pause(room.pupils)) is None:
            return None
        return Job(
            owner, f"{plan.seatings} {table.moment}", pause, partial(bots_move, table.copy(), plan.level)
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
    if job.owner != BOARD and result == DEAL:
        room.deal(room.tables[job.owner])
    elif job.owner != BOARD:
        table = room.tables[job.owner]
        table.act(table.seat_in_turn(room.pupils) or 0, result, room.pupils)
    elif room.plan.mode == "ask":
        room.polls[-1] = room.poll._replace(advice=result)
    else:
        on_the_board(room, result)
