"""This module gives the page what it needs at the end of a lesson or a game, to make the line that is sent to the teacher."""

from collections.abc import Sequence

from cangkul.notation import MAX_NAME
from tutorial.actions.outcomes import StepOutline
from tutorial.lessons.editions import CARRIED_LETTERS, edition_code
from tutorial.screen.protocol import HandInBlock
from tutorial.words.language import _, own_digits, translated


def hand_in_block(lesson_id: str, title: str, steps: Sequence[StepOutline], is_homework: bool) -> HandInBlock:
    """Return the block for handing in a lesson or a game. For homework, its button is the primary one.

    Each step's `star_key` must be the key under which the page stores its outcomes.
    """
    return HandInBlock(
        kind="hand-in",
        title=translated(title),
        edition=edition_code(lesson_id, (step.id for step in steps)),
        keys=[step.star_key for step in steps],
        asked=[step.star_key for step in steps if step.is_asked and step.is_required],
        letters=CARRIED_LETTERS,
        primary=is_homework,
        words={
            "handIn": _("Hand in"),
            "unfinished": _("Some steps are still to do."),
            "digits": own_digits(),
            "name": _("What is your name?"),
            "send": _("Send this line to your teacher."),
            "copy": _("Copy"),
            "share": _("Send…"),
            "noName": _("Type a name first."),
            "longName": _("A name may have at most {most} characters.", most=MAX_NAME),
            "takenName": _("That name is in the list already."),
        },
    )
