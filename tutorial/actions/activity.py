"""This module defines `Activity`, the base class of everything that a page can show and act on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import ClassVar, Self

from tutorial.screen.protocol import ScoredBy
from tutorial.screen.screen import Screen
from tutorial.words.language import _

from .audience import LEARNER, Audience
from .outcomes import WHOLE, GameOutline, Outcome, StepOutline
from .question import Question

# This is more digits than any count needs. Python refuses to read a number with thousands of digits.
MOST_DIGITS = 11


class BadActionError(ValueError):
    """The activity does not offer this action in its present state. The message was stale or damaged."""


def handler_for(owner: object, action: str) -> Callable[[], Outcome | None] | None:
    """Return a call of the owner's method `on_<verb>` with the rest of the action, or None if it has no such method."""
    verb, _space, rest = action.partition(" ")
    method = getattr(owner, f"on_{verb.replace('-', '_')}", None)
    return partial(method, rest) if method else None


class Activity(ABC):
    """An activity is state that changes only by actions, such as "next" or "play 3H".

    An action is a verb and the rest. The verb picks the method `on_<verb>`, with `_` for a hyphen. That
    method is given the rest, and returns the action's outcome if it has one.

    An activity is rebuilt for every action, by replaying the log that `actions()` returned. So anything that
    `actions()` leaves out lasts for only one view.
    """

    # A published page works out the results of these verbs ahead, so that it can answer without Python.
    precomputed_verbs: ClassVar[tuple[str, ...]] = ()
    # If a log cannot be drawn, only its actions with these verbs are kept. They lead to the start of its
    # step.
    verbs_to_step_start: ClassVar[tuple[str, ...]] = ()
    # This is the prefix of the steps' ids, for an activity whose steps are unknown until it has opened
    # something. Each such id is also its step's star key.
    steps_under: ClassVar[str] = ""
    opens_links: ClassVar[bool] = False  # This is true if the activity opens what a teacher has handed out.
    # This holds each step's outcomes so far, a letter for each, by the step's id. They are stored apart from
    # the log, and `ActivityFrame` puts them here.
    outcomes: Mapping[str, str] = MappingProxyType({})

    def act(self, action: str) -> Outcome | None:
        """Carry out an action and return its outcome, if any. Raise `BadActionError` if it is not on offer."""
        handler = handler_for(self, action)
        return handler() if handler else self.delegate(action)

    def delegate(self, action: str) -> Outcome | None:
        """Deal with an action that has no `on_<verb>` method here. By default it is refused."""
        raise BadActionError(action)

    def note(self, outcome: Outcome) -> None:  # noqa: B027
        """Take note of a new action's outcome. This is not called for an action that is replayed."""

    def prepare(self, action: str) -> None:  # noqa: B027
        """Get ready for a new action, just before it is made. This is not called for one that is replayed."""

    def would_discard(self, action: str) -> bool:
        """Return whether this action throws away a game in play, which should then be kept to go back to."""
        return False

    @property
    def in_play(self) -> bool:
        """Return whether there is a game that its player would be sorry to lose."""
        return False

    @property
    def is_over(self) -> bool:
        """Return whether the activity's game has ended, and so is only to be looked at."""
        return False

    def way_back(self) -> str:
        """Return the label of the button that leads back to the game that was thrown away."""
        return _("Back to the last game")

    def has_gone_past(self, former: list[str]) -> bool:
        """Return whether the log `former` is an earlier point of this match, which it is too late to go back to."""
        return False

    def keep_progress(self, left: Self) -> None:  # noqa: B027
        """Take over what the learner has won in `left`, the activity that she is leaving.

        This is called on a former game that she has gone back to, since what she has won meanwhile must stay
        won.
        """

    @property
    def steps(self) -> Sequence[StepOutline]:
        """Return the steps whose outcomes are kept."""
        return ()

    @property
    def step_id(self) -> str:
        """Return the id of the step that the learner is on."""
        return WHOLE

    @property
    def is_at_end(self) -> bool:
        return False

    @property
    def game_outline(self) -> GameOutline | None:
        """Return the outline of the game that is open, if it can be homework. A lesson hands itself in."""
        return None

    @property
    def is_ready_to_hand_in(self) -> bool:
        """Return whether the learner has come to the end of that game, with nothing left to read."""
        return self.is_at_end

    def listed_title(self, page_title: str, is_all_of_page: bool) -> str:
        """Return the activity's title in a teacher's menu. `is_all_of_page` says that its page has no other."""
        return page_title if is_all_of_page else self.screen(LEARNER).title or page_title

    def question(self, audience: Audience) -> Question | None:
        """Return the question that is waiting for an answer, if there is one."""
        return None

    def jumps(self) -> dict[str, str]:
        """Return the actions that lead to a fixed place, wherever the learner is.

        Each is mapped to the single action that rebuilds that place.
        """
        return {}

    @property
    def is_check(self) -> bool:
        """Return whether only first tries count here."""
        return False

    @property
    def scored_by(self) -> ScoredBy | None:
        """Return what the screen goes by, if it is a closing screen with a link for each step that falls short."""
        return None

    def place(self) -> list[str]:
        """Return the log, without any cards that are marked but not yet handed in."""
        return self.actions()

    @property
    def should_precompute(self) -> bool:
        """Return whether a published page works out the `precomputed_verbs` from this state too."""
        return True

    def stills(self) -> list[Screen]:
        """Return the screens that stand for this activity where no script runs."""
        return [self.screen(LEARNER)]

    def told_in_words(self) -> list[str]:
        """Return paragraphs that tell what follows the first screen, for a reader who cannot press anything."""
        return []

    @abstractmethod
    def actions(self) -> list[str]:
        """Return the log: the shortest list of actions that rebuilds this state. Browsers store it.

        These are not the actions on offer. A passing remark, such as a hint or a refusal, is left out, and so
        lasts for one view.
        """

    @abstractmethod
    def screen(self, audience: Audience) -> Screen:
        """Return what this audience should be shown."""


def require(condition: object) -> None:
    """Raise `BadActionError` unless the condition is true."""
    if not condition:
        raise BadActionError


def whole_number(text: str, most: int, least: int = 0) -> int:
    """Return the number in a text. Raise `BadActionError` unless it is from `least` to `most`, inclusive."""
    require(text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS and least <= int(text) <= most)
    return int(text)
