"""`cangkul lab` opens a writable copy of the course in JupyterLab."""

from argparse import Namespace
from pathlib import Path

from tutorial.hosts.lab import copy_course, open_lab
from tutorial.words.language import _, language

WRITERS_GUIDE = "24-write-a-lesson.ipynb"


def run(arguments: Namespace) -> int:
    suffix = "" if language() == "en" else f"-{language()}"
    folder = arguments.folder or Path(f"cangkul-course{suffix}")
    copy_course(folder)
    message = _(
        "Your copy of the course is in {folder}. Notebooks that were there already are left as they are; delete one to get it afresh.",
        folder=folder.resolve(),
    )
    print(message)
    print(_("To write a lesson of your own, open {file} there.", file=WRITERS_GUIDE), flush=True)
    open_lab(folder, arguments.port, not arguments.no_browser)
    return 0
