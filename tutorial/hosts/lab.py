"""This module makes a writable copy of the course, and opens it in JupyterLab."""

import os
import sysconfig
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from tutorial.course.in_use import START
from tutorial.words.language import direction, language

from . import pages
from .cells.page import translate


def copy_course(folder: Path) -> list[Path]:
    """Copy into `folder` the notebooks that it lacks, in the language in use, and return their paths."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    notary = NotebookNotary()
    for original in sorted(pages.course_folder().glob("*.ipynb")):
        notebook = pages.read_notebook(original)
        if language() != "en":
            translate_notebook(notebook)
        content, path = (nbformat.writes(notebook) + "\n").encode(), folder / original.name
        if path.exists() and not _is_cut_short(path.read_bytes(), content):
            continue  # The existing file may hold someone's edits.
        unfinished = path.with_name(f".{path.name}.part")
        try:
            unfinished.write_bytes(content)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
        notary.sign(notebook)  # JupyterLab hides the stored pictures of a notebook that it does not trust.
        added.append(folder / original.name)
    return added


def _is_cut_short(existing: bytes, whole: bytes) -> bool:
    """Return whether a file holds only the beginning of what we would write, as happens on a full disk."""
    return len(existing) < len(whole.rstrip()) and whole.startswith(existing)


def translate_notebook(notebook: nbformat.NotebookNode) -> None:
    """Translate a notebook's prose in place, and make its first code cell choose the language in use."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = translate(cell.source)
            if direction() == "rtl":
                cell.source = f'<div dir="rtl">\n\n{cell.source}\n\n</div>'
    first_code_cell = next(cell for cell in notebook.cells if cell.cell_type == "code")
    first_code_cell.source = (
        f'import tutorial\n\ntutorial.set_language("{language()}")\n\n{first_code_cell.source}'
    )


def open_lab(folder: Path, port: int | None, browser: bool) -> None:
    """Run JupyterLab in `folder` until it is stopped. This changes the process's directory and its PATH."""
    from jupyterlab.labapp import LabApp

    # A new terminal begins where this process is, and must find the `cangkul` command.
    os.chdir(folder)
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    argv = [
        f"--ServerApp.root_dir={Path.cwd()}",
        f"--LabApp.default_url=/lab/tree/{START}.ipynb",
        "--LabApp.news_url=",  # The news and the check for updates would both contact other servers.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--ServerApp.tornado_settings={'page_config_data': {'buildCheck': False}}",  # Nothing needs building.
        "--ServerApp.allow_root=True",
        "--ServerApp.contents_manager_class=tutorial.hosts.lab_files.LabFiles",
    ]
    if os.name != "nt":  # Jupyter may otherwise start a login shell, which sets its PATH afresh.
        argv.append(
            f"--ServerApp.terminado_settings={ {'shell_command': [os.environ.get('SHELL') or 'sh']} }"
        )
    if port is not None:
        argv += [f"--port={port}", "--ServerApp.port_retries=0"]
    if not browser:
        argv.append("--no-browser")
    LabApp.launch_instance(argv)  # type: ignore[no-untyped-call]
