"""The server takes every message from a live class's pages, and gives each page its own view.

A page may do only what its present view offers, and only in answer to that view. So it cannot forge a mark or
a move, and an action that is sent twice counts once. What it did is stored before it is answered.
"""

import json
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from secrets import token_urlsafe
from typing import TypeVar

from cangkul import GameError
from tutorial.actions.forms import InputError
from tutorial.screen.protocol import Answer, PageView, RoomFailure, State
from tutorial.screen.render import allows, page_view
from tutorial.words.language import use_language
from tutorial.words.refusals import describe

from .actions import pupil_acts
from .desk.actions import VERBS_THAT_CLOSE_PANELS, DeskActions
from .desk.panels import opens_a_panel
from .desk.screen import desk_screen
from .jobs import BOARD_OWNER, Job, deliver, job_of
from .joining import DOOR_VERBS, act_at_the_door
from .network import Network
from .pages.board import board_screen
from .pages.pupil import pupil_view
from .people import Pupil
from .repair import repair
from .room import Room
from .storage.file import StoreError
from .storage.store import ClassStore
from .tables import Table
from .visitor import Visitor

LONGEST_MESSAGE_CHARS = 2000  # The limit on a message's length, in characters.
MOST_HELD_ACTIONS = 4  # How many long actions can wait for their messages. See `ClassServer.hold`.

T = TypeVar("T")

logger = logging.getLogger("cangkul")


