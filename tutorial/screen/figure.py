"""A position as a diagram for a book: a row for each hand, and beside it what that player did in the trick.

It has no words but the names, so one drawing serves every language.
"""

from collections.abc import Sequence
from html import escape

from cangkul import Action, Card, Game, Take
from cangkul.events import DRAWN, PICKED_UP, Trick
from cangkul.picture.art import BACK, FONT, art_id

from .still import art_for

# In pixels.
WIDTH, MARGIN, ROW = 360, 8, 62
CARD_WIDTH, CARD_HEIGHT = 39, 55
NAME_MIDDLE, HAND_LEFT, HAND_ROOM = 36, 72, 205
BAND_LEFT, TRICK_LEFT = 288, 309
GOLD, BLUE = "#ffc61a", "#35b6ff"


def _card(card: Card | None, x: float, y: float, edge: str = "", faded: bool = False) -> str:
    box = f'x="{x:.0f}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3"'
    place = f'transform="translate({x:.0f} {y})scale({CARD_WIDTH / 100})"'
    face = f'<use href="#{art_id(card) if card else BACK}" {place} opacity="{0.5 if faded else 1}"/>'
    return face + (f'<rect {box} fill="none" stroke="{edge}" stroke-width="3.5"/>' if edge else "")


def _gap(x: float, y: float) -> str:
    return f'<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="3" fill="none" stroke="currentColor" stroke-dasharray="3"/>'


def _text(words: str, x: float, y: float, colour: str = "currentColor", size: int = 15) -> str:
    middle = y + CARD_HEIGHT / 2 + size / 3
    return f'<text x="{x:.0f}" y="{middle:.0f}" fill="{colour}" font-size="{size}" font-weight="700" {FONT}>{escape(words)}</text>'


def _fan(
    cards: Sequence[Card | None], left: float, y: float, room: float, edges: dict[Card | None, str]
) -> str:
    step = min(CARD_WIDTH + 4, (room - CARD_WIDTH) / max(len(cards) - 1, 1))
    return "".join(
        _card(card, left + step * index, y, edges.get(card, "")) for index, card in enumerate(cards)
    )


def _sheet(drawing: str, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'style="max-width:100%;height:auto">{art_for(drawing)}'
        f'<rect class="ck-felt-ground" x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="#17603f"/>'
        f'<g class="ck-felt-ink" color="#fff">{drawing}</g></svg>'
    )


def cards_figure(rows: Sequence[Sequence[Card]]) -> str:
    """Rows of cards, over an arrow that shows which way they are read."""
    fans = [
        _fan(cards, 2 * MARGIN, MARGIN + 4 + ROW * row, WIDTH - 4 * MARGIN, {})
        for row, cards in enumerate(rows)
    ]
    foot = 2 * MARGIN + ROW * len(rows) + 2
    arrow = f'<path d="M{2 * MARGIN} {foot}H{WIDTH - 2 * MARGIN}l-9-5m9 5-9 5" fill="none" stroke="currentColor" stroke-width="2"/>'
    return _sheet("".join(fans) + arrow, foot + 2 * MARGIN)


def game_figure(game: Game, covered: bool, lit: bool) -> str:
    trick, height = Trick.last(game.events()), 2 * MARGIN + ROW * (len(game.players) + 1) - 6
    edges: dict[Card | None, str] = {
        card: BLUE for event in trick.events if event.kind in DRAWN + PICKED_UP for card in event.cards
    }
    for move in game.legal_moves() if lit else ():
        if isinstance(move, Card | Take):
            edges[move.card if isinstance(move, Take) else move] = GOLD
    parts = [
        f'<rect class="ck-felt-band" x="{BAND_LEFT}" y="4" width="{WIDTH - BAND_LEFT - 4}" height="{height - 8}" rx="11" fill="#0d422b"/>'
    ]
    parts.append(_stock(game, lit and Action.DRAW in game.legal_moves()))
    if trick.turned:
        parts.append(_card(trick.turned, TRICK_LEFT, MARGIN))
    for row, name in enumerate(game.players, 1):
        y, hand = MARGIN + ROW * row, game.hands[name]
        if name == game.turn:
            parts.append(
                f'<rect x="6" y="{y + 15}" width="{2 * NAME_MIDDLE - 12}" height="25" rx="12" fill="{GOLD}"/>'
            )
        parts.append(_text(name, NAME_MIDDLE, y, "#2b2100" if name == game.turn else "currentColor"))
        parts.append(
            _fan([None] * len(hand) if covered and row > 1 else hand, HAND_LEFT, y, HAND_ROOM, edges)
        )
        parts.append(_deed(game, trick, name, y))
    return _sheet("".join(parts), height)


def _stock(game: Game, lit: bool) -> str:
    if not game.stock:
        pile = _gap(HAND_LEFT, MARGIN)
    elif game.rules.standing_stock:
        pile = f'<path d="M{HAND_LEFT + 2} {MARGIN + 53}l19-50 19 50" fill="none" stroke="#d9535f" stroke-width="9" stroke-linejoin="round"/>'
    else:
        pile = _fan(
            [None] * min(len(game.stock), 3), HAND_LEFT, MARGIN, CARD_WIDTH + 6, {None: GOLD} if lit else {}
        )
    return pile + _text(str(len(game.stock)), HAND_LEFT + CARD_WIDTH + 24, MARGIN)


def _deed(game: Game, trick: Trick, name: str, y: float) -> str:
    if name in trick.passers:
        return _gap(TRICK_LEFT, y) + _text("×", TRICK_LEFT + CARD_WIDTH / 2, y, size=28)
    if not (card := trick.plays.get(name)):
        return ""
    is_picked_up = any(card in hand for hand in game.hands.values())
    best = _text("▲", BAND_LEFT + 11, y, GOLD, 13) if card is trick.best and not game.is_over else ""
    return _card(card, TRICK_LEFT, y, faded=is_picked_up) + best
