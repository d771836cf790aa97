"""A lesson: its steps one after another, at one table."""

from cangkul import Rules
from tutorial.actions.activity import Activity, require, whole_number
from tutorial.activities.onward import onward
from tutorial.course.outline import Lesson, is_taught
from tutorial.course.steps import FULL_STARS, Drill, Step
from tutorial.drills.drill import begin
from tutorial.drills.exercise import Exercise, Showing
from tutorial.screen.screen import Control, Screen
from tutorial.screen.seam import StepView
from tutorial.words.language import _, number
from tutorial.words.rules import rules_name

END = "end"
MOST_COUNTED = 10**9  # Of seeds and of slips: no learner comes near it.


class Steps(Activity):
    ahead = ("next", "back", "goto")

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.ids = [*lesson.ids, END]
        self.index = self.seed = self.slips = 0
        self.slipped: dict[str, int] = {}  # The slips at steps that were left unsolved.
        self._exercise: Exercise | None = None

    @property
    def step(self) -> Step:
        require(self.ids[self.index] != END)
        return self.lesson.steps[self.index]

    @property
    def exercise(self) -> Exercise:
        self._exercise = self._exercise or begin(self.step, self.seed)
        return self._exercise

    def actions(self) -> list[str]:
        actions = []
        if self.index:
            actions.append(f"goto {self.ids[self.index]}")
        if self.seed:
            actions.append(f"another {self.seed}")
        if self._exercise:
            actions += self._exercise.actions()
        if self.slips:
            actions.append(f"slips {self.slips}")
        return actions + [f"slipped {step_id} {count}" for step_id, count in sorted(self.slipped.items())]

    def on_goto(self, step_id: str) -> None:
        require(step_id in self.ids)
        if self.slips and not self.seed and not self.exercise.solved:
            self.slipped[self.step.id] = self.slips
        self.index, self.seed, self._exercise = self.ids.index(step_id), 0, None
        self.slips = self.slipped.pop(step_id, 0)

    on_open = on_goto  # From a link that ends in #step.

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
        require(step_id in self.ids)
        self.slipped[step_id] = whole_number(count, MOST_COUNTED)

    def pass_on(self, action: str) -> None:
        self.exercise.act(action)
        if self.exercise.slipped:
            self.slips += 1
        self.exercise.slipped = False

    def screen(self) -> Screen:
        screen = self.closing() if self.ids[self.index] == END else self._step_screen()
        screen.title, screen.opens = _(self.lesson.title), "open"
        screen.topic = f"{self.ids[self.index]} {self.seed} {bool(screen.stars)}"
        if self.index or (isinstance(self._exercise, Showing) and self._exercise.shown):
            screen.backward = "back"
        screen.tools.insert(0, Control("back", _("Back"), screen.backward is not None))
        for index, step in enumerate(self.lesson.steps):
            label, here = _("Step {number}", number=index + 1), index == self.index
            screen.steps.append(
                StepView(
                    action=f"goto {step.id}", id=step.id, text=number(index + 1), label=label, current=here
                )
            )
        return screen

    def _step_screen(self) -> Screen:
        step, exercise = self.step, self.exercise
        screen, solved = exercise.screen(), exercise.solved
        if solved:
            screen.stars = {step.id: max(1, FULL_STARS - self.slips)}
        if solved or isinstance(exercise, Showing):
            screen.controls.append(Control("next", _("Next"), primary=True))
            screen.forward = "next"  # An arrow key never skips a question.
        else:
            screen.tools.append(Control("next", _("Skip")))
        if isinstance(exercise, Showing) and not solved:
            screen.repeats["next"] = step.id
        if isinstance(exercise, Showing) and exercise.shown:
            screen.repeats["back"] = step.id
        if isinstance(step, Drill):
            untaught = {
                verb for verb, rule in (("draw", "dig"), ("pass", "pass")) if not is_taught(rule, before=step)
            }
            screen.controls = [control for control in screen.controls if control.action not in untaught]
            rules = Rules.of(step.position.game, **step.position.options)
            screen.counter = rules_name(rules) if rules != Rules.of() else ""
            if not self.seed and not solved and not any(line.tone == "main" for line in screen.lines):
                screen.say("lead", _(step.text), first=True)
            if solved:
                screen.controls.insert(0, Control(f"another {self.seed + 1}", _("Another one")))
        return screen

    def closing(self) -> Screen:
        screen = Screen(controls=[onward(self.ids[0])])
        screen.say("main", _("That is the end of this lesson."))
        screen.say("why", _("Three stars mean right first time. Pick any step to try it again."))
        return screen
