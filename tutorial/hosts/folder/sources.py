"""The notebooks of a course: those in a folder, and those made for a record or for a start page."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from tutorial.course.in_use import START
from tutorial.hosts import pages
from tutorial.hosts.errors import CommandError, read_record_file
from tutorial.hosts.widget import DESCRIPTION
from tutorial.words.language import _

NOT_RUN = {pages.PYTHON, pages.PICTURE, pages.SHOWN, pages.SLIDERS}  # Tags.


@dataclass
class Source:
    name: str
    notebook: NotebookNode
    folder: Path
    download: bytes  # The notebook as its author saved it.

    @property
    def file(self) -> str:
        return f"{self.name}.ipynb"

    @property
    def live_cells(self) -> list[NotebookNode]:
        """The code that every stage runs."""
        cells = [cell for cell in self.notebook.cells if cell.cell_type == "code"]
        return [cell for cell in cells if NOT_RUN.isdisjoint(pages.tags(cell))]

    @property
    def tables(self) -> list[dict[str, Any]]:
        """Once it has been run: the `description` and the `language` of each table that the web shows."""
        shown = [cell for cell in self.live_cells if pages.DRAFT not in pages.tags(cell)]
        outputs = [output.get("data", {}) for cell in shown for output in cell.outputs]
        return [data[DESCRIPTION] for data in outputs if DESCRIPTION in data]


def natural(name: str) -> list[str | int]:
    """The order of names in which 2 comes before 10."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", name.casefold())]


def notebooks_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise CommandError(_("There is no folder called {folder} here.", folder=folder))
    paths = [path for path in folder.glob("*.ipynb") if not path.name.startswith(".")]
    if not paths:
        raise CommandError(_("There are no notebooks in {folder}.", folder=folder))
    return sorted(paths, key=lambda path: natural(path.stem))


def from_file(path: Path) -> Source:
    if path.stem == "index" or re.search(r"[#?%/\\]", path.stem):
        raise CommandError(_("{file} cannot be the name of a page. Rename that notebook.", file=path.name))
    try:
        return Source(path.stem, pages.read_notebook(path), path.parent, path.read_bytes())
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise CommandError(
            _("{file} is not a notebook that can be read: {cause}", file=path, cause=error)
        ) from None


def from_record(path: Path, taken: Collection[str]) -> Source:
    record = read_record_file(path)
    name = "hand-" + re.sub(r"[^\w-]+", "-", path.stem).lower()
    if name in taken:
        name += f"-{len(taken)}"
    while name in taken:
        name += "-"
    first = f"from tutorial import annotated_hand, walkthrough\n\nrecord = {str(record)!r}\nannotated_hand(record)"
    return _made(name, path.parent, record.title or path.stem, [first, "walkthrough(record)"])


def start_page(folder: Path, title: str) -> Source:
    """For a course that has none."""
    return _made(START, folder, title, [pages.MAP_CELL])


def _made(name: str, folder: Path, title: str, code: list[str]) -> Source:
    # Every sign in the title becomes an entity, so that it stays text in Markdown.
    title = re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", title)
    cells = [nbformat.v4.new_markdown_cell(f"<h1>{title}</h1>"), *map(nbformat.v4.new_code_cell, code)]
    for index, cell in enumerate(cells):
        cell.id = f"cell-{index}"
    notebook = nbformat.v4.new_notebook(cells=cells)
    return Source(name, notebook, folder, nbformat.writes(notebook).encode())