class ClassServer:
    """A class server connects the open pages to the live class. Its host owns the sockets and runs the jobs."""

    def __init__(self, store: ClassStore, network: Network | None = None) -> None:
        self.store, self.network = store, network or Network(store)
        self.teachers: set[Visitor] = set()  # The open desks and boards.
        self.devices: dict[str, list[Visitor]] = {}  # Pupils' open pages, by device.
        self.alarm = ""  # Why the last change could not be stored.
        # The host sets this, to be told each owner's next job, or None if it has none.
        self.post: Callable[[int, Job | None], None] = lambda _owner, _job: None
        self.on_new_key: Callable[[], None] = lambda: None
        self._held_actions: dict[str, str] = {}
        self._was_meeting = store.is_meeting

    @property
    def room(self) -> Room:
        return self.store.room

    # Pages

    def enter(self, visitor: Visitor) -> None:
        """Register a page that has opened, and seat its pupil if she needs a seat."""
        if visitor.role != "pupil":
            self.teachers.add(visitor)
            return
        self.devices.setdefault(visitor.device, []).append(visitor)
        self.store.presence.pages[visitor.device] += 1
        pupil = self.room.pupil_on(visitor.device)
        if pupil and pupil.present and self.store.is_meeting:
            with suppress(StoreError), self._undoing_on_error():
                self.room.seat(pupil)
                self._save_with_her_table(pupil)

    def leave(self, visitor: Visitor) -> None:
        """Forget a page that has closed."""
        if visitor.role != "pupil":
            self.teachers.discard(visitor)
            return
        device, presence = visitor.device, self.store.presence
        self.devices[device].remove(visitor)
        presence.pages[device] -= 1
        if not self.devices[device]:
            del self.devices[device], presence.pages[device]
        if pupil := self.room.pupil_on(device):
            presence.left[device] = self.store.clock()
            self.refresh([])
            if table := self.room.table_of(pupil):
                self._post_for(table.number)  # The others may have been waiting for her alone.

    def admits(self, visitor: Visitor) -> bool:
        """Return whether a page is still allowed in.

        A teacher's page is shut out once the key with which it was opened has been changed.
        """
        return visitor.role == "pupil" or visitor.key == self.store.settings[visitor.role]

    def refresh_if_day_changed(self) -> None:
        """Refresh every page if the class has begun or stopped meeting since the last look.

        A new day may have begun, or the laptop may have woken on one.
        """
        if self._was_meeting != self.store.is_meeting:
            self._was_meeting = not self._was_meeting
            self.refresh()

    def state(self, visitor: Visitor) -> State:
        """Return a page's view, drawing it if it is out of date.

        The state's log holds only the name of the moment that the view shows, which an action must send back.
        """
        self.refresh_if_day_changed()
        if visitor.state is None:
            with use_language(visitor.language):
                moment, view = self._with_repair(partial(self._draw, visitor))
            visitor.state = State(
                log=[f"{self.store.live.number} {self.room.plan.started} {moment}"], view=view
            )
        return visitor.state

    def _draw(self, visitor: Visitor) -> tuple[str, PageView]:
        """Return the name of the moment that a page shows, and its view."""
        if visitor.role == "pupil":
            return pupil_view(self.store, visitor)
        if visitor.role == "board":
            screen = board_screen(self.store, self.network.address_for(visitor.came_by))
        else:
            screen = desk_screen(self.store, self.network, visitor, self.alarm)
        return str(self.room.plan.commands), page_view(screen)

    def _with_repair(self, read_room: Callable[[], T]) -> T:
        """Return what `read_room` returns. If it fails, repair the room and try once more."""
        try:
            return read_room()
        except Exception:
            logger.exception("A place in the class could not be drawn, and goes back to its start")
        repair(self.room)
        with suppress(StoreError):  # On a full disk the pages can still be drawn.
            self.store.live.save_all()
        self.refresh()
        return read_room()

    def refresh(self, pupils: Iterable[Pupil] | None = None) -> None:
        """Mark as out of date the teacher's pages and those of these pupils, or of all pupils if None."""
        devices = self.devices if pupils is None else [pupil.device for pupil in pupils]
        for device in devices:
            for visitor in self.devices.get(device, ()):
                visitor.refresh()
        for visitor in self.teachers:
            visitor.refresh()

    # Messages

    def hold(self, action: str) -> str:
        """Keep a desk's action that is too long for a message, and return a token for it.

        The action comes by a route of its own, and the desk's message then carries the token instead.
        """
        token = token_urlsafe(16)
        self._held_actions = dict([*self._held_actions.items(), (token, action)][-MOST_HELD_ACTIONS:])
        return token

    def hear(self, visitor: Visitor, text: str | bytes) -> Answer | RoomFailure:
        """Carry out a page's message, and return its new view or the reason for failure.

        The text should be an `Ask` in JSON, but may be anything. This never raises.
        """
        try:
            message = json.loads(text)
            message_id, log, action = message["id"], message["log"], message["action"]
            if visitor.role == "desk" and "held" in message:
                action = self._held_actions.pop(message["held"], None)
        except (ValueError, TypeError, KeyError, RecursionError):
            message_id = log = action = None
        message_id = message_id if type(message_id) is int else None
        if not visitor.spend_allowance(self.store.clock()):
            return RoomFailure(id=message_id, error="tooFast")
        if len(text) > LONGEST_MESSAGE_CHARS:
            return RoomFailure(id=message_id, error="tooLong")
        if message_id is None or not isinstance(action, str | None) or not self.admits(visitor):
            return RoomFailure(id=message_id, error="refused")
        try:
            shown = self.state(visitor)
            # An action with another log answers a view that has gone, so it is ignored.
            if action is not None and log == shown["log"]:
                if not allows(shown["view"], action):
                    return RoomFailure(id=message_id, error="refused")
                self._act(visitor, action)
            return Answer(id=message_id, **self.state(visitor))
        except StoreError:
            return RoomFailure(id=message_id, error="unstored")
        except Exception:
            logger.exception("The room failed on the action %.80r of a %s", action, visitor.role)
            return RoomFailure(id=message_id, error="failed")

    def _act(self, visitor: Visitor, action: str) -> None:
        visitor.state, visitor.remark, visitor.news = None, "", ""
        if opens_a_panel(action):
            visitor.open_panel(action)
            return
        with self._undoing_on_error(), use_language(visitor.language):
            try:
                if visitor.role == "pupil":
                    self._pupil_acts(visitor, action)
                else:
                    self._teacher_acts(visitor, action)
            except (GameError, InputError) as error:
                visitor.remark = describe(error) if isinstance(error, GameError) else str(error)
                if visitor.role != "pupil":
                    # The action may be half done, as when the class has room for only part of a list.
                    self.store.undo_unsaved()

    def _pupil_acts(self, visitor: Visitor, action: str) -> None:
        pupil = self.room.pupil_on(visitor.device)
        if pupil and pupil.present and action.partition(" ")[0] not in DOOR_VERBS:
            pupil_acts(self.room, pupil, action)
            visitor.panel = ""
            self._save_with_her_table(pupil)
            return
        opened, typed = visitor.opened, visitor.typed
        try:
            act_at_the_door(self.room, visitor, action)
            if self.store.live.save_all():
                self.alarm = ""
        except StoreError:
            visitor.opened, visitor.typed = opened, typed
            raise
        touched = filter(None, [pupil, self.room.pupil_on(visitor.device)])
        for touched_pupil in touched:
            self._save_with_her_table(touched_pupil)
            self.refresh(self.room.affected_by(touched_pupil))
        for tab in self.devices[visitor.device]:
            tab.refresh()

    def _teacher_acts(self, visitor: Visitor, action: str) -> None:
        DeskActions(self.store, self.network, visitor).act(action)
        if action == "rekey":
            self.on_new_key()
        if action.partition(" ")[0] in VERBS_THAT_CLOSE_PANELS:
            for teacher in self.teachers:
                teacher.close_panel()  # It may name a pupil or a table of the class that has just gone.
            for tab in (tab for tabs in self.devices.values() for tab in tabs):
                tab.close_panel()
        self._save_all()

    def finish(self, job: Job, result: str) -> None:
        """Apply and store a job's result, unless the room has moved on.

        Raise `StoreError` if it could not be stored, in which case the job should be tried again.
        """
        wanted = self._job_of(job.owner)
        if not wanted or wanted.moment != job.moment:
            return
        with self._undoing_on_error():
            deliver(self.room, job, result)
            if job.owner == BOARD_OWNER:
                self._save_all()
            else:
                table = self.room.tables[job.owner]
                self._save([self.room.pupils[pupil_id] for pupil_id in table.pupils], [table])

    # Storing

    @contextmanager
    def _undoing_on_error(self) -> Iterator[None]:
        """Undo every unsaved change if the block raises, and set the alarm if the file was at fault."""
        try:
            yield
        except Exception as error:
            if isinstance(error, StoreError):
                if not self.alarm:
                    logger.error("%s", error)
                self.alarm = str(error)
            self.store.undo_unsaved()
            self.refresh()
            raise

    def _save_with_her_table(self, pupil: Pupil) -> None:
        table = self.room.table_of(pupil) if self.room.plan.mode == "tables" else None
        self._save(self.room.affected_by(pupil), [table] if table else [])
        self.refresh([pupil])  # A refused move stores nothing, but her own page must show the refusal.

    def _save(self, pupils: list[Pupil], tables: list[Table]) -> None:
        """Store these pupils and tables, refresh their pages if anything changed, and post the tables' jobs."""
        if self.store.live.save(pupils, tables):
            self.alarm = ""
            self.refresh(pupils)
        for table in tables:
            self._post_for(table.number)

    def _save_all(self) -> None:
        """Store the whole room, refresh every page, and post every job."""
        if self.store.live.save_all():
            self.alarm = ""
        self.refresh()
        self.post_jobs()

    def post_jobs(self) -> None:
        """Tell the host which job the board and each table is waiting for."""
        for owner in (BOARD_OWNER, *self.room.tables):
            self._post_for(owner)

    def _post_for(self, owner: int) -> None:
        self.post(owner, self._with_repair(partial(self._job_of, owner)))

    def _job_of(self, owner: int) -> Job | None:
        """Return an owner's job, with a moment that also names the class and its meeting."""
        job = job_of(self.room, owner) if self.store.is_meeting else None
        return job and job._replace(moment=f"{self.store.live.number} {self.room.plan.started} {job.moment}")
