"""Drills in which the learner plays: take a turn, win a trick, or go out in two."""

from functools import lru_cache

from cangkul import Card, Move, Take
from cangkul.events import PLAYED, Trick
from tutorial.actions.activity import require
from tutorial.actions.turns import Turns
from tutorial.course.steps import Drill, Task, game_at, learner
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, translated
from tutorial.words.names import card_name, suggest

from .exercise import Exercise
from .goal import Goal


# A goal remembers its search, which each action would otherwise repeat. A class is at many drills at once.
@lru_cache(maxsize=128)
def _goal_of(drill: Drill) -> Goal:
    return Goal(drill.task, game_at(drill.position), drill.right)


class Puzzle(Turns, Exercise):
    def __init__(self, drill: Drill) -> None:
        game = game_at(drill.position)
        self.you = learner(game)
        super().__init__(game, [self.you])
        self.goal = _goal_of(drill)
        self.task, self.pointer, self.notes = drill.task, drill.pointer, dict(drill.notes)
        self.speaks_for_itself = drill.pointer and bool(drill.text)
        self.hinted = False

    @property
    def outcome(self) -> bool | None:
        return self.goal.outcome(self.game)

    @property
    def solved(self) -> bool:
        return self.outcome is True

    @property
    def waiting(self) -> bool:
        return super().waiting and self.outcome is None

    def on_play(self, move: str) -> None:
        require(self.outcome is None)
        super().on_play(move)
        self.slipped = bool(self.refused) or self.outcome is False

    def on_reply(self, _rest: str) -> None:
        require(not self.waiting and self.outcome is None)
        legal, good_for_you = self.game.legal_moves(), self.goal.winning_moves(self.game)
        self.on_play(str(next((move for move in legal if move not in good_for_you), legal[0])))

    def on_retry(self, _rest: str) -> None:
        self.slipped = self.outcome is None  # A finished failure has been counted already.
        self.rewind(self.base)

    def on_hint(self, _rest: str) -> None:
        require(self.waiting)
        self.hinted = self.slipped = True

    def on_reveal(self, _rest: str) -> None:
        require(self.waiting)
        self.on_play(str(self._advice()))
        self.slipped = True

    def _advice(self) -> Move:
        return (self.goal.winning_moves(self.game) or self.game.legal_moves())[0]

    def screen(self) -> Screen:
        game, outcome = self.game, self.outcome
        shown = [self.you] if self.task is Task.PLAY else game.players
        self.detail = "full" if outcome is False else "brief"  # The step has given its rule.
        scene = self.scene(self.you, shown, live=outcome is None)
        screen = Screen(boards=[scene])
        if not self.say_refusal(screen, self.you) and game.ply > self.base:
            self.say_last_move(screen, self.you, shown)
        note = self._note()
        if outcome:
            screen.say("good", _("Well played!"))
            screen.say("note", note)
        elif outcome is False:
            if self.goal.is_ruled_out(game):
                screen.say("bad", note or _("That move is allowed, but it is not the answer here."))
            else:
                screen.say("bad", self._why_it_failed())
                screen.say("note", note)
            screen.controls = [Control("retry", _("Try again"), primary=True)]
            screen.tools = [] if game.is_over else [Control("whatif", _("Play it out"))]
        else:
            screen.say("note", note)
            if self.hinted or (self.pointer and self.waiting):
                scene.light([self._advice()] if self.hinted else self._pointed())
            screen.say("ask", suggest(self._advice()) if self.hinted else self._prompt())
            screen.controls = self.move_controls(lead_the_way=self.pointer)
            screen.tools = [] if self.pointer else [Control("hint", _("Hint"), self.waiting)]
            screen.tools += self.long_dig()
            if not self.goal.succeeds(game):
                screen.say("note", _("That cannot be done any more. Play on to see why, or try again."))
                screen.tools = [Control("retry", _("Try again"), primary=True)]
            screen.reveal = "reveal" if self.waiting else None
            self.pace(screen, "reply")
        return screen

    def _pointed(self) -> list[Move]:
        return self.goal.winning_moves(self.game) if self.goal.right else self.game.legal_moves()

    def _note(self) -> str:
        """The author's words on the first move, whether it was made or refused."""
        tried = self.goal.first_move(self.game) or (str(self.refused.move) if self.refused else "")
        return translated(self.notes.get(tried, ""))

    def _prompt(self) -> str:
        if self.task is Task.PLAY:
            if self.speaks_for_itself and self.game.ply == self.base:
                return ""
            taking = isinstance(self.game.legal_moves()[0], Take)
            return self.prompt() if self.pointer or taking else _("Take your turn.")
        return (
            _("Play so that your card ends up highest.")
            if self.task is Task.WIN
            else _("Go out in two tricks.")
        )

    def _why_it_failed(self) -> str:
        events = self.game.events(self.base)
        mine = [event for event in events if event.player == self.you]
        played = [event.cards[0] for event in mine if event.kind in PLAYED]
        if self.game.is_over and not self.game.out:
            return _("Every move was legal, but {name} ended with the fewest cards.", name=self.game.winner)
        if self.game.is_over:
            return _("Every move was legal, but {name} went out before you.", name=self.game.out[-1])
        if not played:
            return _("Every move was legal, but you ended up with no card to play.")
        best: Card = next(event.cards[0] for event in events if event.kind == "won-trick")
        in_first_trick = played[0] in Trick.every(events)[0].cards
        if self.task is Task.OUT and in_first_trick and best is not played[0]:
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
