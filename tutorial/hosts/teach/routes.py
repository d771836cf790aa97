"""The addresses that a live class adds to the course's."""

from typing import Any

from tornado.web import RedirectHandler

from tutorial.classroom.server import ClassServer

from .pages import PageHandler
from .pasting import PasteHandler
from .sockets import RoomSocket

PAGES = {"pupil": "join", "board": "board", "desk": "desk"}


def routes(classroom: ClassServer, prefix: str) -> list[tuple[Any, ...]]:
    found: list[tuple[Any, ...]] = []
    for role, page in PAGES.items():
        given = {"classroom": classroom, "role": role}
        found += [(prefix + page, PageHandler, given), (f"{prefix}{role}/socket", RoomSocket, given)]
    # A child types the address with a capital, or with a slash at its end.
    return [
        *found,
        (f"{prefix}desk/paste", PasteHandler, {"classroom": classroom, "role": "desk"}),
        (f"{prefix}[Jj][Oo][Ii][Nn]/?", RedirectHandler, {"url": f"{prefix}join", "permanent": False}),
    ]
