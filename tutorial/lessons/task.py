"""What every kind of drill is. `tasks/` has the kinds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from cangkul import Game, GameError, Rules
from tutorial.actions.audience import LEARNER

from .exercise import Exercise
from .paper_form import PaperForm, PaperPart
from .quiz import Quiz
from .steps import Drill, game_at, position_of


class DrillError(ValueError):
    """Says to an author what to change."""


class Task(ABC):
    """All that is particular to one kind of drill: the position that it needs, its question, and others like it."""

    name: ClassVar[str]  # It is public, and is part of a drill's default id.
    title: ClassVar[str]  # In plain words, for a teacher's menu.
    rule: ClassVar[str]  # What a miss counts against, unless the drill says what it teaches.
    is_better_at_a_table: ClassVar[bool] = False  # Than on a worksheet that could have another.
    kept_suit: ClassVar[str] = ""  # The letter of a suit that stays when the others are changed round.

    def rule_at(self, game: Game) -> str:
        return self.rule

    def taken_back(self, game: Game) -> Game:
        """A position that has gone just past the question, taken back to it."""
        return game

    @abstractmethod
    def fault(self, game: Game) -> str | None:
        """Why it cannot be set here, in words that tell an author what to change."""

    def completed(self, drill: Drill, slip: Sequence[str | int] | None) -> Drill:
        """The drill with all that only this task takes. It may raise `DrillError`."""
        if slip:
            raise DrillError('slip= is only for the task "spot". Leave it out')
        return drill

    @abstractmethod
    def begin(self, drill: Drill) -> Exercise:
        """The exercise, whose `question` has the answers."""

    def can_be_failed(self, drill: Drill) -> bool:
        question = self.begin(drill).question(LEARNER)
        return question is not None and len(question.right) < len(question.answers)

    @abstractmethod
    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill | None:
        """At a new position that makes the same point, under its own rules or under these. None if that is too rare."""

    def features(self, game: Game) -> object:
        """What makes a position an example of one point."""
        return None

    def holds(self, drill: Drill, rules: Rules) -> bool:
        """Whether a drill's position makes the same point under other rules."""
        model = game_at(drill.position)
        try:
            game = Game.from_start(model.start._replace(rules=rules), model.moves)
        except GameError:
            return False
        return self.features(game) == self.features(model) and not self.fault(game)

    @abstractmethod
    def on_paper(self, drill: Drill) -> PaperForm: ...


class QuizTask(Task):
    """One that is answered by choosing."""

    @abstractmethod
    def quiz(self, game: Game, drill: Drill) -> Quiz: ...

    @abstractmethod
    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        """What a worksheet must show for it to be answered."""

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
    """The same task at another position, which the author's words do not fit."""
    return Drill(drill.id, drill.task, position_of(game), teaches=drill.teaches)
