"""Finds the moves that win by force, when every card and the order of the stock are open."""

from collections.abc import Hashable

from ..cards import Card
from ..counts import at_least_one
from ..errors import GameError
from ..game import Game
from ..moves import Move

MAX_POSITIONS = 200_000  # A search of this many takes a few seconds.


class SearchLimitError(GameError):
    """`solve` raises this when it cannot find the answer within its limit."""


def solve(game: Game, tricks: int, max_positions: int = MAX_POSITIONS) -> list[Move]:
    """Return the moves by which the seat in turn has won within so many tricks, whatever the others play.

    `Game.has_won` decides what is a win. The trick on the table counts, even while it is being picked up.
    Everyone sees every card, and a draw never topples the stock. Raise `SearchLimitError` if the search
    would look at more than `max_positions` choices.

    >>> solve(Game({"A": "KS 4D", "B": "AS 5H"}), tricks=2)
    [4D]
    """
    if not isinstance(game, Game):
        raise TypeError(f"solve needs to see every card, so give it a Game, not {type(game).__name__}")
    tricks = at_least_one(tricks, "tricks")
    if game.turn is None:
        return []
    solver = Solver(game.turn, at_least_one(max_positions, "max_positions"))
    try:
        return [move for move in game.legal_moves() if solver.wins_after(game, move, tricks)]
    except RecursionError:
        raise SearchLimitError("Play can go on too long to be searched. Ask about fewer tricks.") from None


class Solver:
    """A solver searches for one player's forced wins, and remembers each position that it has settled."""

    def __init__(self, player: str, max_positions: float = MAX_POSITIONS) -> None:
        self.player, self.max_positions = player, max_positions
        self.positions = 0  # How many positions with a choice have been searched.
        self._results: dict[Hashable, bool] = {}

    def wins_after(self, game: Game, move: Move, tricks: int) -> bool:
        """Return whether the player wins by force after a move, within `tricks` that include the move's own."""
        game = game.copy()
        while True:
            game.play(move)
            if game.is_over or game.has_won(self.player):
                return game.has_won(self.player)
            if not game.trick:
                tricks -= 1
            if not tricks or self._holds_too_many(game, tricks):
                return False
            move, *other_moves = game.legal_moves()
            if other_moves:
                return self.wins(game, tricks)

    def wins(self, game: Game, tricks: int) -> bool:
        """Return whether the player wins by force from a game that is not over, within `tricks`."""
        key = (game.position_key(), tricks)
        if key not in self._results:
            self.positions += 1
            if self.positions > self.max_positions:
                raise SearchLimitError(
                    f"There are more than {self.max_positions:,} positions to search. "
                    "Ask about fewer tricks or fewer cards, or raise max_positions."
                )
            self._results[key] = self._search(game, tricks)
        return self._results[key]

    def _search(self, game: Game, tricks: int) -> bool:
        """Return whether one move wins, at the player's own turn, or whether all do, at another's."""
        is_own_turn = game.turn == self.player
        for move in highest_first(game.legal_moves()):
            if self.wins_after(game, move, tricks) == is_own_turn:
                return is_own_turn
        return not is_own_turn

    def _holds_too_many(self, game: Game, tricks: int) -> bool:
        """Return whether the player cannot win in time, since a trick rids her of one card at most."""
        return game.cards_left(self.player) > tricks and game.rules.ending != "fewest-cards"


def highest_first(moves: list[Move]) -> list[Move]:
    """Return moves with the high cards first, since those most often settle a position at once.

    No card can be left out as playing just like its neighbour: another player may pick either of them up.
    """
    return sorted(moves, key=lambda move: -move.power if isinstance(move, Card) else 0)
