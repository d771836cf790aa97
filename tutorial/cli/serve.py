"""`cangkul serve`: the course as a web app."""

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
from tutorial.hosts.serve.machine import seats_for
from tutorial.hosts.serve.stopping import interrupt, on_stop
from tutorial.words.language import _

WARM_ALONE, WARM_FOR_A_CLASS = 2, 30  # Kernels kept ready: a class arrives all at once.


class ServedCourse(NamedTuple):
    folder: Path
    course: Course
    prefix: str


def run(arguments: Namespace) -> int:
    on_stop(interrupt)  # So that a kernel that runs her notebooks goes too.
    site = prepare(arguments)
    pool = kernel_pool(arguments, WARM_ALONE if is_loopback(arguments.host) else WARM_FOR_A_CLASS)
    sockets = listen(arguments.host, arguments.port)
    port = sockets[0].getsockname()[1]
    address, lines = announcement(
        arguments.host, port, site.prefix, moved=arguments.port is None and port != DEFAULT_PORT
    )
    with use_course(site.course):
        run_app(configure(site.folder, site.prefix, pool), sockets, partial(greet, arguments, lines, address))
    return 0


def prepare(arguments: Namespace) -> ServedCourse:
    prefix = f"/{arguments.prefix.strip('/')}/".replace("//", "/")
    if not re.fullmatch(r"[\w/~-]+", prefix, re.ASCII):
        raise CommandError(_("A prefix is a path of plain letters and digits, such as /games/cangkul."))
    return ServedCourse(
        arguments.course or arguments.notebooks or course_folder(), _course(arguments), prefix
    )


def kernel_pool(arguments: Namespace, usually_warm: int, sockets: int = 0) -> dict[str, int]:
    spares = usually_warm if arguments.warm is None else arguments.warm
    seats = seats_for(arguments.max_learners, spares, sockets)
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
    print(lines, flush=True)
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _course(arguments: Namespace) -> Course:
    """A teacher's notebooks are run once now, for the map, and so that she hears of a mistake before her class does."""
    course, said = our_course(), []
    if arguments.course:
        sources, course = gather(arguments.course, is_whole=True)
        said = list(remarks(sources, for_a_site=False))
    elif arguments.notebooks:
        faults: list[CommandError] = []
        course = gather(arguments.notebooks, faults=faults).course
        said = [str(fault) for fault in faults]
    for line in said:
        print(line, file=sys.stderr, flush=True)
    return course
