"""Sets passages and pictures one below another, as one SVG that holds the cards' art once.

GitHub shows an SVG output whole, but strips drawings and styles from an HTML one.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from .faces import BACK, INK, RED, Face, art_id, definitions
from .rows import WIDTH as PICTURE_WIDTH

# These lengths are in pixels. The column is narrow so that it can still be read on a phone.
MARGIN, INDENT, GAP = 14, 14, 7
WIDTH = PICTURE_WIDTH + 2 * MARGIN
LINE_SPACING, BOLD_WIDENING = 1.4, 1.1
_PICTURE = re.compile(r'<svg [^>]*viewBox="0 0 \d+ (\d+)"[^>]*><defs>.*?</defs>(.*)</svg>')
NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Passage(NamedTuple):
    """A passage is plain text. It is set in by one step for each of its `bars`, which are colours."""

    text: str
    bars: tuple[str, ...] = ()
    bold: bool = False
    colour: str = ""
    size: int = 14
    right_to_left: bool | None = None  # None leaves the direction to most of the text's letters.


class Picture(NamedTuple):
    """This holds a finished picture, as `rows.whole_svg` returns it."""

    svg: str


def column_svg(parts: Iterable[Passage | Picture], cards: Iterable[Face], bars_on_right: bool = False) -> str:
    """Return the parts as one SVG. `cards` must include all that the pictures show."""
    drawn, top = [], MARGIN
    for part in parts:
        drawing, height = (
            _picture(part, top) if isinstance(part, Picture) else _passage(part, top, bars_on_right)
        )
        drawn.append(drawing)
        top += height + GAP
    body, height = NOT_IN_XML.sub("", "".join(drawn)), top + MARGIN - GAP
    art = definitions([card for card in cards if f'"#{art_id(card)}"' in body], back=f'"#{BACK}"' in body)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'style="max-width:100%;height:auto">{art}<rect width="100%" height="100%" fill="#fffdf7"/>'
        f'<g font-family="Arial,Helvetica,sans-serif" fill="{INK}">{body}</g></svg>'
    )


def _picture(picture: Picture, top: int) -> tuple[str, int]:
    """Return a picture's drawing at `top`, without its art, and its height."""
    height, drawing = _PICTURE.findall(picture.svg)[0]
    return f'<g transform="translate({MARGIN} {top})">{drawing}</g>', int(height)


def _passage(passage: Passage, top: int, bars_on_right: bool) -> tuple[str, int]:
    """Return a passage's drawing at `top`, and its height."""
    text, bars, bold, colour, size, right_to_left = passage
    if right_to_left is None:
        classes = [*map(unicodedata.bidirectional, text)]
        right_to_left = classes.count("R") + classes.count("AL") > classes.count("L")
    room, step = PICTURE_WIDTH - INDENT * len(bars), round(size * LINE_SPACING)
    left = MARGIN if bars_on_right else WIDTH - MARGIN - room
    lines = [*_wrapped(text, room / size / (BOLD_WIDENING if bold else 1))]
    x, height = left + room if right_to_left else left, step * len(lines)
    style = f'font-size="{size}"' + (' font-weight="700"' if bold else "")
    style += (f' fill="{colour}"' if colour else "") + (' direction="rtl"' if right_to_left else "")
    rows = "".join(
        f'<text x="{x}" y="{top + size + step * row}">{_with_red_suits(line)} </text>'
        for row, line in enumerate(lines)
    )
    # A bar reaches over the gap, to join the next passage's.
    rules = ""
    for depth, bar in enumerate(bars):
        inset = MARGIN + 2 + INDENT * depth
        rules += f'<path d="M{WIDTH - inset if bars_on_right else inset} {top}v{height + GAP}" stroke="{bar}" stroke-width="3"/>'
    return f"{rules}<g {style}>{rows}</g>", height


def _with_red_suits(text: str) -> str:
    return re.sub("[♥♦]", rf'<tspan fill="{RED}">\g<0></tspan>', escape(text, quote=False))


def _width(text: str) -> float:
    """Return a generous guess at a text's width, in units of its font's size."""
    width = 0.0
    for char in text:
        if unicodedata.category(char) in ("Mn", "Cf"):
            continue
        if char in "mwMW@%" or unicodedata.east_asian_width(char) in "WF":
            width += 1
        else:
            width += (
                0.31
                if char in "fijlrtI.,:;!'· \u00a0"
                else 0.75
                if char.isupper() or char in "♠♥♣♦"
                else 0.57
            )
    return width


def _wrapped(text: str, room: float) -> Iterator[str]:
    """Yield a text's lines, since SVG does not wrap. A word that is wider than the `room` is split."""
    line = ""
    for word in text.split(" "):
        if line and _width(f"{line} {word}") > room:
            yield line
            line = ""
        line = f"{line} {word}" if line else word
        while _width(line[: int(4 * room)]) > room:
            fitting = next(count for count in range(1, len(line)) if _width(line[: count + 1]) > room)
            yield line[:fitting]
            line = line[fitting:]
    yield line
