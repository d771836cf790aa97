"""Reads our own problems, which `python run.py problems` has found in real deals.

Each line of their file has a level, the seed of the deal, the hands as they were when the trick began, and the
moves made in that trick. The learner's hand comes first, and she is in turn.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cangkul import Game, Record, Rules
from tutorial.actions.bots import CAST

FILE = Path(__file__).with_name("collection.txt")
SEATS = CAST[:4]
LEVELS = 5


class Problem(NamedTuple):
    """One of our problems. No two come from the same `deal`, so that number names it."""

    level: int
    deal: int
    hands: list[str]
    moves: list[str]

    @property
    def cards(self) -> int:
        """Return the number of cards that the learner holds."""
        return len(self.hands[0].split())

    def game(self, rules: str | Rules = "cangkul") -> Game:
        """Return the position at the question. Raise `GameError` if it cannot exist under these rules."""
        hands = dict(zip(SEATS, self.hands, strict=False))
        return Game(hands, lead=[*hands][-len(self.moves)], moves=self.moves, game=rules)


@cache
def our_problems() -> list[Problem]:
    """Return the problems by level, and within a level from easy to hard."""
    rows = [line.split("|") for line in FILE.read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    return [
        Problem(int(level), int(deal), hands.split(","), moves.split()) for level, deal, hands, moves in rows
    ]


def at_level(level: int) -> list[Problem]:
    return [problem for problem in our_problems() if problem.level == level]


def problems() -> list[Record]:
    """Return the records of the course's problems, from the easiest level to the hardest.

    Each record's `game()` stands at its question. The seat in turn must go out in as many tricks as it holds
    cards, and exactly one move does that whatever the others play.
    """
    return [
        replace(
            Record.from_game(problem.game(), f"Level {level}, problem {number}"),
            remarks=f"This came up in the deal with the seed {problem.deal}.",
        )
        for level in range(1, LEVELS + 1)
        for number, problem in enumerate(at_level(level), 1)
    ]
