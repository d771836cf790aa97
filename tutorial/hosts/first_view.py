"""This module draws a table's first view as plain HTML, which a page shows before any script has run."""

from collections.abc import Callable
from functools import partial
from html import escape

from jinja2.utils import htmlsafe_json_dumps

from tutorial.actions.audience import LEARNER
from tutorial.activities.session import Description, build
from tutorial.export import frontend
from tutorial.screen.screen import Screen
from tutorial.screen.still import still_picture
from tutorial.words.language import language


def address_of(name: str, ending: str) -> str:
    """Return the address of a page, given its notebook's name and the `ending` to add.

    A #fragment stays last: "rules#dig" with the ending ".html" gives "rules.html#dig".
    """
    page, hash_sign, fragment = name.partition("#")
    return page + ending + hash_sign + fragment


def still(description: Description, link: Callable[[str], str]) -> str:
    """Return an activity's first view as plain HTML.

    With JavaScript off, the rest of a walkthrough follows in words. `link` gives the address of a lesson
    from its name.
    """
    activity = build(description).inner
    html = _screen_html(activity.screen(LEARNER), link)
    if list_items := "".join(f"<li>{escape(words)}</li>" for words in activity.told_in_words()):
        html += f"<noscript><ol>{list_items}</ol></noscript>"
    return f'<div class="ck-still ck-prose">{html}</div>'


def _screen_html(screen: Screen, link: Callable[[str], str]) -> str:
    parts = [f'<noscript><div aria-hidden="true">{still_picture(screen) or ""}</div></noscript>']
    parts += [f"<p>{escape(line.text)}</p>" for line in screen.lines]
    for block in screen.below:
        if block["kind"] == "map":
            lessons = [lesson for part in block["parts"] for lesson in part["lessons"]]
            items = [
                f'<li><a href="{escape(link(lesson["lesson"]))}">{escape(lesson["title"])}</a></li>'
                for lesson in lessons
            ]
            parts.append(f"<ol>{''.join(items)}</ol>")
        elif block["kind"] == "grid":
            rows = ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in block["rows"]]
            parts.append(f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>")
    return "".join(parts)


def served_html(description: Description) -> str:
    """Return a table's HTML under `cangkul serve`: its plain first view, and the setup for the front end.

    The front end reads that setup, and draws the live table in place of the plain view.
    """
    link = partial(address_of, ending=f".ipynb?lang={language()}")
    setup = htmlsafe_json_dumps(frontend.setup(description), separators=(",", ":"))
    return f'{still(description, link)}<script type="application/json" data-setup>{setup}</script>'
