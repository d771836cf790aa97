"""Plays many hands between bots. The result for a seed is the same however the work is split."""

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
from ..match import scorer
from ..moves import DRAW, Move
from ..notation import parse_move
from ..record import Record
from ..rules import Rules
from .bots import Bot, highest_bot, lowest_bot, maybe_topple, random_bot, short_suit_bot, thumb_bot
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

# A batch is large enough to be worth sending to a worker, and small enough for a smooth progress bar.
HANDS_PER_BATCH = 25
MAX_PENDING_BATCHES = 256  # The most that an executor holds at once, which bounds the memory in use.


class Entrant(NamedTuple):
    """An entrant is a bot with the name under which its results are shown."""

    name: str
    bot: Bot


Entrants: TypeAlias = Iterable[Bot | str | Entrant] | Mapping[str, Bot | str]


class BotError(RuntimeError):
    """A simulation raises this when a bot raises an error or chooses an illegal move.

    The message has the bot's `name`, the seed and the position.
    """

    def __init__(self, name: str, message: str) -> None:
        super().__init__(name, message)
        self.name = name

    def __str__(self) -> str:
        return str(self.args[1])


class _Job(NamedTuple):
    """A job holds all that a worker needs to play any hand of one simulation."""

    rules: Rules
    bots: list[Entrant]
    seed: int | str
    max_moves: int


def named(bots: Entrants) -> list[Entrant]:
    """Return the bots as entrants, looking up in `BOTS` any that is given by its name."""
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
    game: str | Rules = "cangkul",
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
    job.rules.check_deal(len(job.bots))
    results = Results(job.rules, [name for name, _ in job.bots], max_moves, rows=[] if rows else None)
    batches = (
        range(first, min(first + HANDS_PER_BATCH, hands)) for first in range(0, hands, HANDS_PER_BATCH)
    )
    played = (
        _play_in_executor(executor, job, batches)
        if executor
        else (_play_batch(job, numbers) for numbers in batches)
    )
    for batch in played:
        for row in batch:
            results._add(row)
        if progress:
            progress(len(batch))
    return results


def _play_in_executor(executor: Executor, job: _Job, batches: Iterable[range]) -> Iterator[list[Row]]:
    """Yield each batch's rows in order, and cancel the batches that are left if that is cut short."""
    waiting: deque[Future[list[Row]]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(_play_batch, job, batch))
            if len(waiting) >= MAX_PENDING_BATCHES:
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
    game = Game.deal(job.rules, count, seed)
    bot_index_of = {player: (seat + number) % count for seat, player in enumerate(game.players)}
    rng = Random(f"{seed} moves")
    while (player := game.turn) and game.ply < job.max_moves:
        move, *others = game.legal_moves()
        if others:
            name, bot = job.bots[bot_index_of[player]]
            try:
                move = _as_legal_move(bot(game.view(player), rng), game)
            except Exception as error:
                raise BotError(
                    name,
                    f"The bot {name!r} failed as {player} in the hand with seed {seed!r}. "
                    f"{type(error).__name__}: {error}\nThe position:\n{Record.from_game(game)}",
                ) from error
        game.play(maybe_topple(move, job.rules, rng.random))
    point_taker = scorer(game)
    digs = tuple(len(list(run)) for move, run in groupby(game.moves) if move is DRAW)
    seat = game.players.index(point_taker) if point_taker else None
    return Row(seed, bot_index_of[point_taker] if point_taker else None, seat, game.ply, not game.stock, digs)


def _as_legal_move(choice: object, game: Game) -> Move:
    """Return a bot's choice, which may be text, as one of the legal moves, or raise an error."""
    move = parse_move(str(choice), game.rules.pack)
    if move not in game.legal_moves():
        game.after(move)  # This raises an error that names the rule, for any move but a topple.
        raise ValueError("a topple is an accident, not a choice")
    return move
