"""This module keeps a room going between messages: it runs the room's jobs, and watches the clock."""

import asyncio
import gc
import logging
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from tutorial.classroom.jobs import Job
from tutorial.classroom.server import ClassServer
from tutorial.classroom.storage.file import StoreError
from tutorial.hosts.workers import exit_with_parent_process

TICK_SECONDS = 5  # The time from one look at the clock to the next.
RETRY_SECONDS = 2  # The wait before a job that has failed is tried again.

logger = logging.getLogger("cangkul")


def _begin_worker() -> None:
    exit_with_parent_process()
    if hasattr(os, "nice"):
        os.nice(5)  # The worker gives way to the server.


def _new_worker() -> ProcessPoolExecutor:
    # A forked worker would hold the server's sockets and its file.
    worker = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin_worker)
    worker.submit(str)  # An empty job starts the process at once, so the first bot's turn does not wait.
    return worker


class Runner:
    """Runs a room's jobs, such as a bot's move, in a worker process."""

    def __init__(self, classroom: ClassServer) -> None:
        self.classroom, self.worker = classroom, _new_worker()
        # The moment and the task of each owner's latest job. An owner is the board, or a table's number.
        self.running: dict[int, tuple[str, asyncio.Task[None]]] = {}
        classroom.post = self.post

    def post(self, owner: int, job: Job | None) -> None:
        """Make `job` the owner's only job, and cancel the one before it. None only cancels.

        A job that is already running for the same moment is left to finish instead.
        """
        moment, task = self.running.get(owner, ("", None))
        if task and not task.done():
            if job and job.moment == moment:
                return
            task.cancel()
        if job:
            self.running[owner] = job.moment, asyncio.create_task(self._run(job))

    async def _run(self, job: Job) -> None:
        """Do a job after its delay, and give the room its result. Try again if the worker or the store fails."""
        await asyncio.sleep(job.delay)
        while True:
            worker = self.worker
            try:
                self.classroom.finish(job, await asyncio.wrap_future(worker.submit(job.work)))
                return
            except BrokenExecutor:
                if self.worker is worker:
                    self.worker = _new_worker()
            except StoreError:
                pass  # The desk already shows that the class cannot be saved.
            except Exception:
                logger.exception("The room failed on a job")
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def run(self) -> None:
        """Start the room's jobs, and then do its regular upkeep until this task is cancelled."""
        # Each full garbage collection would otherwise go through all that Jupyter has imported, and hold up
        # the whole class.
        gc.freeze()
        self.classroom.post_jobs()
        try:
            while True:
                await asyncio.sleep(TICK_SECONDS)
                self.classroom.store.file.settle()
                self.classroom.network.find_hosts_again()
                self.classroom.refresh_if_day_changed()
                self.classroom.refresh([])  # Who seems stuck changes with time alone.
        finally:
            for _moment, task in self.running.values():
                task.cancel()
            self.worker.shutdown(cancel_futures=True)
