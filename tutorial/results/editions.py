"""An edition is a lesson with one particular list of steps. A hand-in line names its edition by a code."""

import json
from dataclasses import dataclass, field, replace

from tutorial.actions.outcomes import GameOutline, StepOutline
from tutorial.lessons.doing import outline_of
from tutorial.lessons.editions import LESSON_DIGITS, edition_code
from tutorial.lessons.lesson import Lesson

from .plain_data import from_data, to_json

FORMAT = 2
KEY_PREFIX = "edition:"  # A browser stores an edition under this prefix and the edition's code.


@dataclass
class EditionStep:
    id: str
    words: str = ""  # The words by which the results name the step. Release 0.3.0 did not keep them.
    is_asked: bool = True
    teaches: list[str] = field(default_factory=list)
    is_required: bool = True
    trick: int = 0

    def outline(self) -> StepOutline:
        return StepOutline(
            self.id, is_asked=self.is_asked, is_required=self.is_required, teaches=tuple(self.teaches),
            words=self.words, trick=self.trick,
        )  # fmt: skip


@dataclass
class LessonEdition:
    """One edition of a lesson or a game, as the results need to know it."""

    lesson_id: str
    title: str
    steps: list[EditionStep]
    handed_out: float = 0  # When it was handed out, in seconds since 1970, or 0 if that is unknown.
    # The codes of the editions whose links stood before this one's in a chat.
    follows: list[str] = field(default_factory=list)

    @property
    def code(self) -> str:
        return edition_code(self.lesson_id, (step.id for step in self.steps))

    @property
    def lesson_code(self) -> str:
        return self.code[:LESSON_DIGITS]

    @property
    def has_words(self) -> bool:
        return any(step.words for step in self.steps)


def edition_of(lesson: Lesson | GameOutline, handed_out: float = 0) -> LessonEdition:
    outlines = (
        [outline_of(lesson, step) for step in lesson.steps] if isinstance(lesson, Lesson) else lesson.steps
    )
    steps = [
        EditionStep(each.id, each.words, each.is_asked, list(each.teaches), each.is_required, each.trick)
        for each in outlines
    ]
    return LessonEdition(lesson.id, lesson.title, steps, handed_out)


def edition_to_store(edition: LessonEdition) -> dict[str, dict[str, object] | None]:
    """Return the key and the value under which a browser keeps an edition that was handed out from it."""
    text = to_json({"format": FORMAT, **vars(replace(edition, follows=[]))})
    return {KEY_PREFIX + edition.code: {"text": text, "time": edition.handed_out}}


def read_edition(text: str) -> LessonEdition | None:
    """Read an edition from the text that `edition_to_store` gives, or from the list that release 0.3.0 wrote.

    Return None for any other text.
    """
    try:
        data = json.loads(text)
        if isinstance(data, list):
            lesson_id, title, steps = data
            steps = [{"id": step, "teaches": rules} for step, *rules in steps]
            data = {"format": FORMAT, "lesson_id": lesson_id, "title": title, "steps": steps}
        return from_data(LessonEdition, data) if data.pop("format") == FORMAT else None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
