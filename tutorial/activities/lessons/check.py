"""A lesson that is a check, such as the one that ends the core path."""

from tutorial.activities.onward import onward
from tutorial.course.in_use import course
from tutorial.course.steps import Step
from tutorial.screen import blocks
from tutorial.screen.faces import well_wishers
from tutorial.screen.protocol import Cheer
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, translated

from .player import LessonPlayer


class Check(LessonPlayer):
    """Questions that count only when they are answered at the first try."""

    def on_right(self, step_id: str) -> None:
        self.tallies[step_id] = self.tallies[step_id]._replace(first="right")

    def on_missed(self, step_id: str) -> None:
        self.tallies[step_id] = self.tallies[step_id]._replace(first="missed")

    def on_restart(self, _rest: str) -> None:
        self.on_goto(self.ids[0])
        self.tallies.clear()

    @property
    def in_play(self) -> bool:
        return any(tally.first for tally in self.tallies.values())

    def would_discard(self, action: str) -> bool:
        return action == "restart"

    def closing(self) -> Screen:
        asked = self.asked
        links = [
            _way_back(count, step)
            for count, step in enumerate(asked, 1)
            if self.tallies[step.id].first != "right"
        ]
        right = len(asked) - len(links)
        screen = Screen(controls=[Control("restart", _("Try again")), *onward(self.star_keys[-1])])
        screen.say("main", _("Right at the first try: {right} of {total}.", right=right, total=len(asked)))
        if links:
            screen.say("why", _("These steps teach what you missed or skipped:"))
            screen.beside = [blocks.buttons(*links)]
        else:
            screen.say("good", translated(self.lesson.closing))
            screen.cheer = Cheer(stars=0, of=0, keys=[], big=True, faces=well_wishers())
        return screen


def _way_back(count: int, step: Step) -> Control:
    """A link to the step that shows the last of a question's rules, which is the one that it turns on."""
    found = course().where_taught(step.teaches[-1]) if step.teaches else None
    if not found:
        return Control(f"goto {step.id}", _("Question {number}", number=count))
    page, lesson, taught = found
    label = _(
        "Question {number}: {lesson}, step {step}",
        number=count,
        lesson=translated(lesson.title or page.title),
        step=lesson.steps.index(taught) + 1,
    )
    return Control(f"lesson {count}", label, effect="link", lesson=f"{page.notebook}#{taught.id}")
