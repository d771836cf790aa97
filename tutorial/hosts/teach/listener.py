"""The address that the desk opens to phones, beside the one on which the server was started."""

from tutorial.hosts.serve.address import listen
from tutorial.hosts.serve.connections import Connections, Server


class PhoneListener:
    connections: Connections  # Set once the server runs.

    def __init__(self, port: int) -> None:
        self.port, self.host = port, ""
        self.server: Server | None = None

    def open(self, host: str) -> None:
        self.shut()
        self.server, self.host = self.connections.accept_on(listen(host, self.port)), host

    def shut(self) -> None:
        if self.server:
            self.server.shut()
        self.server, self.host = None, ""
