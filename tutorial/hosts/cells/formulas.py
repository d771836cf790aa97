"""This module finds the TeX formulas in Markdown, and draws them as MathML.

A formula is either drawn whole, or shown as it was typed, in an element of the class `UNREAD`.
"""

import re
from collections.abc import Callable
from html import escape
from xml.etree import ElementTree

from math_core import LatexError, LatexToMathML

from . import allowed

UNREAD = "unread-formula"
MOST_CHARACTERS = 4000  # The converter recurses, so a far longer formula could overflow its stack.

_INSIDE = r"(?:\\.|(?!\n\s*\n)[^$`\\])"  # One character of a formula between single dollar signs.
_IN_ONE_PARAGRAPH = r"(?:(?!\n\s*\n).)+?"
# Jupyter takes any two dollar signs for a formula. These forms leave out prices, as in "$5 or $6".
_BETWEEN_DOLLARS = (
    rf"(?<!\d)\$(?!\s){_INSIDE}+(?<!\s)\$(?!\d)",  # $x + 1$
    rf"(?<!\d)\$(?!\d)(?: *[a-zA-Z] *|(?=[^$]*[_=+*/<>]){_INSIDE}+)\$(?!\d)",  # $ x = 1 $
    rf"\$(?=[^$]*(?:\\[a-zA-Z]|\^)){_INSIDE}+\$",  # 4$\times$13
    r"\$[^$`\\\s\d]+\$",  # 4$+$13
)
# Code, addresses and escaped dollar signs are matched only to be left alone.
_FORMULA = re.compile(
    r"(?P<skip>(?P<fence>```+|~~~+).*?(?P=fence)|(?P<ticks>``?)" + _IN_ONE_PARAGRAPH + r"(?P=ticks)"
    r"|<(?P<tag>code|pre)\b.*?</(?P=tag)>|https?://[^\s<>)]+|\\\$)"
    r"|\$\$(?P<block>.+?)\$\$|\\\\\[(?P<bracketed>" + _IN_ONE_PARAGRAPH + r")\\\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-zA-Z]+\*?)\}.*?\\end\{(?P=name)\})"
    r"|\\\\\((?P<inline>" + _IN_ONE_PARAGRAPH + r")\\\\\)|" + "|".join(_BETWEEN_DOLLARS),
    re.DOTALL,
)
# While Markdown is read, a plain word with a number stands in for each formula.
_STAND_IN = re.compile(r"ckformula(\d+)x")
_IN_HTML = re.compile(
    rf"<p>(?P<alone>{_STAND_IN.pattern})</p>|(?P<typed><(?P<tag>code|pre)\b.*?</(?P=tag)>|<[^>]*>)|{_STAND_IN.pattern}",
    re.DOTALL,
)
# Each pair is a pattern of TeX that Jupyter reads, and what the converter needs in order to draw the same.
_REWRITES = (
    (r"\\begin\{eqnarray\*?\}", r"\\begin{darray}{rcl}"),
    (r"\\end\{eqnarray\*?\}", r"\\end{darray}"),
    (r"\\(begin|end)\{split\}", r"\\\1{aligned}"),
    (r"\\(begin|end)\{(align|equation|gather|multline)\}", r"\\\1{\2*}"),  # Jupyter numbers no equation.
    (r"\\mbox\b", r"\\text"),
)
_STRIKE = "linear-gradient({}, transparent 46%, currentcolor 47% 53%, transparent 54%)"
_UP, _DOWN = _STRIKE.format("to top left"), _STRIKE.format("to top right")
# Chromium does not draw <menclose>, so each of its notations becomes a style.
_ENCLOSURES = {
    "box": "border: 1px solid; padding: 0.2em",
    "updiagonalstrike": f"background: {_UP}",
    "downdiagonalstrike": f"background: {_DOWN}",
    "updiagonalstrike downdiagonalstrike": f"background: {_UP}, {_DOWN}",
}
# Few fonts can stretch a bar, so \overline{AB} would cover only the A. It becomes a border.
_BAR_SIGNS = ("\u0332", "\u0305", "\u203e", "_")
_BARS = {
    "mover": "border-top: 1px solid; padding-top: 0.1em",
    "munder": "border-bottom: 1px solid; padding-bottom: 0.1em",
}
_converter = LatexToMathML()


