"""A screen, as plain JSON for the page, and as text and a still picture for a notebook."""

import re

from cangkul.cards import FRENCH
from cangkul.picture import picture, spread_picture
from tutorial.words.names import card_name, spoken_name

from .felt import control_json, scene_json, spread_json
from .screen import Json, Scene, Screen

_NAMED_CARD = re.compile(r"(?:10|[2-9AKQJ])[♠♥♦♣]")
_BY_NAME = {card_name(card): card for card in FRENCH.cards.values()}


def view_json(screen: Screen) -> Json:
    """The shape of this JSON is written down in `web/types.d.ts`."""
    said = " ".join([line.text for line in screen.lines] + [choice.label for choice in screen.choices])
    plies = [len(board.game.moves) for board in screen.boards if isinstance(board, Scene)]
    return {
        "title": screen.title,
        "counter": screen.counter,
        "boards": [scene_json(b) if isinstance(b, Scene) else spread_json(b) for b in screen.boards],
        "lines": [line._asdict() for line in screen.lines],
        "spoken": {name: spoken_name(_BY_NAME[name]) for name in _NAMED_CARD.findall(said)},
        "choices": [*map(control_json, screen.choices)],
        "controls": [*map(control_json, screen.controls)],
        "tools": [*map(control_json, screen.tools)],
        "steps": screen.steps,
        "beside": screen.beside,
        "above": screen.above,
        "below": screen.below,
        "auto": screen.auto and {"action": screen.auto[0], "delay": screen.auto[1]},
        "forward": screen.forward,
        "backward": screen.backward,
        "stars": screen.stars,
        "opens": screen.opens,
        "corner": screen.corner and control_json(screen.corner),
        "presenting": screen.presenting,
        "topic": f"{screen.topic} {plies}",
        "repeats": screen.repeats,
        "fillsPhone": screen.fills_phone,
    }


def view_text(screen: Screen) -> str:
    lines = [screen.title, *(line.text for line in screen.lines)]
    for block in screen.below:
        if block["kind"] == "grid":
            heads, *rows = block["rows"]
            lines += [
                "\n" + "\n  ".join(f"{h}: {cell}" for h, cell in zip(heads, row, strict=True)) for row in rows
            ]
        elif block["kind"] == "map":
            lines += [
                f"  {each['lesson']}: {each['detail']}" for part in block["parts"] for each in part["lessons"]
            ]
    return "\n".join(filter(None, lines))


def view_picture(screen: Screen, felt: bool = True) -> str | None:
    if not screen.boards:
        return None
    board = screen.boards[0]
    if isinstance(board, Scene):
        return picture(board.game, board.shown, board.you, felt)
    return spread_picture(board.rows, felt)
