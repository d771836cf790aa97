"""This is the page "Problems", which sets our problems one after another, at a level that follows the learner."""

from tutorial.actions.activity import Activity, require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.course.content import PROBLEMS
from tutorial.course.in_use import course
from tutorial.lessons.doing import begin
from tutorial.lessons.exercise import Exercise
from tutorial.lessons.scoring import FULL_STARS, mark_of
from tutorial.lessons.steps import Drill, game_at, learner, position_of
from tutorial.lessons.tasks.playing.collection import LEVELS, Problem, at_level
from tutorial.lessons.tasks.playing.goal import PROBLEM
from tutorial.screen.protocol import Cheer, TileLine, Tried
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, ngettext

from .revision import drills_of

# The level rises after this many problems in a row with full stars, and falls after as many without them.
RUN_TO_CHANGE_LEVEL = 3
MOST_PROBLEMS_DONE = 10**9  # No learner comes near this.


class RisingProblems(Activity):
    """This activity sets one problem at a time. Its log holds the learner's level, and how far she has got."""

    steps_under = "problem/"
    # "next" is left to Python, since it depends on the learner's outcomes.
    precomputed_verbs = ("play", "pass", "reply", "retry", "hint")
    verbs_to_step_start = ("level",)

    def __init__(self) -> None:
        self.level = 1
        # These count the latest problems in a row that earned full stars, and that did not. One of them is 0.
        self.perfect_run = self.missed_run = 0
        self.done = [0] * LEVELS  # For each level, this counts the problems that she has left behind.
        self.level_change = 0  # This is 1 or -1 just after the level has risen or fallen.
        self.noted: Outcome | None = None  # This is the outcome of the action that has just been made.
        self._exercise: Exercise | None = None

    @property
    def problem(self) -> Problem:
        problems = at_level(self.level)
        return problems[self.done[self.level - 1] % len(problems)]

    @property
    def step_id(self) -> str:
        return f"{self.steps_under}{self.problem.deal}"

    @property
    def steps(self) -> list[StepOutline]:
        return [StepOutline(self.step_id, is_asked=True)]

    @property
    def exercise(self) -> Exercise:
        """Return the learner's attempt at the current problem, beginning it if need be."""
        if not self._exercise:
            self._exercise = begin(Drill(self.step_id, PROBLEM, position_of(self.problem.game())))
        return self._exercise

    def actions(self) -> list[str]:
        numbers = [self.level, self.perfect_run, self.missed_run, *self.done]
        place = [f"level {' '.join(map(str, numbers))}"] if any(self.done) else []
        return place + self.exercise.actions()

    def on_level(self, text: str) -> None:
        """Restore the level, the two runs and each level's count, which `text` has in that order."""
        require(len(text.split()) == 3 + LEVELS)
        level, perfect_run, missed_run, *done = text.split()
        self.level = whole_number(level, LEVELS, least=1)
        self.perfect_run = whole_number(perfect_run, RUN_TO_CHANGE_LEVEL - 1)
        self.missed_run = whole_number(missed_run, RUN_TO_CHANGE_LEVEL - 1)
        self.done, self._exercise = [whole_number(count, MOST_PROBLEMS_DONE) for count in done], None

    def on_next(self, _rest: str) -> None:
        """Leave this problem for the next. One that is skipped counts as missed."""
        is_perfect = self.exercise.solved and self._stars == FULL_STARS
        self.perfect_run = self.perfect_run + 1 if is_perfect else 0
        self.missed_run = 0 if is_perfect else self.missed_run + 1
        self.done[self.level - 1] += 1
        if RUN_TO_CHANGE_LEVEL in (self.perfect_run, self.missed_run):
            level = min(self.level + 1, LEVELS) if is_perfect else max(self.level - 1, 1)
            self.level, self.level_change = level, level - self.level
            self.perfect_run = self.missed_run = 0
        # Progress that was merged from another device may hold problems that this log has not reached.
        while self.step_id in self.outcomes and self.done[self.level - 1] < len(at_level(self.level)):
            self.done[self.level - 1] += 1
        self._exercise = None

    @property
    def _stars(self) -> int:
        return mark_of(self.outcomes.get(self.step_id, "")).latest

    def delegate(self, action: str) -> Outcome | None:
        outcome = self.exercise.act(action)
        return outcome and outcome._replace(step=self.step_id)

    def note(self, outcome: Outcome) -> None:
        self.noted = outcome

    def question(self, audience: Audience) -> Question | None:
        return self.exercise.question(audience)

    def screen(self, audience: Audience) -> Screen:
        screen = self.exercise.screen(audience)
        screen.title, screen.topic = _("Problems"), f"{self.step_id} {self.exercise.solved}"
        screen.counter = _("Level {number} of {total}", number=self.level, total=LEVELS)
        screen.tile = TileLine(page=PROBLEMS, numbers={"number": self.level, "total": LEVELS})
        screen.tried = self._tried()
        if self.exercise.solved:
            screen.solved, screen.cheer = True, Cheer(stars=self._stars, of=FULL_STARS, keys=[], big=False)
            screen.controls, screen.forward = [Control("next", _("Next problem"), primary=True)], "next"
            return screen
        screen.tools.append(Control("next", _("Skip")))
        if self.level_change > 0:
            screen.say("good", _("You have reached level {number}!", number=self.level), first=True)
        elif self.level_change < 0:
            screen.say(
                "note", _("Here are some easier ones, at level {number}.", number=self.level), first=True
            )
        elif self.level < LEVELS and not self.exercise.actions():
            screen.say("past", self._way_up())
        return screen

    def _way_up(self) -> str:
        return ngettext(
            "Get three stars {count} more time to reach level {number}.",
            "Get three stars {count} times in a row to reach level {number}.",
            RUN_TO_CHANGE_LEVEL - self.perfect_run,
            number=self.level + 1,
        )

    def _tried(self) -> Tried | None:
        """Return how the problem has just gone, as a try of the course's problem that is nearest in size.

        Practise chooses among the course's drills, so this is what brings a missed problem's like up there.
        """
        if not self.noted:
            return None

        def difference_in_cards(drill: Drill) -> int:
            game = game_at(drill.position)
            return abs(game.cards_left(learner(game)) - self.problem.cards)

        drills = {key: drill for key, drill in drills_of(course()).items() if drill.task == PROBLEM}
        key = min(drills, key=lambda key: difference_in_cards(drills[key]), default=None)
        return Tried(key=key, missed=self.noted.kind != "right" or None) if key else None
