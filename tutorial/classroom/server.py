"""The one door to a live class: a page's message comes in, and each page gets its own view.

A page may do only what its present view offers, and only in answer to that view. So it cannot forge
a mark or a move, and an action that is sent twice counts once. What it did is stored before it is answered.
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
from .desk.actions import CHANGES_OF_CLASS, DeskActions
from .desk.panels import opens_a_panel
from .desk.screen import desk_screen
from .jobs import BOARD, Job, deliver, job_of
from .joining import DOOR_VERBS, at_the_door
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

LONGEST_MESSAGE = 2000  # Characters.
MOST_HELD = 4  # Long actions that wait for their messages.

T = TypeVar("T")

logger = logging.getLogger("cangkul")


class ClassServer:
    def __init__(self, store: ClassStore, network: Network | None = None) -> None:
        self.store, self.network = store, network or Network(store)
        self.teachers: set[Visitor] = set()
        self.devices: dict[str, list[Visitor]] = {}  # Pupils' pages.
        self.alarm = ""  # Why the last change could not be stored.
        self.post: Callable[[int, Job | None], None] = lambda _owner, _job: None  # The host runs jobs.
        self.on_new_key: Callable[[], None] = lambda: None
        self._held: dict[str, str] = {}
        self._was_meeting = store.is_meeting

    @property
    def room(self) -> Room:
        return self.store.room

    # Pages

    def enter(self, visitor: Visitor) -> None:
        if visitor.role != "pupil":
            self.teachers.add(visitor)
            return
        self.devices.setdefault(visitor.device, []).append(visitor)
        self.store.presence.pages[visitor.device] += 1
        pupil = self.room.pupil_on(visitor.device)
        if pupil and pupil.present and self.store.is_meeting:
            with suppress(StoreError), self._changing():
                self.room.seat(pupil)
                self._save_with_her_table(pupil)

    def leave(self, visitor: Visitor) -> None:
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
        """A teacher's page is shut out once the key with which it was opened has been changed."""
        return visitor.role == "pupil" or visitor.key == self.store.settings[visitor.role]

    def look_at_the_clock(self) -> None:
        """A new day may have begun, or the laptop woken on one."""
        if self._was_meeting != self.store.is_meeting:
            self._was_meeting = not self._was_meeting
            self.refresh()

    def state(self, visitor: Visitor) -> State:
        self.look_at_the_clock()
        if visitor.state is None:
            with use_language(visitor.language):
                moment, view = self._with_repair(partial(self._draw, visitor))
            visitor.state = State(
                log=[f"{self.store.live.number} {self.room.plan.started} {moment}"], view=view
            )
        return visitor.state

    def _draw(self, visitor: Visitor) -> tuple[str, PageView]:
        if visitor.role == "pupil":
            return pupil_view(self.store, visitor)
        if visitor.role == "board":
            screen = board_screen(self.store, self.network.address_for(visitor.came_by))
        else:
            screen = desk_screen(self.store, self.network, visitor, self.alarm)
        return str(self.room.plan.commands), page_view(screen)

    def _with_repair(self, read_room: Callable[[], T]) -> T:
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
        """The teacher's pages, and those of these pupils, or else of all."""
        devices = self.devices if pupils is None else [pupil.device for pupil in pupils]
        for device in devices:
            for visitor in self.devices.get(device, ()):
                visitor.refresh()
        for visitor in self.teachers:
            visitor.refresh()

    # Messages

    def hold(self, action: str) -> str:
        """Take a long action that has come from the desk by a route of its own. Its message has the token instead."""
        token = token_urlsafe(16)
        self._held = dict([*self._held.items(), (token, action)][-MOST_HELD:])
        return token

    def hear(self, visitor: Visitor, text: str | bytes) -> Answer | RoomFailure:
        """Answer what should be an `Ask`, but may be anything. Never raises."""
        try:
            message = json.loads(text)
            number, log, action = message["id"], message["log"], message["action"]
            if visitor.role == "desk" and "held" in message:
                action = self._held.pop(message["held"], None)
        except (ValueError, TypeError, KeyError, RecursionError):
            number = log = action = None
        number = number if type(number) is int else None
        if not visitor.may_speak(self.store.clock()):
            return RoomFailure(id=number, error="tooFast")
        if len(text) > LONGEST_MESSAGE:
            return RoomFailure(id=number, error="tooLong")
        if number is None or not isinstance(action, str | None) or not self.admits(visitor):
            return RoomFailure(id=number, error="refused")
        try:
            shown = self.state(visitor)
            if action is not None and log == shown["log"]:  # Otherwise it answers a view that has gone.
                if not allows(shown["view"], action):
                    return RoomFailure(id=number, error="refused")
                self._act(visitor, action)
            return Answer(id=number, **self.state(visitor))
        except StoreError:
            return RoomFailure(id=number, error="unstored")
        except Exception:
            logger.exception("The room failed on the action %.80r of a %s", action, visitor.role)
            return RoomFailure(id=number, error="failed")

    def _act(self, visitor: Visitor, action: str) -> None:
        visitor.state, visitor.remark, visitor.news = None, "", ""
        if opens_a_panel(action):
            visitor.open_panel(action)
            return
        with self._changing(), use_language(visitor.language):
            try:
                if visitor.role == "pupil":
                    self._pupil_acts(visitor, action)
                else:
                    self._teacher_acts(visitor, action)
            except (GameError, InputError) as error:
                visitor.remark = describe(error) if isinstance(error, GameError) else str(error)
                if visitor.role != "pupil":
                    self.store.undo_unsaved()  # Such as the first half of a list that the class has no room for.

    def _pupil_acts(self, visitor: Visitor, action: str) -> None:
        pupil = self.room.pupil_on(visitor.device)
        if pupil and pupil.present and action.partition(" ")[0] not in DOOR_VERBS:
            pupil_acts(self.room, pupil, action)
            visitor.panel = ""
            self._save_with_her_table(pupil)
            return
        left, typed = visitor.opened, visitor.typed
        try:
            at_the_door(self.room, visitor, action)
            if self.store.live.save_all():
                self.alarm = ""
        except StoreError:
            visitor.opened, visitor.typed = left, typed
            raise
        touched = filter(None, [pupil, self.room.pupil_on(visitor.device)])
        for each in touched:
            self._save_with_her_table(each)
            self.refresh(self.room.circle(each))
        for tab in self.devices[visitor.device]:
            tab.refresh()

    def _teacher_acts(self, visitor: Visitor, action: str) -> None:
        DeskActions(self.store, self.network, visitor).act(action)
        if action == "rekey":
            self.on_new_key()
        if action.partition(" ")[0] in CHANGES_OF_CLASS:
            for teacher in self.teachers:
                teacher.close_panel()  # It may name a pupil or a table of the class that has just gone.
            for tab in (tab for tabs in self.devices.values() for tab in tabs):
                tab.close_panel()
        self._keep_all()

    def finish(self, job: Job, result: str) -> None:
        """Take a job's result, unless the room has moved on. Raises `StoreError` if it is to be tried again."""
        wanted = self._job_of(job.owner)
        if not wanted or wanted.moment != job.moment:
            return
        with self._changing():
            deliver(self.room, job, result)
            if job.owner == BOARD:
                self._keep_all()
            else:
                table = self.room.tables[job.owner]
                self._keep([self.room.pupils[each] for each in table.pupils], [table])

    # Storing

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """What cannot be stored has not happened."""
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
        self._keep(self.room.circle(pupil), [table] if table else [])
        self.refresh([pupil])  # A refused move is not stored, and is news to her alone.

    def _keep(self, pupils: list[Pupil], tables: list[Table]) -> None:
        if self.store.live.save(pupils, tables):
            self.alarm = ""
            self.refresh(pupils)
        for table in tables:
            self._post_for(table.number)

    def _keep_all(self) -> None:
        if self.store.live.save_all():
            self.alarm = ""
        self.refresh()
        self.post_jobs()

    def post_jobs(self) -> None:
        for owner in (BOARD, *self.room.tables):
            self._post_for(owner)

    def _post_for(self, owner: int) -> None:
        self.post(owner, self._with_repair(partial(self._job_of, owner)))

    def _job_of(self, owner: int) -> Job | None:
        job = job_of(self.room, owner) if self.store.is_meeting else None
        return job and job._replace(moment=f"{self.store.live.number} {self.room.plan.started} {job.moment}")
