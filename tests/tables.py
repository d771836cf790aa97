"""Every game with every option, and random hands of them."""

from itertools import product
from random import Random

from hypothesis import strategies as st

from cangkul import Action, Game, Rules
from cangkul.rules import GAMES, OPTIONS

ALL_RULES = [Rules.of(game) for game in GAMES if game != "cangkul"]
ALL_RULES += [
    Rules.of(**dict(zip(OPTIONS, values, strict=True)))
    for values in product(*(option.letters for option in OPTIONS.values()))
]


def random_move(game, rng):
    move = rng.choice(game.legal_moves())
    return Action.TOPPLE if move is Action.DRAW and game.rules.standing_stock and rng.random() < 0.1 else move


def random_game(rules, players, seed, moves):
    game, rng = Game.deal(rules.game, players, seed, **rules.options), Random(seed)
    while not game.is_over and len(game.moves) < moves:
        game.play(random_move(game, rng))
    return game


@st.composite
def games(draw):
    rules = draw(st.sampled_from(ALL_RULES))
    return random_game(
        rules, draw(st.integers(2, rules.max_players)), draw(st.integers(0, 9999)), draw(st.integers(0, 160))
    )
