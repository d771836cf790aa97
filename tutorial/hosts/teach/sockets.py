"""This module gives each page of a live class a websocket. A page that floods or stalls holds up only itself."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any, ClassVar

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tutorial.classroom.visitor import Visitor
from tutorial.results.names import MOST_PUPILS
from tutorial.screen.protocol import NewKey, State

from .access import RoomHandler, socket_key

MOST_PAGES = 2 * MOST_PUPILS  # The most open pages of pupils, counting those who have not joined.
MOST_TABS = 4  # The most open pages on one device. Past this, the oldest is closed.
# The close code for a socket past either limit. web/state/socket.js then does not connect again.
CROWDED = 4000
SHUT_OUT = 4001  # The close code for a teacher's page whose key has been changed.
LARGEST_FRAME_BYTES = 64_000  # A message of more bytes than this is not even read, and its socket closes.
# A page is sent something this often, so a longer silence tells it that its connection is dead.
HEARTBEAT_SECONDS = 5
PENALTY_SECONDS = 0.5  # How long a page that sends too fast is not listened to.
# The shortest time between two views that a page did not ask for, by its role.
VIEW_GAP_SECONDS = {"pupil": 0, "board": 0.05, "desk": 0.2}
DRAWING_SHARE = 0.02  # The share of the server's time that drawing the desk may take, and likewise the board.


class RoomSocket(RoomHandler, WebSocketHandler):
    """The websocket of one visitor. It answers the page's actions, and sends each new view.

    Tornado refuses a page of another origin, and reads a socket's next message only when the last has been
    answered.
    """

    by_visitor: ClassVar[dict[Visitor, "RoomSocket"]] = {}
    page: Visitor | None = None
    ping_interval = ping_timeout = 15
    max_message_size = LARGEST_FRAME_BYTES

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def prepare(self) -> None:
        if not self.secret():
            raise HTTPError(403)

    def open(self, *_args: str, **_kwargs: str) -> None:
        page, devices = self.visitor(self.secret()), self.classroom.devices
        is_full = sum(map(len, devices.values())) >= MOST_PAGES or self.settings["connections"].is_crowded
        if is_full and self.is_stranger(page):
            self.close(CROWDED)
            return
        if len(devices.get(page.device, ())) >= MOST_TABS:
            oldest = self.by_visitor[devices[page.device][0]]
            oldest.close(CROWDED)
            oldest.on_close()
        self.set_nodelay(True)
        self.page = page
        self.by_visitor[page] = self
        self.stale = asyncio.Event()  # This is set when the page's view may have changed.
        self.sent: State | None = None  # The last state that the page was sent.
        page.wake = self.stale.set
        self.classroom.enter(page)
        self.sender = asyncio.create_task(self._keep_sending(page))

    def on_close(self) -> None:
        if page := self.page:
            self.page = None
            self.sender.cancel()
            del self.by_visitor[page]
            self.classroom.leave(page)

    async def on_message(self, message: str | bytes) -> None:
        if not (page := self.page):
            return
        key = socket_key(page)
        reply = self.classroom.hear(page, message)
        if "view" in reply:
            self.sent = page.state
        # These errors mean only that the page has gone, or that the server is stopping.
        with suppress(WebSocketClosedError, asyncio.CancelledError):
            if socket_key(page) != key:
                await self._send(NewKey(key=socket_key(page)))
            await self._send(reply)
            if reply.get("error") == "tooFast":
                await asyncio.sleep(PENALTY_SECONDS)

    async def _send(self, message: object) -> None:
        await self.write_message(json.dumps(message, separators=(",", ":")))

    async def _keep_sending(self, page: Visitor) -> None:
        """Send the page its view whenever that changes, or else a heartbeat, for as long as it is admitted.

        Only the newest view is ever sent, so nothing piles up for a page that has stopped reading.
        """
        next_heartbeat = 0.0
        with suppress(WebSocketClosedError):
            while self.classroom.admits(page):
                self.stale.clear()
                began, state = time.monotonic(), self.classroom.state(page)
                drawing_seconds, is_new = time.monotonic() - began, state != self.sent
                if is_new or began >= next_heartbeat:
                    self.sent, next_heartbeat = state, began + HEARTBEAT_SECONDS
                    await self._send(state if is_new else {})
                if VIEW_GAP_SECONDS[self.role]:  # The grid of a large class must not take the pupils' time.
                    await asyncio.sleep(max(VIEW_GAP_SECONDS[self.role], drawing_seconds / DRAWING_SHARE))
                with suppress(TimeoutError):
                    async with asyncio.timeout(next_heartbeat - time.monotonic()):
                        await self.stale.wait()
            self.close(SHUT_OUT)
