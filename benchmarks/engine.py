"""Random playouts through the public `Game`, beside OpenSpiel's crazy_eights, in player moves a second."""

import statistics
import time
from collections.abc import Callable
from random import Random

import pyspiel

from cangkul import Game

ROUNDS, SECONDS = 9, 1.0
CRAZY_EIGHTS = pyspiel.load_game("crazy_eights", {"players": 4})


def cangkul(rng: Random) -> tuple[int, float]:
    """One hand: its player moves, and the time that was not spent dealing."""
    game, moves = Game.deal("cangkul", 4, rng.getrandbits(32)), 0
    start = time.perf_counter()
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
        moves += 1
    return moves, time.perf_counter() - start


def open_spiel(rng: Random) -> tuple[int, float]:
    state, moves = CRAZY_EIGHTS.new_initial_state(), 0
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    start = time.perf_counter()
    while not state.is_terminal():
        moves += not state.is_chance_node()  # Its draws are chance moves. Each card is equally likely.
        state.apply_action(rng.choice(state.legal_actions()))
    return moves, time.perf_counter() - start


def speeds(hand: Callable[[Random], tuple[int, float]]) -> tuple[float, float]:
    rng, moves, playing, start = Random(1), 0, 0.0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        count, seconds = hand(rng)
        moves, playing = moves + count, playing + seconds
    return moves / (time.perf_counter() - start), moves / playing


if __name__ == "__main__":
    rounds = [(speeds(cangkul), speeds(open_spiel)) for _ in range(ROUNDS)]
    for column, label in enumerate(["whole hands", "without the deal"]):
        ours, theirs = (statistics.median(pair[side][column] for pair in rounds) for side in (0, 1))
        print(f"{label:17} cangkul {ours:9,.0f}   crazy_eights {theirs:9,.0f}   ratio {ours / theirs:.2f}")
