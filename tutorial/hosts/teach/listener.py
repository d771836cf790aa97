"""This module lets the desk open an address to phones, beside the one on which the server was started."""

from tutorial.hosts.serve.address import listen
from tutorial.hosts.serve.connections import Connections, Server


class PhoneListener:
    """Listens for phones on one more address at a time, on the server's own port."""

    connections: Connections  # This is set once the server runs.

    def __init__(self, port: int) -> None:
        self.port, self.host = port, ""
        self.server: Server | None = None

    def open(self, host: str) -> None:
        """Listen on `host`, in place of any address that was opened before."""
        self.shut()
        self.server, self.host = self.connections.accept_on(listen(host, self.port)), host

    def shut(self) -> None:
        """Stop listening, and close the connections that came by this address."""
        if self.server:
            self.server.shut()
        self.server, self.host = None, ""
