"""This module chooses the lab's contents: each page's notebook, and only the other files that its author wants."""

import posixpath
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from tutorial.hosts import pages
from tutorial.hosts.cells import tags
from tutorial.hosts.cells.page import prose_html
from tutorial.hosts.cells.references import PAGE_ENDINGS
from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.mapping import MAP_FILE, files_for_the_lab
from tutorial.hosts.folder.running import failures_in
from tutorial.hosts.folder.sources import Source
from tutorial.hosts.lab import translate_notebook
from tutorial.lessons.file import ENDING
from tutorial.words.language import _, language, use_language

_IMPORT = re.compile(r"^\s*(?:from|import) (\w+)", re.MULTILINE)
# The packages that a notebook can import in the lab, besides the standard library.
_LAB_PACKAGES = {"cangkul", "tutorial", "IPython", "ipywidgets", "anywidget", "traitlets", "tqdm", "segno"}


def is_ours(source: Source) -> bool:
    """Return whether a notebook is one of the course's own, and not an author's."""
    return source.root == pages.course_folder()


def path_in_the_lab(source: Source) -> str:
    """Return the path of a page's notebook in the lab. Our own notebooks have a copy for each language."""
    if is_ours(source):
        return source.file if language() == "en" else f"{language()}/{source.file}"
    return source.file.removesuffix(ENDING).removesuffix(".ipynb") + ".ipynb"


def _for_a_pupil(source: Source) -> NotebookNode:
    """Return a copy of a notebook for the lab, with no removed cell and no output. Ours are translated."""
    notebook = tags.without_what_is_removed(source.notebook)
    notebook.cells = [cell for cell in notebook.cells if not tags.source_is_removed(cell)]
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    notebook.metadata = {
        "kernelspec": {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    }
    if is_ours(source) and language() != "en":
        translate_notebook(notebook)
    return notebook


def notebooks(sources: Sequence[Source], languages: Sequence[str]) -> dict[str, bytes]:
    """Return the lab's notebooks by their paths, with our own in each of the `languages`."""
    files: dict[str, bytes] = {}
    for code in languages:
        with use_language(code):
            files |= {
                path_in_the_lab(source): nbformat.writes(_for_a_pupil(source)).encode() for source in sources
            }
    return files


def other_files(sources: Sequence[Source], folder: Path | None) -> dict[str, bytes]:
    """Return the lab's other files by their paths.

    They are the lesson files, what the prose shows or links to, and what the map file in `folder` lists.
    Raise `CommandError` if it lists anything but a module or a data file of that folder.
    """
    paths = {source.file: source.root / source.file for source in sources if source.file.endswith(ENDING)}
    for source in (candidate for candidate in sources if not is_ours(candidate)):
        references = source.references()
        for cell in _for_a_pupil(source).cells:
            if cell.cell_type == "markdown":
                prose_html(cell, references)
        paths |= references.files_used
    for name in files_for_the_lab(folder) if folder else []:
        assert folder
        path, root = (folder / name).resolve(), folder.resolve()
        if not (path.is_file() and path.is_relative_to(root)) or path.name.endswith(PAGE_ENDINGS):
            raise CommandError(
                _(
                    "{file} lists {name} for the lab, but that is no module or data file of its folder.",
                    file=MAP_FILE,
                    name=name,
                )
            )
        paths[path.relative_to(root).as_posix()] = path
    return {name: path.read_bytes() for name, path in paths.items()}


def troubles(sources: Sequence[Source], others: dict[str, bytes]) -> Iterator[str]:
    """Run each of an author's notebooks with only the files that the lab has, and yield a line for each fault.

    `others` is what `other_files` returned.
    """
    with tempfile.TemporaryDirectory() as scratch:
        authors_sources = [
            replace(source, notebook=_for_a_pupil(source), root=Path(scratch))
            for source in sources
            if not is_ours(source)
        ]
        for name, content in (others | {path_in_the_lab(source): b"" for source in authors_sources}).items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        for source in authors_sources:
            yield from _missing_packages(source, others)
            for cell in source.notebook.cells:  # The lab's Run All heeds no tag but this one.
                cell.metadata.tags = sorted(tags.tags_of(cell) & {tags.MAY_FAIL})
        for error in failures_in(authors_sources):
            yield _(
                "{file} fails in the lab, without what was left out. {cause}",
                file=error.source.file,
                cause=error,
            )


def _missing_packages(source: Source, others: dict[str, bytes]) -> Iterator[str]:
    """Yield a line for each module that a notebook imports and the lab lacks."""
    code = "\n".join(cell.source for cell in source.notebook.cells if cell.cell_type == "code")
    for name in sorted(set(_IMPORT.findall(code)) - _LAB_PACKAGES - sys.stdlib_module_names):
        module = posixpath.join(posixpath.dirname(source.file), name)
        if not any(file == f"{module}.py" or file.startswith(f"{module}/") for file in others):
            yield _("{file} imports {name}, which the lab does not have.", file=source.file, name=name)