def with_formulas(text: str, render: Callable[[str], str]) -> str:
    """Return the HTML that `render` makes of Markdown, with its formulas drawn.

    As in Jupyter, the formulas are taken out first, so that nothing in them is read as Markdown.
    """
    found: list[re.Match[str]] = []

    def take_out(match: re.Match[str]) -> str:
        if match["skip"]:
            return match[0]
        found.append(match)
        return f"ckformula{len(found) - 1}x"

    def put_back(html: str, draw: Callable[[re.Match[str]], str]) -> str:
        return _STAND_IN.sub(
            lambda word: draw(found[int(word[1])]) if int(word[1]) < len(found) else word[0], html
        )

    def finish(part: re.Match[str]) -> str:
        if part["typed"]:
            return put_back(part[0], lambda formula: escape(formula[0]))
        alone = put_back(part["alone"] or "", _drawn)
        return alone if alone.startswith('<math display="block"') else put_back(part[0], _drawn)

    return _IN_HTML.sub(finish, render(_FORMULA.sub(take_out, text)))


def _drawn(formula: re.Match[str]) -> str:
    """Return the HTML of a formula that `_FORMULA` has matched."""
    block = formula["block"] or formula["bracketed"] or formula["environment"]
    tex = block or formula["inline"] or formula[0][1:-1]
    first_line = formula.string[: formula.start()].rpartition("\n")[2]
    if first_line.lstrip().startswith(">"):  # The marks of a quotation are no part of the formula.
        tex = re.sub(r"\n[ >]*>", "\n", tex)
    return _as_mathml(tex, bool(block)) or f'<code class="{UNREAD}">{escape(tex.strip())}</code>'


def _as_mathml(tex: str, is_a_block: bool) -> str | None:
    """Return a formula as MathML, or None if a page would lose any part of it."""
    # A bare % begins a comment in TeX, so "25% of 52" would be drawn as "25".
    if len(tex) > MOST_CHARACTERS or re.search(r"(?<!\\)%", tex):
        return None
    for pattern, replacement in _REWRITES:
        tex = re.sub(pattern, replacement, tex)
    outside_environments = re.sub(r"(?s)\\begin\{.*\\end\{", "", tex)
    if "\\\\" in outside_environments:  # The converter would join these lines.
        tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"
    try:
        math = ElementTree.fromstring(_converter.convert_with_local_state(tex, displaystyle=is_a_block))
        _draw_marks_with_styles(math)
        if all(map(_is_allowed, math.iter())):
            return ElementTree.tostring(math, encoding="unicode", method="html")
    except (LatexError, ElementTree.ParseError, KeyError, RecursionError):
        pass
    return None


def _draw_marks_with_styles(math: ElementTree.Element) -> None:
    """Replace each box, stroke and bar in place. Raise `KeyError` for a mark that has no style here."""
    for element in list(math.iter()):
        if element.tag == "menclose":
            style = _ENCLOSURES[element.attrib["notation"]]
        elif (
            element.tag in _BARS and element[-1].text in _BAR_SIGNS and element[-1].get("stretchy") == "true"
        ):
            style = _BARS[element.tag]
            del element[-1]
        else:
            continue
        element.tag, element.attrib = "mpadded", {"style": style}


def _is_allowed(element: ElementTree.Element) -> bool:
    """Return whether an element will be kept whole when its page is cleaned."""
    styles = set(re.findall(r"([a-z-]+)\s*:", element.get("style", "")))
    return (
        element.tag in allowed.TAGS and set(element.attrib) <= allowed.ATTRIBUTES and styles <= allowed.STYLES
    )
