"""Every game with every option, and random hands of them."""

from contextlib import suppress
from itertools import cycle, product
from random import Random

from hypothesis import strategies as st

from cangkul import Action, Game, GameError, Rules
from cangkul.rules import GAMES, OPTIONS

ALL_RULES = [Rules.of(game) for game in GAMES if game != "cangkul"]
# Every mix of the options that change the play, each with the usual size of hand or with another in turn.
_MIXED = {name: option.letters for name, option in OPTIONS.items() if name != "hand_size"}
for _values, _size in zip(product(*_MIXED.values()), cycle([7, 7, 5, 7, 13, 7, 2])):
    with suppress(GameError):
        ALL_RULES.append(Rules.of(**dict(zip(_MIXED, _values, strict=True)), hand_size=_size))


def random_move(game, rng):
    move = rng.choice(game.legal_moves())
    return Action.TOPPLE if move is Action.DRAW and game.rules.standing_stock and rng.random() < 0.1 else move


def random_game(rules, players, seed, moves):
    game, rng = Game.deal(rules, players, seed), Random(seed)
    while not game.is_over and len(game.moves) < moves:
        game.play(random_move(game, rng))
    return game


@st.composite
def games(draw):
    rules = draw(st.sampled_from(ALL_RULES))
    return random_game(
        rules,
        draw(st.integers(2, rules.max_players_dealt)),
        draw(st.integers(0, 9999)),
        draw(st.integers(0, 160)),
    )


def positions(seeds):
    """Each position of a random hand under each of the rules, with the generator that plays the hand."""
    for seed in range(seeds):
        for rules in ALL_RULES:
            rng = Random(f"{rules} {seed}")
            game = Game.deal(rules, rng.randint(2, rules.max_players_dealt), seed)
            while not game.is_over and len(game.moves) < 250:
                yield game, rng
                game.play(random_move(game, rng))
