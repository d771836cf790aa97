"""Draws the card faces as SVG. This one drawing serves the table, still pictures and print.

A card is 100 by 140. A shape is drawn round its centre, about 20 across. Suit
colours are CSS variables with fallbacks, so that a page can offer four colours.
"""

from collections.abc import Iterable
from typing import Protocol

INK, RED, GOLD, BLUE, GREEN, SKIN = "#1b2230", "#c2182b", "#e8ac26", "#2b5fae", "#2c7a3a", "#f0c9a0"
BACK = "ck-back"  # The id of a card's back.
FONT = 'font-family="system-ui,\'Segoe UI\',Roboto,Arial,sans-serif" text-anchor="middle"'
COLOURS = {
    "spades": INK, "hearts": RED, "clubs": INK, "diamonds": RED, "joker": "#6b3296",
    "coins": "#8f5a00", "cups": RED, "swords": BLUE, "batons": GREEN,
}  # fmt: skip


class Face(Protocol):
    """This protocol lists what a drawing needs of a `Card`."""

    @property
    def rank(self) -> str: ...
    @property
    def suit(self) -> str: ...


def _path(outline: str, fill: str = "currentColor", edge: str = "", width: float = 0.8) -> str:
    stroke = f' stroke="{edge}" stroke-width="{width}" stroke-linejoin="round"' if edge else ""
    return f'<path d="{outline}" fill="{fill}"{stroke}/>'


def _disc(x: float, y: float, r: float, fill: str, edge: str = "") -> str:
    stroke = f' stroke="{edge}" stroke-width=".8"' if edge else ""
    return f'<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}"{stroke}/>'


def _use(shape: str, x: float = 0, y: float = 0, scale: float = 1, turn: int = 0) -> str:
    """Return SVG that draws one of the `SHAPES` at a point, scaled, and turned by `turn` degrees."""
    rotate = f"rotate({turn})" if turn else ""
    return f'<use href="#ck-{shape}" transform="translate({x} {y})scale({scale}){rotate}"/>'


