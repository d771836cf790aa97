"""What a lesson remembers of one step: its slips, and in a check how the first try went."""

from typing import Literal, NamedTuple, TypeAlias

from tutorial.course.steps import FULL_STARS

Happening: TypeAlias = Literal["slipped", "solved", "forgotten"]
HAPPENINGS: tuple[Happening, ...] = ("slipped", "solved", "forgotten")
MOST_SLIPS = FULL_STARS - 1  # More would cost nothing.


class Tally(NamedTuple):
    slips: int = 0
    first: str = ""  # "right" or "missed".

    @property
    def stars(self) -> int:
        return FULL_STARS - self.slips

    def after(self, happening: Happening, is_check: bool) -> "Tally":
        if happening == "forgotten":
            return self._replace(slips=0)
        slips = self.slips if happening == "solved" else min(self.slips + 1, MOST_SLIPS)
        first = self.first or ("missed" if slips else "right")
        return Tally(slips, first if is_check else "")

    def actions(self, step_id: str) -> list[str]:
        actions = [f"slipped {step_id} {self.slips}"] if self.slips else []
        return [*actions, f"{self.first} {step_id}"] if self.first else actions
