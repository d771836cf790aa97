"""Where the server listens, and what to tell the person who started it."""

import errno
import io
import socket

import psutil
import segno
from colorama import just_fix_windows_console
from tornado.netutil import bind_sockets

from tutorial.words.language import _

DEFAULT_PORT = 8866
EVERYWHERE = ("0.0.0.0", "::", "")
TRIES = 50  # Ports, from the default up.


def listen(host: str, port: int | None) -> list[socket.socket]:
    """Bind the port asked for, or else the default or the next one that is free."""
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + TRIES) if port is None else [port]:
        try:
            return bind_sockets(candidate, host)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise OSError(
                    _("Cannot listen on {host}: {cause}", host=host, cause=error.strerror)
                ) from None
    raise OSError(_("Port {port} is in use or not allowed. Choose another with --port.", port=str(candidate)))


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with those most like a classroom's first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not entry.address.startswith(("127.", "169.254."))
    ]
    return sorted(
        found, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )


def _qr_code(address: str) -> str:
    """Its blocks are the light squares, so it is written white on black whatever the terminal's colours."""
    just_fix_windows_console()
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    return "".join(f"\x1b[97;40m{row}\x1b[0m\n" for row in drawing.getvalue().splitlines())


def addresses(host: str, port: int, prefix: str) -> tuple[str, list[str]]:
    """The server's address on this computer, and those at which other devices can reach it."""

    def at(name: str) -> str:
        return f"http://[{name}]:{port}{prefix}" if ":" in name else f"http://{name}:{port}{prefix}"

    if host in EVERYWHERE:
        return at("::1" if host == "::" else "127.0.0.1"), [at(name) for name in network_addresses()]
    return at(host), [] if is_loopback(host) else [at(host)]


def announcement(host: str, port: int, prefix: str, moved: bool, door: str = "") -> tuple[str, str]:
    """The address for this computer's browser, and the lines to print. The class comes in by the page `door`."""
    address, for_class = addresses(host, port, prefix)
    lines = [_("The course is at {address}", address=address)]
    if for_class:
        address = for_class[0]  # So that the links that the teacher makes work on other devices.
        lines += [_("For the class: {address}", address=each + door) for each in for_class]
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
