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
from tutorial.course.in_use import RULES, START, course, course_languages
from tutorial.screen.still import art_for, without_art
from tutorial.words.language import _, direction, language, own_name, use_language

from . import bundle, frontend
from .outputs import markdown, output_html

PACKAGE = Path(__file__).parents[1]
TEMPLATES = bundle.WEB / "templates"
MAP_CELL = "from tutorial import course_map\n\ncourse_map()"

# Cell tags.
PYTHON = "python"  # For JupyterLab and GitHub alone: the web leaves it out.
SHOWN = "shown"  # The web shows its code and its stored results, and does not run it.
PICTURE = "picture"  # The web shows its stored picture beside the text above it, and does not run it.
DRAFT = "draft"  # The web runs it, and leaves out its result: a step that a later cell puts in a lesson.
FOLDED = "folded"  # Prose that holds answers: the web shows only its heading, until that is pressed.
NEWCOMERS = "newcomers"  # The web leaves it out for a learner who was last on another page.
SLIDERS = "sliders"  # Ordinary ipywidgets, which need a kernel: a published site leaves it out.

_LESSON_LINK = re.compile(r'href="([^":/]+)\.ipynb(#[^"]*)?"')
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
    """The cells of the web page: raw cells of finished HTML, and the code cells that are to be run.

    `link` gives the address of a notebook's name, which may end in #something.
    """
    cells: list[NotebookNode] = []
    kept = [
        cell for cell in notebook.cells if PYTHON not in tags(cell) and (kernel or SLIDERS not in tags(cell))
    ]
    for before, cell in zip([None, *kept], kept, strict=False):
        if cell.cell_type == "markdown":
            cells.append(_raw(_prose(cell, folder, link)))
        elif cell.cell_type == "code" and PICTURE in tags(cell):
            text = before if before and before.cell_type == "markdown" else None
            words = cells.pop().source if text else ""
            cells.append(nbformat.v4.new_raw_cell(_illustrated(words, cell, (text or cell).get("id", ""))))
        elif cell.cell_type == "code" and SHOWN in tags(cell):
            cells.append(_raw(_listing(cell)))
        elif cell.cell_type == "code" and DRAFT in tags(cell):
            cells.append(nbformat.v4.new_code_cell(f"{cell.source}\nNone"))  # A cell shows its last value.
        elif cell.cell_type == "code":
            cells.append(cell)
    if pictures := "".join(
        cell.source for cell in cells if cell.cell_type == "raw" and "<use " in cell.source
    ):
        art = f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{art_for(pictures)}</svg>'
        cells.append(nbformat.v4.new_raw_cell(art))
    return cells


def _raw(html: str) -> NotebookNode:
    cell: NotebookNode = nbformat.v4.new_raw_cell(f'<div class="ck-prose">{html}</div>')
    return cell


def _prose(cell: NotebookNode, folder: Path, link: Callable[[str], str]) -> str:
    html = str(markdown(translate(cell.source)))
    html = _LESSON_LINK.sub(lambda found: f'href="{escape(link(found[1] + (found[2] or "")))}"', html)
    if section := re.match("## (.+)", cell.source):  # In every language it has the id that Jupyter gives it.
        html = html.replace("<h2>", f'<h2 id="{escape(section[1].replace(" ", "-"))}">', 1)
    if FOLDED in tags(cell):
        heading, _newline, rest = html.partition("\n")
        html = f"<details><summary>{heading}</summary>{rest}</details>"
    return _with_pictures(html, cell, folder)


def _illustrated(words: str, cell: NotebookNode, name: str) -> str:
    """The words tell what the picture shows. The cards' art comes once, at the end of the page."""
    drawn = [output.get("data", {}).get("image/svg+xml", "") for output in cell.outputs]
    pictures = [
        without_art(svg) if '<use href="#ck-' in svg else output_html(output)
        for svg, output in zip(drawn, cell.outputs, strict=True)
    ]
    return f'<div class="ck-illustrated" id="{escape(name)}">{words}<figure aria-hidden="true">{"".join(pictures)}</figure></div>'


def live_html(inside: str, for_newcomers: bool) -> str:
    """A served table's place. The front end draws it before the browser can show its plain words."""
    only_for = " data-newcomers" if for_newcomers else ""
    return f'<div class="ck-live"{only_for}>{inside}</div><script>cangkul.show()</script>'


def linked_notebooks(prose: str) -> list[str]:
    return [
        f"{unquote(unescape(name))}.ipynb" for name, _fragment in _LESSON_LINK.findall(str(markdown(prose)))
    ]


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


def full_title(title: str) -> str:
    """A page's title for a search or a tab, where it must name the game."""
    named = " · ".join(dict.fromkeys(filter(None, [title, course().title])))
    if _("Cangkul") in named:
        return named
    return " · ".join(filter(None, [named, _("Cangkul, the card game")]))


def page_context(
    title: str,
    description: str,
    link: Callable[[str], str],
    in_language: Callable[[str], str],
    offered: Sequence[str] = (),
) -> dict[str, Any]:
    """What `page.html.j2` needs. `link` gives a notebook's address, and `in_language` this page's in another language."""
    has_rules = any(page.notebook == RULES for page in course().pages)
    choices = []
    brand = course().title or _("Cangkul")
    for code in offered or course_languages():
        with use_language(code):
            choices.append((code, own_name(), in_language(code)))
    icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">{definitions([])}<use href="#ck-back"/></svg>'
    return {
        "lang": language(),
        "dir": direction(),
        "title": title or brand,
        "description": description,
        "style": bundle.source("style/theme.css") + bundle.source("style/page.css"),
        "icon": "data:image/svg+xml," + quote(icon, safe="/:=,"),
        "full_title": full_title(title),
        "home": link(START),
        "rules": link(RULES) if has_rules else "",
        "rules_label": _("Rules"),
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
