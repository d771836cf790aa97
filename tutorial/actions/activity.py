"""What every activity is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import ClassVar, Self

from tutorial.screen.screen import Screen
from tutorial.words.language import _

from .audience import LEARNER, Audience
from .outcomes import WHOLE, Outcome, StepOutline
from .question import Question

MOST_DIGITS = 11  # More than any count needs. Python refuses to read a number of thousands.


class BadActionError(ValueError):
    """An action that this activity does not offer now. It comes from a stale or damaged message."""


def handler_for(owner: object, action: str) -> Callable[[], Outcome | None] | None:
    """Return a call of the owner's method `on_<verb>` with the rest of the action, or None if it has no such method."""
    verb, _space, rest = action.partition(" ")
    method = getattr(owner, f"on_{verb.replace('-', '_')}", None)
    return partial(method, rest) if method else None


class Activity(ABC):
    """State that changes only by actions, each a verb and the rest: "next", "play 3H".

    The verb picks the method `on_<verb>`, with `_` for a hyphen. That returns the action's outcome if it has one.
    """

    # The verbs whose results a published page works out ahead, to answer without Python.
    precomputed_verbs: ClassVar[tuple[str, ...]] = ()
    # The verbs that are kept of a list that cannot be drawn. They lead to the start of its step.
    verbs_to_step_start: ClassVar[tuple[str, ...]] = ()
    # Where its steps are not known until it has opened something: how their ids begin. Each is its own star key.
    steps_under: ClassVar[str] = ""
    opens_links: ClassVar[bool] = False  # It opens what a teacher has handed out.
    # Each step's outcomes so far, by its id. They are kept apart from the list, and the frame puts them here.
    outcomes: Mapping[str, str] = MappingProxyType({})

    def act(self, action: str) -> Outcome | None:
        handler = handler_for(self, action)
        return handler() if handler else self.delegate(action)

    def delegate(self, action: str) -> Outcome | None:
        """Deal with an action that has no method here."""
        raise BadActionError(action)

    def note(self, outcome: Outcome) -> None:  # noqa: B027
        """Called after an action that has just been made, and not after one that is replayed."""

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

    def way_back(self) -> str:
        """The label of the button that leads back to what was thrown away."""
        return _("Back to the last game")

    def has_gone_past(self, former: list[str]) -> bool:
        """Whether those actions are an earlier point of this same contest, which it is too late to go back to."""
        return False

    def keep_progress(self, left: Self) -> None:  # noqa: B027
        """This is a former game that the learner has gone back to. What she has won since must stay won."""

    @property
    def steps(self) -> Sequence[StepOutline]:
        """Those whose outcomes are kept."""
        return ()

    @property
    def step_id(self) -> str:
        """Where the learner is."""
        return WHOLE

    @property
    def is_at_end(self) -> bool:
        return False

    def listed_title(self, page_title: str, is_all_of_page: bool) -> str:
        """What a teacher's menu calls it."""
        return page_title if is_all_of_page else self.screen(LEARNER).title or page_title

    def question(self, audience: Audience) -> Question | None:
        """The one that is open now, if any is."""
        return None

    def jumps(self) -> dict[str, str]:
        """The actions that lead to one place from wherever the learner is, each with the one action of that place."""
        return {}

    @property
    def counts_first_tries(self) -> bool:
        """Whether this screen gives a score, and a way back for each asked step that was not right at once."""
        return False

    def place(self) -> list[str]:
        """The list of actions, without cards that are marked and not yet handed in."""
        return self.actions()

    @property
    def should_precompute(self) -> bool:
        """Whether a published page works out its `precomputed_verbs` from this state too."""
        return True

    def stills(self) -> list[Screen]:
        """What stands for this activity where no script runs."""
        return [self.screen(LEARNER)]

    def told_in_words(self) -> list[str]:
        """How it goes on from its first screen, for someone who cannot press anything."""
        return []

    @abstractmethod
    def actions(self) -> list[str]:
        """The shortest list of actions that rebuilds this state. Browsers store it.

        A passing remark, such as a hint or a refusal, is left out: it lasts for one view.
        """

    @abstractmethod
    def screen(self, audience: Audience) -> Screen:
        """What to show now."""


def require(condition: object) -> None:
    if not condition:
        raise BadActionError


def whole_number(text: str, most: int, least: int = 0) -> int:
    require(text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS and least <= int(text) <= most)
    return int(text)