_FIGURE_HEAD = (
    _disc(0, -27, 9, SKIN, INK)
    + _disc(-3.3, -27.5, 1, INK)
    + _disc(3.3, -27.5, 1, INK)
    + _path("M-2.4-23.4q2.4 1.8 4.8 0", "none", INK)
)
_ROBE = _path("M-21 0c0-12 7-18 21-18S21-12 21 0z") + _path("M-9-17 0-6l9-11 4 2L0 0l-13-15z", GOLD)
_STEM = "M-1 2c0 4-1 6.5-3.5 8h9C2 8.5 1 6 1 2z"
SHAPES = {
    "spades": _path("M0-10.5C3-6 9.5-2.5 9.5 2.5 9.5 8 2.5 8.5 0 4-2.5 8.5-9.5 8-9.5 2.5-9.5-2.5-3-6 0-10.5z")
    + _path(_STEM),
    "hearts": _path("M0 10C-3 5-10 1-10-4.5-10-11-2-11.5 0-5.5 2-11.5 10-11 10-4.5 10 1 3 5 0 10z"),
    "diamonds": _path("M0-11Q4-5 8.5 0 4 5 0 11-4 5-8.5 0-4-5 0-11z"),
    "clubs": "".join(
        _disc(x, y, r, "currentColor")
        for x, y, r in [(0, -5.4, 4.8), (-5.3, 2, 4.8), (5.3, 2, 4.8), (0, 0, 3)]
    )
    + _path(_STEM),
    "joker": _path("M0-10 2.9-3.6 10-3 4.7 1.8 6.2 9 0 5.3-6.2 9-4.7 1.8-10-3-2.9-3.6z"),
    "coins": _disc(0, 0, 9.5, GOLD, "#7a4c00")
    + _disc(0, 0, 6.8, "#fbdc7a", "#a96f08")
    + _path("M0-5 1.4-1.4 5 0 1.4 1.4 0 5-1.4 1.4-5 0-1.4-1.4z", "#b5541b"),
    "cups": _path("M-1.5 0h3v6l5 3v1.5h-13V9l5-3z", GOLD, "#7a4c00")
    + _path("M-8-10H8C8-2 5 2 0 2S-8-2-8-10z", RED, "#6d0d18")
    + _path("M-7.7-7.5H7.7L7.2-5H-7.2z", GOLD),
    "swords": _path("M0-12.5 3-8V4h-6V-8z", "#8db6e8", "#1d437f")
    + _path("M0-8V4", "none", "#1d437f", 0.6)
    + _path("M-7 3.5H7V6H1.5v4h-3V6H-7z", GOLD, "#7a4c00")
    + _disc(0, 10.6, 2, GOLD, "#7a4c00"),
    "batons": _path("M2 2C3-3 7-4 9-4c0 4-3 7-7 6z", "#3f9a47", "#1c4d20", 0.6)
    + _path("M-1.6 12C-1 5-3-1-4-3l-2-2 1.5-1c-1-9 10-9 9 0C4 0 1 5 1.6 12z", "#a8692f", "#4d2c10")
    + _path("M-2 6h4v2.5h-4z", "#3f9a47", "#1c4d20", 0.6)
    + _path("M-1-9v4M1.5-5 1-1", "none", "#4d2c10", 0.6),
    # The figures stand on y = 0, and are 42 wide and 50 high.
    "king": _ROBE
    + _path("M-11-34h22v13h-22z", "#b9bec7", INK)
    + _FIGURE_HEAD
    + _path("M-8.5-24C-7-11 7-11 8.5-24 4-19-4-19-8.5-24z", "#eef0f3", INK)
    + _path("M-10-33l-3-14 7 6 6-8 6 8 7-6-3 14z", GOLD, INK)
    + _disc(0, -38, 2, "currentColor"),
    "queen": _path("M-14-14c2-8-2-24 14-24s12 16 14 24z", "#5a3320", INK)
    + _ROBE
    + _FIGURE_HEAD
    + _path("M-9.5-28C-9-39 9-39 9.5-28 5-29 2-31 0-33c-2 2-5 4-9.5 5z", "#5a3320")
    + _path("M-8-36l-2-8 6 3 4-6 4 6 6-3-2 8z", GOLD, INK)
    + _disc(0, -13, 2.2, "#fff", INK),
    "jack": _ROBE
    + _path("M-11-33h22l1 12h-24z", "#b8722c", INK)
    + _FIGURE_HEAD
    + _path("M4-38c2-8 8-11 14-10-1 7-6 10-14 10z", GOLD, INK)
    + _path("M-13-32c-3-11 22-13 25-2z", "currentColor", INK),
    "horse": _path("M-1-45C14-44 22-26 20 0h-8z")
    + _path("M-13 0c0-10 8-14 9-22l-9 4c-5 2-10-3-7-8l11-15 1-8 6 6C10-41 15-22 14 0z", "#c58b52", INK)
    + _path("M-15-32l6 12M-11-25 12-13", "none", "currentColor", 1.8)
    + _disc(-6, -35, 1.4, INK),
    "jester": _ROBE
    + _FIGURE_HEAD
    + _path("M-10-31c-1-6-5-8-10-4 1-11 11-11 15-5 0-5 2-8 5-11 3 3 5 6 5 11 4-6 14-6 15 5-5-4-9-2-10 4z")
    + "".join(_disc(x, y, 2.4, GOLD, INK) for x, y in [(-20, -33), (0, -51), (20, -33)]),
    # The back shows the hoe that gives the game its name.
    "back": '<rect x=".75" y=".75" width="98.5" height="138.5" rx="8" fill="#fffdf7" stroke="#8b8573" stroke-width="1.5"/>'
    + '<rect x="6" y="6" width="88" height="128" rx="4" fill="#a8322a"/>'
    + _path("".join(f"M{x} {y}l8 8-8 8-8-8z" for x in range(18, 90, 16) for y in (9, 115)), "#e2bd72")
    + _path("M6 29h88v82H6z", "#f6dfae")
    + _disc(74, 46, 9, GOLD)
    + _path("M6 111V98q44-26 88 0v13z", "#7a4a21")
    + _path("M20 66 56 44", "none", "#a8322a", 5)
    + _path("M52 43l8-3 13 43-21 6z", "#59636e"),
}

