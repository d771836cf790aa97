"""The notebooks of a course: those in a folder, and those made for a lesson file, a record or a start page."""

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
from tutorial.hosts.widget import DESCRIPTION
from tutorial.lessons.file import ENDING, LessonFileError
from tutorial.words.language import _

SITE_MANIFEST = ".cangkul-site.json"
NOT_OF_THE_COURSE = (SITE_MANIFEST, "pyvenv.cfg")  # A folder that has one is a site, or a Python's.


@dataclass
class Source:
    name: str
    notebook: NotebookNode
    root: Path  # The course's folder.
    file: str  # Its path in there.
    download: bytes  # The notebook as its author saved it, but for what she has tagged as removed.
    pages: Collection[str] = ()  # The names of those that it may link to.

    @property
    def folder(self) -> Path:
        return (self.root / self.file).parent

    @property
    def live_cells(self) -> list[NotebookNode]:
        return [cell for cell in self.notebook.cells if tags.is_run(cell)]

    @property
    def tables(self) -> list[dict[str, Any]]:
        """Once it has been run: the `description` and the `language` of each table that the web shows."""
        outputs = [output.get("data", {}) for cell in self.live_cells for output in tags.shown_outputs(cell)]
        return [data[DESCRIPTION] for data in outputs if DESCRIPTION in data]

    def references(
        self, link: Callable[[str], str] = str, file: FileAddress = lambda name, _path: name
    ) -> References:
        return References(self.root, self.file, self.pages, link, file)

    def about(self, cell: NotebookNode, words: str) -> str:
        """Something for its author to hear of one cell."""
        number = next(count for count, each in enumerate(self.notebook.cells, 1) if each is cell)
        start = shorten(cell.source.strip().partition("\n")[0])
        return _(
            "{file}, cell {number} (“{start}”): {words}",
            file=self.file,
            number=number,
            start=start,
            words=words,
        )


class PageFile(NamedTuple):
    root: Path
    file: str


def _files_in(folder: Path) -> Iterator[Path]:
    """Its own first, and then those of each folder within it."""
    paths = natsorted(
        [path for path in folder.iterdir() if not path.name.startswith(".")], key=_place, alg=ns.IGNORECASE
    )
    yield from (path for path in paths if path.name.endswith(PAGE_ENDINGS))
    for path in paths:
        is_own = path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK | os.X_OK)
        if (
            is_own
            and not path.name.startswith("_")
            and not any((path / name).exists() for name in NOT_OF_THE_COURSE)
        ):
            yield from _files_in(path)


def _place(path: Path) -> str:
    return page_name(path.name) if path.name.endswith(PAGE_ENDINGS) else path.name


def page_files(folder: Path) -> dict[str, PageFile]:
    """A folder's notebooks and lesson files, by the names of their pages, with 2 before 10."""
    if not folder.is_dir():
        raise CommandError(_("There is no folder called {folder} here.", folder=folder))
    found: dict[str, PageFile] = {}
    for file in (path.relative_to(folder).as_posix() for path in _files_in(folder)):
        first = found.setdefault(page_name(file), PageFile(folder, file))
        if first.file != file:
            raise CommandError(
                _("{first} and {second} would be the same page. Rename one.", first=first.file, second=file)
            )
    if not found:
        raise CommandError(_("There are no notebooks in {folder}.", folder=folder))
    return found


def in_order(files: dict[str, PageFile]) -> dict[str, PageFile]:
    return {name: files[name] for name in natsorted(files, alg=ns.IGNORECASE)}


def from_file(root: Path, file: str) -> Source:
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
    return _made(root, file, title, [f"from tutorial import lesson\n\nlesson({path.name!a})"])


def from_record(path: Path, taken: Collection[str]) -> Source:
    record = read_record_file(path)
    name = "hand-" + re.sub(r"[^\w-]+", "-", path.stem).lower()
    if name in taken:
        name += f"-{len(taken)}"
    while name in taken:
        name += "-"
    first = f"from tutorial import annotated_hand, walkthrough\n\nrecord = {str(record)!r}\nannotated_hand(record)"
    return _made(path.parent, f"{name}.ipynb", record.title or path.stem, [first, "walkthrough(record)"])


def start_page(folder: Path, title: str) -> Source:
    """For a course that has none."""
    return _made(folder, f"{START}.ipynb", title, [pages.MAP_CELL])


def _made(root: Path, file: str, title: str, code: list[str]) -> Source:
    # Every sign in the title becomes an entity, so that it stays text in Markdown.
    title = re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", title)
    cells = [nbformat.v4.new_markdown_cell(f"<h1>{title}</h1>"), *map(nbformat.v4.new_code_cell, code)]
    for index, cell in enumerate(cells):
        cell.id = f"cell-{index}"
    notebook = nbformat.v4.new_notebook(cells=cells)
    return Source(page_name(file), notebook, root, file, nbformat.writes(notebook).encode())
