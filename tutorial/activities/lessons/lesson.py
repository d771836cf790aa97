"""A lesson: its steps one after another, at one table."""

from cangkul import Rules
from tutorial.actions.activity import Activity, require, whole_number
from tutorial.activities.onward import onward
from tutorial.course.outline import LESSONS, Lesson, is_taught, where_taught
from tutorial.course.steps import Drill, Step
from tutorial.drills.drill import begin
from tutorial.drills.exercise import Exercise, Showing
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, number
from tutorial.words.names import rules_name

END = "end"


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
        place = [f"goto {self.ids[self.index]}"] * bool(self.index) + [f"another {self.seed}"] * bool(
            self.seed
        )
        doing = self._exercise.actions() if self._exercise else []
        slipped = [f"slipped {step_id} {count}" for step_id, count in sorted(self.slipped.items())]
        return place + doing + [f"slips {self.slips}"] * bool(self.slips) + slipped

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
        self.seed, self.slips, self._exercise = whole_number(seed, 10**9, least=1), 0, None

    def on_slips(self, count: str) -> None:
        self.slips = whole_number(count, 10**9)
        require(self.step)

    def on_slipped(self, rest: str) -> None:
        step_id, _space, count = rest.partition(" ")
        require(step_id in self.ids)
        self.slipped[step_id] = whole_number(count, 10**9)

    def pass_on(self, action: str) -> None:
        self.exercise.act(action)
        self.slips += self.exercise.slipped
        self.exercise.slipped = False

    def screen(self) -> Screen:
        screen = self.closing() if self.ids[self.index] == END else self._step_screen()
        screen.title, screen.opens = _(self.lesson.title), True
        screen.topic = f"{self.ids[self.index]} {self.seed} {bool(screen.stars)}"
        screen.backward = (
            "back" if self.actions()[:1] in (["next"], [f"goto {self.ids[self.index]}"]) else None
        )
        screen.tools.insert(0, Control("back", _("Back"), screen.backward is not None))
        screen.steps = [
            {"action": f"goto {step.id}", "id": step.id, "text": number(index + 1),
             "label": _("Step {number}", number=index + 1), "current": index == self.index}
            for index, step in enumerate(self.lesson.steps)
        ]  # fmt: skip
        return screen

    def _step_screen(self) -> Screen:
        step, exercise = self.step, self.exercise
        screen, solved = exercise.screen(), exercise.solved
        if solved:
            screen.stars = {step.id: max(1, 3 - self.slips)}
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


class Check(Steps):
    """Questions that count only when they are answered at the first try."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.marks: dict[str, bool] = {}

    def actions(self) -> list[str]:
        marks = [
            f"{'right' if right else 'missed'} {step_id}" for step_id, right in sorted(self.marks.items())
        ]
        return super().actions() + marks

    def on_right(self, step_id: str) -> None:
        require(step_id in self.ids)
        self.marks[step_id] = True

    def on_missed(self, step_id: str) -> None:
        require(step_id in self.ids)
        self.marks[step_id] = False

    def on_restart(self, _rest: str) -> None:
        self.marks, self.slipped, self.slips = {}, {}, 0
        self.on_goto(self.ids[0])

    @property
    def in_play(self) -> bool:
        return bool(self.marks)

    def would_discard(self, action: str) -> bool:
        return action == "restart"

    def pass_on(self, action: str) -> None:
        super().pass_on(action)
        if self.slips or self.exercise.solved:
            self.marks.setdefault(self.step.id, not self.slips)

    def closing(self) -> Screen:
        steps = self.lesson.steps
        missed = [(count, step) for count, step in enumerate(steps, 1) if not self.marks.get(step.id)]
        screen = Screen(controls=[Control("restart", _("Try again")), onward(self.ids[0])])
        screen.say(
            "main",
            _(
                "Right at the first try: {right} of {total}.",
                right=len(steps) - len(missed),
                total=len(steps),
            ),
        )
        if not missed:
            screen.say("good", _("You know all the rules of Cangkul. Deal a hand to your friends!"))
            return screen
        screen.say("why", _("These steps teach what you missed or skipped:"))
        links = []
        for count, step in missed:
            lesson, taught = where_taught(
                step.rules.split()[-1]
            )  # The last rule is the one that it turns on.
            label = _(
                "Question {number}: {lesson}, step {step}",
                number=count,
                lesson=_(lesson.title),
                step=lesson.steps.index(taught) + 1,
            )
            links.append(Control(f"lesson {count}", label, lesson=f"{lesson.notebook}#{taught.id}"))
        screen.beside = [blocks.buttons(*links)]
        return screen


def build(name: str) -> Steps:
    lessons = {lesson.name: lesson for lesson in LESSONS if lesson.steps}
    if name not in lessons:
        raise ValueError(f"there is no lesson {name!r}; choose from {', '.join(lessons)}")
    return (Check if name == "check" else Steps)(lessons[name])