# The heights of the pips in a side column, by how many it has.
_SIDE_PIP_HEIGHTS = {2: (34, 106), 3: (34, 70, 106), 4: (31, 57, 83, 109)}
# For each number of pips: how many stand in each side column, and the heights of those between.
_PIPS: dict[int, tuple[int, tuple[int, ...]]] = {
    2: (0, (40, 100)), 3: (0, (34, 70, 106)), 4: (2, ()), 5: (2, (70,)), 6: (3, ()),
    7: (3, (52,)), 8: (3, (52, 88)), 9: (4, (70,)), 10: (4, (44, 96)),
}  # fmt: skip
_PIP_SCALES = {2: 1.25, 3: 1.25, 4: 1, 5: 1, 6: 1, 7: 0.88, 8: 0.88, 9: 0.78, 10: 0.78}
_CARD_MIDDLE_Y = 70
_FRENCH_COURT = {"K": "king", "Q": "queen", "J": "jack"}
_SPANISH_COURT = {"12": "king", "11": "horse", "10": "jack"}
_PANEL = '<rect x="28" y="16" width="44" height="108" rx="4" fill="#fbf0d2" stroke="currentColor"/>'


def _is_spanish(card: Face) -> bool:
    return card.suit in ("coins", "cups", "swords", "batons")


def _body(card: Face) -> str:
    """Return SVG for the middle of a card: its figure or its pips."""
    spanish = _is_spanish(card)
    if card.suit == "joker":
        return _use("jester", 50, 104, 1.25)
    if spanish and card.rank in _SPANISH_COURT:
        return _PANEL + _use(_SPANISH_COURT[card.rank], 50, 123.5) + _use(card.suit, 50, 45, 1.7)
    if card.rank in _FRENCH_COURT:
        return _PANEL + "".join(_use(_FRENCH_COURT[card.rank], 50, 70, 1, turn) for turn in (0, 180))
    if card.rank in ("A", "1"):
        return _use(card.suit, 50, 72, 2.6)
    side, middle = _PIPS[int(card.rank)]
    spots = [(x, y) for y in _SIDE_PIP_HEIGHTS.get(side, ()) for x in (37, 63)] + [(50, y) for y in middle]
    pips = []
    for x, y in spots:
        upside_down = y > _CARD_MIDDLE_Y and not spanish
        pips.append(_use(card.suit, x, y, _PIP_SCALES[len(spots)], 180 if upside_down else 0))
    return "".join(pips)


def art_id(card: Face) -> str:
    """Return the id that a card's face has in `drawings` and `definitions`."""
    return f"ck-{card.rank}-{card.suit}"


def _face(card: Face) -> str:
    squeeze = ' textLength="24" lengthAdjust="spacingAndGlyphs"' if len(card.rank) > 1 else ""
    corner = (
        f'<text x="15.5" y="29" font-size="28" font-weight="700" direction="ltr" {FONT}{squeeze}>{card.rank}</text>'
        + _use(card.suit, 15.5, 45, 0.95)
    )
    return (
        f'<g id="{art_id(card)}" fill="currentColor" style="color:var(--ck-{card.suit},{COLOURS[card.suit]})">'
        '<rect x=".75" y=".75" width="98.5" height="138.5" rx="8" fill="#fffdf7" stroke="#8b8573" stroke-width="1.5"/>'
        f'{_body(card)}{corner}<g transform="rotate(180 50 70)">{corner}</g></g>'
    )


def drawings(cards: Iterable[Face]) -> dict[str, str]:
    """Return the SVG of every shape, and of the face of each of these cards, by id.

    A face refers to shapes by their ids.
    """
    shapes = {f"ck-{name}": f'<g id="ck-{name}">{shape}</g>' for name, shape in SHAPES.items()}
    return shapes | {art_id(card): _face(card) for card in cards}


def definitions(cards: Iterable[Face], back: bool = True) -> str:
    """Return SVG `<defs>` for these cards and the shapes that they use, and with `back` for a card's back."""
    faces = {art_id(card): card for card in cards}
    svg_by_id = drawings(faces.values())
    used = "".join(svg_by_id[name] for name in faces)
    if back:
        used += f'"#{BACK}"'
    return (
        "<defs>"
        + "".join(svg for name, svg in svg_by_id.items() if name in faces or f'"#{name}"' in used)
        + "</defs>"
    )
