"""Several hands, with a score."""

from collections.abc import Sequence
from secrets import randbits

from .counts import whole
from .errors import GameError
from .game import Game
from .rules import Rules
from .start import seat_players


def scorer(hand: Game) -> str | None:
    """Who gets a hand's point: its winner, or its loser where play goes on to find one."""
    return hand.loser if hand.rules.play_on else hand.winner


class Match:
    """Hands played until someone reaches `target`: wins, or penalty points where play goes on.

    Play `match.hand` to its end, then call `match.next_hand()`.
    """

    def __init__(
        self,
        game: str | Rules = "cangkul",
        players: int | Sequence[str] = 4,
        seed: int | str | None = None,
        *,
        target: int | None = None,
        **options: object,
    ) -> None:
        self.rules = Rules.of(game, **options)
        self.players = seat_players(self.rules, players)
        self.target = self.rules.match_target if target is None else whole(target, "target")
        if self.target < 1:
            raise GameError("A match is played to at least one point.")
        self._seed = randbits(64) if seed is None else seed
        self.hands = [Game.deal(self.rules, self.players, self._seed)]

    @property
    def hand(self) -> Game:
        """The hand in play, or the last one played."""
        return self.hands[-1]

    @property
    def scores(self) -> dict[str, int]:
        scorers = [scorer(hand) for hand in self.hands]
        return {name: scorers.count(name) for name in self.players}

    @property
    def is_over(self) -> bool:
        return self._at_target() is not None

    @property
    def winner(self) -> str | None:
        """Who reached the target, in a match that counts wins."""
        return None if self.rules.play_on else self._at_target()

    @property
    def loser(self) -> str | None:
        """Who reached the target, in a match that counts penalty points."""
        return self._at_target() if self.rules.play_on else None

    def next_hand(self) -> Game:
        """Move the deal one seat in the direction of play, and deal again."""
        if not self.hand.is_over:
            raise GameError("This hand is not finished yet.")
        if self.is_over:
            raise GameError("The match is over.")
        number = len(self.hands)
        lead = self.players[number % len(self.players)]
        self.hands.append(Game.deal(self.rules, self.players, f"{self._seed}/{number}", lead=lead))
        return self.hand

    def _at_target(self) -> str | None:
        return next((name for name, score in self.scores.items() if score >= self.target), None)
