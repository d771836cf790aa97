"""What keeps a room going between messages: its jobs, in another process, and its clock."""

import asyncio
import gc
import logging
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from tutorial.classroom.jobs import Job
from tutorial.classroom.server import ClassServer
from tutorial.classroom.storage.file import StoreError
from tutorial.hosts.workers import follow_the_command

TICK = 5  # Seconds from one look at the clock to the next.
RETRY = 2  # Seconds until a job that failed is tried again.

logger = logging.getLogger("cangkul")


def _begin_worker() -> None:
    follow_the_command()
    if hasattr(os, "nice"):
        os.nice(5)  # It gives way to the server.


def _new_worker() -> ProcessPoolExecutor:
    # A forked worker would hold the server's sockets and its file.
    worker = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin_worker)
    worker.submit(str)  # It starts now, and not at the first bot's turn.
    return worker


class Runner:
    def __init__(self, classroom: ClassServer) -> None:
        self.classroom, self.worker = classroom, _new_worker()
        self.running: dict[int, tuple[str, asyncio.Task[None]]] = {}
        classroom.post = self.post

    def post(self, owner: int, job: Job | None) -> None:
        moment, task = self.running.get(owner, ("", None))
        if task and not task.done():
            if job and job.moment == moment:
                return
            task.cancel()
        if job:
            self.running[owner] = job.moment, asyncio.create_task(self._run(job))

    async def _run(self, job: Job) -> None:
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
                pass  # The desk says so.
            except Exception:
                logger.exception("The room failed on a job")
                return
            await asyncio.sleep(RETRY)

    async def run(self) -> None:
        """Until it is cancelled."""
        # Going through all that Jupyter has imported would hold up the whole class at each full collection.
        gc.freeze()
        self.classroom.post_jobs()
        try:
            while True:
                await asyncio.sleep(TICK)
                self.classroom.store.file.settle()
                self.classroom.network.find_hosts_again()
                self.classroom.refresh_if_day_changed()
                self.classroom.refresh([])  # Who seems stuck changes with time alone.
        finally:
            for _moment, task in self.running.values():
                task.cancel()
            self.worker.shutdown(cancel_futures=True)
