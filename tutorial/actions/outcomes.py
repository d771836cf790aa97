"""What an action came to. Whoever keeps a learner's work keeps these, a letter for each, and marks are made from them."""

from typing import Literal, NamedTuple, TypeAlias

# "shown": the answer was given away. "seen": a step that asks nothing was looked at to its end.
OutcomeKind: TypeAlias = Literal["right", "slip", "help", "shown", "seen"]
LETTERS: dict[OutcomeKind, str] = {
    "right": "r",
    "slip": "s",
    "help": "h",
    "shown": "a",
    "seen": "v",
}  # Stored.
WHOLE = ""  # In place of a step's id, where the activity itself is the step.


class Outcome(NamedTuple):
    kind: OutcomeKind
    step: str = WHOLE

    def add_to(self, outcomes: dict[str, str]) -> None:
        """`outcomes` has each step's letters so far, by its id."""
        outcomes[self.step] = outcomes.get(self.step, "") + LETTERS[self.kind]


class StepOutline(NamedTuple):
    """A step, as a map, a grid or a link needs to know it."""

    id: str
    action: str = ""  # It leads there.
    star_key: str = ""  # Under which the map counts it, if it does.
    is_asked: bool = False
    is_required: bool = True  # The activity is finished when all such steps are done.
    teaches: tuple[str, ...] = ()
    words: str = ""  # By which the results name it, as its author wrote them.
