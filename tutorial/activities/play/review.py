"""After a hand: how the chances went, luck apart from choices, and another try at the costly moves."""

from cangkul import Game, Move
from cangkul.strategy import Advice
from tutorial.actions.activity import Activity, BadActionError, require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.coaching import AdviceCache, show_verdict
from tutorial.actions.turns import MOVE_VERBS, Turns
from tutorial.screen import blocks
from tutorial.screen.protocol import ChartBlock
from tutorial.screen.screen import Auto, Control, Scene, Screen
from tutorial.words.language import _, number, percent
from tutorial.words.names import move_name
from tutorial.words.verdict import chance_label

NEAR = 0.04  # A move that gives up less than this share of a win is as good as the best.
MOST_RETRIES = 3


def cost(advice: Advice, move: Move) -> float:
    """The chance that a move threw away. A gap that may be only the luck of the sample counts as none."""
    gap = advice.win(advice.best) - advice.win(move)
    return 0.0 if gap < NEAR or advice.is_close(move) else gap


class Review(Activity):
    def __init__(self, game: Game, player: str, thoughts: AdviceCache) -> None:
        self.game, self.player, self.thoughts = game, player, thoughts
        self.decisions: list[int] = []
        replayed = game.at(0)
        for ply, move in enumerate(game.moves):
            legal = replayed.legal_moves()
            if replayed.turn == player and len(legal) > 1 and move in legal:
                self.decisions.append(ply)
            replayed.play(move)
        self.retry: Turns | None = None
        self.tried: Move | None = None

    def actions(self) -> list[str]:
        return [f"retry {self.retry.base}"] if self.retry else []

    def _unjudged(self) -> list[int]:
        return [ply for ply in self.decisions if not self.thoughts.ready(ply)]

    def on_think(self, _rest: str) -> None:
        require(self._unjudged())
        self.thoughts.think(self.game, self._unjudged()[0])

    def on_retry(self, ply: str) -> None:
        require(whole_number(ply, self.game.ply) in self.decisions and not self._unjudged())
        self.retry = Turns(self.game.at(int(ply)), [self.player], accidents=False)

    def on_summary(self, _rest: str) -> None:
        self.retry = None

    def delegate(self, action: str) -> None:
        if not self.retry or action.partition(" ")[0] not in MOVE_VERBS:
            raise BadActionError(action)
        # It is the choice that is judged, and to topple the stock is to have chosen to dig.
        digs = action.startswith("draw") or action == "play topple"
        self.retry.act("play draw" if digs else action)
        if not self.retry.refused:
            self.tried = self.retry.game.undo()
            require(self.tried in self.retry.game.legal_moves())

    def screen(self, audience: Audience) -> Screen:
        if waiting := self._unjudged():
            screen = Screen(boards=[Scene(self.game, self.game.players, self.player)], auto=Auto("think"))
            screen.say("main", _("The coach is going over the game…"))
            screen.counter = _(
                "Choice {number} of {total}",
                number=self.decisions.index(waiting[0]) + 1,
                total=len(self.decisions),
            )
            return screen
        return self._retry_screen(self.retry) if self.retry else self._summary()

    def _summary(self) -> Screen:
        screen, moves = Screen(), self.game.moves
        if not self.decisions:
            screen.say("main", _("You never had a choice in this game, so it was all luck."))
            return screen
        advice = self.thoughts.by_ply
        chances = [advice[ply].win(advice[ply].best) for ply in self.decisions]
        costs = [cost(advice[ply], moves[ply]) for ply in self.decisions]
        result = 1.0 if self.game.has_won(self.player) else 0.0
        luck = result - chances[0] + sum(costs)
        screen.say("main", _("At your first choice your chance was {chance}.", chance=percent(chances[0])))
        screen.say("why", _("Your choices threw away {share}.", share=percent(sum(costs))))
        if luck >= 0:
            screen.say(
                "why", _("Luck, which includes how the others played, gave you {share}.", share=percent(luck))
            )
        else:
            screen.say(
                "why",
                _("Luck, which includes how the others played, took away {share}.", share=percent(-luck)),
            )
        costly = [count for count, lost in enumerate(costs) if lost]
        worst = sorted(costly, key=lambda count: costs[count], reverse=True)[:MOST_RETRIES]
        screen.choices = [
            Control(f"retry {self.decisions[count]}", _("Try choice {number} again", number=count + 1))
            for count in worst
        ]
        if not worst:
            screen.say("good", _("Each of your moves was the coach's best, or close to it."))
        rows = [
            [number(count + 1), move_name(moves[ply]), percent(chances[count]), percent(costs[count])]
            for count, ply in enumerate(self.decisions)
        ]
        points = [(chance, chance - lost) for chance, lost in zip(chances, costs, strict=True)]
        chart = ChartBlock(
            kind="chart",
            label=chance_label(self.game),
            ticks=[percent(share) for share in (0, 0.5, 1)],
            legend=(_("Luck"), _("Your choices")),
            points=[*points, (result, result)],
        )
        screen.beside = [
            chart,
            blocks.grid(
                _("Your choices"),
                [[_("Choice"), _("Move"), chance_label(self.game), _("Thrown away")], *rows],
            ),
        ]
        return screen

    def _retry_screen(self, retry: Turns) -> Screen:
        advice, played = self.thoughts.by_ply[retry.base], self.game.moves[retry.base]
        good = self.tried is not None and not cost(advice, self.tried)
        scene = retry.scene(self.player, [self.player], live=not good)
        screen = Screen(boards=[scene], tools=[Control("summary", _("Back to the review"), primary=good)])
        if good and self.tried:
            screen.say("good", _("Yes! {move} is the best move, or close to it.", move=move_name(self.tried)))
            show_verdict(screen, scene, advice)
            return screen
        if self.tried:
            screen.say(
                "bad",
                _(
                    "{move} throws away {share} of your chance. Try another.",
                    move=move_name(self.tried),
                    share=percent(cost(advice, self.tried)),
                ),
            )
        elif not retry.say_refusal(screen, self.player):
            screen.say(
                "ask", _("Here you chose {move}. Can you find something better?", move=move_name(played))
            )
        screen.controls = retry.move_controls()
        return screen
