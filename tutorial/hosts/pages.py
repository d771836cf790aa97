"""This module supplies what surrounds a notebook's cells on a web page, under Voilà and on a published site."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import nbformat
from nbformat import NotebookNode

from cangkul.art.faces import definitions
from tutorial.course.in_use import RULES, START, course, course_languages
from tutorial.export import bundle, frontend
from tutorial.words.language import _, direction, language, own_name, use_language

PACKAGE = Path(__file__).parents[1]
TEMPLATES = bundle.WEB / "templates"
MAP_CELL = "from tutorial import course_map\n\ncourse_map()"

templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def course_folder() -> Path:
    """Return the folder of our notebooks: beside the package in a checkout, or inside it once installed."""
    installed = PACKAGE / "notebooks"
    return installed if installed.is_dir() else PACKAGE.parent / "notebooks"


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    return notebook


def add_map(start: NotebookNode) -> None:
    """Add the course map to a start page that lacks one, so that a teacher's start page leads to her lessons."""
    if not any("course_map(" in cell.source for cell in start.cells if cell.cell_type == "code"):
        start.cells.append(nbformat.v4.new_code_cell(MAP_CELL))


def full_title(title: str) -> str:
    """Return a page's title for a search result or a tab, with the names of the course and of the game."""
    with_course = " · ".join(dict.fromkeys(filter(None, [title, course().title])))
    if _("Cangkul") in with_course:
        return with_course
    return " · ".join(filter(None, [with_course, _("Cangkul, the card game")]))


def page_context(
    title: str,
    description: str,
    link: Callable[[str], str],
    in_language: Callable[[str], str],
    offered: Sequence[str] = (),
    has_learners: bool = False,
) -> dict[str, Any]:
    """Return the variables that the template `page.html.j2` needs.

    `link` gives a page's address from its notebook's name, and `in_language` gives this page's address from
    a language's code. `offered` lists the languages of the switch, which by default are the course's. With
    `has_learners`, the header has the button that chooses a learner.
    """
    has_rules = any(page.notebook == RULES for page in course().pages)
    language_choices = []
    brand = course().title or _("Cangkul")
    for code in offered or course_languages():
        with use_language(code):
            language_choices.append((code, own_name(), in_language(code)))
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
        "languages": language_choices,
        "learners": json.dumps(frontend.learner_words(), ensure_ascii=False) if has_learners else "",
        "loading": _("Getting the table ready…"),
        "too_old": frontend.too_old(),
        "broken": broken(),
    }


def broken() -> str:
    """Return the message that a page shows in place of a cell that has failed."""
    return _("This part of the lesson could not be started. Reload the page to try again.")
