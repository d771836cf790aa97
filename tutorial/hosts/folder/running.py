"""This module runs notebooks once, to keep what their cells show."""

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
from tutorial.hosts.widget import GATHERING_VARIABLE

from .failures import CELL_FAILURES, cause_of, cell_failure
from .own_python import OwnPython
from .sources import Source

CELL_TIMEOUT_SECONDS = 300


# Each notebook begins with no names, in its own folder, and with none of the modules of another folder.
FRESH_START = """%reset -f
__import__("tutorial.hosts.folder.fresh_start", fromlist=["enter"]).enter({folder!a})"""


class CellError(CommandError):
    """A cell of the notebook `source` has failed."""

    def __init__(self, source: Source, cell: NotebookNode, error: Exception) -> None:
        is_authors_cell = any(other is cell for other in source.notebook.cells)
        super().__init__(
            source.about(cell, cause_of(error)) if is_authors_cell else cell_failure(source.file, error)
        )
        self.source = source


def run(sources: Sequence[Source]) -> None:
    """Run the cells that the web shows live, all in one kernel, and store their outputs in the cells.

    Raise `CellError` at the first cell that fails.
    """
    cells: list[NotebookNode] = []
    owners: dict[int, Source] = {}  # The notebook that each cell comes from, by the cell's index.
    for source in sources:
        owners[len(cells)] = source
        cells.append(nbformat.v4.new_code_cell(FRESH_START.format(folder=str(source.folder.resolve()))))
        for cell in source.live_cells:
            owners[len(cells)] = source
            cells.append(cell)
    started_indexes: list[int] = []
    combined = nbformat.v4.new_notebook()
    combined.cells = cells
    quiet = logging.Logger("quiet", logging.CRITICAL)  # `CellError` says what went wrong, in one line.
    manager = AsyncKernelManager(kernel_spec_manager=OwnPython(), log=quiet)
    client = NotebookClient(
        combined,
        km=manager,
        log=quiet,
        timeout=CELL_TIMEOUT_SECONDS,
        store_widget_state=False,
        coalesce_streams=True,
        on_cell_start=lambda cell, cell_index: started_indexes.append(cell_index),
    )
    # The client runs in another thread. On the main one it takes Ctrl-C for itself, and then fails on its
    # dead kernel.
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(
            asyncio.run, client.async_execute(env=os.environ | {GATHERING_VARIABLE: "yes"}, cleanup_kc=True)
        )
        try:
            running.result()
        except CELL_FAILURES as error:
            raise CellError(owners[started_indexes[-1]], cells[started_indexes[-1]], error) from None
        finally:
            while not running.done():
                _kill_kernel(manager)
                wait([running], timeout=0.2)


def failures_in(sources: Sequence[Source]) -> Iterator[CellError]:
    """Run all the notebooks, and yield an error for each that fails. After a failure, go on with the next."""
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
