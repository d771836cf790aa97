"""What every activity is."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from tutorial.screen.screen import Screen

MOST_DIGITS = 11  # More than any count needs. Python refuses to read a number of thousands.


class BadActionError(ValueError):
    """An action that this activity does not offer now. It comes from a stale or damaged message."""


class Activity(ABC):
    """State that changes only by actions, each a verb and the rest: "next", "play 3H".

    The verb picks the method `on_<verb>`.
    """

    # The verbs whose results a published page works out ahead, to answer without Python.
    precomputed_verbs: ClassVar[tuple[str, ...]] = ()
    # The verbs that are kept of a list that cannot be drawn. They lead to the start of its step.
    lasting: ClassVar[tuple[str, ...]] = ()

    def act(self, action: str) -> None:
        verb, _, rest = action.partition(" ")
        handler = getattr(self, f"on_{verb}", None)
        if handler is None:
            self.delegate(action)
        else:
            handler(rest)

    def delegate(self, action: str) -> None:
        """Deal with an action that has no method here."""
        raise BadActionError(action)

    def prepare(self, action: str) -> None:  # noqa: B027
        """Called before an action that has just been made, and not before one that is replayed."""

    def would_discard(self, action: str) -> bool:
        """Whether this action throws away a game in play, which should then be kept to go back to."""
        return False

    @property
    def in_play(self) -> bool:
        """Whether there is a game that its player would miss."""
        return False

    @property
    def is_over(self) -> bool:
        """Whether that game has ended, and so is only to be looked at."""
        return False

    def has_gone_past(self, former: list[str]) -> bool:
        """Whether those actions are an earlier point of this same contest, which it is too late to go back to."""
        return False

    def keep_progress(self, left: Self) -> None:  # noqa: B027
        """This is a former game that the learner has gone back to. What she has won since must stay won."""

    @property
    def star_keys(self) -> list[str]:
        """The keys of all the stars that can be earned here."""
        return []

    @property
    def should_precompute(self) -> bool:
        """Whether a published page works out its `ahead` verbs from this state too."""
        return True

    def stills(self) -> list[Screen]:
        """What stands for this activity where no script runs."""
        return [self.screen()]

    @abstractmethod
    def actions(self) -> list[str]:
        """The shortest list of actions that rebuilds this state. Browsers store it.

        A passing remark, such as a hint or a refusal, is left out: it lasts for one view.
        """

    @abstractmethod
    def screen(self) -> Screen:
        """What to show now."""


def require(condition: object) -> None:
    if not condition:
        raise BadActionError


def whole_number(text: str, most: int, least: int = 0) -> int:
    require(text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS and least <= int(text) <= most)
    return int(text)
