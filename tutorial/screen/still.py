"""A screen where no script runs: as text and as a still picture."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cangkul import Card, Rules
from cangkul.cards import FRENCH_JOKER, SPANISH_48
from cangkul.events import Trick
from cangkul.picture import picture, spread_picture
from cangkul.picture.art import BACK, art_id, definitions

from .screen import Scene, Screen, Spread


class _Seen(NamedTuple):
    rules: Rules
    hands: dict[str, tuple[Card, ...]]
    stock: tuple[Card, ...]
    trick: tuple[Card, ...]
    turn: str | None


def words_of(screen: Screen) -> list[str]:
    choices = " · ".join(choice.label for choice in screen.choices)
    return [*(line.text for line in screen.lines), *([choices] if choices else [])]


def still_text(screens: Sequence[Screen]) -> str:
    """One screen, or a lesson's steps."""
    lines = [screens[0].title]
    if len(screens) == 1:
        lines += words_of(screens[0])
    else:
        lines += [f"{count}. {' '.join(words_of(screen))}" for count, screen in enumerate(screens, 1)]
    for block in screens[0].below:
        if block["kind"] == "grid":
            heads, *rows = block["rows"]
            for row in rows:
                lines.append(
                    "\n" + "\n  ".join(f"{head}: {cell}" for head, cell in zip(heads, row, strict=True))
                )
        elif block["kind"] == "map":
            for part in block["parts"]:
                lines += [f"  {each['lesson']}: {each['detail']}" for each in part["lessons"]]
    return "\n".join(filter(None, lines))


def still_picture(screen: Screen) -> str | None:
    return board_picture(screen.boards[0]) if screen.boards else None


def board_picture(board: Scene | Spread) -> str:
    if isinstance(board, Scene):
        return picture(_as_seen(board), board.shown, board.you)
    return spread_picture(board.rows)


def _as_seen(scene: Scene) -> _Seen:
    """As the felt has it: with a finished trick still on the table, and no turn that would answer a question."""
    game, trick = scene.game, Trick.last(scene.game.events())
    on_table = tuple(trick.cards) if scene.frozen and trick.winner and not game.trick else game.trick
    hands = {name: tuple(card for card in hand if card not in on_table) for name, hand in game.hands.items()}
    return _Seen(game.rules, hands, game.stock, on_table, None if scene.asking else game.turn)


def without_art(markup: str) -> str:
    """For a sheet of many pictures, which has the art once."""
    return re.sub("<defs>.*?</defs>", "", markup)


def art_for(markup: str) -> str:
    """The `<defs>` of the cards that some markup uses."""
    used = set(re.findall(r'href="#(ck-[^"]+)"', markup))
    cards = [card for pack in (FRENCH_JOKER, SPANISH_48) for card in pack.cards.values()]
    return definitions([card for card in cards if art_id(card) in used], back=BACK in used)
