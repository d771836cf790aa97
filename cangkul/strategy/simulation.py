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
from ..moves import DRAW
from ..record import Record
from ..rules import Rules
from .bots import Bot, highest_bot, lowest_bot, maybe_topple, random_bot, short_suit_bot, thumb_bot
from .coach import coach_bot
from .faults import ask
from .habits import habit_bot
from .results import Results, Row

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "highest": highest_bot,
    "lowest": lowest_bot,
    "short-suit": short_suit_bot,
    "thumb": thumb_bot,
    "habit": habit_bot,
    "coach": coach_bot,
}

# A batch is large enough to be worth sending to a worker, and small enough for a smooth progress bar.
HANDS_PER_BATCH = 25
MAX_MOVES = 2000  # A hand that takes longer is going round in a circle.
MAX_PENDING_BATCHES = 256  # The most that an executor holds at once, which bounds the memory in use.


class Entrant(NamedTuple):
    """An entrant is a bot with the name under which its results are shown."""

    name: str
    bot: Bot


Entrants: TypeAlias = Iterable[Bot | str | Entrant] | Mapping[str, Bot | str]


class _Job(NamedTuple):
    """A job holds all that a worker needs to play any hand of one simulation."""

    rules: Rules
    bots: list[Entrant]
    seed: int | str
    max_moves: int
    start: Game | None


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
    start: Game | Record | None = None,
    executor: Executor | None = None,
    rows: bool = False,
    max_moves: int = MAX_MOVES,
    progress: Callable[[int], object] | None = None,
    **options: object,
) -> Results:
    """Play `hands` hands at one table of `bots`, moving everyone round one seat after each.

    A bot is a function or the name of one of ours, and is asked only when it has a choice.
    A hand still going after `max_moves` is stopped and counted. `progress` is told of each
    batch of hands, and `rows` keeps one row for every hand.

    With `start`, every hand is played on from that position, and each bot stays in its own seat.
    """
    hands, max_moves = at_least_one(hands, "hands"), at_least_one(max_moves, "max_moves")
    if start is None:
        job = _Job(Rules.of(game, **options), named(bots), seed, max_moves, None)
        job.rules.check_deal(len(job.bots))
    else:
        position = _as_game(start)
        if options or game not in ("cangkul", position.rules.game, position.rules):
            raise TypeError("a start has rules of its own, so leave out game= and the options")
        job = _Job(position.rules, _one_for_each_player(named(bots), position), seed, max_moves, position)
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
    game = job.start.copy() if job.start else Game.deal(job.rules, count, seed)
    first_ply, shift = game.ply, 0 if job.start else number
    bot_index_of = {player: (seat + shift) % count for seat, player in enumerate(game.players)}
    _play_on(game, {player: job.bots[index] for player, index in bot_index_of.items()}, seed, job.max_moves)
    point_taker, moves = scorer(game), game.moves[first_ply:]
    digs = tuple(len(list(run)) for is_dig, run in groupby(move is DRAW for move in moves) if is_dig)
    seat = game.players.index(point_taker) if point_taker else None
    return Row(
        seed, bot_index_of[point_taker] if point_taker else None, seat, len(moves), not game.stock, digs
    )


def play_out(
    game: Game | Record,
    bots: Bot | str | Entrants = "habit",
    seed: int | str = 0,
    *,
    max_moves: int = MAX_MOVES,
) -> Game:
    """Return a new game in which `bots` have played this one to its end.

    Give one bot for all, a list in the order of play, or a mapping from each player's name to a bot.
    Raise `BotError` if a bot fails, and `GameError` if the hand is still going after `max_moves`.
    """
    game = _as_game(game)
    if isinstance(bots, str) or callable(bots):
        bots = [bots] * len(game.players)
    elif isinstance(bots, Mapping):
        if set(bots) != set(game.players):
            raise GameError(
                "Give one bot for each of these players: {players}.", players=", ".join(game.players)
            )
        bots = [bots[player] for player in game.players]
    seated = dict(zip(game.players, _one_for_each_player(named(bots), game), strict=True))
    _play_on(game, seated, str(seed), at_least_one(max_moves, "max_moves"))
    if not game.is_over:
        raise GameError(
            "The hand is still going after {count} moves. The bots may be repeating themselves.",
            count=max_moves,
        )
    return game


def _as_game(position: Game | Record) -> Game:
    """Return a new game that stands at a position."""
    if not isinstance(position, Game | Record):
        raise TypeError(f"a position is a Game or a Record, not {type(position).__name__}")
    return position.game() if isinstance(position, Record) else position.copy()


def _one_for_each_player(bots: list[Entrant], game: Game) -> list[Entrant]:
    """Return the bots, or raise `GameError` if they are too many or too few for the game."""
    if len(bots) != len(game.players):
        raise GameError("Give one bot for each of these players: {players}.", players=", ".join(game.players))
    return bots


def _play_on(game: Game, seated: Mapping[str, Entrant], seed: str, max_moves: int) -> None:
    """Let each player's bot move until the game is over, or until `max_moves` more have been made."""
    rng, last_ply = Random(f"{seed} moves"), game.ply + max_moves
    while (player := game.turn) and game.ply < last_ply:
        move, *others = game.legal_moves()
        if others:
            name, bot = seated[player]
            move = ask(name, bot, game, game.view(player), rng, seed)
        game.play(maybe_topple(move, game.rules, rng.random))
