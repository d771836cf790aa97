"""From a notebook to the parts of a web page, the same under Voilà and on a published site."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape, unescape
from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import jinja2
import nbformat
from nbformat import NotebookNode

from cangkul.picture.art import definitions
from tutorial.course.in_use import course, course_languages
from tutorial.words.language import _, direction, language, own_name, speaking

from . import bundle, frontend
from .outputs import markdown, output_html

PACKAGE = Path(__file__).parents[1]
TEMPLATES = bundle.WEB / "templates"
MAP_CELL = "from tutorial import course_map\n\ncourse_map()"

# Cell tags.
PYTHON = "python"  # For JupyterLab and GitHub alone: the web leaves it out.
SHOWN = "shown"  # The web shows its code and its stored results, and does not run it.
DRAFT = "draft"  # The web runs it, and leaves out its result: a step that a later cell puts in a lesson.
FOLDED = "folded"  # Prose that holds answers: the web shows only its heading, until that is pressed.
NEWCOMERS = "newcomers"  # The web leaves it out for a learner who was last on another page.
SLIDERS = "sliders"  # Ordinary ipywidgets, which need a kernel: a published site leaves it out.

_LESSON_LINK = re.compile(r'href="([^":/]+)\.ipynb"')
templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def course_folder() -> Path:
    """The course's notebooks: beside the package in a checkout, inside it once installed."""
    installed = PACKAGE / "notebooks"
    return installed if installed.is_dir() else PACKAGE.parent / "notebooks"


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
    return notebook


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def translate(prose: str) -> str:
    """Translate a cell by paragraphs, so that a teacher's edit to one leaves the rest translated."""
    return "\n\n".join(_(paragraph) for paragraph in prose.split("\n\n"))


def web_cells(
    notebook: NotebookNode, folder: Path, link: Callable[[str], str], kernel: bool
) -> list[NotebookNode]:
    """The cells of the web page: raw cells of finished HTML, and the code cells that are to be run."""
    cells = []
    for cell in notebook.cells:
        if PYTHON in tags(cell) or (SLIDERS in tags(cell) and not kernel):
            continue
        if cell.cell_type == "markdown":
            html = str(markdown(translate(cell.source)))
            html = _LESSON_LINK.sub(lambda found: f'href="{escape(link(found[1]))}"', html)
            if FOLDED in tags(cell):
                heading, _newline, rest = html.partition("\n")
                html = f"<details><summary>{heading}</summary>{rest}</details>"
            cells.append(nbformat.v4.new_raw_cell(_with_pictures(html, cell, folder)))
        elif cell.cell_type == "code" and SHOWN in tags(cell):
            cells.append(nbformat.v4.new_raw_cell(_listing(cell)))
        elif cell.cell_type == "code" and DRAFT in tags(cell):
            cells.append(nbformat.v4.new_code_cell(f"{cell.source}\nNone"))  # A cell shows its last value.
        elif cell.cell_type == "code":
            cells.append(cell)
    return cells


def linked_notebooks(prose: str) -> list[str]:
    return [f"{unquote(unescape(name))}.ipynb" for name in _LESSON_LINK.findall(str(markdown(prose)))]


def add_map(start: NotebookNode) -> None:
    """A teacher's start page must lead to her lessons."""
    if not any("course_map(" in cell.source for cell in start.cells if cell.cell_type == "code"):
        start.cells.append(nbformat.v4.new_code_cell(MAP_CELL))


def _with_pictures(html: str, cell: NotebookNode, folder: Path) -> str:
    """Put a teacher's pictures into the page itself, since no other file is served."""

    def inline(found: re.Match[str]) -> str:
        name = unquote(unescape(found[1]))
        for kind, data in cell.get("attachments", {}).get(name.removeprefix("attachment:"), {}).items():
            return f'src="data:{escape(kind)};base64,{escape(data)}"'
        path, kind = (folder / name).resolve(), guess_type(name)[0] or ""
        if kind.startswith("image/") and path.is_relative_to(folder.resolve()) and path.is_file():
            return f'src="data:{kind};base64,{b64encode(path.read_bytes()).decode()}"'
        return found[0]

    return re.sub(r'src="((?!data:)[^"]{1,200})"', inline, html)


def _listing(cell: NotebookNode) -> str:
    return f'<pre lang="en"><code>{escape(cell.source)}</code></pre>' + "".join(
        map(output_html, cell.outputs)
    )


def heading(cells: list[NotebookNode]) -> tuple[str, str]:
    """A page's title and description: its first heading and its first paragraph."""
    html = "".join(cell.source for cell in cells if cell.cell_type == "raw")

    def first(tag: str) -> str:
        found = re.search(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        return " ".join(unescape(re.sub("<[^>]*>", "", found[1])).split()) if found else ""

    return first("h1"), first("p")


def page_context(
    title: str, description: str, home: str, in_language: Callable[[str], str], offered: Sequence[str] = ()
) -> dict[str, Any]:
    """What `page.html.j2` needs. `in_language` gives this page's address in another language."""
    choices = []
    brand = course().title or _("Cangkul")
    for code in offered or course_languages():
        with speaking(code):
            choices.append((code, own_name(), in_language(code)))
    icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">{definitions([])}<use href="#ck-back"/></svg>'
    return {
        "lang": language(),
        "dir": direction(),
        "title": title or brand,
        "description": description,
        "style": bundle.source("style/theme.css") + bundle.source("style/page.css"),
        "icon": "data:image/svg+xml," + quote(icon, safe="/:=,"),
        "home": home,
        "brand": brand,
        "map": _("Course map"),
        "language": own_name(),
        "languages": choices,
        "loading": _("Getting the table ready…"),
        "too_old": frontend.too_old(),
        "broken": broken(),
    }


def broken() -> str:
    return _("This part of the lesson could not be started. Reload the page to try again.")
