"""What a pupil finds in the lab: each page's notebook, and only those other files that the author has chosen."""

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
_IN_THE_BROWSER = {"cangkul", "tutorial", "IPython", "ipywidgets", "anywidget", "traitlets", "tqdm", "segno"}


def is_ours(source: Source) -> bool:
    return source.root == pages.course_folder()


def path_in_the_lab(source: Source) -> str:
    """Ours are there in each language."""
    if is_ours(source):
        return source.file if language() == "en" else f"{language()}/{source.file}"
    return source.file.removesuffix(ENDING).removesuffix(".ipynb") + ".ipynb"


def _for_a_pupil(source: Source) -> NotebookNode:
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
    files: dict[str, bytes] = {}
    for code in languages:
        with use_language(code):
            files |= {path_in_the_lab(each): nbformat.writes(_for_a_pupil(each)).encode() for each in sources}
    return files


def other_files(sources: Sequence[Source], folder: Path | None) -> dict[str, bytes]:
    """Lesson files, what the prose shows or links to, and what the map file lists."""
    found = {source.file: source.root / source.file for source in sources if source.file.endswith(ENDING)}
    for source in (each for each in sources if not is_ours(each)):
        references = source.references()
        for cell in _for_a_pupil(source).cells:
            if cell.cell_type == "markdown":
                prose_html(cell, references)
        found |= references.found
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
        found[path.relative_to(root).as_posix()] = path
    return {name: path.read_bytes() for name, path in found.items()}


def troubles(sources: Sequence[Source], others: dict[str, bytes]) -> Iterator[str]:
    """Each of an author's notebooks is run with only what the lab has."""
    with tempfile.TemporaryDirectory() as scratch:
        hers = [
            replace(each, notebook=_for_a_pupil(each), root=Path(scratch))
            for each in sources
            if not is_ours(each)
        ]
        for name, content in (others | {path_in_the_lab(each): b"" for each in hers}).items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        for source in hers:
            yield from _missing_packages(source, others)
            for cell in source.notebook.cells:  # Run All goes by no other tag.
                cell.metadata.tags = sorted(tags.tags_of(cell) & {tags.MAY_FAIL})
        for error in failures_in(hers):
            yield _(
                "{file} fails in the lab, without what was left out. {cause}",
                file=error.source.file,
                cause=error,
            )


def _missing_packages(source: Source, others: dict[str, bytes]) -> Iterator[str]:
    code = "\n".join(cell.source for cell in source.notebook.cells if cell.cell_type == "code")
    for name in sorted(set(_IMPORT.findall(code)) - _IN_THE_BROWSER - sys.stdlib_module_names):
        module = posixpath.join(posixpath.dirname(source.file), name)
        if not any(file == f"{module}.py" or file.startswith(f"{module}/") for file in others):
            yield _("{file} imports {name}, which the lab does not have.", file=source.file, name=name)
