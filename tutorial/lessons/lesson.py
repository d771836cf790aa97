"""Defines a lesson as a value, and the keys under which browsers store it."""

from dataclasses import dataclass

from .steps import Step

# The ids of our own lessons begin with this. Those lessons keep the keys that the first release gave them.
OURS = "cangkul/"
# This id stands for the screen after the last step, so no step may have it.
END = "end"


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    steps: tuple[Step, ...]
    closing: str = ""  # The words at its end. A check says them only if all was right.
    check: bool = False  # Only a first try counts, and the end gives the score.
    alone: bool = False  # The lesson is one step, shown by itself.

    def star_key(self, step: Step) -> str:
        """Return the key under which a browser keeps a step's stars."""
        return step.id if self.id.startswith(OURS) else f"{self.id}/{step.id}"

    @property
    def star_keys(self) -> list[str]:
        return [self.star_key(step) for step in self.steps]


def identity(lesson_id: str) -> dict[str, str]:
    """Return what stands for a lesson in a storage key.

    It holds no wording, so that mending a typo loses no progress.
    """
    return {"name": lesson_id.removeprefix(OURS)} if lesson_id.startswith(OURS) else {"id": lesson_id}
