"""This module provides `figure`, which draws a still diagram for a notebook cell to show."""

from dataclasses import dataclass

from cangkul import Rules
from cangkul.art.rows import rows_picture
from cangkul.cards import parse_cards
from cangkul.picture import picture
from tutorial.lessons.making import answers

from .given import Position, game_of


@dataclass(frozen=True, repr=False)
class Figure:
    """A still diagram. A notebook shows its `svg`, and a terminal prints its `text`."""

    svg: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


def figure(
    position: Position | None = None,
    *,
    ply: int | None = None,
    covered: bool = False,
    lit: bool = False,
    rows: str | list[str] | None = None,
    game: str | Rules = "cangkul",
) -> Figure:
    """Draw a still diagram, either of a position or of rows of cards.

    `position` is a `Record`, a `Game`, a file's path, a record's text, or the name of one of the course's
    hands. It is drawn after `ply` of its moves, or by default after all of them. With `covered`, only the
    first hand is face up. `lit` lights up the legal moves.

    In place of a position, give `rows`: one row of cards, such as "2H 3H 4H", or a list of rows. `game`
    says whose pack they come from.

    The SVG text of the result is in its `.svg`.
    """
    if (position is None) == (rows is None):
        raise TypeError('give figure a position, or else cards, as in figure(rows="2H 3H 4H")')
    if position is None:
        cards = [("", parse_cards(row, Rules.of(game).pack)) for row in answers(rows)]
        return Figure(rows_picture(cards, arrow=True), "\n".join(answers(rows)))
    shown = game_of(position)
    shown = shown if ply is None else shown.at(ply)
    return Figure(picture(shown, shown.players[:1] if covered else None, lit), repr(shown))
