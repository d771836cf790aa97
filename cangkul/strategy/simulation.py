"""Many hands between bots. The result for a seed is the same however the work is split."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from itertools import groupby
from random import Random
from typing import NamedTuple, TypeAlias

from ..counts import at_least_one
from ..errors import GameError
from ..game import Game
from ..moves import DRAW, TOPPLE
from ..record import Record
from ..rules import Rules
from .bots import TOPPLE_CHANCE, Bot, highest_bot, lowest_bot, random_bot, short_suit_bot, thumb_bot
from .coach import coach_bot
from .results import Results, Row

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "highest": highest_bot,
    "lowest": lowest_bot,
    "short-suit": short_suit_bot,
    "thumb": thumb_bot,
    "coach": coach_bot,
}

BATCH = 25
IN_FLIGHT = 256  # Batches handed to an executor at once, which bounds the memory in use.


class Entrant(NamedTuple):
    name: str
    bot: Bot


Entrants: TypeAlias = Iterable[Bot | str | Entrant] | Mapping[str, Bot | str]


class BotError(RuntimeError):
    """A bot raised, or chose an illegal move. The message has its name, the seed and the position."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(name, message)
        self.name = name

    def __str__(self) -> str:
        return str(self.args[1])


class _Job(NamedTuple):
    rules: Rules
    bots: list[Entrant]
    seed: int | str
    max_moves: int


def named(bots: Entrants) -> list[Entrant]:
    if isinstance(bots, str):
        raise TypeError(f"give a list of bots, such as {[bots, 'random']}")
    pairs: list[tuple[str, Bot | str]]
    if isinstance(bots, Mapping):
        pairs = list(bots.items())
    else:
        pairs = [
            bot if isinstance(bot, Entrant) else (getattr(bot, "__name__", str(bot)), bot) for bot in bots
        ]
    for _, bot in pairs:
        if not callable(bot) and bot not in BOTS:
            raise GameError(
                "There is no bot called “{name}”. Choose from: {choices}.", name=bot, choices=", ".join(BOTS)
            )
    return [Entrant(name, BOTS[bot] if isinstance(bot, str) else bot) for name, bot in pairs]


def simulate(
    bots: Entrants,
    hands: int = 1000,
    seed: int | str = 0,
    *,
    game: str = "cangkul",
    executor: Executor | None = None,
    rows: bool = False,
    max_moves: int = 2000,
    progress: Callable[[int], object] | None = None,
    **options: object,
) -> Results:
    """Play `hands` hands at one table of `bots`, moving everyone round one seat after each.

    A bot is a function or the name of one of ours, and is asked only when it has a choice.
    A hand still going after `max_moves` is stopped and counted. `progress` is told of each
    batch of hands, and `rows` keeps one row for every hand.
    """
    hands, max_moves = at_least_one(hands, "hands"), at_least_one(max_moves, "max_moves")
    job = _Job(Rules.of(game, **options), named(bots), seed, max_moves)
    job.rules.check_players(len(job.bots))
    results = Results(job.rules, [name for name, _ in job.bots], max_moves, rows=[] if rows else None)
    batches = (range(first, min(first + BATCH, hands)) for first in range(0, hands, BATCH))
    for batch in (
        _spread(executor, job, batches) if executor else (_play_batch(job, each) for each in batches)
    ):
        for row in batch:
            results._add(row)
        if progress:
            progress(len(batch))
    return results


def _spread(executor: Executor, job: _Job, batches: Iterable[range]) -> Iterator[list[Row]]:
    waiting: deque[Future[list[Row]]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(_play_batch, job, batch))
            if len(waiting) >= IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _play_batch(job: _Job, numbers: range) -> list[Row]:
    return [_play_hand(job, number) for number in numbers]


def _play_hand(job: _Job, number: int) -> Row:
    count, seed = len(job.bots), f"{job.seed}/{number}"
    game = Game.deal(job.rules.game, count, seed, **job.rules.options)
    seated = {player: (seat + number) % count for seat, player in enumerate(game.players)}
    rng, moves = Random(f"{seed} moves"), 0
    while (player := game.turn) and moves < job.max_moves:
        move, *others = game.legal_moves()
        if others:
            name, bot = job.bots[seated[player]]
            try:
                move = game._admit(bot(game.view(player), rng))
                if move is TOPPLE:
                    raise ValueError("a topple is an accident, not a choice")
            except Exception as error:
                raise BotError(
                    name,
                    f"The bot {name!r} failed as {player} in the hand with seed {seed!r}. "
                    f"{type(error).__name__}: {error}\nThe position:\n{Record.from_game(game)}",
                ) from error
        risky = move is DRAW and job.rules.standing_stock
        game.play(TOPPLE if risky and rng.random() < TOPPLE_CHANCE else move)
        moves += 1
    decided = game.loser if job.rules.play_on else game.winner
    digs = tuple(len(list(run)) for move, run in groupby(game.moves) if move is DRAW)
    seat = game.players.index(decided) if decided else None
    return Row(seed, seated[decided] if decided else None, seat, moves, not game.stock, digs)
