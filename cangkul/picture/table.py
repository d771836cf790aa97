"""Still pictures of a position, as SVG."""

from collections.abc import Collection, Sequence
from html import escape
from math import cos, sin, tau
from typing import Protocol

from ..cards import Card
from ..rules import Rules
from .art import BACK, FONT, art_id, definitions

# Sizes, in pixels.
CARD_WIDTH = 46
HAND_HEIGHT = 106  # With its name above it, and a margin.
LABEL_GAP = 7
STOCK_OFFSET = 78  # To the left of the middle.
TRICK_OFFSET = 35  # To the right of it, while there is a stock.
TRICK_WIDTH = 145
ROW_HEIGHT = 96
SQUARENESS = 1.12  # Pushes the seats from an ellipse towards the corners, which would be wasted.


class Position(Protocol):
    """What a picture shows of a `Game`."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hands(self) -> dict[str, tuple[Card, ...]]: ...
    @property
    def stock(self) -> tuple[Card, ...]: ...
    @property
    def trick(self) -> tuple[Card, ...]: ...
    @property
    def turn(self) -> str | None: ...


def picture(
    game: Position, shown: Collection[str] | None = None, bottom: str | None = None, felt: bool = True
) -> str:
    """The table, with the hands of `shown` face up (all of them by default), on felt or on white."""
    hands = game.hands
    width, height, hand_width = (600, 310, 165) if len(hands) <= 4 else (720, 420, 140)
    middle, top = width / 2, height / 2 - 22
    first = list(hands).index(bottom) if bottom else 0
    way = -1 if game.rules.clockwise else 1
    ink = "#fff" if felt else "#000"
    parts, faces = [], list(game.trick)
    for index, (name, hand) in enumerate(hands.items()):
        angle = way * tau * (index - first) / len(hands)
        x = middle + (width - hand_width - 24) / 2 * max(-1, min(1, SQUARENESS * sin(angle)))
        y = top + (height - HAND_HEIGHT) / 2 * cos(angle)
        if shown is None or name in shown:
            faces += hand
            parts.append(_fan(hand, x, y, hand_width))
        else:
            parts.append(_fan([None] * len(hand), x, y, hand_width))
        parts.append(_label(f"▸ {name}" if name == game.turn else name, x, y - LABEL_GAP, ink))
    if game.stock:
        parts.append(_fan([None] * min(len(game.stock), 4), middle - STOCK_OFFSET, top, CARD_WIDTH + 6))
        parts.append(_label(str(len(game.stock)), middle - STOCK_OFFSET, top - LABEL_GAP, ink))
        middle += TRICK_OFFSET
    parts.append(_fan(game.trick, middle, top, TRICK_WIDTH, step=50))
    return _sheet(width, height, "".join(parts), faces, felt)


def spread_picture(rows: Sequence[tuple[str, Sequence[Card]]], felt: bool = True) -> str:
    """Labelled rows of cards."""
    ink = "#fff" if felt else "#000"
    parts = [
        _label(label, 300, 28 + ROW_HEIGHT * row, ink) + _fan(cards, 300, 36 + ROW_HEIGHT * row, 560, step=50)
        for row, (label, cards) in enumerate(rows)
    ]
    faces = [card for _, cards in rows for card in cards]
    return _sheet(600, 22 + ROW_HEIGHT * len(rows), "".join(parts), faces, felt)


def _fan(cards: Sequence[Card | None], middle: float, top: float, room: float, step: float = 26) -> str:
    step = min(step, (room - CARD_WIDTH) / max(len(cards) - 1, 1))
    left = middle - (CARD_WIDTH + step * (len(cards) - 1)) / 2
    return "".join(
        f'<use href="#{art_id(card) if card else BACK}" '
        f'transform="translate({left + step * index:.0f} {top:.0f})scale({CARD_WIDTH / 100})"/>'
        for index, card in enumerate(cards)
    )


def _label(text: str, x: float, y: float, ink: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" fill="{ink}" font-size="16" font-weight="600" {FONT}>{escape(text)}</text>'


def _sheet(width: int, height: int, drawing: str, faces: Sequence[Card], felt: bool) -> str:
    ground = 'fill="#17603f" stroke="#5b3a1e" stroke-width="6"' if felt else 'fill="#fff" stroke="#000"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto">'
        + definitions(faces, back=f"#{BACK}" in drawing)
        + f'<rect x="3" y="3" width="{width - 6}" height="{height - 6}" rx="28" {ground}/>{drawing}</svg>'
    )
