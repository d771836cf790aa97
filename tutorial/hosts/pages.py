"""What stands round a notebook's cells on a web page, the same under Voilà and on a published site."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import nbformat
from nbformat import NotebookNode

from cangkul.picture.art import definitions
from tutorial.course.in_use import RULES, START, course, course_languages
from tutorial.export import bundle, frontend
from tutorial.words.language import _, direction, language, own_name, use_language

PACKAGE = Path(__file__).parents[1]
TEMPLATES = bundle.WEB / "templates"
MAP_CELL = "from tutorial import course_map\n\ncourse_map()"

templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def course_folder() -> Path:
    """The course's notebooks: beside the package in a checkout, inside it once installed."""
    installed = PACKAGE / "notebooks"
    return installed if installed.is_dir() else PACKAGE.parent / "notebooks"


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    return notebook


def add_map(start: NotebookNode) -> None:
    """A teacher's start page must lead to her lessons."""
    if not any("course_map(" in cell.source for cell in start.cells if cell.cell_type == "code"):
        start.cells.append(nbformat.v4.new_code_cell(MAP_CELL))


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
    has_learners: bool = False,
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
        "style": "".join(bundle.source(f"style/{name}.css") for name in ("theme", "page", "prose")),
        "icon": "data:image/svg+xml," + quote(icon, safe="/:=,"),
        "full_title": full_title(title),
        "home": link(START),
        "rules": link(RULES) if has_rules else "",
        "rules_label": _("Rules"),
        "brand": brand,
        "map": _("Course map"),
        "language": own_name(),
        "languages": choices,
        "learners": json.dumps(frontend.learner_words(), ensure_ascii=False) if has_learners else "",
        "loading": _("Getting the table ready…"),
        "too_old": frontend.too_old(),
        "broken": broken(),
    }


def broken() -> str:
    return _("This part of the lesson could not be started. Reload the page to try again.")
