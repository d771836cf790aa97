"""Who a request comes from: a pupil's device, the board, or the desk with its key."""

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
    """A pupil's has her tab's age too, which must outlast a lost connection."""
    return f"{visitor.key}~{visitor.opened!r}" if visitor.role == "pupil" else visitor.key


class RoomHandler(RequestHandler):
    def initialize(self, classroom: ClassServer, role: Role) -> None:
        self.classroom, self.role = classroom, role

    def secret(self) -> str:
        """What the page's socket shows to get in. A new pupil's is made here. Empty if it may not."""
        if self.role == "pupil":
            held = (
                self.get_query_argument("key", "").partition("~")[0]
                if self.is_socket()
                else self.get_cookie(PUPIL_COOKIE) or ""
            )
            if _SECRET.fullmatch(held):
                return held
            return "" if self.is_socket() else token_urlsafe(16)
        given = self.get_query_argument("key", "")
        if self.role == "board":
            given = given or self.get_query_argument("pass", "") or self.get_cookie(BOARD_COOKIE) or ""
        return (
            given if compare_digest(given.encode(), self.classroom.store.settings[self.role].encode()) else ""
        )

    def is_socket(self) -> bool:
        return self.request.path.endswith("/socket")

    def visitor(self, secret: str) -> Visitor:
        # A teacher's words have one language, but the room's own can be each pupil's.
        code = language_of(self, (*course_languages(), *languages()))
        scheme = urlsplit(self.request.headers.get("Origin", "")).scheme or self.request.protocol
        came_by = f"{scheme}://{self.request.host}{self.settings['base_url']}"
        if self.role == "pupil":
            device = hashlib.sha256(secret.encode()).hexdigest()
            return Visitor(self.role, code, came_by, device, secret, self._opened(device))
        return Visitor(self.role, code, came_by, key=secret)

    def _opened(self, device: str) -> float:
        if not self.is_socket():
            return self.classroom.room.plan.handed_on.get(device, 0)
        time = self.get_query_argument("key", "").partition("~")[2]
        return float(time) if _TIME.fullmatch(time) else 0

    def is_stranger(self, visitor: Visitor) -> bool:
        return self.role == "pupil" and not self.classroom.room.pupil_on(visitor.device)
