"""Draws the still picture of a position: a row for each hand, beside what that player did in the trick.

The picture has no words but the names, so one drawing serves every language.
"""

from collections.abc import Collection, Sequence
from html import escape
from typing import Protocol

from ..cards import Card
from ..events import DRAWN, PICKED_UP, Event, Trick
from ..moves import Action, Move, Take
from ..rules import Rules
from .art import BACK, FONT, art_id, definitions

# These lengths are in pixels. The band is the darker strip on which the trick lies.
WIDTH, MARGIN, ROW_HEIGHT, LABEL_HEIGHT = 360, 8, 62, 22
CARD_WIDTH, CARD_HEIGHT = 39, 55
NAME_MIDDLE, NAME_WIDTH, HAND_LEFT, HAND_WIDTH = 36, 56, 72, 205
BAND_LEFT, TRICK_LEFT = 288, 309
UNSQUEEZED_NAME_CHARS = 6  # A longer name is squeezed to fit.
MAX_NAME_CHARS = 12  # A longer name is cut short.
GOLD, BLUE = "#ffc61a", "#35b6ff"


class Drawable(Protocol):
    """This protocol lists what a picture needs of a `Game`, which documents each member."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hands(self) -> dict[str, tuple[Card, ...]]: ...
    @property
    def stock(self) -> tuple[Card, ...]: ...
    @property
    def turn(self) -> str | None: ...
    def events(self) -> Sequence[Event]: ...
    def legal_moves(self) -> list[Move]: ...


def picture(
    game: Drawable, shown: Collection[str] | None = None, lit: bool = False, asking: bool = False
) -> str:
    """Return a position as SVG.

    The hands of the players in `shown` are face up, and by default all are. `lit` lights the legal moves.
    With `asking`, the picture does not tell whose turn it is, which card is highest or who has picked up.
    """
    trick, height = Trick.last(game.events()), 2 * MARGIN + ROW_HEIGHT * (len(game.hands) + 1) - 6
    gained = [card for event in trick.events if event.kind in DRAWN + PICKED_UP for card in event.cards]
    edges: dict[Card | None, str] = dict.fromkeys(gained, BLUE)
    for move in game.legal_moves() if lit else ():
        if isinstance(move, Card | Take):
            edges[move.card if isinstance(move, Take) else move] = GOLD
    band = f'x="{BAND_LEFT}" y="4" width="{WIDTH - BAND_LEFT - 4}" height="{height - 8}" rx="11"'
    parts = [
        f'<rect class="ck-felt-band" {band} fill="#0b3d3f"/>',
        _stock(game, lit and Action.DRAW in game.legal_moves()),
    ]
    if trick.turned:
        parts.append(_card(trick.turned, TRICK_LEFT, MARGIN))
    faces = list(trick.cards)
    for row, (name, held) in enumerate(game.hands.items(), 1):
        y, hand = MARGIN + ROW_HEIGHT * row, [card for card in held if not (asking and card in trick.cards)]
        is_shown = shown is None or name in shown
        faces += hand if is_shown else []
        parts.append(_name(name, y, name == game.turn and not asking))
        parts.append(_fan(hand if is_shown else [None] * len(hand), HAND_LEFT, y, HAND_WIDTH, edges))
        parts.append(_part_in_trick(game, trick, name, y, asking))
    return _whole_svg("".join(parts), height, faces)


def rows_picture(rows: Sequence[tuple[str, Sequence[Card]]], arrow: bool = False) -> str:
    """Return rows of cards as SVG, each under its label if it has one.

    With `arrow`, an arrow under the rows shows the direction in which they are read.
    """
    parts, y = [], MARGIN + 4
    for label, cards in rows:
        if label:
            parts.append(_text(label, WIDTH / 2, y + (LABEL_HEIGHT - CARD_HEIGHT) / 2 - 2, size=13))
            y += LABEL_HEIGHT
        parts.append(_fan(cards, 2 * MARGIN, y, WIDTH - 4 * MARGIN, {}))
        y += ROW_HEIGHT
    if arrow:
        line = f"M{2 * MARGIN} {y + 6}H{WIDTH - 2 * MARGIN}l-9-5m9 5-9 5"
        parts.append(f'<path d="{line}" fill="none" stroke="currentColor" stroke-width="2"/>')
        y += 2 * MARGIN
    return _whole_svg("".join(parts), y + 6, [card for _label, cards in rows for card in cards])


def _card(card: Card | None, x: float, y: float, edge: str = "", faded: bool = False) -> str:
    """Return SVG for a card, or for a card's back if `card` is None. `edge` is the colour of an outline."""
    box = f'x="{x:.0f}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3"'
    transform = f'transform="translate({x:.0f} {y})scale({CARD_WIDTH / 100})"'
    face = f'<use href="#{art_id(card) if card else BACK}" {transform} opacity="{0.5 if faded else 1}"/>'
    return face + (f'<rect {box} fill="none" stroke="{edge}" stroke-width="3.5"/>' if edge else "")


