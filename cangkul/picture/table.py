"""The one still picture of a position: a row for each hand, and beside it what that player did in the trick.

It has no words but the names, so one drawing serves every language.
"""

from collections.abc import Collection, Sequence
from html import escape
from typing import Protocol

from ..cards import Card
from ..events import DRAWN, PICKED_UP, Event, Trick
from ..moves import Action, Move, Take
from ..rules import Rules
from .art import BACK, FONT, art_id, definitions

# In pixels.
WIDTH, MARGIN, ROW, LABEL = 360, 8, 62, 22
CARD_WIDTH, CARD_HEIGHT = 39, 55
NAME_MIDDLE, NAME_ROOM, HAND_LEFT, HAND_ROOM = 36, 56, 72, 205
BAND_LEFT, TRICK_LEFT = 288, 309
NAME_FITS, LONGEST_NAME = 6, 12  # Characters: as they are, and squeezed.
GOLD, BLUE = "#ffc61a", "#35b6ff"


class Drawable(Protocol):
    """What a picture needs of a `Game`."""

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
    """The hands of `shown` are face up, and by default all. `lit` lights the legal moves.

    While `asking`, it does not tell whose turn it is, which card is highest or who has picked up.
    """
    trick, height = Trick.last(game.events()), 2 * MARGIN + ROW * (len(game.hands) + 1) - 6
    new = [card for event in trick.events if event.kind in DRAWN + PICKED_UP for card in event.cards]
    edges: dict[Card | None, str] = dict.fromkeys(new, BLUE)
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
        y, hand = MARGIN + ROW * row, [card for card in held if not (asking and card in trick.cards)]
        is_shown = shown is None or name in shown
        faces += hand if is_shown else []
        parts.append(_name(name, y, name == game.turn and not asking))
        parts.append(_fan(hand if is_shown else [None] * len(hand), HAND_LEFT, y, HAND_ROOM, edges))
        parts.append(_deed(game, trick, name, y, asking))
    return _sheet("".join(parts), height, faces)


def rows_picture(rows: Sequence[tuple[str, Sequence[Card]]], arrow: bool = False) -> str:
    """Rows of cards, each perhaps under a label, and all perhaps over an `arrow` that shows how they are read."""
    parts, y = [], MARGIN + 4
    for label, cards in rows:
        if label:
            parts.append(_text(label, WIDTH / 2, y + (LABEL - CARD_HEIGHT) / 2 - 2, size=13))
            y += LABEL
        parts.append(_fan(cards, 2 * MARGIN, y, WIDTH - 4 * MARGIN, {}))
        y += ROW
    if arrow:
        line = f"M{2 * MARGIN} {y + 6}H{WIDTH - 2 * MARGIN}l-9-5m9 5-9 5"
        parts.append(f'<path d="{line}" fill="none" stroke="currentColor" stroke-width="2"/>')
        y += 2 * MARGIN
    return _sheet("".join(parts), y + 6, [card for _label, cards in rows for card in cards])


def _card(card: Card | None, x: float, y: float, edge: str = "", faded: bool = False) -> str:
    box = f'x="{x:.0f}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3"'
    place = f'transform="translate({x:.0f} {y})scale({CARD_WIDTH / 100})"'
    face = f'<use href="#{art_id(card) if card else BACK}" {place} opacity="{0.5 if faded else 1}"/>'
    return face + (f'<rect {box} fill="none" stroke="{edge}" stroke-width="3.5"/>' if edge else "")


def _gap(x: float, y: float) -> str:
    return f'<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3" fill="none" stroke="currentColor" stroke-dasharray="3"/>'


def _text(
    words: str, x: float, y: float, colour: str = "currentColor", size: int = 15, more: str = ""
) -> str:
    middle = y + CARD_HEIGHT / 2 + size / 3
    return f'<text x="{x:.0f}" y="{middle:.0f}" fill="{colour}" font-size="{size}" font-weight="700" {FONT}{more}>{escape(words)}</text>'


def _fan(
    cards: Sequence[Card | None], left: float, y: float, room: float, edges: dict[Card | None, str]
) -> str:
    step = min(CARD_WIDTH + 4, (room - CARD_WIDTH) / max(len(cards) - 1, 1))
    return "".join(
        _card(card, left + step * index, y, edges.get(card, "")) for index, card in enumerate(cards)
    )


def _name(name: str, y: float, has_turn: bool) -> str:
    pill = f'<rect x="6" y="{y + 15}" width="{2 * NAME_MIDDLE - 12}" height="25" rx="12" fill="{GOLD}"/>'
    short = name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
    squeezed = f' textLength="{NAME_ROOM}" lengthAdjust="spacingAndGlyphs"' if len(name) > NAME_FITS else ""
    words = _text(short, NAME_MIDDLE, y, "#2b2100" if has_turn else "currentColor", more=squeezed)
    return pill + words if has_turn else words


def _sheet(drawing: str, height: int, faces: Sequence[Card]) -> str:
    art = definitions(faces, back=f"#{BACK}" in drawing)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'style="max-width:100%;height:auto">{art}'
        f'<rect class="ck-felt-ground" x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="#0f5a58"/>'
        f'<g class="ck-felt-ink" color="#fff">{drawing}</g></svg>'
    )


def _stock(game: Drawable, lit: bool) -> str:
    if not game.stock:
        pile = _gap(HAND_LEFT, MARGIN)
    elif game.rules.standing_stock:
        pile = f'<path d="M{HAND_LEFT + 2} {MARGIN + 53}l19-50 19 50" fill="none" stroke="#d9535f" stroke-width="9" stroke-linejoin="round"/>'
    else:
        pile = _fan(
            [None] * min(len(game.stock), 3), HAND_LEFT, MARGIN, CARD_WIDTH + 6, {None: GOLD} if lit else {}
        )
    return pile + _text(str(len(game.stock)), HAND_LEFT + CARD_WIDTH + 24, MARGIN)


def _deed(game: Drawable, trick: Trick, name: str, y: float, asking: bool) -> str:
    if name in trick.passers:
        return _gap(TRICK_LEFT, y) + _text("×", TRICK_LEFT + CARD_WIDTH / 2, y, size=28)
    if not (card := trick.plays.get(name)):
        return ""
    if asking:
        return _card(card, TRICK_LEFT, y)
    is_picked_up = any(card in hand for hand in game.hands.values())
    best = _text("▲", BAND_LEFT + 11, y, GOLD, 13) if card is trick.best and game.turn else ""
    return _card(card, TRICK_LEFT, y, faded=is_picked_up) + best
