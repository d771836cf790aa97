"""Draws the still picture of a position: a row for each hand, beside what that player did in the trick.

The picture has no words but the names, so one drawing serves every language.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from .art.rows import (
    CARD_WIDTH,
    GOLD,
    MARGIN,
    ROW_HEIGHT,
    WIDTH,
    card_svg,
    empty_outline,
    fan,
    name_svg,
    pass_svg,
    text_svg,
    whole_svg,
)
from .cards import Card
from .events import DRAWN, PICKED_UP, Event, Trick
from .moves import Action, Move, Take
from .rules import Rules

# These lengths are in pixels. The band is the darker strip on which the trick lies.
NAME_MIDDLE, HAND_LEFT, HAND_WIDTH = 36, 72, 205
BAND_LEFT, TRICK_LEFT = 288, 309
BLUE = "#35b6ff"


class Drawable(Protocol):
    """This protocol lists what a picture needs of a `Game`, which documents each member."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hands(self) -> Mapping[str, Sequence[Card]]: ...
    @property
    def stock(self) -> tuple[Card, ...]: ...
    @property
    def turn(self) -> str | None: ...
    def events(self) -> Sequence[Event]: ...
    def legal_moves(self) -> list[Move]: ...


class Layout(NamedTuple):
    """A layout holds all that a picture shows. A card that is None is drawn face down."""

    rules: Rules
    hands: Mapping[str, Sequence[Card | None]]
    stock_size: int
    turn: str | None
    events: Sequence[Event]
    lit: Sequence[Move] = ()


def picture(
    game: Drawable, shown: Collection[str] | None = None, lit: bool = False, asking: bool = False
) -> str:
    """Return a position as SVG.

    The hands of the players in `shown` are face up, and by default all are. `lit` lights the legal moves.
    With `asking`, the picture does not tell whose turn it is, which card is highest or who has picked up.
    """
    on_the_table = Trick.last(game.events()).cards if asking else []
    hands = {
        name: [card if shown is None or name in shown else None for card in held if card not in on_the_table]
        for name, held in game.hands.items()
    }
    lit_moves = game.legal_moves() if lit else []
    return layout_picture(
        Layout(game.rules, hands, len(game.stock), game.turn, game.events(), lit_moves), asking
    )


def layout_picture(layout: Layout, asking: bool = False) -> str:
    """Return a layout as SVG. `asking` is as for `picture`."""
    trick, height = Trick.last(layout.events), 2 * MARGIN + ROW_HEIGHT * (len(layout.hands) + 1) - 6
    gained = [card for event in trick.events if event.kind in DRAWN + PICKED_UP for card in event.cards]
    edges = dict.fromkeys(gained, BLUE)
    for move in layout.lit:
        if isinstance(move, Card | Take):
            edges[move.card if isinstance(move, Take) else move] = GOLD
    band = f'x="{BAND_LEFT}" y="4" width="{WIDTH - BAND_LEFT - 4}" height="{height - 8}" rx="11"'
    parts = [
        f'<rect class="ck-felt-band" {band} fill="#0b3d3f"/>',
        _stock(layout),
    ]
    if trick.turned:
        parts.append(card_svg(trick.turned, TRICK_LEFT, MARGIN))
    faces = list(trick.cards)
    for row, (name, hand) in enumerate(layout.hands.items(), 1):
        y = MARGIN + ROW_HEIGHT * row
        faces += [card for card in hand if card]
        parts.append(_name(name, y, name == layout.turn and not asking))
        parts.append(fan(hand, HAND_LEFT, y, HAND_WIDTH, edges))
        parts.append(_part_in_trick(layout, trick, name, y, asking))
    return whole_svg("".join(parts), height, faces)


def _name(name: str, y: float, has_turn: bool) -> str:
    pill = f'<rect x="6" y="{y + 15}" width="{2 * NAME_MIDDLE - 12}" height="25" rx="12" fill="{GOLD}"/>'
    words = name_svg(name, NAME_MIDDLE, y, colour="#2b2100" if has_turn else "currentColor")
    return pill + words if has_turn else words


def _stock(layout: Layout) -> str:
    lit = Action.DRAW in layout.lit
    if not layout.stock_size:
        pile = empty_outline(HAND_LEFT, MARGIN)
    elif layout.rules.standing_stock:
        pile = f'<path d="M{HAND_LEFT + 2} {MARGIN + 53}l19-50 19 50" fill="none" stroke="#d9535f" stroke-width="9" stroke-linejoin="round"/>'
    else:
        pile = fan(
            [None] * min(layout.stock_size, 3), HAND_LEFT, MARGIN, CARD_WIDTH + 6, {None: GOLD} if lit else {}
        )
    return pile + text_svg(str(layout.stock_size), HAND_LEFT + CARD_WIDTH + 24, MARGIN)


def _part_in_trick(layout: Layout, trick: Trick, name: str, y: float, asking: bool) -> str:
    """Return SVG for what a player did in the trick: a card, a cross for a pass, or nothing yet."""
    if name in trick.passed:
        return pass_svg(TRICK_LEFT, y)
    if not (card := trick.plays.get(name)):
        return ""
    if asking:
        return card_svg(card, TRICK_LEFT, y)
    is_picked_up = any(card in event.cards for event in trick.events if event.kind in PICKED_UP)
    best = text_svg("▲", BAND_LEFT + 11, y, GOLD, 13) if card is trick.best and layout.turn else ""
    return card_svg(card, TRICK_LEFT, y, faded=is_picked_up) + best
