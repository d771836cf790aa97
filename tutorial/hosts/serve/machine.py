"""What differs from one computer to another, and would stop a class."""

import mimetypes
import sys

FILES_A_LEARNER = 13  # Open in the server: the page's socket, and those to its kernel.
FILES_A_SPARE = 3
FILES_BESIDES = 200  # Pages and scripts on their way.
MOST_FILES_ON_A_MAC = 10_240  # It refuses a higher limit, although it calls the ceiling infinite.
# On Windows, Voilà's event loop dies when it has more sockets than this to watch.
MOST_SOCKETS = 512 if sys.platform == "win32" else None
SOCKETS_A_KERNEL = 8  # To one that is in use, at most. A spare one has one.
SOCKETS_KEPT_BACK = 50  # For pages on their way, pupils who come back, and the desk.


def seats_for(seats: int, spares: int, sockets: int = 0) -> int:
    """Raise the limit on open files, which is 256 on a Mac. Return how many of the seats it then allows.

    A live class has so many `sockets` besides.
    """
    if MOST_SOCKETS:
        seats = max(1, min(seats, (MOST_SOCKETS - SOCKETS_KEPT_BACK - spares) // (SOCKETS_A_KERNEL + 1)))
    if sys.platform == "win32":
        return seats
    import resource

    others = FILES_BESIDES + FILES_A_SPARE * spares
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return seats
    # Twice over, since a page that has been left holds its files until its kernel has stopped.
    wanted = others + sockets + 2 * FILES_A_LEARNER * seats
    ceiling = MOST_FILES_ON_A_MAC if hard == resource.RLIM_INFINITY else hard
    limit = max(soft, min(wanted, ceiling))
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return max(1, min(seats, (limit - others) // FILES_A_LEARNER))


def mend_file_types() -> None:
    """Windows takes these from its registry, where another program may have made a script plain text."""
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