def _empty_outline(x: float, y: float) -> str:
    return f'<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3" fill="none" stroke="currentColor" stroke-dasharray="3"/>'


def _text(
    words: str, x: float, y: float, colour: str = "currentColor", size: int = 15, more: str = ""
) -> str:
    middle = y + CARD_HEIGHT / 2 + size / 3
    return f'<text x="{x:.0f}" y="{middle:.0f}" fill="{colour}" font-size="{size}" font-weight="700" {FONT}{more}>{escape(words)}</text>'


def _fan(
    cards: Sequence[Card | None], left: float, y: float, width: float, edges: dict[Card | None, str]
) -> str:
    """Return SVG for a row of cards, which overlap as much as they must to fit in `width`."""
    step = min(CARD_WIDTH + 4, (width - CARD_WIDTH) / max(len(cards) - 1, 1))
    return "".join(
        _card(card, left + step * index, y, edges.get(card, "")) for index, card in enumerate(cards)
    )


def _name(name: str, y: float, has_turn: bool) -> str:
    pill = f'<rect x="6" y="{y + 15}" width="{2 * NAME_MIDDLE - 12}" height="25" rx="12" fill="{GOLD}"/>'
    short = name if len(name) <= MAX_NAME_CHARS else name[: MAX_NAME_CHARS - 1] + "…"
    squeezed = (
        f' textLength="{NAME_WIDTH}" lengthAdjust="spacingAndGlyphs"'
        if len(name) > UNSQUEEZED_NAME_CHARS
        else ""
    )
    words = _text(short, NAME_MIDDLE, y, "#2b2100" if has_turn else "currentColor", more=squeezed)
    return pill + words if has_turn else words


def _whole_svg(drawing: str, height: int, faces: Sequence[Card]) -> str:
    art = definitions(faces, back=f"#{BACK}" in drawing)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'style="max-width:100%;height:auto">{art}'
        f'<rect class="ck-felt-ground" x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="#0f5a58"/>'
        f'<g class="ck-felt-ink" color="#fff">{drawing}</g></svg>'
    )


def _stock(game: Drawable, lit: bool) -> str:
    if not game.stock:
        pile = _empty_outline(HAND_LEFT, MARGIN)
    elif game.rules.standing_stock:
        pile = f'<path d="M{HAND_LEFT + 2} {MARGIN + 53}l19-50 19 50" fill="none" stroke="#d9535f" stroke-width="9" stroke-linejoin="round"/>'
    else:
        pile = _fan(
            [None] * min(len(game.stock), 3), HAND_LEFT, MARGIN, CARD_WIDTH + 6, {None: GOLD} if lit else {}
        )
    return pile + _text(str(len(game.stock)), HAND_LEFT + CARD_WIDTH + 24, MARGIN)


def _part_in_trick(game: Drawable, trick: Trick, name: str, y: float, asking: bool) -> str:
    """Return SVG for what a player did in the trick: a card, a cross for a pass, or nothing yet."""
    if name in trick.passers:
        return _empty_outline(TRICK_LEFT, y) + _text("×", TRICK_LEFT + CARD_WIDTH / 2, y, size=28)
    if not (card := trick.plays.get(name)):
        return ""
    if asking:
        return _card(card, TRICK_LEFT, y)
    is_picked_up = any(card in hand for hand in game.hands.values())
    best = _text("▲", BAND_LEFT + 11, y, GOLD, 13) if card is trick.best and game.turn else ""
    return _card(card, TRICK_LEFT, y, faded=is_picked_up) + best
