"""This module defines outcomes, each of which is what one action came to.

A learner's work is stored as a letter for each outcome, and marks are made from those letters.
"""

from typing import Literal, NamedTuple, TypeAlias

# "shown" means that the answer was given away. "seen" means that a step which asks nothing was looked at to
# its end.
OutcomeKind: TypeAlias = Literal["right", "slip", "help", "shown", "seen"]
# These letters are stored, so they must not change.
LETTERS: dict[OutcomeKind, str] = {
    "right": "r",
    "slip": "s",
    "help": "h",
    "shown": "a",
    "seen": "v",
}
WHOLE = ""  # This stands in for a step's id where the whole activity is the step.


class Outcome(NamedTuple):
    """An outcome is what one action came to, with the id of the step that it counts for."""

    kind: OutcomeKind
    step: str = WHOLE

    def add_to(self, outcomes: dict[str, str]) -> None:
        """Append this outcome's letter to `outcomes`, which holds each step's letters by the step's id."""
        outcomes[self.step] = outcomes.get(self.step, "") + LETTERS[self.kind]


class StepOutline(NamedTuple):
    """An outline is what the course map, a grid of results or a link needs to know about a step."""

    id: str
    action: str = ""  # This action leads to the step.
    star_key: str = ""  # The course map counts the step's stars under this key, if there is one.
    is_asked: bool = False  # This is true if the step asks something, and is not just looked at.
    is_required: bool = True  # The activity is finished when all its required steps are done.
    teaches: tuple[str, ...] = ()  # These are the names of the rules that the step teaches.
    words: str = ""  # The results name the step by these words, as its author wrote them.
    trick: int = 0  # This is the number of the trick that the step asks about, if its words do not say.


class GameOutline(NamedTuple):
    """A game's outline is what a hand-in line and the gradebook need to know about a game that is homework."""

    id: str  # This stands where a lesson has its id. It is hashed into hand-in lines, so it must not change.
    title: str  # This is untranslated.
    steps: tuple[StepOutline, ...]
    fragment: str = ""  # A link names the game by this after its "#", on a page that has several.
