"""`cangkul teach`: the course as `serve` has it, and a live class beside it."""

import socket
import time
from argparse import Namespace
from contextlib import closing, suppress
from functools import partial

from platformdirs import user_data_path

from tutorial.course.in_use import following
from tutorial.hosts.serve.address import addresses, announcement, listen
from tutorial.hosts.serve.app import Extras, configure
from tutorial.hosts.serve.app import run as run_app
from tutorial.hosts.teach.routes import routes
from tutorial.hosts.teach.runner import Runner
from tutorial.hosts.teach.sockets import MOST_PAGES
from tutorial.room.hall import Hall
from tutorial.room.lessons.shelf import shelf_of
from tutorial.room.school import School
from tutorial.room.store import Store
from tutorial.words.language import _

from .serve import greet, kernel_pool, prepare


def run(arguments: Namespace) -> int:
    host, path = (
        arguments.host,
        arguments.data or user_data_path("cangkul", appauthor=False) / "classes.sqlite",
    )
    with closing(Store(path)) as store:
        site = prepare(arguments)
        pool = kernel_pool(arguments, usually_warm=0, sockets=MOST_PAGES)  # A pupil needs no kernel.
        hall = Hall(School(store, shelf_of(site.course), time.time))
        sockets = _listen(arguments, hall.school.settings["port"])
        port = sockets[0].getsockname()[1]
        hall.school.remember(port=port)
        here, for_class = addresses(host, port, site.prefix)
        desk = f"{here}desk?key={hall.school.settings['desk']}"
        if arguments.lang != "en":
            desk += f"&lang={arguments.lang}"
        *lines, last = announcement(host, port, site.prefix, moved=False, door="join")[1].splitlines()
        lines += [
            _("Your desk, for your eyes only: {address}", address=desk),
            _("The class is kept in {file}", file=store.path),
        ]
        if not for_class:
            lines.append(_("To let phones in, start it with --host 0.0.0.0"))
        extras = Extras(routes(hall, site.prefix, for_class), lambda: Runner(hall).run())
        with following(site.course):
            ready = partial(greet, arguments, "\n".join([*lines, last]), desk)
            run_app(configure(site.folder, site.prefix, pool), sockets, ready, extras)
    return 0


def _listen(arguments: Namespace, last_port: int) -> list[socket.socket]:
    """Unless a port is named, the one that the class had, since its pages are trying to come back there."""
    if last_port and not arguments.port:
        with suppress(OSError):
            return listen(arguments.host, last_port)
    return listen(arguments.host, arguments.port)
