"""Runs a tournament, in which every bot plays every other."""

from dataclasses import dataclass
from itertools import combinations

from .faults import BotError
from .results import Share
from .simulation import Entrants, named, simulate


@dataclass(repr=False)
class Standings:
    """The standings are the result of a tournament."""

    shares: dict[str, Share]  # Each bot's share of wins, by name and best first.
    faults: dict[str, str]  # The reason why a bot was put out, by name.

    def __repr__(self) -> str:
        width = max(map(len, self.shares), default=0)
        lines = [
            f"{rank}. {name:{width}}  {share!r}" for rank, (name, share) in enumerate(self.shares.items(), 1)
        ]
        return "\n".join(lines + [f"\nOut of the tournament: {fault}" for fault in self.faults.values()])


def tournament(bots: Entrants, hands: int = 400, seed: int | str = 0) -> Standings:
    """Play each pair of bots on the same `hands` deals of Cangkul, and return the standings.

    Each bot of a pair has two seats. A bot that raises an error or plays an illegal move is put out, and
    its games do not count.
    """
    entrants = named(bots)
    if len(dict(entrants)) < max(len(entrants), 2):
        raise ValueError("a tournament needs two or more bots with different names; a dict can name them")
    scores: dict[tuple[str, str], Share] = {}
    faults: dict[str, str] = {}
    for first, second in combinations(entrants, 2):
        one, other = first.name, second.name
        if one in faults or other in faults:
            continue
        try:
            seats = simulate([first, second] * 2, hands, seed).by_bot
        except BotError as error:
            faults[error.name] = error.summary
            continue
        scores[one, other] = Share(seats[0].hits + seats[2].hits, seats[0].trials)
        scores[other, one] = Share(seats[1].hits + seats[3].hits, seats[0].trials)
    shares = {}
    for name, _ in entrants:
        pairings = [
            share for (who, against), share in scores.items() if who == name and against not in faults
        ]
        if name not in faults:
            shares[name] = Share(
                sum(share.hits for share in pairings), sum(share.trials for share in pairings)
            )
    return Standings(dict(sorted(shares.items(), key=lambda item: -item[1].rate)), faults)
