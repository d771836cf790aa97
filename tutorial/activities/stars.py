"""This module adds up the stars of a whole lesson or game, for its last screen."""

from collections.abc import Mapping, Sequence

from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import StepOutline
from tutorial.lessons.scoring import FULL_STARS, mark_of
from tutorial.screen.protocol import Cheer


def total_stars(
    steps: Sequence[StepOutline], outcomes: Mapping[str, str], audience: Audience, big: bool
) -> Cheer:
    """Return a cheer with the best stars of these steps, added up. The board earns none, so its cheer has no count."""
    cheer = Cheer(stars=0, of=0 if audience.role == "board" else FULL_STARS * len(steps), keys=[], big=big)
    if audience.role == "pupil":
        cheer["stars"] = sum(mark_of(outcomes.get(step.id, "")).stars for step in steps)
    elif audience.role == "learner":  # The page adds up what it has stored under these keys.
        cheer["keys"] = [step.star_key for step in steps]
    return cheer
