"""This module lists the routes that a live class adds to those of the course."""

from typing import Any

from tornado.web import RedirectHandler

from tutorial.classroom.server import ClassServer

from .pages import PageHandler
from .pasting import PasteHandler
from .sockets import RoomSocket

PAGE_BY_ROLE = {"pupil": "join", "board": "board", "desk": "desk"}


def routes(classroom: ClassServer, prefix: str) -> list[tuple[Any, ...]]:
    """Return Tornado's routes for a live class, at addresses that begin with `prefix`."""
    role_routes: list[tuple[Any, ...]] = []
    for role, page in PAGE_BY_ROLE.items():
        arguments = {"classroom": classroom, "role": role}
        role_routes += [
            (prefix + page, PageHandler, arguments),
            (f"{prefix}{role}/socket", RoomSocket, arguments),
        ]
    return [
        *role_routes,
        (f"{prefix}desk/paste", PasteHandler, {"classroom": classroom, "role": "desk"}),
        # A child may type the address with a capital, or with a slash at its end.
        (f"{prefix}[Jj][Oo][Ii][Nn]/?", RedirectHandler, {"url": f"{prefix}join", "permanent": False}),
    ]
