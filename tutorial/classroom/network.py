"""Whether phones can reach the class, and at which of this computer's addresses."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from cangkul import GameError
from tutorial.results.dates import day_of
from tutorial.screen.qr import works_elsewhere

from .storage.store import ClassStore


class Listener(Protocol):
    """Accepts connections at one more address than the server was started on."""

    host: str  # Empty while it is shut.

    def open(self, host: str) -> None: ...

    def shut(self) -> None: ...


class Network:
    def __init__(
        self,
        store: ClassStore,
        find_hosts: Callable[[], list[str]] = list,
        address_at: Callable[[str], str] = str,
        listener: Listener | None = None,
    ) -> None:
        """With no `listener`, the server listens at all the hosts from its start, and the desk cannot shut them."""
        self.store, self.find_hosts, self.address_at = store, find_hosts, address_at
        self.listener = listener
        self.hosts = find_hosts()

    def look_again(self) -> None:
        """The laptop may have joined a network since it started."""
        self.hosts = self.find_hosts()

    @property
    def host(self) -> str:
        """The one that the desk shows: the teacher's choice, or else the likeliest. Empty on no network."""
        chosen = str(self.store.settings.get("host", ""))
        return chosen if chosen in self.hosts else next(iter(self.hosts), "")

    @property
    def is_open(self) -> bool:
        return bool(self.host) and (not self.listener or self.listener.host == self.host)

    def address_for(self, came_by: str) -> str:
        """Where phones can reach the server, or "". A page may have come by a proxy, and then they can too."""
        if works_elsewhere(came_by):
            return came_by
        return self.address_at(self.host) if self.is_open else ""

    def choose(self, host: str) -> None:
        self.shut()
        self.store.remember(host=host)

    def open(self) -> None:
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
        """After a restart, phones are let in only if they were today, and at this same address."""
        settings = self.store.settings
        if settings.get("opened") == self._today() and settings.get("host") in self.hosts:
            with suppress(OSError):  # The desk shows that they are not.
                self._listen()

    def _listen(self) -> None:
        if self.listener:
            self.listener.open(self.host)

    def _today(self) -> str:
        return day_of(self.store.clock())
