"""The coach at the table. It thinks a few deals at a time, so that the table stays alive."""

from cangkul import Game
from cangkul.strategy import Advice
from cangkul.strategy.coach import extend_advice
from tutorial.screen import blocks
from tutorial.screen.screen import Scene, Screen
from tutorial.words.verdict import chance_label, verdict

from .activity import BadActionError, require, whole_number

DEALS_AT_A_TIME = 100  # About a tenth of a second of thought, between which a tap can be answered.
MOST_DEALS = 10_000  # In a stored tally: far more than the coach ever tries.


class AdviceCache:
    """What the coach has worked out about one hand, by the number of moves made."""

    def __init__(self, samples: int) -> None:
        self.samples = samples
        self.by_ply: dict[int, Advice] = {}

    def actions(self) -> list[str]:
        return [
            f"tally {ply} {advice.samples} " + " ".join(f"{won:x}" for won in advice.deals_won.values())
            for ply, advice in sorted(self.by_ply.items())
        ]

    def restore(self, game: Game, tally: str) -> None:
        try:
            ply, samples, *won = tally.split(" ")
            count = whole_number(samples, MOST_DEALS, least=1)
            moves = sorted(game.at(whole_number(ply, game.ply)).legal_moves(), key=str)
            bits = {move: int(mask, 16) for move, mask in zip(moves, won, strict=True)}
        except ValueError:
            raise BadActionError(tally) from None
        require(bits and all(0 <= mask < 1 << count for mask in bits.values()))
        self.by_ply[int(ply)] = Advice(bits, count)

    def ready(self, ply: int) -> Advice | None:
        advice = self.by_ply.get(ply)
        return advice if advice and advice.samples >= self.samples else None

    def think(self, game: Game, ply: int) -> None:
        then = game.at(ply)
        self.by_ply[ply] = extend_advice(then.view(then.turn), self.by_ply.get(ply), DEALS_AT_A_TIME)

    def forget_after(self, ply: int) -> None:
        self.by_ply = {then: advice for then, advice in self.by_ply.items() if then <= ply}


def show_verdict(screen: Screen, scene: Scene, advice: Advice) -> None:
    """Say what the coach thinks of the position, and light up the moves that it cannot tell from the best."""
    opinion = verdict(scene.game, advice)
    screen.say("ask", opinion.choice)
    screen.say("note", opinion.reason)
    screen.beside.append(blocks.grid(chance_label(scene.game), opinion.chances, tiles=True))
    scene.light(opinion.close)
