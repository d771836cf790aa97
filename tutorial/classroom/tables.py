"""The class at tables: who sits where, and each table's game. Its seed never leaves the room."""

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
NOBODY = 0  # In place of a pupil's id, at a bot's own seat.
BOT_NAMES = CAST[1:]  # The first is the learner in our lessons, and has no face.


class SeatTurns(Turns):
    """One seat's side of a game that the whole table shares."""

    detail = "brief"
    pauses = TO_PLAY

    def __init__(self, game: Game, you: str) -> None:
        super().__init__(game, [you])
        self.base = 0

    def act(self, action: str) -> None:
        self.forget_remarks()
        super().act(action)

    def forget_remarks(self) -> None:
        self.refused, self.too_early = None, False


@dataclass(eq=False)
class Table:
    number: int
    seats: list[int]  # Pupils' ids, in the order of play.
    game_name: str = "cangkul"
    options: dict[str, object] = field(default_factory=dict)
    stand_ins: list[int] = field(default_factory=list)  # The pupils for whom a bot is playing.
    ready: list[int] = field(default_factory=list)  # Those who have asked for another game.
    deals: int = 0
    seed: str = ""
    moves: list[str] = field(default_factory=list)
    ended_by_bots: list[int] = field(default_factory=list)  # The stand-ins as they were when the game ended.

    def __post_init__(self) -> None:
        self._game: Game | None = None
        self._turns: dict[int, SeatTurns] = {}

    @property
    def pupils(self) -> list[int]:
        return [pupil for pupil in self.seats if pupil != NOBODY]

    @property
    def moment(self) -> str:
        return f"{self.number} {self.deals} {len(self.moves)}"

    def is_bots(self, seat: int) -> bool:
        return self.seats[seat] == NOBODY or self.seats[seat] in self.stand_ins

    def deal(self, rules: Rules) -> None:
        if len(self.seats) <= rules.max_players_dealt:  # Otherwise these seats keep the rules that they had.
            self.game_name, self.options = rules.game, rules.options
        self.deals, self.seed, self.moves, self.ready = self.deals + 1, token_hex(16), [], []
        self._game, self.ended_by_bots = None, []

    def replayed(self, names: Sequence[str] | None = None) -> Game:
        """The game so far, between players of these names, or between A, B, C and so on."""
        rules = Rules.of(self.game_name, **self.options)
        players = Game.deal(rules, names or len(self.seats), self.seed).players
        game = Game.deal(rules, players, self.seed, lead=players[(self.deals - 1) % len(players)])
        return Game.from_start(game.start, self.moves)

    def names(self, pupils: Mapping[int, Pupil]) -> tuple[str, ...]:
        taken = {fold(pupils[pupil].name) for pupil in self.pupils}
        spare = (f"{name} {again}" if again > 1 else name for again in count(1) for name in BOT_NAMES)
        bots = (name for name in spare if fold(name) not in taken)
        return tuple(next(bots) if pupil == NOBODY else pupils[pupil].name for pupil in self.seats)

    def game(self, pupils: Mapping[int, Pupil]) -> Game:
        names = self.names(pupils)
        if not self._game or self._game.players != names:
            self._game, self._turns = self.replayed(names), {}
        return self._game

    def turns_of(self, seat: int, pupils: Mapping[int, Pupil]) -> SeatTurns:
        game = self.game(pupils)
        return self._turns.setdefault(seat, SeatTurns(game, game.players[seat]))

    def seat_in_turn(self, pupils: Mapping[int, Pupil]) -> int | None:
        game = self.game(pupils)
        return None if game.turn is None else game.players.index(game.turn)

    def is_in_play(self, pupils: Mapping[int, Pupil]) -> bool:
        return bool(self.pupils) and not self.game(pupils).is_over

    def act(self, seat: int, action: str, pupils: Mapping[int, Pupil]) -> None:
        game, turns = self.game(pupils), self.turns_of(seat, pupils)
        turns.act(action)
        if game.ply == len(self.moves):
            return
        self.moves.append(str(game.moves[-1]))
        for each in self._turns.values():
            each.forget_remarks()
            each.digging = each.digging and each.waiting
        if game.is_over:
            self.ended_by_bots = list(self.stand_ins)
            for place, pupil in enumerate(self.seats):
                if not self.is_bots(place):
                    pupils[pupil].work.games += 1
                    pupils[pupil].work.wins += game.has_won(game.players[place])

    def bots_pause(self, pupils: Mapping[int, Pupil]) -> float | None:
        """Seconds until a bot moves, if it is a bot's turn and a pupil has a seat."""
        seat = self.seat_in_turn(pupils)
        if seat is None or not self.is_bots(seat) or not self.pupils:
            return None
        screen = Screen()
        SeatTurns(self.game(pupils), you="").pace(screen, "next")
        return screen.auto.delay / 1000 if screen.auto else None

    def copy(self) -> "Table":
        """For another process."""
        return replace(self, moves=list(self.moves))


def bots_move(table: Table, level: str) -> str:
    """The action of the bot in turn. This may be slow."""
    game = table.replayed()
    move = LEVELS[level](game.view(game.turn), Turns(game, []).chance("bot"))
    return "draw" if move is Action.DRAW else f"play {move}"


def seating(pupils: Sequence[int], rules: Rules) -> list[list[int]]:
    """Tables of three to five, or as many as the pack can supply. Bots make up the number."""
    sizes = table_sizes(len(pupils), most=min(5, rules.max_players_dealt)) if pupils else []
    waiting = iter(pupils)
    return [[next(waiting) for _seat in range(size)] + [NOBODY] * (FEWEST_SEATS - size) for size in sizes]
