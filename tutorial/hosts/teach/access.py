"""This module works out who a request comes from: a pupil's device, the board, or the desk with its key."""

import hashlib
import re
from hmac import compare_digest
from secrets import token_urlsafe
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from tutorial.classroom.server import ClassServer
from tutorial.classroom.visitor import Role, Visitor
from tutorial.course.in_use import course_languages
from tutorial.hosts.serve.handlers import language_of
from tutorial.words.language import languages

PUPIL_COOKIE, BOARD_COOKIE = "cangkul-pupil", "cangkul-board"
_SECRET = re.compile(r"[\w-]{16,64}", re.ASCII)
_TIME = re.compile(r"[0-9]{1,11}(\.[0-9]{1,9})?")


def socket_key(visitor: Visitor) -> str:
    """Return the key that goes in the address of a visitor's socket.

    A pupil's key is followed by "~" and her tab's `opened` time, which must outlast a lost connection.
    """
    return f"{visitor.key}~{visitor.opened!r}" if visitor.role == "pupil" else visitor.key


class RoomHandler(RequestHandler):
    """The base of a live class's handlers. Each serves one role: a pupil, the board or the desk."""

    def initialize(self, classroom: ClassServer, role: Role) -> None:
        self.classroom, self.role = classroom, role

    def secret(self) -> str:
        """Return the secret that admits this request, or "" if the request is not admitted.

        A pupil who opens the page with no secret is given a new one here, a different one at each call. The
        page's socket shows the same secret to get in.
        """
        if self.role == "pupil":
            pupils_secret = (
                self.get_query_argument("key", "").partition("~")[0]
                if self.is_socket()
                else self.get_cookie(PUPIL_COOKIE) or ""
            )
            if _SECRET.fullmatch(pupils_secret):
                return pupils_secret
            return "" if self.is_socket() else token_urlsafe(16)
        given = self.get_query_argument("key", "")
        if self.role == "board":
            given = given or self.get_query_argument("pass", "") or self.get_cookie(BOARD_COOKIE) or ""
        expected = self.classroom.store.settings[self.role]
        return given if compare_digest(given.encode(), expected.encode()) else ""

    def is_socket(self) -> bool:
        return self.request.path.endswith("/socket")

    def visitor(self, secret: str) -> Visitor:
        """Return a new `Visitor` for this request. A pupil's device is known by the hash of her secret."""
        # A teacher's words have one language, but the room's own can be each pupil's.
        code = language_of(self, (*course_languages(), *languages()))
        scheme = urlsplit(self.request.headers.get("Origin", "")).scheme or self.request.protocol
        base_address = f"{scheme}://{self.request.host}{self.settings['base_url']}"
        if self.role == "pupil":
            device = hashlib.sha256(secret.encode()).hexdigest()
            return Visitor(self.role, code, base_address, device, secret, self._opened(device))
        return Visitor(self.role, code, base_address, key=secret)

    def _opened(self, device: str) -> float:
        """Return the time from which a pupil's tab dates. A tab cannot act after a later "Not me" on its device.

        A new page takes the time of the device's last "Not me", and its socket brings that back in its key.
        """
        if not self.is_socket():
            return self.classroom.room.plan.handed_on.get(device, 0)
        time = self.get_query_argument("key", "").partition("~")[2]
        return float(time) if _TIME.fullmatch(time) else 0

    def is_stranger(self, visitor: Visitor) -> bool:
        """Return whether the visitor is on a pupil's page, at a device on which no pupil has joined."""
        return self.role == "pupil" and not self.classroom.room.pupil_on(visitor.device)
