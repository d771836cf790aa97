"""Runs a puzzle, which is a drill in which the learner plays moves."""

from functools import lru_cache

from cangkul import Action, Move
from cangkul.events import PLAYED, Trick
from cangkul.moves import parse_move
from tutorial.actions.activity import require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.actions.question import Question
from tutorial.actions.turns import Turns
from tutorial.actions.which_move import action_of, needs_history, which_move
from tutorial.lessons.exercise import Exercise
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.screen.screen import Control, Paragraph, Screen
from tutorial.words.language import _, translated
from tutorial.words.names import card_name, suggest
from tutorial.words.narration import is_sharing

from .goal import OUT, PLAY, WIN, Goal


# A goal remembers its search, which each action would otherwise repeat. A class is at many drills at once.
@lru_cache(maxsize=128)
def _goal_of(drill: Drill) -> Goal:
    return Goal(drill.task, game_at(drill.position), drill.right)


class Puzzle(Turns, Exercise):
    """A puzzle is one attempt at a drill in which the learner plays, and the others try to spoil her goal."""

    def __init__(self, drill: Drill) -> None:
        game = game_at(drill.position)
        self.you = learner(game)
        super().__init__(game, [self.you])
        self.goal = _goal_of(drill)
        self.task, self.pointer, self.notes = drill.task, drill.pointer, dict(drill.notes)
        self.text_replaces_prompt = drill.pointer and bool(drill.text)
        self.hinted = False
        self.has_history = needs_history(game, self._face_up)

    @property
    def result(self) -> bool | None:
        return self.goal.result(self.game)

    @property
    def solved(self) -> bool:
        return self.result is True

    @property
    def is_persons_turn(self) -> bool:
        return super().is_persons_turn and self.result is None

    def on_play(self, move: str) -> Outcome | None:
        """Play a move, and return its outcome.

        A slip counts at the move that makes the task impossible, and not only once the failure shows.
        """
        require(self.result is None)
        before, is_learners_move = self.game.copy(), self.is_persons_turn
        super().on_play(move)
        if self.refused:
            return Outcome("slip")
        if self.solved:
            return Outcome("right")
        # A learner who topples the stock is judged on the draw that she meant to make.
        intended = before.after(Action.DRAW) if self.game.moves[-1] is Action.TOPPLE else self.game
        if is_learners_move and self.goal.succeeds(before) and not self.goal.succeeds(intended):
            return Outcome("slip")
        return None

    def on_reply(self, _rest: str) -> Outcome | None:
        """Play a rival's move, choosing one that spoils the task if there is one."""
        require(not self.is_persons_turn and self.result is None)
        legal, good_for_you = self.game.legal_moves(), self.goal.winning_moves(self.game)
        spoiling = (move for move in legal if move not in good_for_you)
        return self.on_play(str(next(spoiling, legal[0])))

    def on_retry(self, _rest: str) -> None:
        self.rewind(self.base)

    def on_hint(self, _rest: str) -> Outcome:
        require(self.is_persons_turn)
        self.hinted = True
        return Outcome("help")

    def on_reveal(self, _rest: str) -> Outcome:
        require(self.is_persons_turn)
        self.on_play(str(self._suggested_move()))
        return Outcome("shown" if self.solved else "help")

    def question(self, audience: Audience) -> Question | None:
        game = self.game
        if not (self.is_persons_turn and self.goal.succeeds(game)):
            return None
        prompt = _("What would you play?") if self.task == PLAY else self.goal_in_words()
        question = which_move(game, self._face_up, prompt, self.goal.winning_moves(game))
        question.onward = ("reveal",)
        notes = self.notes if game.ply == self.base else {}  # The author's notes are on the first move only.
        for move, note in notes.items():
            answer = action_of(parse_move(move, game.rules.pack))
            if answer in question.right:
                question.reason.append(Paragraph("note", translated(note)))
            else:
                question.why_not[answer] = translated(note)
        for answer, why in question.why_not.items():
            question.why_not[answer] = why or _("That move is allowed, but it is not the answer here.")
        return question

    @property
    def _face_up(self) -> list[str]:
        return [self.you] if self.task == PLAY else list(self.game.players)

    def _suggested_move(self) -> Move:
        return (self.goal.winning_moves(self.game) or self.game.legal_moves())[0]

    def screen(self, audience: Audience) -> Screen:
        game, result, shown = self.game, self.result, self._face_up
        if audience.role == "board":  # The pointer would light the answer before the class is asked.
            self.pointer = self.text_replaces_prompt = False
        # The step has already given its rule, so only a failure is explained in full.
        self.detail = "full" if result is False else "brief"
        scene = self.scene(self.you, shown, live=result is None)
        scene.has_history = self.has_history
        screen = Screen(boards=[scene])
        if not self.say_refusal(screen, self.you) and game.ply > self.base:
            self.say_last_move(screen, self.you, audience.sees(game, shown))
        note = self._note()
        if result:
            screen.say("good", _("Well played!"))
            screen.say("why", self.why_it_worked())
            screen.quote("note", note)
        elif result is False:
            if self.goal.is_ruled_out(game):
                screen.quote("bad", note)
                screen.say("bad", "" if note else _("That move is allowed, but it is not the answer here."))
            else:
                screen.say("bad", self.why_it_failed())
                screen.quote("note", note)
            screen.controls = [Control("retry", _("Try again"), primary=True)]
            screen.tools = [] if game.is_over else [Control("whatif", _("Play it out"))]
        else:
            screen.quote("note", note)
            if self.hinted or (self.pointer and self.is_persons_turn):
                scene.light([self._suggested_move()] if self.hinted else self._moves_to_light())
            if self.hinted:
                screen.say("ask", suggest(self._suggested_move()), about=[self.you])
            else:
                screen.say("ask", self._prompt())
            screen.controls = self.move_controls(lead_the_way=self.pointer)
            screen.tools = [] if self.pointer else [Control("hint", _("Hint"), self.is_persons_turn)]
            screen.tools += self.long_dig_controls()
            if not self.goal.succeeds(game):
                screen.say("note", _("Now you cannot reach the goal. Play on to see why, or try again."))
                screen.tools = [Control("retry", _("Try again"), primary=True)]
            screen.reveal = "reveal" if self.is_persons_turn else None
            self.pace(screen, "reply")
        return screen

    def _moves_to_light(self) -> list[Move]:
        return self.goal.winning_moves(self.game) if self.goal.right else self.game.legal_moves()

    def _note(self) -> str:
        """Return the author's words on the first move, whether it was made or refused."""
        tried = self.goal.first_move(self.game) or (str(self.refused.move) if self.refused else "")
        return self.notes.get(tried, "")

    def _prompt(self) -> str:
        if self.task == PLAY:
            if self.text_replaces_prompt and self.game.ply == self.base:
                return ""
            return self.prompt() if self.pointer or is_sharing(self.game) else _("Take your turn.")
        return self.goal_in_words()

    def goal_in_words(self) -> str:
        goals = {WIN: _("Play so that your card ends up highest."), OUT: _("Go out in two tricks.")}
        return goals.get(self.task, "")

    def why_it_worked(self) -> str:
        """Return the reason to give once the task is done. A single trick needs none."""
        return ""

    def why_it_failed(self) -> str:
        events = self.game.events(self.base)
        learner_events = [event for event in events if event.player == self.you]
        played = [event.cards[0] for event in learner_events if event.kind in PLAYED]
        if self.game.is_over and not self.game.out and self.task == OUT:
            return _("The stock is empty, so the game has ended, and you still hold cards.")
        if self.game.is_over and self.game.out and self.you not in self.game.out:
            return _("Every move was legal, but {name} went out before you.", name=self.game.out[-1])
        if not played:
            return _("Every move was legal, but you ended up with no card to play.")
        first_trick = next(
            trick for trick in Trick.every(self.game.events()) if trick.events[-1].ply > self.base
        )
        best = first_trick.best or played[0]
        in_first_trick = played[0] in first_trick.cards
        if self.task == OUT and in_first_trick and best is not played[0]:
            return _(
                "Your {card} was legal, but the {best} beat it. So another player chose the next suit.",
                card=card_name(played[0]),
                best=card_name(best),
            )
        if self.task == OUT:
            return _("Two tricks have gone, and you still hold cards.")
        return _(
            "Your {card} was legal, but the {best} beat it.", card=card_name(played[0]), best=card_name(best)
        )
