"""This module decides whether phones can reach the class, and at which of this computer's addresses."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from cangkul import GameError
from tutorial.results.dates import day_of
from tutorial.screen.qr import works_elsewhere

from .storage.store import ClassStore


class Listener(Protocol):
    """A listener accepts connections at one more address than the server was started on."""

    host: str  # The address at which it listens, or "" while it is shut.

    def open(self, host: str) -> None: ...

    def shut(self) -> None: ...


class Network:
    """A network lets phones in or shuts them out, and remembers the teacher's choice.

    `find_hosts` lists this computer's addresses, the likeliest first, and `address_at` gives the server's URL
    at one. With no `listener`, the server listens at them all from its start, and the desk cannot shut them.
    """

    def __init__(
        self,
        store: ClassStore,
        find_hosts: Callable[[], list[str]] = list,
        address_at: Callable[[str], str] = str,
        listener: Listener | None = None,
    ) -> None:
        self.store, self.find_hosts, self.address_at = store, find_hosts, address_at
        self.listener = listener
        self.hosts = find_hosts()

    def find_hosts_again(self) -> None:
        """Find this computer's addresses again, since it may have joined a network after the server started."""
        self.hosts = self.find_hosts()

    @property
    def host(self) -> str:
        """Return the host that the desk shows: the teacher's choice, or else the likeliest.

        It is empty if this computer is on no network.
        """
        chosen = str(self.store.settings.get("host", ""))
        return chosen if chosen in self.hosts else next(iter(self.hosts), "")

    @property
    def is_open(self) -> bool:
        """Return whether phones can connect at `host`."""
        return bool(self.host) and (not self.listener or self.listener.host == self.host)

    def address_for(self, came_by: str) -> str:
        """Return the URL at which phones can reach the server, or "" if they cannot.

        `came_by` is the URL by which the asking page came. If that is a proxy's, phones can use it too.
        """
        if works_elsewhere(came_by):
            return came_by
        return self.address_at(self.host) if self.is_open else ""

    def choose(self, host: str) -> None:
        """Remember the teacher's choice of host, and shut phones out until she lets them in there."""
        self.shut()
        self.store.remember(host=host)

    def open(self) -> None:
        """Let phones in, and remember that for today. Raise `GameError` if the server cannot listen."""
        self.store.remember(host=self.host, opened=self._today())
        try:
            self._listen()
        except OSError as error:
            self.shut()
            raise GameError("Phones could not be let in. {cause}", cause=str(error)) from None

    def shut(self) -> None:
        if self.listener:
            self.listener.shut()
        self.store.remember(opened="")

    def resume(self) -> None:
        """Let phones in after a restart, but only if they were let in today at this same address."""
        settings = self.store.settings
        if settings.get("opened") == self._today() and settings.get("host") in self.hosts:
            with suppress(OSError):  # If this fails, the desk shows that phones are off.
                self._listen()

    def _listen(self) -> None:
        if self.listener:
            self.listener.open(self.host)

    def _today(self) -> str:
        return day_of(self.store.clock())
