"""`cangkul serve`: the course as a web app."""

import re
import signal
import sys
import threading
import webbrowser
from argparse import Namespace

from tutorial.course.in_use import following, our_course
from tutorial.course.outline import Course
from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.gathering import gather_course, survey
from tutorial.hosts.folder.remarks import remarks
from tutorial.hosts.pages import course_folder
from tutorial.hosts.serve.address import DEFAULT_PORT, announcement, is_loopback, listen
from tutorial.hosts.serve.app import configure
from tutorial.hosts.serve.app import run as run_app
from tutorial.hosts.serve.machine import seats_for
from tutorial.words.language import _

WARM_ALONE, WARM_FOR_A_CLASS = 2, 30  # Kernels kept ready: a class arrives all at once.


def run(arguments: Namespace) -> int:
    host, prefix = arguments.host, f"/{arguments.prefix.strip('/')}/".replace("//", "/")
    if not re.fullmatch(r"[\w/~-]+", prefix, re.ASCII):
        raise CommandError(_("A prefix is a path of plain letters and digits, such as /games/cangkul."))
    signal.signal(
        signal.SIGTERM, signal.default_int_handler
    )  # So that a kernel that runs her notebooks goes too.
    folder, course = arguments.course or arguments.notebooks or course_folder(), _course(arguments)
    warm = WARM_ALONE if is_loopback(host) else WARM_FOR_A_CLASS
    spares = warm if arguments.warm is None else arguments.warm
    seats = seats_for(arguments.max_learners, spares)
    if seats < arguments.max_learners:
        print(
            _(
                "This computer limits open files, so the room has {seats} seats. Raise that limit with ulimit -n.",
                seats=seats,
            )
        )
    sockets = listen(host, arguments.port)
    port = sockets[0].getsockname()[1]
    address, lines = announcement(host, port, prefix, moved=arguments.port is None and port != DEFAULT_PORT)

    def ready() -> None:
        print(lines, flush=True)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with following(course):
        run_app(configure(folder, prefix, {"seats": seats, "spares": spares}), sockets, ready)
    return 0


def _course(arguments: Namespace) -> Course:
    """A teacher's notebooks are run once now, for the map, and so that she hears of a mistake before her class does."""
    course, said = our_course(), []
    if arguments.course:
        sources, course = gather_course(arguments.course)
        said = list(remarks(sources, for_a_site=False))
    elif arguments.notebooks:
        course, faults = survey(arguments.notebooks)
        said = [str(fault) for fault in faults]
    for line in said:
        print(line, file=sys.stderr, flush=True)
    return course
