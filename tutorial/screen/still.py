"""This module shows a screen where no script runs, as text and as a still picture."""

import re
from collections.abc import Sequence

from cangkul.art.faces import BACK, art_id, definitions
from cangkul.art.rows import rows_picture
from cangkul.cards import FRENCH_JOKER, SPANISH_48
from cangkul.picture import picture

from .screen import Scene, Screen, Spread


def words_of(screen: Screen) -> list[str]:
    """Return a screen's paragraphs, followed by one line that lists its choices if it has any."""
    choices = " · ".join(choice.label for choice in screen.choices)
    return [*(line.text for line in screen.lines), *([choices] if choices else [])]


def still_text(screens: Sequence[Screen]) -> str:
    """Return one screen as plain text, or several as the numbered steps of a lesson."""
    lines = [screens[0].title]
    if len(screens) == 1:
        lines += words_of(screens[0])
    else:
        lines += [f"{count}. {' '.join(words_of(screen))}" for count, screen in enumerate(screens, 1)]
    for block in screens[0].below:
        if block["kind"] == "grid":
            headings, *rows = block["rows"]
            for row in rows:
                lines.append(
                    "\n"
                    + "\n  ".join(f"{heading}: {cell}" for heading, cell in zip(headings, row, strict=True))
                )
        elif block["kind"] == "map":
            for part in block["parts"]:
                lines += [f"  {lesson['lesson']}: {lesson['detail']}" for lesson in part["lessons"]]
    return "\n".join(filter(None, lines))


def still_picture(screen: Screen) -> str | None:
    """Return the SVG of a screen's first board, or None if it has no board."""
    return board_picture(screen.boards[0]) if screen.boards else None


def board_picture(board: Scene | Spread) -> str:
    """Return the SVG of a board."""
    if isinstance(board, Scene):
        return picture(board.game, board.shown, asking=board.asking)
    return rows_picture(board.rows)


def without_art(markup: str) -> str:
    """Return SVG markup without its `<defs>`, for a sheet of many pictures that holds the cards' art once."""
    return re.sub("<defs>.*?</defs>", "", markup)


def art_for(markup: str) -> str:
    """Return the `<defs>` that draw the cards which some markup uses."""
    used = set(re.findall(r'href="#(ck-[^"]+)"', markup))
    cards = [card for pack in (FRENCH_JOKER, SPANISH_48) for card in pack.cards.values()]
    return definitions([card for card in cards if art_id(card) in used], back=BACK in used)


def hidden_art(markup: str) -> str:
    """Return an unseen SVG element with the drawings of the cards that this HTML refers to."""
    return f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{art_for(markup)}</svg>'
