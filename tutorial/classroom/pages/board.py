"""This module draws the board, which the whole class may see. The desk shows the same lesson and poll."""

from tutorial.actions.audience import BOARD
from tutorial.classroom.lessons.place import frame_at, screen_of
from tutorial.classroom.lessons.poll import MOST_VOTES, public_screen, question_of
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.results.names import by_name
from tutorial.screen.protocol import DoorBlock, QrBlock
from tutorial.screen.qr import qr_code
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, cached_by_language, ngettext

from .playing import watched_screen
from .standings import podium_screen, standings_block

MOST_NAMES = 60  # More names than this could not be read from the back of a room.


def _address_to_type(address: str) -> str:
    return f"{address}join".removeprefix("http://") if address else ""


@cached_by_language(8)
def cached_qr_code(address: str) -> QrBlock:
    return qr_code(address)


def door_block(room: Room, address: str, with_names: bool) -> DoorBlock:
    """Return the block that tells pupils how to join, and how many are in.

    It has no code to scan if `address` is empty, which means that phones cannot reach the server.
    """
    attending = room.attending
    words = _("Scan the code, or type:") if room.plan.door_open else _("The door is closed.")
    return DoorBlock(
        kind="door",
        words=words if address else _("Phones cannot reach this computer yet."),
        address=_address_to_type(address),
        code=cached_qr_code(f"{address}join") if address else None,
        count=ngettext("{count} pupil is in", "{count} pupils are in", len(attending)),
        names=[pupil.name for pupil in by_name(attending[-MOST_NAMES:])] if with_names else [],
    )


def lesson_screen(room: Room) -> Screen:
    """Return the lesson on the board, with the teacher's controls to ask the class and to go on."""
    item = room.assignments[room.plan.item]
    frame = frame_at(item, room.plan.place, room.plan.outcomes)
    screen = screen_of(item, frame, BOARD)
    screen.auto = None  # The room runs autoplay itself, so that two pages do not both move on.
    if frame.question(BOARD):
        screen.controls.insert(0, Control("ask", _("Ask the class"), primary=screen.reveal == "reveal"))
    keys = list(room.assignments)
    if frame.is_at_end and item.key != keys[-1]:
        following = room.assignments[keys[keys.index(item.key) + 1]]
        next_lesson = Control(
            f"lesson {following.key}", _("Next lesson: {title}", title=following.title), primary=True
        )
        screen.controls.append(next_lesson)
        screen.forward = screen.reveal or next_lesson.action
    return screen


def poll_screen(room: Room) -> Screen:
    """Return the latest poll, with the teacher's controls.

    The last control is always the next thing to do, and a presenter's clicker presses it.
    """
    poll = room.poll
    screen = public_screen(poll, question_of(poll, room.assignments[poll.item]))
    screen.title = _("Question {number}", number=poll.number)
    reveal = Control("reveal", _("Reveal"))
    if poll.phase == "open":
        present = [
            pupil for pupil in room.members if room.presence.is_here(pupil) or poll.latest in pupil.work.votes
        ]
        screen.say("main", _("Answered: {count} of {total}", count=len(room.votes()), total=len(present)))
        screen.controls = [reveal, Control("count", _("Show the tally"), primary=True)]
    elif poll.phase == "counted":
        again = [Control("revote", _("Ask again"))] if len(poll.tallies) < MOST_VOTES else []
        screen.controls = [*again, reveal._replace(primary=True)]
    else:
        screen.controls = [Control("next", _("Next"), primary=True)]
    if poll.phase != "open" and len(poll.tallies) > 1:
        screen.say("past", _("White is the first vote, and gold the second."))
    screen.forward = screen.controls[-1].action
    return screen


def progress_words(room: Room) -> str:
    """Return a sentence that says how many pupils have finished the lessons set for Own pace."""
    if not room.picked:
        return _("No lesson is chosen.")
    done = [pupil for pupil in room.attending if not room.unfinished(pupil)]
    return _("Finished: {count} of {total}", count=len(done), total=len(room.attending))


def board_screen(store: ClassStore, address: str) -> Screen:
    """Return what the board shows. `address` is where phones can reach the server, or empty."""
    if store.is_meeting:
        screen = _meeting_screen(store.room, address)
        screen.title = " · ".join([store.name_of(store.live.number), screen.title])
    else:
        door = door_block(store.room, address, with_names=False)
        door["count"] = _("The class has not begun.")
        screen = Screen(_("Join the class"), beside=[door])
    screen.presenting, screen.corner = True, Control("fill", _("Full screen"), effect="full-screen")
    return screen


def _meeting_screen(room: Room, address: str) -> Screen:
    plan = room.plan
    if plan.code_shown or plan.mode in ("waiting", "own"):
        screen = Screen(_("Join the class"), beside=[door_block(room, address, not plan.names_hidden)])
        if plan.mode == "own" and not plan.code_shown:
            screen.title = _("Own pace")
            screen.say("main", progress_words(room))
    elif plan.mode == "tables" and plan.watched not in room.tables:
        screen = Screen(
            _("Standings"), beside=[standings_block(room, door_block(room, address, with_names=False))]
        )
    else:
        screen = _screen_without_door(room)
        screen.counter = " · ".join(filter(None, [screen.counter, _address_to_type(address)]))
    if plan.paused:
        screen.say("note", _("Pause"), first=True)
    return screen


def _screen_without_door(room: Room) -> Screen:
    if room.plan.mode == "tables":
        return watched_screen(room, room.tables[room.plan.watched], on_the_board=True)
    return {"follow": lesson_screen, "ask": poll_screen, "podium": podium_screen}[room.plan.mode](room)
