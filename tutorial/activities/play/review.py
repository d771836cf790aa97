"""This module reviews a finished game: who won, the few moves that mattered, and another try at each."""

from cangkul import Card, Game, Move
from cangkul.events import Trick
from tutorial.actions.activity import Activity, BadActionError, require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.coaching import AdviceCache, cost, show_verdict
from tutorial.actions.turns import MOVE_VERBS, Turns
from tutorial.screen import blocks
from tutorial.screen.felt import card_view
from tutorial.screen.protocol import Block, ChartBlock, LineView, MomentBlock
from tutorial.screen.screen import Auto, Control, Scene, Screen
from tutorial.words.better_move import why_better
from tutorial.words.ending import who_won
from tutorial.words.evidence import Reason
from tutorial.words.language import _, number, percent
from tutorial.words.names import move_name, suggest
from tutorial.words.reasons import reason
from tutorial.words.verdict import chance_label

MOST_MOMENTS = 3  # The summary picks out at most this many moves.


class Review(Activity):
    """A review goes over one player's choices in a finished game, once the coach has judged them all."""

    def __init__(self, game: Game, player: str, advice_cache: AdviceCache) -> None:
        self.game, self.player, self.advice_cache = game, player, advice_cache
        self.decisions: list[int] = []  # These are the plies at which the player had a choice of moves.
        replayed = game.at(0)
        for ply, move in enumerate(game.moves):
            legal = replayed.legal_moves()
            if replayed.turn == player and len(legal) > 1 and move in legal:
                self.decisions.append(ply)
            replayed.play(move)
        self.retry: Turns | None = None  # This is the position that is being tried again.
        self.tried: Move | None = None  # This is the move that has just been tried there.
        self.hinted = False  # This is true just after a hint has been asked for there.
        self.shows_figures = False

    def actions(self) -> list[str]:
        figures = ["figures"] if self.shows_figures else []
        return [*figures, f"retry {self.retry.base}"] if self.retry else figures

    def on_figures(self, _rest: str) -> None:
        """Show or hide the coach's figures."""
        self.shows_figures = not self.shows_figures

    def _unjudged(self) -> list[int]:
        """Return the plies of the decisions that the coach has not finished judging."""
        return [ply for ply in self.decisions if not self.advice_cache.ready(ply)]

    def on_think(self, _rest: str) -> None:
        """Let the coach try a few more deals. The page sends this by itself until every decision is judged."""
        require(self._unjudged())
        self.advice_cache.think(self.game, self._unjudged()[0])

    def on_retry(self, ply: str) -> None:
        """Let the player try again at the decision that she made after `ply` moves."""
        require(whole_number(ply, self.game.ply) in self.decisions and not self._unjudged())
        self.retry = Turns(self.game.at(int(ply)), [self.player], accidents=False)

    def on_hint(self, _rest: str) -> None:
        require(self.retry)
        self.hinted = True

    def on_summary(self, _rest: str) -> None:
        """Go back from a retry to the summary."""
        self.retry = None

    def delegate(self, action: str) -> None:
        """Try a move in the retry, note it in `tried`, and take it back again."""
        if not self.retry or action.partition(" ")[0] not in MOVE_VERBS:
            raise BadActionError(action)
        # It is the choice that is judged, and to topple the stock is to have chosen to dig.
        digs = action.startswith("draw") or action == "play topple"
        self.retry.act("play draw" if digs else action)
        if not self.retry.refused:
            self.tried = self.retry.game.undo()
            require(self.tried in self.retry.game.legal_moves())

    def screen(self, audience: Audience) -> Screen:
        if unjudged := self._unjudged():
            screen = Screen(boards=[Scene(self.game, self.game.players, self.player)], auto=Auto("think"))
            screen.say("main", _("The coach is going over the game…"))
            screen.counter = _(
                "Choice {number} of {total}",
                number=self.decisions.index(unjudged[0]) + 1,
                total=len(self.decisions),
            )
            return screen
        return self._retry_screen(self.retry) if self.retry else self._summary()

    def moments(self) -> list[int]:
        """Return the plies of the player's costliest moves, in the order of play.

        If no move cost anything, return those at which she had most to lose.
        """
        advice, moves = self.advice_cache.by_ply, self.game.moves
        weights = {ply: cost(advice[ply], moves[ply]) for ply in self.decisions}
        if not any(weights.values()):
            weights = {ply: cost(advice[ply], advice[ply].moves[-1]) for ply in self.decisions}
        heaviest = sorted(weights, key=lambda ply: weights[ply], reverse=True)[:MOST_MOMENTS]
        return sorted(ply for ply in heaviest if weights[ply])

    def _summary(self) -> Screen:
        screen, moments = Screen(), self.moments()
        screen.say("main", who_won(self.game, self.player))
        if not moments:
            screen.say("why", _("The cards decided this game. No choice of yours made much difference."))
        screen.beside = self._figures() if self.shows_figures else [*map(self._moment, moments)]
        if self.decisions:
            screen.tools = [Control("figures", _("The coach's figures"), pressed=self.shows_figures)]
        return screen

    def _moment(self, ply: int) -> MomentBlock:
        position, move = self.game.at(ply), self.game.moves[ply]
        trick_number, name = len(Trick.every(self.game.at(ply + 1).events())), move_name(move)
        if is_costly := bool(cost(self.advice_cache.by_ply[ply], move)):
            words = _(
                "In trick {number} there was a better move than {move}.", number=trick_number, move=name
            )
        else:
            words = _("In trick {number} you chose well: {move}.", number=trick_number, move=name)
        played_cards = [move] if isinstance(move, Card) else []
        scene = Scene(position, [self.player], marks=dict.fromkeys(played_cards, "new"))
        return MomentBlock(
            kind="moment",
            cards=[card_view(card, scene) for card in (*position.trick, *played_cards)],
            line=LineView(tone="why" if is_costly else "good", text=words),
            control=blocks.control_view(
                Control(f"retry {ply}", _("Try trick {number} again", number=trick_number))
            ),
        )

    def _figures(self) -> list[Block]:
        """Return a chart and a grid of the chance of winning at each decision, and of what the move cost.

        Each cost is for one move. They are not added up, since the total could be more than 100%.
        """
        advice, moves = self.advice_cache.by_ply, self.game.moves
        chances = [advice[ply].win(advice[ply].best) for ply in self.decisions]
        costs = [cost(advice[ply], moves[ply]) for ply in self.decisions]
        result = 1.0 if self.game.has_won(self.player) else 0.0
        rows = [
            [number(index + 1), move_name(moves[ply]), percent(chances[index]), percent(costs[index])]
            for index, ply in enumerate(self.decisions)
        ]
        points = [(chance, chance - lost) for chance, lost in zip(chances, costs, strict=True)]
        chart = ChartBlock(
            kind="chart",
            label=chance_label(self.game),
            ticks=[percent(share) for share in (0, 0.5, 1)],
            legend=(_("Luck"), _("Your choices")),
            points=[*points, (result, result)],
        )
        headings = [_("Choice"), _("Move"), chance_label(self.game), _("Thrown away")]
        return [chart, blocks.grid(_("Your choices"), [headings, *rows])]

    def _why(self, ply: int, move: Move) -> Reason:
        """Return why a good move is better than the one that was played at this ply.

        If the one that was played cost nothing, the good move is compared with the worst.
        """
        advice, view = self.advice_cache.by_ply[ply], self.game.at(ply).view(self.player)
        for other in (self.game.moves[ply], advice.moves[-1]):
            if cost(advice, other):
                # A move can be too close to call and still have won no more deals than a costly one.
                better = move if advice.win(move) > advice.win(other) else advice.best
                return why_better(view, better, other, advice)
        return reason(view, move)

    def _retry_screen(self, retry: Turns) -> Screen:
        advice, played = self.advice_cache.by_ply[retry.base], self.game.moves[retry.base]
        is_good_move = self.tried is not None and not cost(advice, self.tried)
        scene = retry.scene(self.player, [self.player], live=not is_good_move)
        scene.has_history = True
        way_back = Control("summary", _("Back to the summary"), primary=is_good_move)
        screen = Screen(
            boards=[scene], controls=[way_back], tools=[Control("hint", _("Hint"), not is_good_move)]
        )
        if is_good_move and self.tried:
            screen.say("good", _("Yes! {move} is the best move, or close to it.", move=move_name(self.tried)))
            if self.shows_figures:
                show_verdict(screen, scene, advice, self._why(retry.base, self.tried))
            else:
                screen.give_reason(self._why(retry.base, self.tried))
            return screen
        if self.hinted:
            scene.light([advice.best])
            screen.say("ask", suggest(advice.best))
            screen.give_reason(self._why(retry.base, advice.best))
        elif self.tried:
            screen.say(
                "bad", _("There is a better move than {move}. Try another.", move=move_name(self.tried))
            )
        elif retry.say_refusal(screen, self.player):
            pass
        elif cost(advice, played):
            screen.say(
                "ask", _("Here you chose {move}. Can you find something better?", move=move_name(played))
            )
        else:
            screen.say("ask", _("Here you chose {move}. Would another move do?", move=move_name(played)))
        screen.controls += retry.move_controls()
        return screen
