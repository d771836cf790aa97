"""Defines the base classes of tasks. A task is a kind of drill, and `tasks/` has them all."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar

from cangkul import Game, GameError, Rules
from tutorial.actions.audience import LEARNER

from .exercise import Exercise
from .paper_form import PaperForm, PaperPart
from .quiz import Quiz
from .steps import Drill, game_at, position_of


class DrillError(ValueError):
    """An error that tells a drill's author what to change."""


class Task(ABC):
    """One kind of drill: the position that it needs, the question that it asks, and how to find another."""

    name: ClassVar[str]  # The name is public, and is part of a drill's default id.
    title: ClassVar[str]  # The task in plain words, for a teacher's menu.
    rule: ClassVar[str]  # The rule that a miss counts against, unless the drill says what it teaches.
    # Whether the task works better on a screen than on paper, so that a worksheet which can choose its drills
    # leaves it out.
    is_better_on_screen: ClassVar[bool] = False
    # The letter of a suit that stays as it is when `twin.py` swaps the other suits.
    kept_suit: ClassVar[str] = ""

    def rule_at(self, game: Game) -> str:
        """Return the rule that a miss at this position counts against."""
        return self.rule

    def taken_back(self, game: Game) -> Game:
        """Return the position to ask about, taking back any moves that have gone just past the question."""
        return game

    @abstractmethod
    def fault(self, game: Game) -> str | None:
        """Return why the task cannot be set at this position, or None if it can.

        The words tell an author what to change.
        """

    def with_task_arguments(self, drill: Drill, slip: Sequence[str | int] | None) -> Drill:
        """Return the drill with whatever only this task takes, such as a `slip`, or raise `DrillError`."""
        if slip:
            raise DrillError('slip= is only for the task "spot". Leave it out')
        return drill

    @abstractmethod
    def begin(self, drill: Drill) -> Exercise:
        """Return a new exercise for the drill. Its `question` has the answers."""

    def can_be_failed(self, drill: Drill) -> bool:
        question = self.begin(drill).question(LEARNER)
        return question is not None and len(question.right) < len(question.answers)

    @abstractmethod
    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill | None:
        """Return the drill at a new position that makes the same point, or None if those are too rare.

        The position is under `rules`, or under the drill's own rules if that is None.
        """

    def ready_made(self, rules: Rules, rng: Random) -> Iterator[Game]:
        """Yield positions, in a random order, that are likely to suit the task better than a random deal does."""
        return iter(())

    def features(self, game: Game) -> object:
        """Return the facts that make a position an example of one point, to compare with those of another."""
        return None

    def holds_under(self, drill: Drill, rules: Rules) -> bool:
        """Return whether a drill's position makes the same point under other rules."""
        model = game_at(drill.position)
        try:
            game = Game.from_start(model.start._replace(rules=rules), model.moves)
        except GameError:
            return False
        return self.features(game) == self.features(model) and not self.fault(game)

    @abstractmethod
    def on_paper(self, drill: Drill) -> PaperForm: ...


class QuizTask(Task):
    """A task that is answered by choosing."""

    @abstractmethod
    def quiz(self, game: Game, drill: Drill) -> Quiz: ...

    @abstractmethod
    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        """Return what a worksheet must show so that the quiz can be answered."""

    def begin(self, drill: Drill) -> Quiz:
        quiz = self.quiz(game_at(drill.position), drill)
        quiz.notes = dict(drill.notes)
        if drill.right:
            quiz.asked.narrow(drill.right)
        return quiz

    def on_paper(self, drill: Drill) -> PaperForm:
        quiz = self.begin(drill)
        return quiz.paper_form(self.paper_parts(game_at(drill.position), quiz))


def moved_to(drill: Drill, game: Game) -> Drill:
    """Return the same drill at another position, without the author's words, which would not fit there."""
    return Drill(drill.id, drill.task, position_of(game), teaches=drill.teaches)
