"""The coach at the table. It thinks a few deals at a time, so that the table stays alive."""

from cangkul import Game, Move
from cangkul.strategy import Advice
from cangkul.strategy.coach import think_on
from tutorial.actions.activity import BadActionError, require, whole_number
from tutorial.screen import blocks
from tutorial.screen.screen import Json, Screen
from tutorial.words.language import _, join, percent
from tutorial.words.names import move_name
from tutorial.words.reasons import reason

DEALS_AT_A_TIME = 100


class Notebook:
    """What the coach has worked out about one hand, by the number of moves made."""

    def __init__(self, samples: int) -> None:
        self.samples = samples
        self.pages: dict[int, Advice] = {}

    def actions(self) -> list[str]:
        return [
            f"tally {ply} {advice.samples} " + " ".join(f"{won:x}" for won in advice.deals_won.values())
            for ply, advice in sorted(self.pages.items())
        ]

    def restore(self, game: Game, tally: str) -> None:
        try:
            ply, samples, *won = tally.split(" ")
            count = whole_number(samples, 10_000, least=1)
            moves = sorted(before(game, whole_number(ply, len(game.moves))).legal_moves(), key=str)
            bits = {move: int(mask, 16) for move, mask in zip(moves, won, strict=True)}
        except ValueError:
            raise BadActionError(tally) from None
        require(bits and all(0 <= mask < 1 << count for mask in bits.values()))
        self.pages[int(ply)] = Advice(bits, count)

    def ready(self, ply: int) -> Advice | None:
        advice = self.pages.get(ply)
        return advice if advice and advice.samples >= self.samples else None

    def think(self, game: Game, ply: int) -> None:
        then = before(game, ply)
        self.pages[ply] = think_on(then.view(then.turn), self.pages.get(ply), DEALS_AT_A_TIME)

    def forget_after(self, ply: int) -> None:
        self.pages = {page: advice for page, advice in self.pages.items() if page <= ply}


def before(game: Game, ply: int) -> Game:
    return Game.from_start(game.start, game.moves[:ply])


def chance_label(game: Game) -> str:
    return _("Chance of not losing") if game.rules.play_on else _("Chance of winning")


def verdict(screen: Screen, game: Game, advice: Advice) -> list[Move]:
    """Say what the coach thinks of the position. Return the moves that it cannot tell from the best."""
    close = [move for move in advice.moves if advice.is_close(move)]
    if len(close) > 1:
        screen.say("ask", _("Too close to call: {moves}.", moves=join(map(move_name, close))))
    else:
        screen.say("ask", _("The coach's choice: {move}.", move=move_name(advice.best)))
    screen.say(
        "note",
        _("{move}: {reason}", move=move_name(advice.best), reason=reason(game.view(game.turn), advice.best)),
    )
    screen.beside.append(_chances(game, advice))
    return close


def _chances(game: Game, advice: Advice) -> Json:
    rows = [
        [
            move_name(move),
            _("{chance} ± {margin}", chance=percent(advice.win(move)), margin=percent(advice.margin(move))),
        ]
        for move in advice.moves
    ]
    return blocks.grid(chance_label(game), [[_("Move"), chance_label(game)], *rows]) | {"tiles": True}
