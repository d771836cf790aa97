"""A lesson that is a check, such as the one that ends the core path."""

from tutorial.activities.onward import onward
from tutorial.course.in_use import course
from tutorial.course.lesson import Lesson
from tutorial.course.steps import Show, Step
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, translated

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
        self.marks[step_id] = True

    def on_missed(self, step_id: str) -> None:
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
        asked = [step for step in self.lesson.steps if not isinstance(step, Show)]
        missed = {count: step for count, step in enumerate(asked, 1) if not self.marks.get(step.id)}
        screen = Screen(controls=[Control("restart", _("Try again")), *onward(self.star_keys[-1])])
        right = len(asked) - len(missed)
        screen.say("main", _("Right at the first try: {right} of {total}.", right=right, total=len(asked)))
        if not missed:
            screen.say("good", translated(self.lesson.closing))
        if links := [link for count, step in missed.items() if (link := _way_back(count, step))]:
            screen.say("why", _("These steps teach what you missed or skipped:"))
            screen.beside = [blocks.buttons(*links)]
        return screen


def _way_back(count: int, step: Step) -> Control | None:
    """A link to the step that shows the last of a question's rules, which is the one that it turns on."""
    found = course().where_taught(step.teaches[-1]) if step.teaches else None
    if not found:
        return None
    page, lesson, taught = found
    label = _(
        "Question {number}: {lesson}, step {step}",
        number=count,
        lesson=translated(lesson.title or page.title),
        step=lesson.steps.index(taught) + 1,
    )
    return Control(f"lesson {count}", label, effect="link", lesson=f"{page.notebook}#{taught.id}")
