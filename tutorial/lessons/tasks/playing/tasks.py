"""In the tasks "play", "win", "out" and "problem", the learner plays moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import ClassVar

from cangkul import Game, GameError, Rules
from cangkul.start import shuffled
from tutorial.lessons.features import Turn, rule_of_the_turn, turn_fault, turn_features
from tutorial.lessons.paper_form import InOrder, PaperForm, PaperPart, hand_rows, trick_parts
from tutorial.lessons.search import SearchedTask, TooWideError
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.lessons.task import DrillError, moved_to
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _
from tutorial.words.names import move_name
from tutorial.words.narration import is_sharing

from .collection import our_problems
from .goal import OUT, PLAY, PROBLEM, WIN, Goal
from .problem import ProblemPuzzle
from .puzzle import Puzzle

MOST_POSITIONS_SEARCHED = 4000  # A phone searches this many in a few seconds.
MOST_POSITIONS_IN_A_FRESH_DRILL = 500  # Our own puzzles need fewer than a hundred.
FEWEST_CARDS, MOST_CARDS = 2, 5  # In a problem, the learner holds from so many cards to so many.


class PlayingTask(SearchedTask):
    """This is the base class of the tasks that are answered by playing moves."""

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


class SolveAProblem(LookAhead):
    """The task of going out with no trick to spare. Its fresh positions are our own problems."""

    name, goal = PROBLEM, "go out by playing a card to every trick"
    title, rule = N_("A problem: go out, whatever they do"), "going-out"

    def fault(self, game: Game) -> str | None:
        if fault := turn_fault(game):
            return fault
        if game.stock:
            return 'a problem has no stock, so that every card is open. Empty it, or use the task "out"'
        if not FEWEST_CARDS <= (cards := game.cards_left(learner(game))) <= MOST_CARDS:
            return f"the learner holds {cards}, but needs from {FEWEST_CARDS} to {MOST_CARDS} cards"
        return None

    def begin(self, drill: Drill) -> Puzzle:
        return ProblemPuzzle(drill)

    def ready_made(self, rules: Rules, rng: Random) -> Iterator[Game]:
        for problem in shuffled(our_problems(), rng):
            with suppress(GameError):  # The rules may have another pack, or need a stock.
                yield problem.game(rules)

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill | None:
        """Return the problem that is `seed` places on in a fixed order of those with as many cards.

        So "Another one" repeats no problem until it has set them all. Under house rules, a problem that no
        longer has exactly one answer is passed over.
        """
        model = game_at(drill.position)
        alike = [
            game
            for game in self.ready_made(rules or model.rules, Random(drill.id))
            if game.cards_left(learner(game)) == model.cards_left(learner(model))
            and game.start.hands != model.start.hands
        ]
        first = seed % len(alike) if alike else 0
        for game in alike[first:] + alike[:first]:
            with suppress(TooWideError):
                goal = Goal(self.name, game, most_positions=MOST_POSITIONS_SEARCHED)
                if not self.fault(game) and len(goal.winning_moves(game)) == 1:
                    return moved_to(drill, game)
        return None
