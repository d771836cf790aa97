"""The addresses that a live class adds to the course's."""

from collections.abc import Sequence
from typing import Any

from tornado.web import RedirectHandler

from tutorial.room.hall import Hall

from .pages import AssetHandler, PageHandler
from .sockets import RoomSocket

PAGES = {"pupil": "join", "board": "board", "desk": "desk"}


def routes(hall: Hall, prefix: str, addresses: Sequence[str]) -> list[tuple[Any, ...]]:
    found: list[tuple[Any, ...]] = [(rf"{prefix}room/\w+\.(js|css)", AssetHandler)]
    for role, page in PAGES.items():
        given = {"hall": hall, "role": role, "addresses": addresses}
        found += [(prefix + page, PageHandler, given), (f"{prefix}{role}/socket", RoomSocket, given)]
    # A child types the address with a capital, or with a slash at its end.
    return [
        *found,
        (f"{prefix}[Jj][Oo][Ii][Nn]/?", RedirectHandler, {"url": f"{prefix}join", "permanent": False}),
    ]
