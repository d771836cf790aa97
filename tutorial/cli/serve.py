"""`cangkul serve`: the course as a web app."""

import re
import threading
import webbrowser
from argparse import Namespace

from tutorial.hosts.errors import CommandError
from tutorial.hosts.pages import course_folder
from tutorial.hosts.serve.address import DEFAULT_PORT, announcement, is_loopback, listen
from tutorial.hosts.serve.app import configure
from tutorial.hosts.serve.app import run as run_app
from tutorial.hosts.serve.machine import seats_for
from tutorial.words.language import _

WARM_ALONE, WARM_FOR_A_CLASS = 2, 30  # Kernels kept ready: a class arrives all at once.


def run(arguments: Namespace) -> int:
    folder = arguments.notebooks or course_folder()
    if not any(folder.glob("*.ipynb")):
        raise CommandError(_("There are no notebooks in {folder}.", folder=folder))
    host, prefix = arguments.host, f"/{arguments.prefix.strip('/')}/".replace("//", "/")
    if not re.fullmatch(r"[\w/~-]+", prefix, re.ASCII):
        raise CommandError(_("A prefix is a path of plain letters and digits, such as /games/cangkul."))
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

    run_app(configure(folder, prefix, {"seats": seats, "spares": spares}), sockets, ready)
    return 0
