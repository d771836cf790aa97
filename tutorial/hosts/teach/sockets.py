"""One websocket for each page. A page that floods or stalls holds up only itself."""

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

MOST_PAGES = 2 * MOST_PUPILS  # Of pupils, with those who have not joined.
MOST_TABS = 4  # Of one device. The oldest gives way.
CROWDED = 4000  # The code with which such a socket is closed. web/state/socket.js then does not come back.
SHUT_OUT = 4001  # The code for a teacher's page whose key has been changed.
LARGEST_FRAME = 64_000  # Bytes. Past this a message is not even read, and the socket closes.
HEARTBEAT = 5  # Seconds. A page that hears nothing for longer knows that its line is dead.
PENALTY = 0.5  # Seconds for which a page that sends too fast is not listened to.
REST = {"pupil": 0, "board": 0.05, "desk": 0.2}  # Seconds between two views that nobody asked for.
MOST_OF_THE_TIME = 0.02  # The share of it that may go on drawing the desk, and again the board.


class RoomSocket(RoomHandler, WebSocketHandler):
    """Tornado refuses a page of another origin, and reads a socket's next message only when the last is answered."""

    of_visitor: ClassVar[dict[Visitor, "RoomSocket"]] = {}
    page: Visitor | None = None
    ping_interval = ping_timeout = 15
    max_message_size = LARGEST_FRAME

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
            oldest = self.of_visitor[devices[page.device][0]]
            oldest.close(CROWDED)
            oldest.on_close()
        self.set_nodelay(True)
        self.page, self.of_visitor[page], self.stale = page, self, asyncio.Event()
        self.sent: State | None = None
        page.wake = self.stale.set
        self.classroom.enter(page)
        self.sender = asyncio.create_task(self._keep_sending(page))

    def on_close(self) -> None:
        if page := self.page:
            self.page = None
            self.sender.cancel()
            del self.of_visitor[page]
            self.classroom.leave(page)

    async def on_message(self, message: str | bytes) -> None:
        if not (page := self.page):
            return
        key = socket_key(page)
        reply = self.classroom.hear(page, message)
        if "view" in reply:
            self.sent = page.state
        # The page has gone, or the server is going.
        with suppress(WebSocketClosedError, asyncio.CancelledError):
            if socket_key(page) != key:
                await self._send(NewKey(key=socket_key(page)))
            await self._send(reply)
            if reply.get("error") == "tooFast":
                await asyncio.sleep(PENALTY)

    async def _send(self, message: object) -> None:
        await self.write_message(json.dumps(message, separators=(",", ":")))

    async def _keep_sending(self, page: Visitor) -> None:
        """Only the newest view is ever sent, so nothing piles up for a page that has stopped reading."""
        beat = 0.0
        with suppress(WebSocketClosedError):
            while self.classroom.admits(page):
                self.stale.clear()
                began, state = time.monotonic(), self.classroom.state(page)
                cost, is_new = time.monotonic() - began, state != self.sent
                if is_new or began >= beat:
                    self.sent, beat = state, began + HEARTBEAT
                    await self._send(state if is_new else {})
                if REST[self.role]:  # The grid of a large class must not take the pupils' time.
                    await asyncio.sleep(max(REST[self.role], cost / MOST_OF_THE_TIME))
                with suppress(TimeoutError):
                    async with asyncio.timeout(beat - time.monotonic()):
                        await self.stale.wait()
            self.close(SHUT_OUT)
