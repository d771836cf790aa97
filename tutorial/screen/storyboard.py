"""A whole lesson as one picture, with a row for each step. GitHub shows that where it runs no widget."""

import re
import textwrap
from collections.abc import Sequence
from html import escape

from tutorial.words.language import direction, number

from .screen import Screen
from .still import art_for, board_picture, without_art, words_of

# In pixels.
WIDTH, MARGIN = 780, 14
PICTURE_WIDTH = 300
LINE = 21
LETTERS_A_LINE = 50  # SVG does not wrap its text.


def storyboard(screens: Sequence[Screen]) -> str:
    parts, top = [_text(screens[0].title, MARGIN + LINE, bold=True)], 2 * MARGIN + LINE
    for count, screen in enumerate(screens, 1):
        parts.append(f'<path d="M{MARGIN} {top}H{WIDTH - MARGIN}" stroke="#ccc"/>')
        top += MARGIN
        lines = [line for words in words_of(screen) for line in textwrap.wrap(words, LETTERS_A_LINE)]
        heading = " · ".join(filter(None, [number(count), screen.counter]))
        parts.append(_text(heading, top + LINE, bold=True))
        parts += [_text(line, top + LINE * row) for row, line in enumerate(lines, 2)]
        below = top
        for board in screen.boards:
            drawing, height = _shrunk(board_picture(board), below)
            parts.append(drawing)
            below += height
        top = max(below, top + LINE * (len(lines) + 1)) + MARGIN
    body = "".join(parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{top}" viewBox="0 0 {WIDTH} {top}" '
        f'style="max-width:100%;height:auto">{art_for(body)}<rect width="100%" height="100%" fill="#fff"/>{body}</svg>'
    )


def _shrunk(svg: str, top: int) -> tuple[str, int]:
    """A picture's drawing in the left column, and its height there."""
    width, height, drawing = re.findall(
        r'<svg [^>]*viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', without_art(svg)
    )[0]
    scale = PICTURE_WIDTH / int(width)
    return f'<g transform="translate({MARGIN} {top})scale({scale:.3f})">{drawing}</g>', round(
        int(height) * scale
    )


def _text(words: str, y: int, bold: bool = False) -> str:
    x = WIDTH - MARGIN if direction() == "rtl" else PICTURE_WIDTH + 3 * MARGIN
    font = f'font-family="sans-serif" font-size="15" font-weight="{700 if bold else 400}"'
    return f'<text x="{x}" y="{y}" direction="{direction()}" {font}>{escape(words)}</text>'
