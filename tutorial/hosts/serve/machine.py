"""This module deals with the limits and settings that differ between computers, and that could stop a class."""

import mimetypes
import sys

FILES_PER_LEARNER = 13  # The server's open files for one learner: the page's socket, and those to its kernel.
FILES_PER_SPARE = 3  # The server's open files for one spare kernel.
FILES_FOR_REQUESTS = 200  # An allowance for the pages and scripts that are being sent.
MOST_FILES_ON_A_MAC = 10_240  # macOS refuses a higher limit, although it calls the ceiling infinite.
# On Windows, Voilà's event loop dies when it has more sockets than this to watch.
MOST_SOCKETS = 512 if sys.platform == "win32" else None
SOCKETS_PER_KERNEL = 8  # The most sockets to a kernel that is in use. A spare kernel has one.
SOCKETS_KEPT_BACK = 50  # A reserve for pages that are loading, pupils who come back, and the desk.


def raise_file_limit_for_seats(seats: int, spares: int, sockets: int = 0) -> int:
    """Raise the process's limit on open files, and return how many of the `seats` this computer can serve.

    The limit begins at 256 on a Mac. `spares` is the number of spare kernels, and `sockets` is the number
    of further sockets that a live class needs.
    """
    if MOST_SOCKETS:
        seats = max(1, min(seats, (MOST_SOCKETS - SOCKETS_KEPT_BACK - spares) // (SOCKETS_PER_KERNEL + 1)))
    if sys.platform == "win32":
        return seats
    import resource

    other_files = FILES_FOR_REQUESTS + FILES_PER_SPARE * spares
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return seats
    # Each seat is counted twice, since a page that has been left holds its files until its kernel has stopped.
    wanted = other_files + sockets + 2 * FILES_PER_LEARNER * seats
    ceiling = MOST_FILES_ON_A_MAC if hard == resource.RLIM_INFINITY else hard
    limit = max(soft, min(wanted, ceiling))
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return max(1, min(seats, (limit - other_files) // FILES_PER_LEARNER))


def mend_file_types() -> None:
    """Set the MIME types of scripts and style sheets.

    Windows takes them from its registry, where another program may have made a script plain text.
    """
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
