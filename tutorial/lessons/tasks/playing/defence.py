"""Chooses the other players' moves in a problem, and lists the ways in which a problem can then go."""

from collections.abc import Hashable, Iterator
from itertools import islice

from cangkul import Card, Game, Move
from cangkul.strategy.solver import highest_first

from .goal import Goal

# A reply is judged by at most this many of the positions that it can lead to. Our own problems have fewer,
# and the limit keeps an author's problem with large hands from holding up a page.
MOST_POSITIONS_PER_REPLY = 300


class Defence:
    """The other players, who see every card and work together against the learner's goal."""

    def __init__(self, goal: Goal) -> None:
        self.goal, self.you = goal, goal.you
        self._replies: dict[tuple[Move, ...], Move] = {}
        self._ease_by_position: dict[Hashable, tuple[int, int]] = {}
        self._lasts_by_position: dict[Hashable, bool] = {}

    def reply(self, game: Game) -> Move:
        """Return the move of the other player who is in turn.

        If the goal can be spoilt, this is the move that stops the learner soonest. Otherwise it is the move
        that leaves her the fewest winning moves at her next turn, and of those the most losing ones.
        """
        if game.moves not in self._replies:
            self._replies[game.moves] = self._choose(game)
        return self._replies[game.moves]

    def endings(self, game: Game) -> Iterator[tuple[Game, int]]:
        """Yield the end of each line that the learner can play against these replies.

        With it comes the N for which a learner who picks her moves at random plays that line one time in N.
        """
        if self.goal.result(game) is not None:
            yield game, 1
            return
        moves = game.legal_moves() if game.turn == self.you else [self.reply(game)]
        for move in moves:
            for ending, odds in self.endings(game.after(move)):
                yield ending, odds * len(moves)

    def _choose(self, game: Game) -> Move:
        # Of moves that are as good, the highest card is played, since that looks like a real attempt.
        moves = highest_first(game.legal_moves())
        if len(moves) == 1:
            return moves[0]
        if self.goal.succeeds(game):
            return min(moves, key=lambda move: self._least_ease(game.after(move)))
        spoiling = [move for move in moves if not self.goal.succeeds(game.after(move))]
        quickest_first = (
            move
            for turns in range(1, game.cards_left(self.you) + 1)
            for move in spoiling
            if not self._lasts(game.after(move), turns)
        )
        return next(quickest_first, spoiling[0])

    def _least_ease(self, game: Game) -> tuple[int, int]:
        """Return the ease of the hardest next turn that the others can give the learner."""
        return min(map(self._ease, islice(self._next_turns(game), MOST_POSITIONS_PER_REPLY)))

    def _next_turns(self, game: Game) -> Iterator[Game]:
        """Yield each position in which the learner can next be in turn."""
        if game.turn in (self.you, None):
            yield game
            return
        for move in game.legal_moves():
            yield from self._next_turns(game.after(move))

    def _ease(self, game: Game) -> tuple[int, int]:
        """Return a pair that sorts the learner's turns from hard to easy. She can win from each of them."""
        legal = game.legal_moves()
        if len(legal) == 1:
            return 1, -1
        key = game.position_key()
        if key not in self._ease_by_position:
            self._ease_by_position[key] = len(self.goal.winning_moves(game)), -len(legal)
        return self._ease_by_position[key]

    def _lasts(self, game: Game, turns: int) -> bool:
        """Return whether the learner can be sure of playing a card at each of her next `turns` turns."""
        if not turns or self.you in game.out:
            return True
        if game.is_over:
            return False
        key = (game.position_key(), turns)
        if key not in self._lasts_by_position:
            legal = game.legal_moves()
            self._lasts_by_position[key] = (
                any(self._lasts(game.after(move), turns - 1) for move in legal if isinstance(move, Card))
                if game.turn == self.you
                else all(self._lasts(game.after(move), turns) for move in legal)
            )
        return self._lasts_by_position[key]
