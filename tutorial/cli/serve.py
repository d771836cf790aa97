"""`cangkul serve` serves the course as a web app."""

import re
import sys
import threading
import webbrowser
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tutorial.course.in_use import our_course, use_course
from tutorial.course.outline import Course
from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.gathering import gather
from tutorial.hosts.folder.remarks import remarks
from tutorial.hosts.pages import course_folder
from tutorial.hosts.serve.address import DEFAULT_PORT, announcement, is_loopback, listen
from tutorial.hosts.serve.app import configure
from tutorial.hosts.serve.app import run as run_app
from tutorial.hosts.serve.machine import raise_file_limit_for_seats
from tutorial.hosts.serve.stopping import interrupt, on_stop
from tutorial.words.language import _

# This many kernels are kept ready by default. A class needs more, since it arrives all at once.
WARM_KERNELS_ALONE, WARM_KERNELS_FOR_A_CLASS = 2, 30


class ServedCourse(NamedTuple):
    folder: Path
    course: Course
    prefix: str  # The path under which the course is served, with a slash at each end.


def run(arguments: Namespace) -> int:
    # A stop is treated like Ctrl+C, so that a kernel that is running the teacher's notebooks ends too.
    on_stop(interrupt)
    site = prepare(arguments)
    pool = kernel_pool(
        arguments, WARM_KERNELS_ALONE if is_loopback(arguments.host) else WARM_KERNELS_FOR_A_CLASS
    )
    sockets = listen(arguments.host, arguments.port)
    port = sockets[0].getsockname()[1]
    address, lines = announcement(
        arguments.host, port, site.prefix, moved=arguments.port is None and port != DEFAULT_PORT
    )
    with use_course(site.course):
        run_app(configure(site.folder, site.prefix, pool), sockets, partial(greet, arguments, lines, address))
    return 0


def prepare(arguments: Namespace) -> ServedCourse:
    """Check the prefix, and load the course that the arguments ask for."""
    prefix = f"/{arguments.prefix.strip('/')}/".replace("//", "/")
    if not re.fullmatch(r"[\w/~-]+", prefix, re.ASCII):
        raise CommandError(_("A prefix is a path of plain letters and digits, such as /games/cangkul."))
    return ServedCourse(
        arguments.course or arguments.notebooks or course_folder(), _load_course(arguments), prefix
    )


def kernel_pool(arguments: Namespace, usually_warm: int, sockets: int = 0) -> dict[str, int]:
    """Return the pool's numbers of seats and of spare kernels, and say if this computer limits the seats.

    `sockets` is the number of connections that a live class needs besides.
    """
    spares = usually_warm if arguments.warm is None else arguments.warm
    seats = raise_file_limit_for_seats(arguments.max_learners, spares, sockets)
    if seats < arguments.max_learners and sys.platform == "win32":
        print(_("Windows limits a server's connections, so the room has {seats} seats.", seats=seats))
    elif seats < arguments.max_learners:
        print(
            _(
                "This computer limits open files, so the room has {seats} seats. Raise that limit with ulimit -n.",
                seats=seats,
            )
        )
    return {"seats": seats, "spares": spares}


def greet(arguments: Namespace, lines: str, address: str) -> None:
    """Print the opening lines, and open the address in a browser unless `--no-browser` was given."""
    print(lines, flush=True)
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _load_course(arguments: Namespace) -> Course:
    """Return the course to serve, and print any remarks on a teacher's notebooks.

    A teacher's notebooks are run once at the start, to make the map, and so that she hears of a mistake
    before her class does.
    """
    course, messages = our_course(), []
    if arguments.course:
        sources, course = gather(arguments.course, is_whole=True)
        messages = list(remarks(sources, for_a_site=False))
    elif arguments.notebooks:
        faults: list[CommandError] = []
        course = gather(arguments.notebooks, faults=faults).course
        messages = [str(fault) for fault in faults]
    for line in messages:
        print(line, file=sys.stderr, flush=True)
    return course
