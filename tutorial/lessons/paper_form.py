"""A step as a question on paper, as data. `paper/` draws it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cangkul import Card, Game
from tutorial.screen.felt import stock_label, table_board
from tutorial.screen.screen import Scene
from tutorial.words.language import _


class CardRow(NamedTuple):
    cards: Sequence[Card]


class InOrder(NamedTuple):
    """Numbered places, each with a card or a word, and a name under it."""

    places: Sequence[tuple[Card | str, str]]


PaperPart: TypeAlias = str | CardRow | InOrder


class PaperForm(NamedTuple):
    prompt: str
    parts: list[PaperPart]
    choices: list[str]  # To tick.
    answer: str
    reason: str = ""


def hand_rows(game: Game, names: Iterable[str], you: str | None) -> list[PaperPart]:
    """Give only those that the answer needs, since paper is short."""
    parts: list[PaperPart] = []
    for name in names:
        if game.hands[name]:
            parts += [
                _("Your hand:") if name == you else _("{name}'s hand:", name=name),
                CardRow(game.hands[name]),
            ]
    return parts


def trick_parts(scene: Scene, *more_facts: str) -> list[PaperPart]:
    """The trick as the felt has it, and under it the stock and who is out."""
    game = scene.game
    places = [
        (game.rules.pack.cards[slot["card"]["code"]] if slot["card"] else slot["word"], slot["label"])
        for slot in table_board(scene)["trick"]["slots"]
    ]
    facts = [stock_label(len(game.stock)), *(_("{name} is out", name=name) for name in game.out), *more_facts]
    return [_("The trick, in the order played:"), InOrder(places), " · ".join(facts)]
