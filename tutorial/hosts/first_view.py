"""What a table shows before any script has run, as plain HTML."""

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
    """A notebook's name, perhaps with #something, as an address with this ending."""
    page, mark, fragment = name.partition("#")
    return page + ending + mark + fragment


def still(description: Description, link: Callable[[str], str]) -> str:
    """The first view as plain HTML. With JavaScript off, a walkthrough goes on in words."""
    activity = build(description).inner
    html = _screen_html(activity.screen(LEARNER), link)
    if told := "".join(f"<li>{escape(words)}</li>" for words in activity.told_in_words()):
        html += f"<noscript><ol>{told}</ol></noscript>"
    return f'<div class="ck-still ck-prose">{html}</div>'


def _screen_html(screen: Screen, link: Callable[[str], str]) -> str:
    parts = [f'<noscript><div aria-hidden="true">{still_picture(screen) or ""}</div></noscript>']
    parts += [f"<p>{escape(line.text)}</p>" for line in screen.lines]
    for block in screen.below:
        if block["kind"] == "map":
            lessons = [lesson for part in block["parts"] for lesson in part["lessons"]]
            items = [
                f'<li><a href="{escape(link(each["lesson"]))}">{escape(each["title"])}</a></li>'
                for each in lessons
            ]
            parts.append(f"<ol>{''.join(items)}</ol>")
        elif block["kind"] == "grid":
            rows = ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in block["rows"]]
            parts.append(f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>")
    return "".join(parts)


def served_html(description: Description) -> str:
    """Under `cangkul serve`: the plain words, and what the front end draws in their place."""
    link = partial(address_of, ending=f".ipynb?lang={language()}")
    setup = htmlsafe_json_dumps(frontend.setup(description), separators=(",", ":"))
    return f'{still(description, link)}<script type="application/json" data-setup>{setup}</script>'
