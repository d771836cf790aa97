"""This module manages the learners' kernels: it starts them early, caps their number, and frees those left."""

import asyncio
import time
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from traitlets import Float, Integer, TraitError

QUIET_SECONDS = 2.0  # Spare kernels are started only when no learner has arrived for this long.
REFILL_INTERVAL_SECONDS = 0.7  # The wait between two spare kernels, which is about what one takes to start.
PAGE_LOAD_SECONDS = 30.0  # Within this time, even a page on a slow network should have reached its kernel.

# The id of the current request's kernel. Voilà asks the pool for it, and does not tell the handler.
handed_out: ContextVar[str] = ContextVar("kernel", default="")


class NoSeatError(Exception):
    """As many learners are at their tables as the server allows."""


class KernelPool(AsyncMappingKernelManager):
    """Hands out kernels that were started ahead of need, and that can run any lesson.

    Voilà's own `preheat_kernel` pools by notebook, and cannot be used beside a prelaunch hook.
    """

    spares = Integer(2, help="How many kernels wait for a learner.").tag(config=True)
    seats = Integer(60, help="How many kernels may be in use at once.").tag(config=True)
    closed_after = Float(120, help="Seconds until a kernel with no page attached is freed.").tag(config=True)
    idle_after = Float(3600, help="Seconds until the kernel of an untouched page is freed.").tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._pool: list[str] = []  # The ids of the spare kernels.
        self._starting = 0  # How many learners' kernels are starting, and not yet listed by Jupyter.
        self._last_arrival = 0.0
        self._reached: set[str] = set()  # Kernels to which a page has been connected.
        # For each kernel that is running a lesson's cells: whether it is to be freed when it has finished.
        self._rendering: dict[str, bool] = {}
        self._launches: set[asyncio.Future[str]] = set()
        self._is_closed = False
        self._stopping: dict[str, asyncio.Task[None]] = {}

    @property
    def in_use(self) -> int:
        """Return how many seats are taken, counting the learners whose kernels are still starting."""
        return len(self._taken()) + self._starting

    def _taken(self) -> list[str]:
        """Return the ids of the kernels that learners have: all but the spares and those that are stopping."""
        return [
            kernel_id
            for kernel_id in self.list_kernel_ids()
            if kernel_id not in self._pool and kernel_id not in self._stopping
        ]

    def _idle_seconds(self, kernel_id: str) -> float:
        try:
            last: datetime = self.get_kernel(kernel_id).last_activity  # type: ignore[attr-defined]
        except TraitError:  # It is still starting.
            return 0.0
        return (datetime.now(UTC) - last).total_seconds()

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        self._reached.add(kernel_id)

    def _make_room(self) -> None:
        """Free the longest idle kernel whose page has gone, or raise `NoSeatError` if there is none.

        A learner who is here comes before a page that was closed without freeing its kernel.
        """
        abandoned = [
            kernel_id
            for kernel_id in self._taken()
            if not self._kernel_connections.get(kernel_id)
            and (kernel_id in self._reached or self._idle_seconds(kernel_id) > PAGE_LOAD_SECONDS)
        ]
        if not abandoned:
            raise NoSeatError
        self.free(max(abandoned, key=self._idle_seconds))

    def free(self, kernel_id: str) -> None:
        """Give up a seat at once. Its kernel stops a moment later, and only once, however often this is asked."""
        if kernel_id in self and kernel_id not in self._stopping:
            self._stopping[kernel_id] = asyncio.create_task(self._stop(kernel_id))

    async def _stop(self, kernel_id: str) -> None:
        try:
            # A learner's kernel holds nothing to save, and a polite shutdown can race its last reply.
            await super().shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
        finally:
            del self._stopping[kernel_id]
            self._reached.discard(kernel_id)

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        """Give the current request a kernel, and return its id. Raise `NoSeatError` if no seat can be had."""
        if self.in_use >= self.seats:
            self._make_room()
        self._last_arrival = time.monotonic()
        kernel_id = await self._spare_or_new()
        self._rendering[kernel_id] = False
        handed_out.set(kernel_id)
        return kernel_id

    async def is_running(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    async def rendered(self, kernel_id: str, page_has_gone: bool) -> None:
        """Note that a kernel has finished running a lesson's cells, and free it if it is of no more use."""
        if self._rendering.pop(kernel_id, False) or page_has_gone or not await self.is_running(kernel_id):
            self.free(kernel_id)

    async def _spare_or_new(self) -> str:
        while self._pool:
            kernel_id = self._pool.pop(0)
            if kernel_id in self:
                self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]
                return kernel_id
        self._starting += 1
        try:
            return await self._launch()
        finally:
            self._starting -= 1

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:  # type: ignore[override]
        # Voilà would wait for ever for a kernel that went while it ran a lesson.
        if kernel_id in self._rendering:
            self._rendering[kernel_id] = True
            return
        self.free(kernel_id)
        if stopping := self._stopping.get(kernel_id):
            await stopping

    async def close(self) -> None:
        """Stop every kernel. One that is still starting is waited for, or it would be left behind."""
        self._is_closed = True
        await asyncio.gather(*self._launches, return_exceptions=True)
        for kernel_id in self.list_kernel_ids():
            self.free(kernel_id)
        await asyncio.gather(*self._stopping.values())

    async def _launch(self) -> str:
        if self._is_closed:
            raise NoSeatError
        launch = asyncio.ensure_future(super().start_kernel(kernel_name="python3", path=ApiPath("")))
        self._launches.add(launch)
        launch.add_done_callback(self._launches.discard)
        kernel_id: str = await asyncio.shield(launch)
        return kernel_id

    async def maintain(self) -> None:
        """Free abandoned kernels and start spare ones, for as long as the server runs."""
        while True:
            try:
                self._free_abandoned()
                # Once the class has arrived, fewer spares do for those who move on to the next lesson.
                needed = max(self.spares - self.in_use, self.spares // 3, min(self.spares, 2))
                wanted = min(needed, self.seats - self.in_use)
                if len(self._pool) < wanted and time.monotonic() - self._last_arrival > QUIET_SECONDS:
                    self._pool.append(await self._launch())
            except Exception:
                self.log.exception("Could not look after the kernels")
            await asyncio.sleep(REFILL_INTERVAL_SECONDS)

    def _free_abandoned(self) -> None:
        for kernel_id in self._taken():
            limit = self.idle_after if self._kernel_connections.get(kernel_id) else self.closed_after
            if self._idle_seconds(kernel_id) > limit:
                self.free(kernel_id)
