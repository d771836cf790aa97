"""This module reads a course's notebooks, and makes those for a lesson file, a record or a start page."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from natsort import natsorted, ns
from nbformat import NotebookNode

from cangkul.notation import shorten
from tutorial.course.in_use import START
from tutorial.hosts import pages
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.references import PAGE_ENDINGS, FileAddress, References, page_name
from tutorial.hosts.errors import CommandError, read_record_file
from tutorial.hosts.given import lesson_at
from tutorial.hosts.widget import DESCRIPTION_MIME
from tutorial.lessons.file import ENDING, LessonFileError
from tutorial.words.language import _

SITE_MANIFEST = ".cangkul-site.json"
# A folder that has one of these files is a published site or a virtual environment, and is not searched.
SKIPPED_FOLDER_MARKERS = (SITE_MANIFEST, "pyvenv.cfg")


@dataclass
class Source:
    """The notebook from which one page is made."""

    name: str  # The page's name.
    notebook: NotebookNode
    root: Path  # The course's folder.
    file: str  # The notebook's path within that folder.
    download: bytes  # The notebook as its author saved it, but for what she has tagged as removed.
    pages: Collection[str] = ()  # The names of the pages that it may link to.

    @property
    def folder(self) -> Path:
        return (self.root / self.file).parent

    @property
    def live_cells(self) -> list[NotebookNode]:
        """Return the code cells that every host runs."""
        return [cell for cell in self.notebook.cells if tags.is_run(cell)]

    @property
    def tables(self) -> list[dict[str, Any]]:
        """Return the `description` and the `language` of each table that the web shows.

        The list is complete only once the notebook has been run.
        """
        outputs = [output.get("data", {}) for cell in self.live_cells for output in tags.shown_outputs(cell)]
        return [data[DESCRIPTION_MIME] for data in outputs if DESCRIPTION_MIME in data]

    def references(
        self, link: Callable[[str], str] = str, file: FileAddress = lambda name, _path: name
    ) -> References:
        """Return a new `References` for this notebook. `link` and `file` give the addresses of pages and files."""
        return References(self.root, self.file, self.pages, link, file)

    def about(self, cell: NotebookNode, words: str) -> str:
        """Return a message for the author: the `words`, after the file, number and first line of the cell."""
        number = next(position for position, other in enumerate(self.notebook.cells, 1) if other is cell)
        start = shorten(cell.source.strip().partition("\n")[0])
        return _(
            "{file}, cell {number} (“{start}”): {words}",
            file=self.file,
            number=number,
            start=start,
            words=words,
        )


class PageFile(NamedTuple):
    """Where a notebook or a lesson file is."""

    root: Path  # The course's folder.
    file: str  # The file's path within that folder.


def _files_in(folder: Path) -> Iterator[Path]:
    """Yield a folder's notebooks and lesson files, and then those of each folder within it."""
    paths = natsorted(
        [path for path in folder.iterdir() if not path.name.startswith(".")], key=_sort_key, alg=ns.IGNORECASE
    )
    yield from (path for path in paths if path.name.endswith(PAGE_ENDINGS))
    for path in paths:
        is_readable_folder = path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK | os.X_OK)
        if (
            is_readable_folder
            and not path.name.startswith("_")
            and not any((path / name).exists() for name in SKIPPED_FOLDER_MARKERS)
        ):
            yield from _files_in(path)


def _sort_key(path: Path) -> str:
    return page_name(path.name) if path.name.endswith(PAGE_ENDINGS) else path.name


def page_files(folder: Path) -> dict[str, PageFile]:
    """Return a folder's notebooks and lesson files by the names of their pages, with 2 sorted before 10.

    Raise `CommandError` if there are none, or if two would be the same page.
    """
    if not folder.is_dir():
        raise CommandError(_("There is no folder called {folder} here.", folder=folder))
    files: dict[str, PageFile] = {}
    for file in (path.relative_to(folder).as_posix() for path in _files_in(folder)):
        first = files.setdefault(page_name(file), PageFile(folder, file))
        if first.file != file:
            raise CommandError(
                _("{first} and {second} would be the same page. Rename one.", first=first.file, second=file)
            )
    if not files:
        raise CommandError(_("There are no notebooks in {folder}.", folder=folder))
    return files


def in_order(files: dict[str, PageFile]) -> dict[str, PageFile]:
    """Return the files sorted by the names of their pages, with 2 before 10."""
    return {name: files[name] for name in natsorted(files, alg=ns.IGNORECASE)}


def from_file(root: Path, file: str) -> Source:
    """Read a notebook, or make one for a lesson file. Raise `CommandError` if the file cannot be a page."""
    name, path = page_name(file), root / file
    if name == "index" or re.search(r"[#?%\\]", name):
        raise CommandError(_("{file} cannot be the name of a page. Rename that notebook.", file=file))
    if file.endswith(ENDING):
        return _from_lesson_file(root, file)
    try:
        notebook = pages.read_notebook(path)
        public = tags.without_what_is_removed(notebook)
        download = path.read_bytes() if public == notebook else nbformat.writes(public).encode()
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise CommandError(
            _("{file} is not a notebook that can be read: {cause}", file=file, cause=error)
        ) from None
    for cell in notebook.cells:
        if tags.has_tag(cell, tags.MAY_FAIL):  # nbclient knows only this spelling.
            cell.metadata.tags = sorted(tags.tags_of(cell))
    return Source(name, notebook, root, file, download)


def _from_lesson_file(root: Path, file: str) -> Source:
    path = root / file
    try:
        title = lesson_at(path).title or page_name(path.name)
    except LessonFileError as error:
        raise CommandError(str(error)) from None
    return _make_source(root, file, title, [f"from tutorial import lesson\n\nlesson({path.name!a})"])


def from_record(path: Path, taken: Collection[str]) -> Source:
    """Make a notebook that shows the record at `path`. Its page gets a name that is not among those `taken`."""
    record = read_record_file(path)
    name = "hand-" + re.sub(r"[^\w-]+", "-", path.stem).lower()
    if name in taken:
        name += f"-{len(taken)}"
    while name in taken:
        name += "-"
    first_cell = f"from tutorial import annotated_hand, walkthrough\n\nrecord = {str(record)!r}\nannotated_hand(record)"
    return _make_source(
        path.parent, f"{name}.ipynb", record.title or path.stem, [first_cell, "walkthrough(record)"]
    )


def start_page(folder: Path, title: str) -> Source:
    """Make a start page, with a title and the course map, for a course that has none."""
    return _make_source(folder, f"{START}.ipynb", title, [pages.MAP_CELL])


def _make_source(root: Path, file: str, title: str, code: list[str]) -> Source:
    """Make a notebook that has a title, and then a cell for each text in `code`."""
    # Every sign in the title becomes an entity, so that it stays text in Markdown.
    title = re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", title)
    cells = [nbformat.v4.new_markdown_cell(f"<h1>{title}</h1>"), *map(nbformat.v4.new_code_cell, code)]
    for index, cell in enumerate(cells):
        cell.id = f"cell-{index}"
    notebook = nbformat.v4.new_notebook(cells=cells)
    return Source(page_name(file), notebook, root, file, nbformat.writes(notebook).encode())
