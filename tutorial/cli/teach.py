"""`cangkul teach` serves the course as `cangkul serve` does, with a live class beside it."""

import socket
import time
from argparse import Namespace
from contextlib import closing, suppress
from functools import partial

from platformdirs import user_data_path

from tutorial.classroom.lessons.assignments import assignments_of
from tutorial.classroom.network import Network
from tutorial.classroom.server import ClassServer
from tutorial.classroom.storage.file import ClassFile
from tutorial.classroom.storage.store import ClassStore
from tutorial.course.in_use import use_course
from tutorial.hosts.serve.address import (
    EVERYWHERE,
    address_at,
    addresses,
    announcement,
    is_loopback,
    listen,
    network_addresses,
)
from tutorial.hosts.serve.app import Extras, configure
from tutorial.hosts.serve.app import run as run_app
from tutorial.hosts.serve.connections import Connections
from tutorial.hosts.serve.stopping import interrupt, on_stop
from tutorial.hosts.teach.listener import PhoneListener
from tutorial.hosts.teach.routes import routes
from tutorial.hosts.teach.runner import Runner
from tutorial.hosts.teach.sockets import MOST_PAGES
from tutorial.words.language import _, use_language

from .serve import greet, kernel_pool, prepare


def run(arguments: Namespace) -> int:
    host = arguments.host
    path = arguments.data or user_data_path("cangkul", appauthor=False) / "classes.sqlite"
    # A stop is treated like Ctrl+C, so that the class's file is closed, and a kernel that is running the
    # teacher's notebooks ends too.
    on_stop(interrupt)
    with closing(ClassFile(path)) as file:
        site = prepare(arguments)
        pool = kernel_pool(arguments, usually_warm=0, sockets=MOST_PAGES)  # A pupil needs no kernel.
        store = ClassStore(file, assignments_of(site.course), time.time)
        sockets = _listen(arguments, store.settings["port"])
        port = sockets[0].getsockname()[1]
        store.remember(port=port)
        listener = PhoneListener(port) if is_loopback(host) else None
        find_hosts = network_addresses if listener or host in EVERYWHERE else lambda: [host]
        classroom = ClassServer(
            store, Network(store, find_hosts, partial(address_at, port=port, prefix=site.prefix), listener)
        )

        def desk_address() -> str:
            language = "" if arguments.lang == "en" else f"&lang={arguments.lang}"
            return f"{addresses(host, port, site.prefix)[0]}desk?key={store.settings['desk']}{language}"

        def desk_line() -> str:
            return _("Your desk, for your eyes only: {address}", address=desk_address())

        def say_new_key() -> None:
            with use_language(arguments.lang):
                print(desk_line(), flush=True)

        async def run_class(connections: Connections) -> None:
            if listener:
                listener.connections = connections
            classroom.network.resume()
            await Runner(classroom).run()

        _address, announced = announcement(host, port, site.prefix, moved=False, door="join")
        *lines, last_line = announced.splitlines()
        lines += [desk_line(), _("The class is kept in {file}", file=file.path)]
        if listener:
            lines.append(_("The desk says whether phones can reach the class, and lets them in."))
        classroom.on_new_key = say_new_key
        with use_course(site.course):
            ready = partial(greet, arguments, "\n".join([*lines, last_line]), desk_address())
            extras = Extras(routes(classroom, site.prefix), run_class)
            run_app(configure(site.folder, site.prefix, pool), sockets, ready, extras)
    return 0


def _listen(arguments: Namespace, last_port: int) -> list[socket.socket]:
    """Listen on the port that `--port` names, or else on the class's last port if that is free.

    The last port is preferred because the class's open pages are trying to reconnect to it.
    """
    if last_port and not arguments.port:
        with suppress(OSError):
            return listen(arguments.host, last_port)
    return listen(arguments.host, arguments.port)
