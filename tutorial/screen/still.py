"""A screen where no script runs: as text and as a still picture."""

import re
from collections.abc import Sequence

from cangkul.cards import FRENCH_JOKER, SPANISH_48
from cangkul.picture import picture, rows_picture
from cangkul.picture.art import BACK, art_id, definitions

from .screen import Scene, Screen, Spread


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
        return picture(board.game, board.shown, asking=board.asking)
    return rows_picture(board.rows)


def without_art(markup: str) -> str:
    """For a sheet of many pictures, which has the art once."""
    return re.sub("<defs>.*?</defs>", "", markup)


def art_for(markup: str) -> str:
    """The `<defs>` of the cards that some markup uses."""
    used = set(re.findall(r'href="#(ck-[^"]+)"', markup))
    cards = [card for pack in (FRENCH_JOKER, SPANISH_48) for card in pack.cards.values()]
    return definitions([card for card in cards if art_id(card) in used], back=BACK in used)
