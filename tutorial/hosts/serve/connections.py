"""The server's connections: idle ones are closed, and none is taken that the event loop could not watch."""

import socket
from collections.abc import Iterable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from . import machine
from .pool import KernelPool

MOST_BODY = 100_000  # Bytes. Actions go by websocket, and the desk's route for long ones has its own limit.
IDLE, IDLE_WHERE_FEW = 30, 3  # Seconds for which a connection may wait between two requests.
OWN_SOCKETS = 12  # Those that listen, and the event loop's own.


class Connections:
    def __init__(self, web: Application, kernels: KernelPool) -> None:
        self.web, self.kernels = web, kernels
        self.servers: list[Server] = []

    def accept_on(self, sockets: Iterable[socket.socket]) -> "Server":
        server = Server(
            self.web,
            xheaders=True,
            max_body_size=MOST_BODY,
            idle_connection_timeout=IDLE if machine.MOST_SOCKETS is None else IDLE_WHERE_FEW,
        )
        server.owner, server.streams = self, []
        server.add_sockets(sockets)
        self.servers.append(server)
        return server

    def has_room_for(self, sockets: int) -> bool:
        if machine.MOST_SOCKETS is None:
            return True
        streams = sum(not stream.closed() for server in self.servers for stream in server.streams)
        kernels = len(self.kernels) + (machine.SOCKETS_A_KERNEL - 1) * self.kernels.in_use
        return OWN_SOCKETS + streams + kernels + sockets <= machine.MOST_SOCKETS

    @property
    def is_crowded(self) -> bool:
        """Whether a newcomer is to be told that the room is full."""
        return not self.has_room_for(machine.SOCKETS_KEPT_BACK - OWN_SOCKETS)


class Server(HTTPServer):
    owner: Connections
    streams: list[IOStream]  # Websockets too, which Tornado's own list forgets.

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if not self.owner.has_room_for(1):
            stream.close()
            return
        self.streams = [*(each for each in self.streams if not each.closed()), stream]
        super().handle_stream(stream, address)

    def shut(self) -> None:
        """Stop listening, and cut off all who came this way."""
        self.stop()
        self.owner.servers.remove(self)
        for stream in self.streams:
            stream.close()
