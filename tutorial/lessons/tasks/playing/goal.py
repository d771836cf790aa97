"""What a puzzle asks for, and the search for the moves that achieve it."""

from collections.abc import Collection
from math import inf

from cangkul import Action, Card, Game, Move
from cangkul.events import PLAYED, Trick, players_of
from tutorial.lessons.search import TooWideError
from tutorial.lessons.steps import learner

PLAY, WIN, OUT = "play", "win", "out"  # Take your turn; win this trick; go out in two tricks.
TRICKS_TO_GO_OUT = 2


class Goal:
    """A task, set at a position. The other players see every card, and do their best to spoil it."""

    def __init__(self, task: str, game: Game, right: Collection[str] = (), most: float = inf) -> None:
        """`right` narrows the first move. A search of more than `most` positions raises `TooWideError`."""
        self.task, self.right, self.most = task, right, most
        self.you, self.base = learner(game), game.ply
        self._unnarrowed = Goal(task, game, most=most) if right else None
        self._known: dict[tuple[Move, ...], bool] = {}

    def first_move(self, game: Game) -> str | None:
        """The learner's. Whoever topples the stock had meant to draw."""
        if game.ply == self.base:
            return None
        move = game.moves[self.base]
        return str(Action.DRAW if move is Action.TOPPLE else move)

    def is_ruled_out(self, game: Game) -> bool:
        """Whether the first move would do the task, but is not among those that the author accepts."""
        if not self._unnarrowed or self.first_move(game) in (None, *self.right):
            return False
        return self._unnarrowed.succeeds(game.at(self.base + 1))

    def result(self, game: Game) -> bool | None:
        """Whether the task has been done, has been failed, or is still open."""
        if self.is_ruled_out(game):
            return False
        events = game.events(self.base)
        if self.task == PLAY:
            turn_is_over = players_of(events, *PLAYED, "passed", "took")
            return True if turn_is_over else None
        winners = players_of(events, "won-trick")
        if self.task == OUT:
            if self.you in game.out:
                return True
            return False if game.is_over or len(winners) >= TRICKS_TO_GO_OUT else None
        if winners:
            return winners[0] == self.you
        if game.is_over:  # A last card has ended it in mid-trick.
            trick = Trick.last(game.events())
            return self.you in game.out and trick.plays.get(self.you) is trick.best
        return None

    def winning_moves(self, game: Game) -> list[Move]:
        return [move for move in game.legal_moves() if self.succeeds(game.after(move))]

    def succeeds(self, game: Game) -> bool:
        """Whether the learner can do it from here, whatever the others play."""
        if game.moves not in self._known:
            if len(self._known) > self.most:
                raise TooWideError
            self._known[game.moves] = self._search(game)
        return self._known[game.moves]

    def _search(self, game: Game) -> bool:
        result = self.result(game)
        if result is not None:
            return result
        if self._holds_too_many(game):
            return False
        results = (self.succeeds(game.after(move)) for move in self._worth_trying(game))
        return any(results) if game.turn == self.you else all(results)

    def can_be_failed(self, game: Game) -> bool:
        """Whether some legal play of the learner's throws it away."""
        if not self.succeeds(game):
            return True
        if self.result(game):
            return False
        return any(self.can_be_failed(game.after(move)) for move in self._worth_trying(game))

    def _holds_too_many(self, game: Game) -> bool:
        return self.task == OUT and game.cards_left(self.you) > TRICKS_TO_GO_OUT

    def _worth_trying(self, game: Game) -> list[Move]:
        """Where one trick is at stake, a rival who follows can do no better than the highest card."""
        legal = game.legal_moves()
        cards = [move for move in legal if isinstance(move, Card)]
        if self.task == WIN and game.turn != self.you and game.suit and cards:
            highest = max(cards, key=lambda card: card.power)
            return [highest, *(move for move in legal if move not in cards)]
        return legal
