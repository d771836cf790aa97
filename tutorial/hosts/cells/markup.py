"""This module turns a notebook's Markdown and HTML into HTML that cannot harm the rest of its page.

It reads Markdown as Jupyter does, and HTML as a browser does. `parsed_markdown` and `parsed_html` do the
work that is the same for every host, and `cleaned` then rewrites the addresses for one host.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from posixpath import basename
from typing import Any, NamedTuple
from urllib.parse import unquote

import nh3
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mdit_py_plugins.tasklists import tasklists_plugin

from cangkul.notation import shorten
from tutorial.words.language import NAMED_CARD, RIGHT_TO_LEFT, _, left_to_right

from . import allowed
from .formulas import UNREAD, with_formulas
from .references import Attachments, References, data_address

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_BARE_CARD = re.compile(f"(?<!\u2066){NAMED_CARD}")  # This matches a card that has no direction mark yet.
_OUR_PREFIXES = ("ck-", "jupyter-")  # The prefixes of the page's own ids and classes.


class _Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("gfm-like")
        self.use(tasklists_plugin)
        if self.linkify:  # As in Jupyter, www.example.org is a link, and kelas.py is not.
            self.linkify.set({"fuzzy_link": False}).add(
                "www.", {"validate": r"^[^\s<]*[\w/]", "normalize": _add_http}
            )

    def validateLink(self, url: str) -> bool:
        """Accept every link here, since each address is judged later, when the HTML is cleaned."""
        return True


def _add_http(_linkify: object, link: Any) -> None:
    link.url = f"http://{link.url}"


_render = _Markdown().render


def _clean(html: str, keep: Callable[[str, str, str], str | None] | None = None) -> str:
    """Return the HTML with only what `allowed` lists. `keep` may change or drop each attribute."""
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
    """Well-formed, safe HTML whose addresses are still as they were written, with what was found in it."""

    html: str
    # The tag and the words of each heading and paragraph that is not folded away.
    outline: tuple[tuple[str, str], ...]
    anchors: tuple[str, ...]  # The id that Jupyter gives each heading.
    left_out: tuple[str, ...]  # The tags and attributes that were dropped, such as "<script>".
    unread_formulas: tuple[str, ...]  # The TeX of each formula that could not be converted.


def _soup(html: str) -> BeautifulSoup:
    # Given text with no tag, Beautiful Soup may warn that it looks like a file's name.
    return BeautifulSoup(html if "<" in html else f"{html}<!---->", "html.parser")


def _parse(html: str, anchors: tuple[str, ...]) -> Parsed:
    """Clean and examine HTML. Its headings get `anchors` as their ids, if there is one for each heading."""
    written, soup = _soup(html), _soup(_clean(html))
    known = {name.lower() for name in allowed.TAGS} | allowed.DROPPED_QUIETLY
    left_out = [f"<{tag.name}>" for tag in written.find_all(True) if tag.name not in known]
    left_out += [f"{name}=" for name in ("srcdoc", "srcset") if written.find(True, attrs={name: True})]
    headings = soup.find_all(HEADINGS)
    if len(anchors) != len(headings):
        anchors = tuple(heading.get_text().replace(" ", "-") for heading in headings)
    for heading, anchor in zip(headings, anchors, strict=True):
        heading.attrs.setdefault("id", anchor)
    for link in soup.select("a[href]:not([download])"):
        target = str(link["href"]).partition("#")[0]
        if local_file := re.fullmatch(r"[^:#?]+\.(?!ipynb|html|json)\w+(?=$|[#?])", target):
            # The slash marks this attribute as ours. `cleaned` keeps it only in the single file.
            link["download"] = f"/{basename(unquote(local_file[0]))}"
    if RIGHT_TO_LEFT.search(html):
        _keep_cards_left_to_right(soup)
    safe_html = str(soup)
    _formulas_as_words(soup)
    on_view = [tag for tag in soup.find_all([*HEADINGS, "p"]) if not tag.find_parent("details")]
    return Parsed(
        safe_html,
        tuple((tag.name, " ".join(tag.get_text().split())) for tag in on_view),
        anchors,
        tuple(dict.fromkeys(left_out)),
        tuple(tag.get_text() for tag in soup.select(f"code.{UNREAD}")),
    )


def _keep_cards_left_to_right(soup: BeautifulSoup) -> None:
    """Mark each card in the prose, since 10♥ would be shown as ♥10 among right-to-left words."""
    for text in soup.find_all(string=_BARE_CARD):
        if not text.find_parent(["code", "pre", "math", "svg"]):
            text.replace_with(_BARE_CARD.sub(lambda card: left_to_right(card[0]), str(text)))


def _formulas_as_words(soup: BeautifulSoup) -> None:
    """Replace each formula in place with plain text, for a tile or a title.

    The fraction 13 over 52 becomes 13/52, and not 1352. A formula that is too intricate becomes "…".
    """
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
    """Parse Markdown. If `text` is a translation, its headings keep the ids of those in the `original`."""
    return _parse(with_formulas(text, _render), parsed_markdown(original).anchors if original else ())


def cleaned(parsed: Parsed, references: References, attachments: Attachments | None = None) -> str:
    """Return the finished HTML, with each address rewritten by `references`.

    A remark is added to `references.remarks` for whatever had to be left out.
    """

    def leave_out(what: str) -> None:
        references.remarks.append(
            _("A page cannot show this, and it is left out: {what}", what=shorten(what))
        )

    def keep(tag: str, name: str, value: str) -> str | None:
        if name in allowed.ADDRESS_ATTRIBUTES:
            is_fetched = tag not in ("a", "area")
            return references.address(value, is_fetched, attachments or {})
        if name == "download" and value.startswith("/"):
            # A browser will not go to a data: address, but it will save one.
            return value[1:] if references.file is data_address else None
        if name == "style" and re.search(r"url\(|image-set\(|\\", value, re.IGNORECASE):
            leave_out(value)
            return None
        if name in ("id", "class") and any(word.startswith(_OUR_PREFIXES) for word in value.split()):
            return None
        return value

    for what in parsed.left_out:
        leave_out(what)
    for tex in parsed.unread_formulas:
        references.remarks.append(
            _("This formula cannot be drawn, and is shown as it was typed: {what}", what=shorten(tex))
        )
    return _clean(parsed.html, keep)
