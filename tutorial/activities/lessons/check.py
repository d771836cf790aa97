"""The check that ends the core path."""

from tutorial.actions.activity import require
from tutorial.activities.onward import onward
from tutorial.course.outline import Lesson, where_taught
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .lesson import Steps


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
            links.append(
                Control(f"lesson {count}", label, effect="link", lesson=f"{lesson.notebook}#{taught.id}")
            )
        screen.beside = [blocks.buttons(*links)]
        return screen
