"""This module draws a whole lesson as one picture, with a row for each step.

GitHub shows that picture, since it runs no widgets.
"""

import re
import textwrap
from collections.abc import Sequence
from html import escape

from tutorial.words.language import direction, number
from tutorial.words.rules import unusual_rules

from .screen import Screen
from .still import art_for, board_picture, without_art, words_of

WIDTH_PX, MARGIN_PX = 780, 14
PICTURE_WIDTH_PX = 300
LINE_HEIGHT_PX = 21
CHARACTERS_PER_LINE = 50  # SVG does not wrap text, so it is wrapped here.


def storyboard(screens: Sequence[Screen]) -> str:
    """Return an SVG with a row for each screen: its boards on the left, and its words on the right."""
    parts = [_text(screens[0].title, MARGIN_PX + LINE_HEIGHT_PX, bold=True)]
    top = 2 * MARGIN_PX + LINE_HEIGHT_PX
    for count, screen in enumerate(screens, 1):
        parts.append(f'<path d="M{MARGIN_PX} {top}H{WIDTH_PX - MARGIN_PX}" stroke="#ccc"/>')
        top += MARGIN_PX
        paragraphs = "\n".join(words_of(screen)).splitlines()
        lines = [line for words in paragraphs for line in textwrap.wrap(words, CHARACTERS_PER_LINE)]
        rules = unusual_rules(screen.scenes[0].game.rules) if len(screen.scenes) == 1 else ""
        heading = " · ".join(filter(None, [number(count), screen.counter, rules]))
        parts.append(_text(heading, top + LINE_HEIGHT_PX, bold=True))
        parts += [_text(line, top + LINE_HEIGHT_PX * row) for row, line in enumerate(lines, 2)]
        boards_bottom = top
        for board in screen.boards:
            drawing, height = _in_left_column(board_picture(board), boards_bottom)
            parts.append(drawing)
            boards_bottom += height
        top = max(boards_bottom, top + LINE_HEIGHT_PX * (len(lines) + 1)) + MARGIN_PX
    body = "".join(parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH_PX}" height="{top}" viewBox="0 0 {WIDTH_PX} {top}" '
        f'style="max-width:100%;height:auto">{art_for(body)}<rect width="100%" height="100%" fill="#fff"/>{body}</svg>'
    )


def _in_left_column(svg: str, top: int) -> tuple[str, int]:
    """Return a picture's drawing, scaled to fit the left column at `top`, and its height there in pixels."""
    width, height, drawing = re.findall(
        r'<svg [^>]*viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', without_art(svg)
    )[0]
    scale = PICTURE_WIDTH_PX / int(width)
    group = f'<g transform="translate({MARGIN_PX} {top})scale({scale:.3f})">{drawing}</g>'
    return group, round(int(height) * scale)


def _text(words: str, y: int, bold: bool = False) -> str:
    x = WIDTH_PX - MARGIN_PX if direction() == "rtl" else PICTURE_WIDTH_PX + 3 * MARGIN_PX
    font = f'font-family="sans-serif" font-size="15" font-weight="{700 if bold else 400}"'
    return f'<text x="{x}" y="{y}" direction="{direction()}" {font}>{escape(words)}</text>'
