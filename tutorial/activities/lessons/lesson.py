"""A lesson: its steps one after another, at one table."""

from functools import lru_cache

from cangkul import Action, Rules
from tutorial.actions.activity import Activity, require, whole_number
from tutorial.activities.onward import more_below, onward
from tutorial.course.in_use import course
from tutorial.course.lesson import END, Lesson
from tutorial.course.steps import FULL_STARS, Drill, Show, Step, game_at
from tutorial.drills.drill import begin
from tutorial.drills.exercise import Exercise, Showing
from tutorial.drills.fresh import fresh
from tutorial.screen.screen import Control, Screen
from tutorial.screen.seam import StepView
from tutorial.words.language import _, number, translated
from tutorial.words.rules import rules_name

MOST_COUNTED = 10**9  # Of seeds and of slips: no learner comes near it.
_BUTTONS = {Action.DRAW: "dig", Action.PASS: "pass"}  # The rule that each needs to have been taught.

_fresh = lru_cache(maxsize=16)(fresh)  # The search is made again for each action, as the list is replayed.


class Steps(Activity):
    ahead = ("next", "back", "goto")

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.ids = [*(step.id for step in lesson.steps), END]
        self.index = self.seed = self.slips = 0
        self.slipped: dict[str, int] = {}  # The slips at steps that were left unsolved.
        self._exercise: Exercise | None = None

    @property
    def star_keys(self) -> list[str]:
        return self.lesson.star_keys

    @property
    def step(self) -> Step:
        """As it is posed: seed 0 is the composed position, and any other a fresh one."""
        require(self.ids[self.index] != END)
        step = self.lesson.steps[self.index]
        return _fresh(step, self.seed) if self.seed and isinstance(step, Drill) else step

    @property
    def exercise(self) -> Exercise:
        self._exercise = self._exercise or begin(self.step)
        return self._exercise

    def actions(self) -> list[str]:
        actions = []
        if self.seed:
            actions.append(f"another {self.seed}")
        if self._exercise:
            actions += self._exercise.actions()
        if self.slips:
            actions.append(f"slips {self.slips}")
        if self.index or actions:  # Named even if it is the first, since the author may add one before it.
            actions.insert(0, f"goto {self.ids[self.index]}")
        return actions + [f"slipped {step_id} {count}" for step_id, count in sorted(self.slipped.items())]

    def on_goto(self, step_id: str) -> None:
        require(step_id in self.ids)
        if self.slips and not self.seed and not self.exercise.solved:
            self.slipped[self.step.id] = self.slips
        self.index, self.seed, self._exercise = self.ids.index(step_id), 0, None
        self.slips = self.slipped.pop(step_id, 0)

    def on_open(self, fragment: str) -> None:
        """From a link that ends in #step. It may be meant for another table of the page."""
        if fragment in self.ids:
            self.on_goto(fragment)

    def on_next(self, _rest: str) -> None:
        if isinstance(self.exercise, Showing) and not self.exercise.solved:
            self.exercise.act("next")
        else:
            self.on_goto(self.ids[self.index + 1])

    def on_back(self, _rest: str) -> None:
        if isinstance(self._exercise, Showing) and self._exercise.shown:
            self._exercise.shown -= 1
        else:
            require(self.index)
            self.on_goto(self.ids[self.index - 1])

    def on_another(self, seed: str) -> None:
        require(isinstance(self.step, Drill))
        self.seed, self.slips, self._exercise = whole_number(seed, MOST_COUNTED, least=1), 0, None

    def on_slips(self, count: str) -> None:
        self.slips = whole_number(count, MOST_COUNTED)
        require(self.step)

    def on_slipped(self, rest: str) -> None:
        step_id, _space, count = rest.partition(" ")
        if step_id in self.ids:  # The author may have taken it out.
            self.slipped[step_id] = whole_number(count, MOST_COUNTED)

    def pass_on(self, action: str) -> None:
        self.exercise.act(action)
        if self.exercise.slipped:
            self.slips += 1
        self.exercise.slipped = False

    def stills(self) -> list[Screen]:
        screens = []
        for step in self.lesson.steps:
            visit = Steps(self.lesson)
            visit.on_goto(step.id)
            screens.append(visit.screen())
        return screens

    def screen(self) -> Screen:
        screen = self.closing() if self.ids[self.index] == END else self._step_screen()
        screen.title, screen.opens = translated(self.lesson.title), "open"
        screen.topic = f"{self.ids[self.index]} {self.seed} {bool(screen.stars)}"
        if self.index or (isinstance(self._exercise, Showing) and self._exercise.shown):
            screen.backward = "back"
        if screen.backward or not self.lesson.alone:
            screen.tools.insert(0, Control("back", _("Back"), screen.backward is not None))
        for index, step in enumerate(self.lesson.steps):
            screen.steps.append(
                StepView(
                    action=f"goto {step.id}",
                    id=self.lesson.star_key(step),
                    text=number(index + 1),
                    label=_("Step {number}", number=index + 1),
                    current=index == self.index,
                )
            )
        return screen

    def _step_screen(self) -> Screen:
        step, exercise = self.step, self.exercise
        screen, solved = exercise.screen(), exercise.solved
        if solved:
            screen.stars = {self.lesson.star_key(step): max(1, FULL_STARS - self.slips)}
            screen.solved = not isinstance(step, Show)
        if solved and self.lesson.alone:
            screen.say("ask", more_below(self.lesson.star_key(step)))
        self._add_way_on(screen)
        if isinstance(exercise, Showing) and not solved:
            screen.repeats["next"] = step.id
        if isinstance(exercise, Showing) and exercise.shown:
            screen.repeats["back"] = step.id
        if isinstance(step, Drill):
            untaught = self._untaught(step)
            screen.controls = [control for control in screen.controls if control.action not in untaught]
            rules = game_at(step.position).rules
            screen.counter = rules_name(rules) if rules != Rules.of() else ""
            text = translated(step.text)
            if text and self.seed:  # Her words may name the old cards.
                text = _("The same again, in other suits. Last time: “{words}”", words=text)
            if not solved and not any(line.tone == "main" or line.text == text for line in screen.lines):
                screen.say("lead", text, first=True)
            if solved:
                screen.controls.insert(0, Control(f"another {self.seed + 1}", _("Another one")))
        return screen

    def _add_way_on(self, screen: Screen) -> None:
        solved, showing = self.exercise.solved, isinstance(self.exercise, Showing)
        if self.lesson.alone and solved:
            if not showing:
                screen.controls.append(Control(f"goto {self.step.id}", _("Try again")))
        elif solved or showing:
            screen.controls.append(Control("next", _("Next"), primary=True))
            screen.forward = "next"  # An arrow key never skips a question.
        elif not self.lesson.alone:
            screen.tools.append(Control("next", _("Skip")))

    def _untaught(self, drill: Drill) -> list[str]:
        """The buttons whose rule the course has yet to teach, unless this drill needs them."""
        key, legal = self.lesson.star_key(drill), game_at(drill.position).legal_moves()
        return [
            str(move)
            for move, rule in _BUTTONS.items()
            if drill.teaches and move not in legal and course().comes_later(rule, key)
        ]

    def closing(self) -> Screen:
        screen = Screen(controls=onward(self.star_keys[-1]))
        screen.say("main", translated(self.lesson.closing) or _("That is the end of this lesson."))
        screen.say("why", _("Three stars mean right first time. Pick any step to try it again."))
        screen.say("ask", more_below(self.star_keys[-1]))
        return screen
