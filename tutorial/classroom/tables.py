"""This module seats a class at tables, and runs each table's game. A game's seed is never sent to a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from secrets import token_hex

from cangkul import Action, Game, Rules
from cangkul.notation import fold
from tutorial.actions.bots import CAST, LEVELS
from tutorial.actions.turns import TO_PLAY, Turns
from tutorial.paper.plans import table_sizes
from tutorial.screen.screen import Screen

from .people import Pupil

FEWEST_SEATS = 3
NOBODY = 0  # What a bot's own seat holds in place of a pupil's id.
BOT_NAMES = CAST[1:]  # The first of the cast is left out: it is our lessons' learner, and has no face.


class SeatTurns(Turns):
    """A `SeatTurns` turns one seat's taps into moves in the `Game` that the whole table shares.

    It also holds what only that seat is shown: a refused move, a tap out of turn, or a dig in progress.
    """

    detail = "brief"
    pauses = TO_PLAY

    def __init__(self, game: Game, you: str) -> None:
        super().__init__(game, [you])
        self.base = 0  # Moves count from the deal, even if this object is made in mid-game.

    def act(self, action: str) -> None:
        self.forget_remarks()
        super().act(action)

    def forget_remarks(self) -> None:
        self.refused, self.too_early = None, False


@dataclass(eq=False)
class Table:
    """A table is one group's seats and game. Its fields are stored, and the game is replayed from them."""

    number: int
    seats: list[int]  # Pupils' ids, in the order of play.
    game_name: str = "cangkul"
    options: dict[str, object] = field(default_factory=dict)
    stand_ins: list[int] = field(default_factory=list)  # The ids of the pupils for whom a bot is playing.
    ready: list[int] = field(default_factory=list)  # The ids of those who have asked for another game.
    deals: int = 0  # How many games have been dealt here.
    seed: str = ""
    moves: list[str] = field(default_factory=list)
    ended_by_bots: list[int] = field(default_factory=list)  # What `stand_ins` held when the game ended.

    def __post_init__(self) -> None:
        self._game: Game | None = None
        self._turns: dict[int, SeatTurns] = {}

    @property
    def pupils(self) -> list[int]:
        """Return the ids of the pupils who have a seat here."""
        return [pupil for pupil in self.seats if pupil != NOBODY]

    @property
    def moment(self) -> str:
        """Return a name for this table's state, which changes with each deal and each move."""
        return f"{self.number} {self.deals} {len(self.moves)}"

    def is_played_by_bot(self, seat: int) -> bool:
        return self.seats[seat] == NOBODY or self.seats[seat] in self.stand_ins

    def deal(self, rules: Rules) -> None:
        """Begin a new game. If the rules cannot supply this many seats, the table keeps its old rules."""
        if len(self.seats) <= rules.max_players_dealt:
            self.game_name, self.options = rules.game, rules.options
        self.deals, self.seed, self.moves, self.ready = self.deals + 1, token_hex(16), [], []
        self._game, self.ended_by_bots = None, []

    def replayed(self, names: Sequence[str] | None = None) -> Game:
        """Replay the game so far, between players of these names, or else between A, B, C and so on."""
        rules = Rules.of(self.game_name, **self.options)
        players = Game.deal(rules, names or len(self.seats), self.seed).players
        game = Game.deal(rules, players, self.seed, lead=players[(self.deals - 1) % len(players)])
        return Game.from_start(game.start, self.moves)

    def names(self, pupils: Mapping[int, Pupil]) -> tuple[str, ...]:
        """Return the name at each seat. A bot gets a name that no pupil at this table has."""
        taken = {fold(pupils[pupil].name) for pupil in self.pupils}
        candidates = (f"{name} {repeat}" if repeat > 1 else name for repeat in count(1) for name in BOT_NAMES)
        bot_names = (name for name in candidates if fold(name) not in taken)
        return tuple(next(bot_names) if pupil == NOBODY else pupils[pupil].name for pupil in self.seats)

    def game(self, pupils: Mapping[int, Pupil]) -> Game:
        """Return the game as it stands. It is cached, and replayed only after a deal or a change of names."""
        names = self.names(pupils)
        if not self._game or self._game.players != names:
            self._game, self._turns = self.replayed(names), {}
        return self._game

    def turns_of(self, seat: int, pupils: Mapping[int, Pupil]) -> SeatTurns:
        game = self.game(pupils)
        return self._turns.setdefault(seat, SeatTurns(game, game.players[seat]))

    def seat_in_turn(self, pupils: Mapping[int, Pupil]) -> int | None:
        """Return the index of the seat whose turn it is, or None if the game is over."""
        game = self.game(pupils)
        return None if game.turn is None else game.players.index(game.turn)

    def is_in_play(self, pupils: Mapping[int, Pupil]) -> bool:
        """Return whether a pupil has a seat here and the game is not over."""
        return bool(self.pupils) and not self.game(pupils).is_over

    def act(self, seat: int, action: str, pupils: Mapping[int, Pupil]) -> None:
        """Carry out a seat's action. If that ends the game, add it to the pupils' games and wins."""
        game, turns = self.game(pupils), self.turns_of(seat, pupils)
        turns.act(action)
        if game.ply == len(self.moves):  # The action made no move.
            return
        self.moves.append(str(game.moves[-1]))
        for seat_turns in self._turns.values():
            seat_turns.forget_remarks()
            seat_turns.digging = seat_turns.digging and seat_turns.is_persons_turn
        if game.is_over:
            self.ended_by_bots = list(self.stand_ins)
            for index, pupil_id in enumerate(self.seats):
                if not self.is_played_by_bot(index):
                    pupils[pupil_id].work.games += 1
                    pupils[pupil_id].work.wins += game.has_won(game.players[index])

    def bot_pause_seconds(self, pupils: Mapping[int, Pupil]) -> float | None:
        """Return how long to wait before a bot moves.

        Return None unless it is a bot's turn and a pupil has a seat here.
        """
        seat = self.seat_in_turn(pupils)
        if seat is None or not self.is_played_by_bot(seat) or not self.pupils:
            return None
        screen = Screen()
        SeatTurns(self.game(pupils), you="").pace(screen, "next")
        return screen.auto.delay / 1000 if screen.auto else None

    def copy(self) -> "Table":
        """Return a copy to send to another process."""
        return replace(self, moves=list(self.moves))


def choose_bot_move(table: Table, level: str) -> str:
    """Return the action of the bot whose turn it is. This may be slow."""
    game = table.replayed()
    move = LEVELS[level](game.view(game.turn), Turns(game, []).rng_for("bot"))
    return "draw" if move is Action.DRAW else f"play {move}"


def seating(pupils: Sequence[int], rules: Rules) -> list[list[int]]:
    """Divide pupils' ids among tables, and return each table's seats.

    A table has three to five seats, but no more than the pack can supply. Bots make up the number.
    """
    sizes = table_sizes(len(pupils), most=min(5, rules.max_players_dealt)) if pupils else []
    waiting = iter(pupils)
    return [[next(waiting) for _seat in range(size)] + [NOBODY] * (FEWEST_SEATS - size) for size in sizes]
