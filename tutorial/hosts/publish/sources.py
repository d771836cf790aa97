"""What is to be published: the notebooks, run once, and a teacher's own records."""

import logging
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode

from tutorial.hosts import pages
from tutorial.hosts.errors import CommandError, read_record_file
from tutorial.hosts.failures import CELL_FAILURES, cell_failure
from tutorial.hosts.own_python import OwnPython
from tutorial.hosts.widget import PUBLISHING
from tutorial.words.language import _

NOT_RUN = {pages.PYTHON, pages.SHOWN, pages.SLIDERS}  # Tags.
LONGEST_CELL = 300  # Seconds.


@dataclass
class Source:
    name: str
    notebook: NotebookNode
    folder: Path
    download: bytes  # The notebook as its author saved it.
    extra: bool  # It is not on the course map.


def gather(own_notebooks: Path | None, records: Sequence[Path]) -> list[Source]:
    """The course, with a teacher's notebooks in place of ours or beside them."""
    course = {path.stem: path for path in pages.course_folder().glob("*.ipynb")}
    own = {path.stem: path for path in own_notebooks.glob("*.ipynb")} if own_notebooks else {}
    if own_notebooks and not own:
        raise CommandError(_("There are no notebooks in {folder}.", folder=own_notebooks))
    sources = [_from_file(path, name not in course) for name, path in sorted((course | own).items())]
    for path in records:
        name = "hand-" + re.sub(r"[^\w-]+", "-", path.stem).lower()
        taken = {source.name for source in sources}
        if name in taken:
            name += f"-{len(sources)}"
        while name in taken:
            name += "-"
        sources.append(_from_record(path, name))
    _run(sources)
    return sources


def _from_file(path: Path, extra: bool) -> Source:
    if path.stem == "index" or re.search(r"[#?%/\\]", path.stem):
        raise CommandError(_("{file} cannot be the name of a page. Rename that notebook.", file=path.name))
    try:
        return Source(path.stem, pages.read_notebook(path), path.parent, path.read_bytes(), extra)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise CommandError(
            _("{file} is not a notebook that can be read: {cause}", file=path, cause=error)
        ) from None


def _from_record(path: Path, name: str) -> Source:
    record = read_record_file(path)
    # Every sign in the title becomes an entity, so that it stays text in Markdown.
    title = re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", record.title or path.stem)
    cells = [
        nbformat.v4.new_markdown_cell(f"<h1>{title}</h1>"),
        nbformat.v4.new_code_cell(
            f"from tutorial import annotated_hand, walkthrough\n\nrecord = {str(record)!r}\nannotated_hand(record)"
        ),
        nbformat.v4.new_code_cell("walkthrough(record)"),
    ]
    for index, cell in enumerate(cells):
        cell.id = f"cell-{index}"
    notebook = nbformat.v4.new_notebook(cells=cells)
    return Source(name, notebook, path.parent, nbformat.writes(notebook).encode(), extra=True)


def _run(sources: list[Source]) -> None:
    """Run the cells that the web shows live, all in one kernel, and keep their outputs."""
    cells: list[NotebookNode] = []
    owners: dict[int, Source] = {}
    for source in sources:
        fresh_start = f"%reset -f\n__import__('os').chdir({str(source.folder.resolve())!r})"
        owners[len(cells)] = source
        cells.append(nbformat.v4.new_code_cell(fresh_start))
        for cell in source.notebook.cells:
            if cell.cell_type == "code" and NOT_RUN.isdisjoint(pages.tags(cell)):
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
        on_cell_start=lambda cell, cell_index: started.append(cell_index),
    )
    # In a thread, since on the main one nbclient takes Ctrl-C for itself, and then fails on its dead kernel.
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(client.execute, env=os.environ | {PUBLISHING: "yes"}, cleanup_kc=True)
        try:
            running.result()
        except CELL_FAILURES as error:
            raise CommandError(cell_failure(f"{owners[started[-1]].name}.ipynb", error)) from None
        finally:
            while not running.done():
                _kill_kernel(manager)
                wait([running], timeout=0.2)


def _kill_kernel(manager: AsyncKernelManager) -> None:
    if process := getattr(manager.provisioner, "process", None):
        process.kill()
