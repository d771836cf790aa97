"""This module limits the server's connections.

Idle connections are closed, and a new one is refused if the event loop could not watch it.
"""

import socket
from collections.abc import Iterable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from . import machine
from .pool import KernelPool

# A request's body can be small: actions go by websocket, and the desk's route for long ones has its own limit.
MOST_BODY_BYTES = 100_000
IDLE_SECONDS = 30  # How long a connection may wait between two requests.
SHORT_IDLE_SECONDS = 3  # The same, on a system that limits the number of sockets.
OWN_SOCKETS = 12  # An allowance for the listening sockets and the event loop's own.


class Connections:
    """Counts the sockets of all the listening servers and of the kernels, and says whether more will fit."""

    def __init__(self, web: Application, kernels: KernelPool) -> None:
        self.web, self.kernels = web, kernels
        self.servers: list[Server] = []

    def accept_on(self, sockets: Iterable[socket.socket]) -> "Server":
        """Start a server that accepts connections on these listening sockets, and return it."""
        server = Server(
            self.web,
            xheaders=True,
            max_body_size=MOST_BODY_BYTES,
            idle_connection_timeout=IDLE_SECONDS if machine.MOST_SOCKETS is None else SHORT_IDLE_SECONDS,
        )
        server.owner, server.streams = self, []
        server.add_sockets(sockets)
        self.servers.append(server)
        return server

    def has_room_for(self, sockets: int) -> bool:
        """Return whether the event loop could watch this many more sockets."""
        if machine.MOST_SOCKETS is None:
            return True
        open_streams = sum(not stream.closed() for server in self.servers for stream in server.streams)
        kernel_sockets = len(self.kernels) + (machine.SOCKETS_PER_KERNEL - 1) * self.kernels.in_use
        return OWN_SOCKETS + open_streams + kernel_sockets + sockets <= machine.MOST_SOCKETS

    @property
    def is_crowded(self) -> bool:
        """Return whether so few sockets are left that a newcomer is to be told that the room is full."""
        return not self.has_room_for(machine.SOCKETS_KEPT_BACK - OWN_SOCKETS)


class Server(HTTPServer):
    """An HTTP server that refuses a connection for which its `owner` has no room."""

    owner: Connections
    streams: list[IOStream]  # These include websockets, which Tornado's own list forgets.

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if not self.owner.has_room_for(1):
            stream.close()
            return
        self.streams = [*(other for other in self.streams if not other.closed()), stream]
        super().handle_stream(stream, address)

    def shut(self) -> None:
        """Stop listening, and close every connection that this server has accepted."""
        self.stop()
        self.owner.servers.remove(self)
        for stream in self.streams:
            stream.close()
