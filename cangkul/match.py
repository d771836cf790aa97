"""Plays several hands in a row, and keeps the score."""

from collections.abc import Sequence
from secrets import randbits

from .counts import whole
from .errors import GameError
from .game import Game
from .rules import Rules
from .start import seat_players


def scorer(hand: Game) -> str | None:
    """Return who gets a hand's point: its winner, or its loser where play goes on to find one."""
    return hand.loser if hand.rules.play_on else hand.winner


class Match:
    """A match is a series of hands, played until someone has `target` points.

    The points are wins, or penalty points where play goes on to find a loser. Play `match.hand` to its
    end, then call `match.next_hand()`.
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
        """Deal the first hand. Without a `target`, the match uses the rules' `match_target`."""
        self.rules = Rules.of(game, **options)
        self.players = seat_players(self.rules, players)
        self.target = self.rules.match_target if target is None else whole(target, "target")
        if self.target < 1:
            raise GameError("A match is played to at least one point.")
        self._seed = randbits(64) if seed is None else seed
        self.hands = [Game.deal(self.rules, self.players, self._seed)]

    @property
    def hand(self) -> Game:
        """Return the hand in play, or the last one played."""
        return self.hands[-1]

    @property
    def scores(self) -> dict[str, int]:
        """Return each player's points, by name."""
        scorers = [scorer(hand) for hand in self.hands]
        return {name: scorers.count(name) for name in self.players}

    @property
    def is_over(self) -> bool:
        """Return whether a player has reached the target."""
        return self._player_at_target() is not None

    @property
    def winner(self) -> str | None:
        """Return the player who has reached the target in a match that counts wins, or else None."""
        return None if self.rules.play_on else self._player_at_target()

    @property
    def loser(self) -> str | None:
        """Return the player who has reached the target in a match of penalty points, or else None."""
        return self._player_at_target() if self.rules.play_on else None

    def next_hand(self) -> Game:
        """Move the deal one seat in the direction of play, deal again, and return the new hand.

        Raise `GameError` if the hand in play is not finished, or if the match is over.
        """
        if not self.hand.is_over:
            raise GameError("This hand is not finished yet.")
        if self.is_over:
            raise GameError("The match is over.")
        number = len(self.hands)
        lead = self.players[number % len(self.players)]
        self.hands.append(Game.deal(self.rules, self.players, f"{self._seed}/{number}", lead=lead))
        return self.hand

    def _player_at_target(self) -> str | None:
        return next((name for name, score in self.scores.items() if score >= self.target), None)
