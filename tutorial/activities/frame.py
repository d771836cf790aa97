"""This module adds what every activity can do: be presented, be asked "what if?", and go back to a game."""

import json
from collections.abc import Callable, Mapping

from cangkul.strategy import Advice
from tutorial.actions.activity import Activity, BadActionError, require
from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.actions.which_move import any_position
from tutorial.lessons.file import MOST_STEPS
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .covers import turn_over
from .handing_in import hand_in_block
from .whatif import WhatIf


class ActivityFrame(Activity):
    """A frame wraps an activity, `inner`, and keeps its outcomes.

    The frame deals with presenting, with "What if?", with handing a game in, and with the way back to a game
    that was thrown away. It passes every other action on.
    """

    outcomes: dict[str, str]

    def __init__(self, make: Callable[[], Activity], outcomes: Mapping[str, str], key: str) -> None:
        self.make, self.outcomes = make, dict(outcomes)
        self.key = key  # Browsers store the activity's log under this key.
        self.inner = self._new_inner()
        self.former: list[str] = []  # This is the log of the last game that was thrown away.
        self.branch: WhatIf | None = None  # This is shown in place of `inner` during "What if?".
        self.presenting = False
        # These players' hands have been turned over by the presenter, up or down.
        self.flipped: set[str] = set()

    def _new_inner(self) -> Activity:
        inner = self.make()
        inner.outcomes = self.outcomes
        return inner

    def key_of(self, step: StepOutline) -> str:
        """Return the key under which browsers store a step's outcomes."""
        return step.star_key or f"{self.key}/{step.id}"

    def take(self, action: str) -> Outcome | None:
        """Carry out a new action, as opposed to replaying one, and keep its outcome.

        Return the outcome, or None if the action has none that counts for one of the activity's steps.
        """
        self.prepare(action)
        if not (outcome := self.act(action)):
            return None
        self.inner.note(outcome)
        if all(step.id != outcome.step for step in self.inner.steps):
            return None
        outcome.add_to(self.outcomes)
        return outcome

    def actions(self) -> list[str]:
        actions = [f"former {json.dumps(self.former, ensure_ascii=False)}"] if self.former else []
        actions += self.inner.actions()
        if self.branch:
            actions += ["whatif", *self.branch.actions()]
        if self.presenting:
            actions.append("present")
        return actions + [f"cover {name}" for name in sorted(self.flipped)]

    def prepare(self, action: str) -> None:
        """Keep the present game as the former one, if this action is about to throw it away."""
        if self.branch and not action.startswith("open "):
            return
        if self.inner.in_play and self.inner.would_discard(action) and not self._should_keep_former():
            self.former = self.inner.actions()
        self.inner.prepare(action)

    def _should_keep_former(self) -> bool:
        """Return whether the present game has ended while the former could go on, and so must not be replaced."""
        try:
            return bool(self.former) and self.inner.is_over and not self._former_game().is_over
        except BadActionError:
            return False

    def _former_game(self) -> Activity:
        """Rebuild the game that was thrown away, by replaying its log."""
        activity = self._new_inner()
        for action in self.former:
            activity.act(action)
        return activity

    def on_former(self, text: str) -> None:
        """Restore the log of the game that was thrown away. `text` is that log as JSON."""
        try:
            former = json.loads(text)
        except (ValueError, RecursionError):
            raise BadActionError(text) from None
        require(isinstance(former, list) and all(isinstance(action, str) for action in former))
        self.former = former

    def on_undo(self, what: str) -> None:
        """Swap the former game with the present one on "undo game", and pass any other undo on.

        Since the two are swapped, going back can be undone in turn.
        """
        if what != "game":
            self.delegate("undo")
            return
        require(self.former)
        left, self.inner, self.branch = self.inner, self._former_game(), None
        self.former = left.actions() if left.in_play else []
        self.inner.keep_progress(left)

    def delegate(self, action: str) -> Outcome | None:
        if action.startswith("open "):  # A link leads away from wherever we were.
            outcome, self.branch = self.inner.act(action), None
        else:
            outcome = (self.branch or self.inner).act(action)
        if self.former and self.inner.has_gone_past(self.former):
            self.former = []
        return outcome

    def on_present(self, _rest: str) -> None:
        """Start or stop presenting."""
        self.presenting = not self.presenting
        self.flipped = set()

    def on_cover(self, name: str) -> None:
        """Turn over the hand of the player `name`: cover it if it is shown, or show it if it is covered."""
        require(self.presenting)
        self.flipped ^= {name}

    def on_whatif(self, _rest: str) -> None:
        """Start trying other moves from the position on the felt."""
        scenes = self.inner.screen(LEARNER).scenes
        require(scenes and not self.branch)
        self.branch = WhatIf(scenes[-1].game, scenes[-1].you)

    def on_return(self, _rest: str) -> None:
        """Leave "What if?" and go back to the activity."""
        require(self.branch)
        self.branch = None

    @property
    def is_at_end(self) -> bool:
        return self.inner.is_at_end and not self.branch

    def question(self, audience: Audience, advice: Advice | None = None) -> Question | None:
        """Return the activity's own question, or else ask what to play at the one position on its felt.

        `advice` is the coach's advice on that position. Return None if there is nothing to ask.
        """
        audience = audience._replace(turned_over=frozenset(self.flipped))
        if not self.branch and (question := self.inner.question(audience)):
            for screen in (question.screen, Screen(boards=question.after or [])):
                turn_over(audience, screen, keeps_own_hand=True)
            return question
        screen = (self.branch or self.inner).screen(audience)
        if len(screen.scenes) != 1 or screen.choices or screen.scenes[0].game.is_over:
            return None
        return any_position(screen.scenes[0].game, advice)

    def screen(self, audience: Audience) -> Screen:
        audience = audience._replace(turned_over=frozenset(self.flipped))
        screen = self.inner.screen(audience)
        if self.branch:
            title, opens, screen = screen.title, screen.opens, self.branch.screen(audience)
            screen.title, screen.opens = title, opens
        elif self.former and not self.presenting:
            self._offer_former(screen)
        if audience.role == "learner" and not (self.branch or self.presenting):
            self._offer_hand_in(screen)
        if not audience.has_python:
            screen.tools = [tool for tool in screen.tools if tool.action != "whatif"]
        elif self.presenting:
            self._present(screen, audience)
        elif (screen.boards or screen.choices) and screen.presentable and not audience.in_class:
            screen.corner = Control("present", _("Present"), effect="full-screen")
        return screen

    def _offer_hand_in(self, screen: Screen) -> None:
        """Add "Hand in" at the end of a game, unless the game has more steps than a line may hold."""
        game = self.inner.game_outline if self.inner.is_ready_to_hand_in else None
        if game and len(game.steps) <= MOST_STEPS:
            steps = [step._replace(star_key=self.key_of(step)) for step in game.steps]
            screen.beside.append(hand_in_block(game.id, game.title, steps, is_homework=False))

    def _offer_former(self, screen: Screen) -> None:
        """Add the button that leads back to the former game.

        It takes the place of Undo until the new game is under way. It goes below the table whenever another
        button leads back, so that the two cannot be confused.
        """
        way_back = Control("undo game", self.inner.way_back())
        if any(
            control.action in ("undo", "back", "summary") and control.enabled
            for control in screen.tools + screen.controls
        ):
            screen.below.append(blocks.buttons(way_back))
        else:
            kept = [tool for tool in screen.tools if tool.enabled or tool.action not in ("undo", "restart")]
            screen.tools = [*kept, way_back]

    def _present(self, screen: Screen, audience: Audience) -> None:
        """Change a screen for a presenter, adding the clicker's actions, Reveal, "What if?" and covers for
        the hands.
        """
        screen.presenting = True
        if not audience.in_class:  # A class's board is always presenting.
            screen.escape, screen.corner = "present", Control("present", _("Stop presenting"))
        # The presenter sets the pace: a clicker's first press reveals an answer, and its next moves on.
        if screen.auto and screen.auto.action in ("next", "reply"):
            screen.forward, screen.auto = screen.auto.action, None
        skip = next((tool.action for tool in screen.tools if tool.action == "next"), None)
        screen.forward = screen.reveal or screen.forward or skip
        screen.backward = screen.rewind or screen.backward
        if screen.reveal:
            screen.repeats.pop("next", None)  # A quick press must not pass over a question.
            screen.tools.append(Control(screen.reveal, _("Reveal")))
        scenes = screen.scenes
        if scenes and not self.branch and all(tool.action != "whatif" for tool in screen.tools):
            screen.tools.append(Control("whatif", _("What if?")))
        turn_over(audience, screen)
        for scene in scenes:
            for name in scene.game.players:
                scene.seat_controls[name] = Control(
                    f"cover {name}", _("Cover") if name in scene.shown else _("Show")
                )
