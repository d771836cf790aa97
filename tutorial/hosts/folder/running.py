"""Running notebooks once, to keep what their cells show."""

import asyncio
import logging
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode

from tutorial.hosts.errors import CommandError
from tutorial.hosts.widget import GATHERING

from .failures import CELL_FAILURES, cause_of, cell_failure
from .own_python import OwnPython
from .sources import Source

LONGEST_CELL = 300  # Seconds.


# Each notebook begins with no names, in its own folder, and with none of the modules of another folder.
FRESH_START = """%reset -f
__import__("tutorial.hosts.folder.fresh_start", fromlist=["enter"]).enter({folder!a})"""


class CellError(CommandError):
    def __init__(self, source: Source, cell: NotebookNode, error: Exception) -> None:
        is_hers = any(each is cell for each in source.notebook.cells)
        super().__init__(source.about(cell, cause_of(error)) if is_hers else cell_failure(source.file, error))
        self.source = source


def run(sources: Sequence[Source]) -> None:
    """Run the cells that the web shows live, all in one kernel, and keep their outputs."""
    cells: list[NotebookNode] = []
    owners: dict[int, Source] = {}
    for source in sources:
        owners[len(cells)] = source
        cells.append(nbformat.v4.new_code_cell(FRESH_START.format(folder=str(source.folder.resolve()))))
        for cell in source.live_cells:
            owners[len(cells)] = source
            cells.append(cell)
    started: list[int] = []
    everything = nbformat.v4.new_notebook()
    everything.cells = cells
    quiet = logging.Logger("quiet", logging.CRITICAL)  # What goes wrong is said below, in one line.
    manager = AsyncKernelManager(kernel_spec_manager=OwnPython(), log=quiet)
    client = NotebookClient(
        everything,
        km=manager,
        log=quiet,
        timeout=LONGEST_CELL,
        store_widget_state=False,
        coalesce_streams=True,
        on_cell_start=lambda cell, cell_index: started.append(cell_index),
    )
    # In a thread, since on the main one nbclient takes Ctrl-C for itself, and then fails on its dead kernel.
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(
            asyncio.run, client.async_execute(env=os.environ | {GATHERING: "yes"}, cleanup_kc=True)
        )
        try:
            running.result()
        except CELL_FAILURES as error:
            raise CellError(owners[started[-1]], cells[started[-1]], error) from None
        finally:
            while not running.done():
                _kill_kernel(manager)
                wait([running], timeout=0.2)


def failures_in(sources: Sequence[Source]) -> Iterator[CellError]:
    """Run them all. After one that fails, go on with the next."""
    while sources:
        try:
            run(sources)
            return
        except CellError as error:
            yield error
            sources = sources[sources.index(error.source) + 1 :]


def _kill_kernel(manager: AsyncKernelManager) -> None:
    if process := getattr(manager.provisioner, "process", None):
        process.kill()
