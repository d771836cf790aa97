"""This module gives Voilà the notebook for each page.

The notebook for a lesson file, or for a start page that the course lacks, is made when it is asked for.
"""

from pathlib import Path
from typing import Any

from tutorial.course.in_use import START, course
from tutorial.hosts import pages
from tutorial.hosts.folder.sources import Source, from_file, page_files, start_page


class CourseContents:
    """A contents manager with only what Voilà asks of one.

    A file is read afresh for each request, so a change to it shows at once.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.referred: set[str] = set()  # The files that a page has referred to. No other is served.

    def first_page(self) -> str:
        """Return the name of the page to which the server's own address leads."""
        names = page_files(self.folder)
        return START if course().title or START in names else next(iter(names))

    def source(self, path: str) -> Source | None:
        """Return the notebook for a path such as "rules.ipynb", or None if the course has no such page.

        Raise `CommandError` if the folder or the file cannot be read.
        """
        name, files = path.removesuffix(".ipynb"), page_files(self.folder)
        if name == path or not (name in files or (name == START and course().title)):
            return None
        source = from_file(*files[name]) if name in files else start_page(self.folder, course().title)
        source.pages = {START, *files} if course().title else files
        if name == START and course().has_teachers_pages:
            pages.add_map(source.notebook)
        return source

    def get(self, path: str) -> dict[str, Any]:
        """Return a notebook in the form that Voilà expects, or an empty dictionary if there is none."""
        source = self.source(path)
        return {"type": "notebook", "path": path, "content": source.notebook} if source else {}
