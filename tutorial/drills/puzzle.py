"""Drills in which the learner plays: take a turn, win a trick, or go out in two."""

from cangkul import Card, Game, Move, Take
from cangkul.events import PLAYED, players_of
from tutorial.actions.activity import require
from tutorial.actions.turns import Turns
from tutorial.course.steps import YOU, Task
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _
from tutorial.words.names import card_name, suggest

from .exercise import Exercise

TRICKS_ALLOWED = {Task.WIN: 1, Task.OUT: 2}


class Puzzle(Turns, Exercise):
    """The other players see every card, and do their best to spoil the plan."""

    def __init__(self, game: Game, task: Task, pointer: bool = False) -> None:
        super().__init__(game, [YOU])
        self.task = task
        self.pointer = pointer
        self.hinted = False

    def outcome(self, game: Game) -> bool | None:
        """Whether the task has been done, has been failed, or is still open."""
        events = game.events(self.base)
        if self.task is Task.PLAY:
            turn_is_over = players_of(events, *PLAYED, "passed", "took")
            return True if turn_is_over else None
        winners = players_of(events, "won-trick")
        if game.has_won(YOU) or (self.task is Task.WIN and winners[:1] == [YOU]):
            return True
        if game.is_over or len(winners) >= TRICKS_ALLOWED[self.task]:
            return False
        return None

    def winning_moves(self, game: Game) -> list[Move]:
        return [move for move in game.legal_moves() if self._succeeds(game.after(move))]

    def _succeeds(self, game: Game) -> bool:
        outcome = self.outcome(game)
        if outcome is not None:
            return outcome
        results = (self._succeeds(game.after(move)) for move in game.legal_moves())
        return any(results) if game.turn == YOU else all(results)

    @property
    def solved(self) -> bool:
        return self.outcome(self.game) is True

    @property
    def waiting(self) -> bool:
        return super().waiting and self.outcome(self.game) is None

    def on_play(self, move: str) -> None:
        require(self.outcome(self.game) is None)
        super().on_play(move)
        self.slipped = bool(self.refused) or self.outcome(self.game) is False

    def on_reply(self, _rest: str) -> None:
        require(not self.waiting and self.outcome(self.game) is None)
        legal, good_for_you = self.game.legal_moves(), self.winning_moves(self.game)
        self.on_play(str(next((move for move in legal if move not in good_for_you), legal[0])))

    def on_retry(self, _rest: str) -> None:
        self.slipped = self.outcome(self.game) is None  # A finished failure has been counted already.
        self.rewind(self.base)

    def on_hint(self, _rest: str) -> None:
        require(self.waiting)
        self.hinted = self.slipped = True

    def on_reveal(self, _rest: str) -> None:
        require(self.waiting)
        self.on_play(str(self._advice()))
        self.slipped = True

    def _advice(self) -> Move:
        return (self.winning_moves(self.game) or self.game.legal_moves())[0]

    def screen(self) -> Screen:
        game, outcome = self.game, self.outcome(self.game)
        shown = [YOU] if self.task is Task.PLAY else game.players
        scene = self.scene(YOU, shown, live=outcome is None)
        screen = Screen(boards=[scene])
        if not self.say_refusal(screen, YOU) and game.ply > self.base:
            self.say_last_move(screen, YOU, shown)
        if outcome:
            screen.say("good", _("Well played!"))
        elif outcome is False:
            screen.say("bad", self._why_it_failed())
            screen.controls = [Control("retry", _("Try again"), primary=True)]
            screen.tools = [] if game.is_over else [Control("whatif", _("Play it out"))]
        else:
            if self.hinted or (self.pointer and self.waiting):
                scene.light([self._advice()] if self.hinted else game.legal_moves())
            screen.say("ask", suggest(self._advice()) if self.hinted else self._goal())
            screen.controls = self.move_controls(lead_the_way=self.pointer)
            screen.tools = [Control("hint", _("Hint"), self.waiting)]
            if not self._succeeds(game):
                screen.say("note", _("That cannot be done any more. Play on to see why, or try again."))
                screen.tools = [Control("retry", _("Try again"), primary=True)]
            screen.reveal = "reveal" if self.waiting else None
            self.pace(screen, "reply")
        return screen

    def _goal(self) -> str:
        if self.task is Task.PLAY:
            taking = isinstance(self.game.legal_moves()[0], Take)
            return self.prompt() if self.pointer or taking else _("Take your turn.")
        return _("Win this trick.") if self.task is Task.WIN else _("Go out in two tricks.")

    def _why_it_failed(self) -> str:
        events = self.game.events(self.base)
        mine = [event for event in events if event.player == YOU]
        played = [event.cards[0] for event in mine if event.kind in PLAYED]
        if self.game.is_over and not self.game.out:
            return _("Every move was legal, but {name} ended with the fewest cards.", name=self.game.winner)
        if self.game.is_over:
            return _("Every move was legal, but {name} went out before you.", name=self.game.out[-1])
        if not played:
            return _("Every move was legal, but you ended up with no card to play.")
        best: Card = next(event.cards[0] for event in events if event.kind == "won-trick")
        if self.task is Task.OUT and best is not played[0]:
            return _(
                "Your {card} was legal, but the {best} beat it. So another player chose the next suit.",
                card=card_name(played[0]),
                best=card_name(best),
            )
        if self.task is Task.OUT:
            return _("Two tricks have gone, and you still hold cards.")
        return _(
            "Your {card} was legal, but the {best} beat it.", card=card_name(played[0]), best=card_name(best)
        )
