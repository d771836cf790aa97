"""This module chooses where the server listens, and words what to tell the person who started it."""

import errno
import io
import socket
import subprocess
import sys
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path

import psutil
import segno
from colorama import just_fix_windows_console
from tornado.netutil import bind_sockets

from tutorial.words.language import _

DEFAULT_PORT = 8866
EVERYWHERE = ("0.0.0.0", "::", "")  # The hosts that stand for every address of this computer.
PORTS_TO_TRY = 50  # How many ports are tried, from the default up.
PROBE_TIMEOUT_SECONDS = 0.2  # Left to itself, Windows takes far longer to say that nothing listens on a port.


def listen(host: str, port: int | None) -> list[socket.socket]:
    """Bind the port asked for, or else the first free one from the default up, and return its sockets.

    Raise `OSError`, with a message for the user, if that cannot be done.
    """
    candidates = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if port is None else [port]
    for candidate in candidates:
        if host in (*EVERYWHERE, "127.0.0.1", "localhost") and _is_taken_on_loopback(candidate):
            continue
        try:
            return bind_sockets(candidate, host)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise OSError(
                    _("Cannot listen on {host}: {cause}", host=host, cause=error.strerror)
                ) from None
    raise OSError(_("Port {port} is in use or not allowed. Choose another with --port.", port=str(candidate)))


def _is_taken_on_loopback(port: int) -> bool:
    """Return whether another program already listens on this port at 127.0.0.1.

    Binding would not show that, since Windows and macOS let one program have a port on 0.0.0.0 while
    another has it on 127.0.0.1.
    """
    with socket.socket() as probe:
        probe.settimeout(PROBE_TIMEOUT_SECONDS)
        return port != 0 and probe.connect_ex(("127.0.0.1", port)) == 0


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def network_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, beginning with the one that phones can most likely reach."""
    names_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    adapters = [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in names_up
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
    return list(_ranked(tuple(adapters)))


@lru_cache(maxsize=1)  # The routes are read again only when the addresses have changed.
def _ranked(adapters: tuple[tuple[str, str], ...]) -> list[str]:
    return rank_addresses(adapters, _routes() if len(adapters) > 1 else "")


def rank_addresses(adapters: Iterable[tuple[str, str]], routes: str) -> list[str]:
    """Return the addresses from pairs of an adapter's name and its address, the likeliest to be reached first.

    `routes` is the text of the system's routing table. The adapter of the default route comes first, since
    a virtual machine's adapter never has that route. Addresses in 192.168 and then in 10 come next.
    """
    rows = [line.split() for line in routes.splitlines()]
    default_route_words = {
        word for row in rows if {"default", "0.0.0.0", "00000000"} & set(row[:2]) for word in row
    }

    def rank(adapter: tuple[str, str]) -> list[bool]:
        address = adapter[1]
        return [
            default_route_words.isdisjoint(adapter),
            not address.startswith("192.168."),
            not address.startswith("10."),
        ]

    return [address for _name, address in sorted(adapters, key=rank)]


def _routes() -> str:
    """Return the text of the system's routing table, or "" if it cannot be read.

    A row names its adapter on Linux and macOS, and that adapter's address on Windows.
    """
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(encoding="utf-8")
        return subprocess.check_output(["netstat", "-rn"], text=True, errors="replace", timeout=5)
    except (OSError, subprocess.SubprocessError):
        return ""


def _qr_code(address: str) -> str:
    """Return a QR code of the address, to be printed in a terminal.

    Its block characters are the light squares, so it is written white on black whatever the terminal's
    colours.
    """
    just_fix_windows_console()
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    return "".join(f"\x1b[97;40m{row}\x1b[0m\n" for row in drawing.getvalue().splitlines())


def address_at(host: str, port: int, prefix: str) -> str:
    return f"http://[{host}]:{port}{prefix}" if ":" in host else f"http://{host}:{port}{prefix}"


def addresses(host: str, port: int, prefix: str) -> tuple[str, list[str]]:
    """Return the server's address on this computer, and the addresses at which other devices can reach it."""
    at = partial(address_at, port=port, prefix=prefix)
    if host in EVERYWHERE:
        return at("::1" if host == "::" else "127.0.0.1"), [at(name) for name in network_addresses()]
    return at(host), [] if is_loopback(host) else [at(host)]


def announcement(host: str, port: int, prefix: str, moved: bool, door: str = "") -> tuple[str, str]:
    """Return the address to open in this computer's browser, and the text to print when the server starts.

    `moved` says that the default port was busy. `door` is the page by which the class comes in, such as
    "join".
    """
    address, for_class = addresses(host, port, prefix)
    lines = [_("The course is at {address}", address=address)]
    if for_class:
        # The teacher's browser uses the network address, so that the links she makes work on other devices.
        address = for_class[0]
        lines += [_("For the class: {address}", address=base + door) for base in for_class]
        lines.append(_qr_code(address + door))
    elif host in EVERYWHERE:
        lines.append(_("This computer is on no network, so no other device can reach it."))
    if moved:
        lines.append(
            _(
                "Port {usual} is busy, so this is port {port}. Progress that was saved on {usual} belongs to that port, and will not show here.",
                usual=str(DEFAULT_PORT),
                port=str(port),
            )
        )
    return address, "\n".join([*lines, _("Press Ctrl-C to stop.")])
