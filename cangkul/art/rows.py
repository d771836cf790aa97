"""Draws cards in rows on a green ground, as SVG."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from .faces import BACK, FONT, Face, art_id, definitions

# These lengths are in pixels.
WIDTH, MARGIN, ROW_HEIGHT, LABEL_HEIGHT = 360, 8, 62, 22
CARD_WIDTH, CARD_HEIGHT = 39, 55
NAME_WIDTH = 56
UNSQUEEZED_NAME_CHARS = 6  # A longer name is squeezed to fit.
MAX_NAME_CHARS = 12  # A longer name is cut short.
GOLD = "#ffc61a"
CARDS_IN_A_ROW = 13  # More would hide each other's ranks.


def card_picture(card: Face) -> str:
    """Return one card by itself, at twice the size that it has in a row."""
    size = f'width="{2 * CARD_WIDTH}" height="{2 * CARD_HEIGHT}" viewBox="0 0 100 140"'
    art = definitions([card], back=False)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{art}<use href="#{art_id(card)}"/></svg>'


def cards_picture(cards: Sequence[Face]) -> str:
    """Return any number of cards, in as many rows as they need."""
    starts = range(0, len(cards), CARDS_IN_A_ROW)
    return rows_picture([("", cards[start : start + CARDS_IN_A_ROW]) for start in starts])


def trick_picture(turns: Sequence[tuple[str, Face | None]], best: Face | None) -> str:
    """Return each player's card under her name, or a cross for a pass. The `best` card is outlined."""
    parts, step, top = [], (WIDTH - 2 * MARGIN) / max(len(turns), 1), MARGIN + LABEL_HEIGHT
    for index, (name, card) in enumerate(turns):
        middle = MARGIN + step * (index + 0.5)
        left = round(middle - CARD_WIDTH / 2)
        parts.append(
            name_svg(name, middle, MARGIN + (LABEL_HEIGHT - CARD_HEIGHT) / 2, min(step - 4, NAME_WIDTH))
        )
        parts.append(card_svg(card, left, top, GOLD if card is best else "") if card else pass_svg(left, top))
    return whole_svg("".join(parts), top + ROW_HEIGHT + MARGIN, [card for _name, card in turns if card])


def rows_picture(rows: Sequence[tuple[str, Sequence[Face]]], arrow: bool = False) -> str:
    """Return rows of cards as SVG, each under its label if it has one.

    With `arrow`, an arrow under the rows shows the direction in which they are read.
    """
    parts, y = [], MARGIN + 4
    for label, cards in rows:
        if label:
            parts.append(text_svg(label, WIDTH / 2, y + (LABEL_HEIGHT - CARD_HEIGHT) / 2 - 2, size=13))
            y += LABEL_HEIGHT
        parts.append(fan(cards, 2 * MARGIN, y, WIDTH - 4 * MARGIN, {}))
        y += ROW_HEIGHT
    if arrow:
        line = f"M{2 * MARGIN} {y + 6}H{WIDTH - 2 * MARGIN}l-9-5m9 5-9 5"
        parts.append(f'<path d="{line}" fill="none" stroke="currentColor" stroke-width="2"/>')
        y += 2 * MARGIN
    return whole_svg("".join(parts), y + 6, [card for _label, cards in rows for card in cards])


def card_svg(card: Face | None, x: float, y: float, edge: str = "", faded: bool = False) -> str:
    """Return SVG for a card, or for a card's back if `card` is None. `edge` is the colour of an outline."""
    box = f'x="{x:.0f}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3"'
    transform = f'transform="translate({x:.0f} {y})scale({CARD_WIDTH / 100})"'
    face = f'<use href="#{art_id(card) if card else BACK}" {transform} opacity="{0.5 if faded else 1}"/>'
    return face + (f'<rect {box} fill="none" stroke="{edge}" stroke-width="3.5"/>' if edge else "")


def empty_outline(x: float, y: float) -> str:
    """Return SVG for a place that has no card."""
    return f'<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3" fill="none" stroke="currentColor" stroke-dasharray="3"/>'


def pass_svg(x: float, y: float) -> str:
    """Return SVG for the cross that stands for a pass."""
    return empty_outline(x, y) + text_svg("×", x + CARD_WIDTH / 2, y, size=28)


def name_svg(name: str, x: float, y: float, width: float = NAME_WIDTH, colour: str = "currentColor") -> str:
    """Return SVG for a player's name, squeezed or cut short to fit in `width`."""
    short = name if len(name) <= MAX_NAME_CHARS else name[: MAX_NAME_CHARS - 1] + "…"
    is_too_wide = len(name) > UNSQUEEZED_NAME_CHARS * width / NAME_WIDTH
    squeezed = f' textLength="{width:.0f}" lengthAdjust="spacingAndGlyphs"' if is_too_wide else ""
    return text_svg(short, x, y, colour, more=squeezed)


def text_svg(
    words: str, x: float, y: float, colour: str = "currentColor", size: int = 15, more: str = ""
) -> str:
    """Return SVG for words that are centred on `x`, level with a card whose top is at `y`."""
    middle = y + CARD_HEIGHT / 2 + size / 3
    return f'<text x="{x:.0f}" y="{middle:.0f}" fill="{colour}" font-size="{size}" font-weight="700" {FONT}{more}>{escape(words)}</text>'


def fan(cards: Sequence[Face | None], left: float, y: float, width: float, edges: Mapping[Any, str]) -> str:
    """Return SVG for a row of cards, which overlap as much as they must to fit in `width`.

    `edges` gives the colour of a card's outline, for those that have one.
    """
    step = min(CARD_WIDTH + 4, (width - CARD_WIDTH) / max(len(cards) - 1, 1))
    return "".join(
        card_svg(card, left + step * index, y, edges.get(card, "")) for index, card in enumerate(cards)
    )


def whole_svg(drawing: str, height: int, faces: Sequence[Face]) -> str:
    """Return a finished picture: a `drawing` on its ground, with the art of the `faces` that it uses."""
    art = definitions(faces, back=f"#{BACK}" in drawing)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'style="max-width:100%;height:auto">{art}'
        f'<rect class="ck-felt-ground" x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="#0f5a58"/>'
        f'<g class="ck-felt-ink" color="#fff">{drawing}</g></svg>'
    )
