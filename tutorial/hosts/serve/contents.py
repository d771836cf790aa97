"""Where Voilà gets a page's notebook. Some are made on the spot: for a lesson file, or for a course with no start page."""

from pathlib import Path
from typing import Any

from tutorial.course.in_use import START, course
from tutorial.hosts import pages
from tutorial.hosts.folder.sources import Source, from_file, page_files, start_page


class CourseContents:
    """All that Voilà asks of a contents manager. A file is read for each request, so a mended one shows at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.referred: set[str] = set()  # The files that a page has referred to. No other is served.

    def first_page(self) -> str:
        names = page_files(self.folder)
        return START if course().title or START in names else next(iter(names))

    def source(self, path: str) -> Source | None:
        """It may raise `CommandError`."""
        name, files = path.removesuffix(".ipynb"), page_files(self.folder)
        if name == path or not (name in files or (name == START and course().title)):
            return None
        source = from_file(*files[name]) if name in files else start_page(self.folder, course().title)
        source.pages = {START, *files} if course().title else files
        if name == START and course().has_teachers_pages:
            pages.add_map(source.notebook)
        return source

    def get(self, path: str) -> dict[str, Any]:
        source = self.source(path)
        return {"type": "notebook", "path": path, "content": source.notebook} if source else {}
