"""From a notebook to the parts of a web page, the same under Voilà and on a published site."""

import re
from base64 import b64encode
from collections.abc import Callable
from html import escape, unescape
from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import jinja2
import mistune
import nbformat
from nbformat import NotebookNode

from cangkul.picture.art import definitions
from tutorial.words.language import _, direction, language, languages, own_name, speaking

from . import bundle, frontend

PACKAGE = Path(__file__).parents[1]
TEMPLATES = bundle.WEB / "templates"
START = "00-start"

# Cell tags.
PYTHON = "python"  # For JupyterLab and GitHub alone: the web leaves it out.
SHOWN = "shown"  # The web shows its code and its stored results, and does not run it.
SLIDERS = "sliders"  # Ordinary ipywidgets, which need a kernel: a published site leaves it out.

_markdown = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])
_LESSON_LINK = re.compile(r'href="([^":/]+)\.ipynb"')
templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)


def course_folder() -> Path:
    """The course's notebooks: beside the package in a checkout, inside it once installed."""
    installed = PACKAGE / "notebooks"
    return installed if installed.is_dir() else PACKAGE.parent / "notebooks"


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
    return notebook


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def translate(markdown: str) -> str:
    """Translate a cell by paragraphs, so that a teacher's edit to one leaves the rest translated."""
    return "\n\n".join(_(paragraph) for paragraph in markdown.split("\n\n"))


def web_cells(
    notebook: NotebookNode, folder: Path, link: Callable[[str], str], kernel: bool
) -> list[NotebookNode]:
    """The cells of the web page: raw cells of finished HTML, and the code cells that are to be run."""
    cells = []
    for cell in notebook.cells:
        if PYTHON in tags(cell) or (SLIDERS in tags(cell) and not kernel):
            continue
        if cell.cell_type == "markdown":
            html = str(_markdown(translate(cell.source)))
            html = _LESSON_LINK.sub(lambda found: f'href="{escape(link(found[1]))}"', html)
            cells.append(nbformat.v4.new_raw_cell(_with_pictures(html, cell, folder)))
        elif cell.cell_type == "code":
            cells.append(nbformat.v4.new_raw_cell(_listing(cell)) if SHOWN in tags(cell) else cell)
    return cells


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


def output_html(output: NotebookNode) -> str:
    """A cell's text or picture."""
    data = output.get("data", {"text/plain": output.get("text", "")})
    alt = escape(_("A picture of the result"))
    if "image/png" in data:
        return f'<img alt="{alt}" src="data:image/png;base64,{escape(data["image/png"].strip())}">'
    if "image/svg+xml" in data:
        return f'<img alt="{alt}" src="data:image/svg+xml,{quote(data["image/svg+xml"])}">'
    text = data.get("text/plain")
    return f'<pre class="ck-result" lang="en">{escape(text)}</pre>' if text else ""


def heading(cells: list[NotebookNode]) -> tuple[str, str]:
    """A page's title and description: its first heading and its first paragraph."""
    html = "".join(cell.source for cell in cells if cell.cell_type == "raw")

    def first(tag: str) -> str:
        found = re.search(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        return " ".join(unescape(re.sub("<[^>]*>", "", found[1])).split()) if found else ""

    return first("h1") or _("Cangkul"), first("p")


def page_context(
    title: str, description: str, home: str, in_language: Callable[[str], str]
) -> dict[str, Any]:
    """What `page.html.j2` needs. `in_language` gives this page's address in another language."""
    choices = []
    for code in languages():
        with speaking(code):
            choices.append((code, own_name(), in_language(code)))
    icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">{definitions([])}<use href="#ck-back"/></svg>'
    return {
        "lang": language(),
        "dir": direction(),
        "title": title,
        "description": description,
        "style": bundle.source("style/theme.css") + bundle.source("style/page.css"),
        "icon": "data:image/svg+xml," + quote(icon, safe="/:=,"),
        "home": home,
        "brand": _("Cangkul"),
        "map": _("Course map"),
        "language": own_name(),
        "languages": choices,
        "loading": _("Getting the table ready…"),
        "too_old": frontend.too_old(),
        "broken": broken(),
    }


def broken() -> str:
    return _("This part of the lesson could not be started. Reload the page to try again.")
