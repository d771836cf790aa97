"""In the tasks "play", "win" and "out", the learner plays moves."""

from collections.abc import Sequence
from typing import ClassVar

from cangkul import Game
from tutorial.lessons.features import Turn, rule_of_the_turn, turn_fault, turn_features
from tutorial.lessons.paper_form import InOrder, PaperForm, PaperPart, hand_rows, trick_parts
from tutorial.lessons.search import SearchedTask, TooWideError
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.lessons.task import DrillError
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _
from tutorial.words.names import move_name
from tutorial.words.narration import is_sharing

from .goal import OUT, PLAY, WIN, Goal
from .puzzle import Puzzle

MOST_POSITIONS_SEARCHED = 4000  # A phone searches this many in a few seconds.
MOST_POSITIONS_IN_A_FRESH_DRILL = 500  # Our own puzzles need fewer than a hundred.


class PlayingTask(SearchedTask):
    is_better_on_screen = True

    def fault(self, game: Game) -> str | None:
        return turn_fault(game)

    def features(self, game: Game) -> Turn | None:
        return turn_features(game)

    def begin(self, drill: Drill) -> Puzzle:
        return Puzzle(drill)

    def paper_parts(self, game: Game) -> list[PaperPart]:
        return hand_rows(game, [learner(game)], learner(game))

    def on_paper(self, drill: Drill) -> PaperForm:
        puzzle = self.begin(drill)
        game = puzzle.game
        if is_sharing(game):
            prompt = _("You passed, and it is your turn to take a card from the trick. Which do you take?")
            choices = [move_name(move) for move in game.legal_moves()]
        else:
            prompt = " ".join(filter(None, [puzzle.goal_in_words(), _("Mark your first move.")]))
            choices = [_("Dig"), _("Pass")] if game.suit else []
        parts = [*trick_parts(Scene(game, [], puzzle.you)), *self.paper_parts(game)]
        return PaperForm(prompt, parts, choices, " / ".join(map(move_name, puzzle.goal.winning_moves(game))))


class TakeATurn(PlayingTask):
    name = PLAY
    title, rule = N_("Take a turn"), "follow"

    def rule_at(self, game: Game) -> str:
        return rule_of_the_turn(game)

    def fault(self, game: Game) -> str | None:
        return turn_fault(game, may_take=True)

    def can_be_failed(self, drill: Drill) -> bool:
        game = game_at(drill.position)
        return not set(game.hands[learner(game)]) <= set(game.legal_moves())


class LookAhead(PlayingTask):
    """A task that needs a search, since the others see every card and do their best to spoil it."""

    goal: ClassVar[str]  # The goal in words, for a message to an author.

    def with_task_arguments(self, drill: Drill, slip: Sequence[str | int] | None) -> Drill:
        game = game_at(drill.position)
        try:
            moves = Goal(self.name, game, most_positions=MOST_POSITIONS_SEARCHED).winning_moves(game)
        except TooWideError:
            raise DrillError(
                "it has too many ways to play on. Take cards out of the stock or the hands"
            ) from None
        if not moves:
            raise DrillError(
                f"it cannot be solved: if the others play their best, {learner(game)} cannot {self.goal}. "
                f'Give {learner(game)} better cards, or use the task "play"'
            )
        return super().with_task_arguments(drill, slip)

    def can_be_failed(self, drill: Drill) -> bool:
        game = game_at(drill.position)
        try:
            return Goal(self.name, game, most_positions=MOST_POSITIONS_SEARCHED).can_be_failed(game)
        except TooWideError:
            return True  # The search cannot tell, so there is nothing to warn the author of.

    def is_worth_asking(self, game: Game) -> bool:
        """Return whether the learner has both a right move and a wrong one."""
        winning = Goal(self.name, game, most_positions=MOST_POSITIONS_IN_A_FRESH_DRILL).winning_moves(game)
        return 0 < len(winning) < len(game.legal_moves())

    def paper_parts(self, game: Game) -> list[PaperPart]:
        parts = hand_rows(game, game.players, learner(game))
        if game.stock:  # The answer may depend on the stock's order.
            parts += [_("Stock, top card first"), InOrder([(card, "") for card in game.stock])]
        return parts


class WinTheTrick(LookAhead):
    name, goal = WIN, "win this trick"
    title, rule = N_("Win the trick"), "trick"


class GoOut(LookAhead):
    name, goal = OUT, "go out in two tricks"
    title, rule = N_("Go out in two tricks"), "going-out"
