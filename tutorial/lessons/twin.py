"""Makes the same drill with its suits swapped. No suit is better than another, so its answers still hold."""

from dataclasses import replace
from itertools import permutations

from cangkul import Game

from .steps import Drill, game_at, position_of

# Each seed moves this far through the 23 other orders of four suits, so that one seed looks unlike the next.
SUIT_ORDERS_PER_SEED = 7


def in_other_suits(drill: Drill, seed: int, kept: str) -> Drill:
    """Return the drill with its suits swapped, except for the suit whose letter is `kept`.

    The author's words name the old cards, so they are dropped, except for the text that sets a narrowed task.
    """
    model = game_at(drill.position)
    rules, players, hands, stock, lead = model.start
    usual_order, *other_orders = permutations(letter for letter in rules.pack.suits if letter != kept)
    new_suits = dict(
        zip(usual_order, other_orders[seed * SUIT_ORDERS_PER_SEED % len(other_orders)], strict=True)
    )

    def swapped(move: object) -> str:
        """Return the text of a card, a move or an answer, with any card in its new suit."""
        text = str(move)
        is_card = text.removeprefix("take ") in rules.pack.cards
        return text[:-1] + new_suits.get(text[-1], text[-1]) if is_card else text

    game = Game(
        {name: map(swapped, hand) for name, hand in zip(players, hands, strict=True)},
        map(swapped, stock),
        lead=lead,
        moves=map(swapped, model.moves),
        game=rules,
    )
    return replace(
        drill,
        position=position_of(game),
        text=drill.text if drill.right else "",
        right=tuple(map(swapped, drill.right)),
        notes=(),
        pointer=False,
        slip=drill.slip and (drill.slip[0], swapped(drill.slip[1])),
    )
