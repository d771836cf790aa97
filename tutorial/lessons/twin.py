"""The same drill with its suits changed round. No suit is better than another, so its answers hold."""

from dataclasses import replace
from itertools import permutations

from cangkul import Game

from .steps import Drill, game_at, position_of

STRIDE = 7  # Through the 23 other orders of four suits, so that one seed looks unlike the next.


def in_other_suits(drill: Drill, seed: int, kept: str) -> Drill:
    """The author's words name the old cards, and are kept only where they set the task. The suit `kept` stays."""
    model = game_at(drill.position)
    rules, players, hands, stock, lead = model.start
    usual, *others = permutations(letter for letter in rules.pack.suits if letter != kept)
    suits = dict(zip(usual, others[seed * STRIDE % len(others)], strict=True))

    def changed(move: object) -> str:
        """A card, a move or an answer."""
        text = str(move)
        is_card = text.removeprefix("take ") in rules.pack.cards
        return text[:-1] + suits.get(text[-1], text[-1]) if is_card else text

    game = Game(
        {name: map(changed, hand) for name, hand in zip(players, hands, strict=True)},
        map(changed, stock),
        lead=lead,
        moves=map(changed, model.moves),
        game=rules,
    )
    return replace(
        drill,
        position=position_of(game),
        text=drill.text if drill.right else "",
        right=tuple(map(changed, drill.right)),
        notes=(),
        pointer=False,
        slip=drill.slip and (drill.slip[0], changed(drill.slip[1])),
    )
