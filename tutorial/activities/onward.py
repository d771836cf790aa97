"""The way from the end of one lesson to the next."""

from tutorial.course.outline import lesson_after
from tutorial.screen.screen import Control
from tutorial.words.language import _


def onward(step_id: str) -> Control:
    """The way to the lesson after the one that holds this step."""
    following = lesson_after(step_id)
    return Control(
        "lesson",
        _("Next lesson: {title}", title=_(following.title)),
        primary=True,
        effect="link",
        lesson=following.notebook,
    )
