"""Drills of any task, at random positions under any rules."""

import warnings
from random import Random

from cangkul import Game
from cangkul.rules import GAMES
from cangkul.start import shuffled
from tests.support.tables import ALL_RULES
from tutorial import drill

NAMES = ["Ani", "Sari", "رضا", "Player 4", "E"]
ABOUT_THE_DEAL = ("deal", "stock", "dealer", "match")


def positions(task, rng):
    """From whole deals and from small hands, at every stage of play."""
    while True:
        rules = rng.choice(rng.choice([ALL_RULES, list(GAMES.values())]))
        game = Game.deal(rules, NAMES[: rng.randint(2, min(5, rules.max_players_dealt))], rng.getrandbits(30))
        if task not in ABOUT_THE_DEAL and rng.random() < 0.7:
            hands = {name: shuffled(hand, rng)[: rng.randint(1, 3)] for name, hand in game.hands.items()}
            game = Game(
                hands, game.start.stock[: rng.randint(2, 4)], lead=rng.choice(game.players), game=rules
            )
        for _move in range(rng.choice([0, 2, 3, 4, 8, 30])):
            if not game.is_over:
                game.play(rng.choice(game.legal_moves()))
        yield game


def drills(task, count):
    made = []
    for game in positions(task, Random(task)):
        with warnings.catch_warnings(action="ignore"):
            try:
                made.append(drill(task, game))
            except ValueError as refusal:
                assert str(refusal).startswith(f"The {task} drill: "), game
        if len(made) == count:
            return made
