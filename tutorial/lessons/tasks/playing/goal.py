"""Defines what a puzzle asks for, and searches for the moves that achieve it."""

from collections.abc import Collection
from math import inf

from cangkul import Card, Game, Move
from cangkul.events import PLAYED, Trick, players_of
from cangkul.moves import as_chosen
from cangkul.strategy.solver import SearchLimitError, Solver
from tutorial.lessons.search import TooWideError
from tutorial.lessons.steps import learner
from tutorial.words.narration import is_sharing

# The tasks are to take a turn, to win this trick, to go out in two tricks, and to go out in as many tricks as
# the learner holds cards.
PLAY, WIN, OUT, PROBLEM = "play", "win", "out", "problem"
TRICKS_TO_GO_OUT = 2


class Goal:
    """A task that is set at a position. The other players see every card, and do their best to spoil it."""

    def __init__(
        self, task: str, game: Game, right: Collection[str] = (), most_positions: float = inf
    ) -> None:
        """Set the task at the position of `game`.

        If `right` is given, only those first moves are accepted. A search of more than `most_positions`
        positions raises `TooWideError`.
        """
        self.task, self.right, self.most_positions = task, right, most_positions
        self.you = learner(game)
        self.base = game.ply  # The ply at which the task is set.
        self.is_to_go_out = task in (OUT, PROBLEM)
        self.tricks = game.cards_left(self.you) if task == PROBLEM else TRICKS_TO_GO_OUT
        self._unnarrowed = Goal(task, game, most_positions=most_positions) if right else None
        self._success_by_moves: dict[tuple[Move, ...], bool] = {}
        # Under the two other house rules, to win is not always to go out, and a trick may have no winner.
        asks_what_solve_does = self.is_to_go_out and (game.rules.ending, game.rules.opening) == (
            "first-out",
            "lead",
        )
        self._solver = Solver(self.you, most_positions) if asks_what_solve_does else None

    def first_move(self, game: Game) -> str | None:
        """Return the learner's first move as text, or None if none has been made.

        Toppling the stock counts as a draw, which is what the learner meant to do.
        """
        if game.ply == self.base:
            return None
        return str(as_chosen(game.moves[self.base]))

    def is_ruled_out(self, game: Game) -> bool:
        """Return whether the first move would do the task, but is not among those that the author accepts."""
        if not self._unnarrowed or self.first_move(game) in (None, *self.right):
            return False
        return self._unnarrowed.succeeds(game.at(self.base + 1))

    def result(self, game: Game) -> bool | None:
        """Return True if the task has been done, False if it has been failed, or None if it is still open."""
        if self.is_ruled_out(game):
            return False
        events = game.events(self.base)
        if self.task == PLAY:
            turn_is_over = players_of(events, *PLAYED, "passed", "took")
            return True if turn_is_over else None
        winners = players_of(events, "won-trick")
        if self.is_to_go_out:
            if self.you in game.out:
                return True
            # A problem has no trick to spare, so it is lost as soon as the learner passes.
            has_passed = self.task == PROBLEM and self.you in players_of(events, "passed")
            return False if game.is_over or has_passed or len(winners) >= self.tricks else None
        if winners:
            return winners[0] == self.you
        if game.is_over:  # Someone's last card has ended the game in mid-trick.
            trick = Trick.last(game.events())
            return self.you in game.out and trick.plays.get(self.you) is trick.best
        return None

    def winning_moves(self, game: Game) -> list[Move]:
        """Return the legal moves after which the learner can still be sure of doing the task."""
        return [move for move in game.legal_moves() if self.succeeds(game.after(move))]

    def succeeds(self, game: Game) -> bool:
        """Return whether the learner can do the task from here, whatever the others play."""
        if game.moves not in self._success_by_moves:
            if len(self._success_by_moves) > self.most_positions:
                raise TooWideError
            self._success_by_moves[game.moves] = self._search(game)
        return self._success_by_moves[game.moves]

    def _search(self, game: Game) -> bool:
        result = self.result(game)
        if result is not None:
            return result
        if self._holds_too_many(game):
            return False
        if self._solver and (game.ply > self.base or not self.right):
            try:
                return self._solver.wins(game, self._tricks_left(game))
            except SearchLimitError:
                raise TooWideError from None
        results = (self.succeeds(game.after(move)) for move in self._worth_trying(game))
        return any(results) if game.turn == self.you else all(results)

    def can_be_failed(self, game: Game) -> bool:
        """Return whether some legal play of the learner's would fail the task."""
        if not self.succeeds(game):
            return True
        if self.result(game):
            return False
        return any(self.can_be_failed(game.after(move)) for move in self._worth_trying(game))

    def _tricks_left(self, game: Game) -> int:
        """Return the tricks that are left to go out in, plus one that is still being picked up."""
        return self.tricks - len(players_of(game.events(self.base), "won-trick")) + is_sharing(game)

    def _holds_too_many(self, game: Game) -> bool:
        return self.is_to_go_out and game.cards_left(self.you) > self.tricks

    def _worth_trying(self, game: Game) -> list[Move]:
        """Return the legal moves that the search needs to try.

        Where one trick is at stake, a rival who follows can do no better than the highest card.
        """
        legal = game.legal_moves()
        cards = [move for move in legal if isinstance(move, Card)]
        if self.task == WIN and game.turn != self.you and game.suit and cards:
            highest = max(cards, key=lambda card: card.power)
            return [highest, *(move for move in legal if move not in cards)]
        return legal
