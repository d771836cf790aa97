"""This module plays a lesson that is a check, such as the one that ends the core path."""

import json

from tutorial.actions.activity import BadActionError, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import StepOutline
from tutorial.activities.onward import onward
from tutorial.course.in_use import course
from tutorial.lessons.lesson import END, Lesson
from tutorial.lessons.scoring import FirstTry, first_in_this_run
from tutorial.screen import blocks
from tutorial.screen.faces import well_wishers
from tutorial.screen.protocol import Cheer, ScoredBy, TileLine
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import N_, _, translated

from .player import MOST_SEED, LessonPlayer

SCORE_LINE = N_("Right at the first try: {right} of {total}.")  # The map shows this too.


class Check(LessonPlayer):
    """A check is a lesson whose questions count only if they are answered rightly at the first try."""

    def __init__(self, lesson: Lesson, handed_out: bool = False) -> None:
        super().__init__(lesson, handed_out)
        # This says, for each step, how many of its outcomes are from earlier runs.
        self.since: dict[str, int] = {}

    def place(self) -> list[str]:
        since_action = [f"since {json.dumps(self.since)}"] if self.since else []
        return [*since_action, *super().place()]

    def on_since(self, text: str) -> None:
        """Restore `since`, which says where this run's outcomes begin. `text` holds it as JSON."""
        try:
            self.since = {
                step: whole_number(str(count), MOST_SEED) for step, count in json.loads(text).items()
            }
        except (ValueError, AttributeError, RecursionError):
            raise BadActionError(text) from None

    def on_restart(self, _rest: str) -> None:
        """Begin a new run, whose score starts afresh. The stored marks keep their first tries."""
        self.on_goto(self.ids[0])
        self.since = {step: len(letters) for step, letters in self.outcomes.items() if letters}

    def _first_try(self, step_id: str) -> FirstTry:
        return first_in_this_run(self.outcomes.get(step_id, "")[self.since.get(step_id, 0) :])

    @property
    def in_play(self) -> bool:
        return any(self._first_try(step.id) for step in self.steps if step.is_asked)

    def would_discard(self, action: str) -> bool:
        return action == "restart"

    def way_back(self) -> str:
        return _("Back to my last score")

    @property
    def is_check(self) -> bool:
        return True

    @property
    def scored_by(self) -> ScoredBy | None:
        return "isRight" if self.step_id == END else None

    def closing(self, audience: Audience) -> Screen:
        """Return the screen that gives the score, with a link for each question that was missed or skipped."""
        asked = [(index, step) for index, step in enumerate(self.steps) if step.is_asked]
        links = [
            _link_for_missed(count, index, step, audience, self.is_handed_out)
            for count, (index, step) in enumerate(asked, 1)
            if self._first_try(step.id) != "right"
        ]
        right = len(asked) - len(links)
        again = [Control("restart", _("Try again"))] if audience.has_python else []
        screen = Screen(controls=[*again, *onward(self.steps[-1].star_key, audience)])
        screen.say("main", _(SCORE_LINE, right=right, total=len(asked)))
        for page in () if audience.in_class or self.is_handed_out else course().pages:
            if page.is_check and page.lessons[0].id == self.lesson.id:
                screen.tile = TileLine(page=page.notebook, numbers={"right": right, "total": len(asked)})
        if links:
            screen.say("why", _("These steps teach what you missed or skipped:"))
            screen.beside = [blocks.buttons(*links)]
        else:
            screen.say("good", translated(self.lesson.closing))
            screen.cheer = Cheer(stars=0, of=0, keys=[], big=True, faces=well_wishers())
        return screen


def _link_for_missed(
    count: int, index: int, step: StepOutline, audience: Audience, is_handed_out: bool
) -> Control:
    """Return a link to the step that teaches a missed question's last rule, which is the one that it depends on.

    In a class, in a handed-out lesson, or if no step teaches the rule, the button leads back to the question
    itself. `count` is the question's number from 1, and `index` is its index among all the steps.
    """
    taught_at = (
        course().where_taught(step.teaches[-1])
        if step.teaches and not (audience.in_class or is_handed_out)
        else None
    )
    if not taught_at:
        return Control(
            f"step {index}" if audience.in_class else step.action, _("Question {number}", number=count)
        )
    page, lesson, teaching_step = taught_at
    label = _(
        "Question {number}: {lesson}, step {step}",
        number=count,
        lesson=translated(lesson.title or page.title),
        step=lesson.steps.index(teaching_step) + 1,
    )
    return Control(f"lesson {count}", label, effect="link", lesson=f"{page.notebook}#{teaching_step.id}")
