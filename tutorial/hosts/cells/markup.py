"""Markdown as Jupyter reads it, and any HTML as a browser does, made into a part of a page that can harm no other."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape
from posixpath import basename
from typing import Any, NamedTuple
from urllib.parse import unquote

import nh3
from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from cangkul.notation import shorten
from tutorial.words.language import _

from . import allowed
from .references import Attachments, References, data_address

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_SPACED = re.compile(r"(?<!\d)\$(?!\d)( *[a-zA-Z] *|(?=[^$]*[\\^_=+*/<>])[^$`]+)\$(?!\d)")
_OURS = ("ck-", "jupyter-")  # The page's own ids and classes begin so.


def _formula(tex: str, is_a_block: bool) -> str:
    try:
        mathml = convert(tex, display="block" if is_a_block else "inline")
    except Exception:  # Its errors have no class in common.
        mathml = None
    if mathml is None or re.search(r"<mi>\\[a-zA-Z]", mathml):  # A command that it does not know.
        return f'<code class="unread-formula">{escape(tex)}</code>'
    return mathml


class _Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("gfm-like")
        self.use(tasklists_plugin).use(amsmath_plugin).use(
            dollarmath_plugin, allow_digits=False, allow_space=False, double_inline=True
        )
        self.inline.ruler.after("math_inline", "math_with_spaces", _with_spaces)
        self.add_render_rule("math_inline", _rule(False))
        for kind in ("math_inline_double", "math_block", "math_block_label", "amsmath"):
            self.add_render_rule(kind, _rule(True))
        if self.linkify:  # As in Jupyter, www.example.org is a link, and kelas.py is not.
            self.linkify.set({"fuzzy_link": False}).add(
                "www.", {"validate": r"^[^\s<]*[\w/]", "normalize": _with_http}
            )

    def validateLink(self, url: str) -> bool:
        """Every address is judged when the HTML is cleaned."""
        return True


def _with_spaces(state: StateInline, silent: bool) -> bool:
    """$ x = 1 $ is a formula, but the words between a price and the next dollar sign are not."""
    found = _SPACED.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("math_inline", "math", 0).content = found[1]
    state.pos = found.end()
    return True


def _rule(is_a_block: bool) -> Callable[..., str]:
    return lambda _renderer, tokens, index, _options, _env: _formula(tokens[index].content, is_a_block)


def _with_http(_linkify: object, found: Any) -> None:
    found.url = f"http://{found.url}"


markdown = _Markdown().render


def _clean(html: str, keep: Callable[[str, str, str], str | None] | None = None) -> str:
    return nh3.clean(
        html,
        tags=allowed.TAGS,
        attributes={"*": allowed.ATTRIBUTES},
        attribute_filter=keep,
        filter_style_properties=allowed.STYLES,
        url_schemes=allowed.SCHEMES,
        link_rel=None,
    )


class Parsed(NamedTuple):
    """Sound HTML, whose addresses are still as they were written."""

    html: str
    outline: tuple[
        tuple[str, str], ...
    ]  # The tag and the words of each heading and paragraph that is on view.
    anchors: tuple[str, ...]  # The id that Jupyter gives each heading.
    left_out: tuple[str, ...]
    unread_formulas: tuple[str, ...]


def _soup(html: str) -> BeautifulSoup:
    return BeautifulSoup(
        html if "<" in html else f"{html}<!---->", "html.parser"
    )  # Or it warns of a file's name.


def _parse(html: str, anchors: tuple[str, ...]) -> Parsed:
    written, soup = _soup(html), _soup(_clean(html))
    known = {name.lower() for name in allowed.TAGS} | allowed.UNSEEN
    left_out = [f"<{tag.name}>" for tag in written.find_all(True) if tag.name not in known]
    left_out += [f"{name}=" for name in ("srcdoc", "srcset") if written.find(True, attrs={name: True})]
    headings = soup.find_all(HEADINGS)
    if len(anchors) != len(headings):
        anchors = tuple(heading.get_text().replace(" ", "-") for heading in headings)
    for heading, anchor in zip(headings, anchors, strict=True):
        heading.attrs.setdefault("id", anchor)
    for link in soup.select("a[href]:not([download])"):
        if name := re.fullmatch(
            r"[^:#?]+\.(?!ipynb|html|json)\w+(?=$|[#?])", str(link["href"]).partition("#")[0]
        ):
            link["download"] = f"/{basename(unquote(name[0]))}"  # `cleaned` keeps it only in the single file.
    sound = str(soup)
    _formulas_as_words(soup)
    on_view = [tag for tag in soup.find_all([*HEADINGS, "p"]) if not tag.find_parent("details")]
    return Parsed(
        sound,
        tuple((tag.name, " ".join(tag.get_text().split())) for tag in on_view),
        anchors,
        tuple(dict.fromkeys(left_out)),
        tuple(tag.get_text() for tag in soup.select("code.unread-formula")),
    )


def _formulas_as_words(soup: BeautifulSoup) -> None:
    """For a tile or a title, where 13 over 52 must not read 1352."""
    for formula in soup.find_all("math"):
        for part in reversed(formula.select("mfrac:not([linethickness]), msup")):
            sides = [side.get_text() for side in part.find_all(recursive=False)]
            sides = [side if side.isalnum() else f"({side})" for side in sides]
            part.replace_with(("/" if part.name == "mfrac" else "^").join(sides))
        if formula.select(":not(mrow, mi, mn, mo, mtext, mstyle, mspace)"):
            formula.replace_with("…")


def parsed_html(html: str) -> Parsed:
    return _parse(html, ())


@lru_cache(maxsize=4096)  # A server draws the same prose for each visitor.
def parsed_markdown(text: str, original: str = "") -> Parsed:
    """If it is a translation, its headings keep the ids of the `original`."""
    return _parse(markdown(text), parsed_markdown(original).anchors if original else ())


def cleaned(parsed: Parsed, references: References, attachments: Attachments | None = None) -> str:
    def leave_out(what: str) -> None:
        references.remarks.append(
            _("A page cannot show this, and it is left out: {what}", what=shorten(what))
        )

    def keep(tag: str, name: str, value: str) -> str | None:
        if name in allowed.ADDRESSES:
            return references.address(value, tag not in ("a", "area"), attachments or {})
        if name == "download" and value.startswith(
            "/"
        ):  # A browser will not go to a data: address, but saves one.
            return value[1:] if references.file is data_address else None
        if name == "style" and re.search(r"url\(|image-set\(|\\", value, re.IGNORECASE):
            leave_out(value)
            return None
        if name in ("id", "class") and any(word.startswith(_OURS) for word in value.split()):
            return None
        return value

    for what in parsed.left_out:
        leave_out(what)
    for tex in parsed.unread_formulas:
        references.remarks.append(
            _("This formula cannot be drawn, and is shown as it was typed: {what}", what=shorten(tex))
        )
    return _clean(parsed.html, keep)
