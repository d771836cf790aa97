"""`figure`: a still diagram for a notebook cell to show."""

from dataclasses import dataclass

from cangkul import Rules
from cangkul.notation import parse_cards
from cangkul.picture import picture, rows_picture
from tutorial.lessons.making import answers

from .given import Position, game_of


@dataclass(frozen=True, repr=False)
class Figure:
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
    """A diagram of a position, after `ply` of its moves or after all. Or else of `rows` of a `game`'s cards.

    With `covered`, only the first hand is face up. `lit` lights the legal moves.
    """
    if (position is None) == (rows is None):
        raise TypeError('give figure a position, or else cards, as in figure(rows="2H 3H 4H")')
    if position is None:
        cards = [("", parse_cards(row, Rules.of(game).pack)) for row in answers(rows)]
        return Figure(rows_picture(cards, arrow=True), "\n".join(answers(rows)))
    shown = game_of(position)
    shown = shown if ply is None else shown.at(ply)
    return Figure(picture(shown, shown.players[:1] if covered else None, lit), repr(shown))
