"""The notebooks of a course: those in a folder, and those made for a lesson file, a record or a start page."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from natsort import natsorted, ns
from nbformat import NotebookNode

from tutorial.course.in_use import START
from tutorial.hosts import pages
from tutorial.hosts.errors import CommandError, read_record_file
from tutorial.hosts.given import lesson_at
from tutorial.hosts.widget import DESCRIPTION
from tutorial.lessons.file import ENDING, LessonFileError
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


def page_files(folder: Path) -> dict[str, Path]:
    """A folder's notebooks and lesson files, by the names of their pages."""
    if not folder.is_dir():
        raise CommandError(_("There is no folder called {folder} here.", folder=folder))
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.name.endswith((".ipynb", ENDING)) and not path.name.startswith("."):
            first = found.setdefault(_page_name(path), path)
            if first != path:
                raise CommandError(
                    _(
                        "{first} and {second} would be the same page. Rename one.",
                        first=first.name,
                        second=path.name,
                    )
                )
    if not found:
        raise CommandError(_("There are no notebooks in {folder}.", folder=folder))
    return in_order(found)


def in_order(paths: dict[str, Path]) -> dict[str, Path]:
    """With 2 before 10."""
    return {name: paths[name] for name in natsorted(paths, alg=ns.IGNORECASE)}


def _page_name(path: Path) -> str:
    return path.name.removesuffix(ENDING) if path.name.endswith(ENDING) else path.stem


def from_file(path: Path) -> Source:
    name = _page_name(path)
    if name == "index" or re.search(r"[#?%/\\]", name):
        raise CommandError(_("{file} cannot be the name of a page. Rename that notebook.", file=path.name))
    if path.name.endswith(ENDING):
        return _from_lesson_file(name, path)
    try:
        return Source(name, pages.read_notebook(path), path.parent, path.read_bytes())
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise CommandError(
            _("{file} is not a notebook that can be read: {cause}", file=path.name, cause=error)
        ) from None


def _from_lesson_file(name: str, path: Path) -> Source:
    try:
        title = lesson_at(path).title or name
    except LessonFileError as error:
        raise CommandError(str(error)) from None
    return _made(name, path.parent, title, [f"from tutorial import lesson\n\nlesson({path.name!a})"])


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
