"""Describes a step as a question on paper. This is only data, which `paper/` draws."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cangkul import Card, Game
from tutorial.screen.felt import stock_label, table_board
from tutorial.screen.screen import Scene
from tutorial.words.language import _

from .steps import learner


class CardRow(NamedTuple):
    cards: Sequence[Card]


class InOrder(NamedTuple):
    """A row of numbered slots, each with a card or a word in it and a name under it."""

    places: Sequence[tuple[Card | str, str]]


PaperPart: TypeAlias = str | CardRow | InOrder


class PaperForm(NamedTuple):
    prompt: str
    parts: list[PaperPart]
    choices: list[str]  # The answers that a pupil can tick.
    answer: str
    reason: str = ""


def hand_rows(game: Game, names: Iterable[str], you: str | None) -> list[PaperPart]:
    """Return a label and a row of cards for each named player who holds any.

    Name only the players whose hands the answer needs, since there is little room on paper.
    """
    parts: list[PaperPart] = []
    for name in names:
        if game.hands[name]:
            parts += [
                _("Your hand:") if name == you else _("{name}'s hand:", name=name),
                CardRow(game.hands[name]),
            ]
    return parts


def trick_parts(scene: Scene, *more_facts: str) -> list[PaperPart]:
    """Return the trick as the felt shows it, followed by the stock's size, who is out and `more_facts`."""
    game = scene.game
    slots = [
        (game.rules.pack.cards[slot["card"]["code"]] if slot["card"] else slot["word"], slot["label"])
        for slot in table_board(scene)["trick"]["slots"]
    ]
    facts = [stock_label(len(game.stock)), *(_("{name} is out", name=name) for name in game.out), *more_facts]
    is_empty = not any(content or name for content, name in slots)
    trick: list[PaperPart] = [] if is_empty else [_("The trick, in the order played:"), InOrder(slots)]
    return [*trick, " · ".join(facts)]


def position_parts(game: Game, face_up: Iterable[str]) -> list[PaperPart]:
    """Return the trick and the `face_up` hands, for a step in the author's own words.

    She may call the learner "you" or by the seat's name, so that hand is labelled with both, as on the felt.
    """
    parts = trick_parts(Scene(game, [], frozen=True, asking=True))
    for name in face_up:
        if name == learner(game) and game.hands[name]:
            parts += [_("{name} (you)", name=name) + ":", CardRow(game.hands[name])]
        else:
            parts += hand_rows(game, [name], None)
    return parts
