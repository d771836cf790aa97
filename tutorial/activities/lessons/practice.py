"""This is the page "Practise", which sets a few fresh drills, chosen from the tries that the browser has stored."""

import json
from dataclasses import replace
from functools import lru_cache
from random import Random
from secrets import randbelow

from cangkul import Game
from tutorial.actions.activity import Activity, BadActionError, require
from tutorial.actions.audience import Audience
from tutorial.actions.bots import CAST
from tutorial.actions.outcomes import Outcome
from tutorial.course.in_use import course
from tutorial.lessons.doing import fresh
from tutorial.lessons.lesson import END, Lesson
from tutorial.lessons.scoring import FULL_STARS
from tutorial.lessons.steps import Drill
from tutorial.screen.faces import well_wishers
from tutorial.screen.protocol import Cheer, Tried
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import N_, _

from .player import MOST_SEED, LessonPlayer
from .revision import Try, choose, drills_of

DRILLS = 5  # One round has this many drills.
TITLE = N_("Practise")


@lru_cache(maxsize=2 * DRILLS)
def _fresh_drill(drill: Drill, seed: int, index: int) -> Drill:
    """Return a drill at a fresh position, with its index in the round as its id.

    This is cached because the search for a position is repeated for each action, as the log is replayed.
    """
    return replace(fresh(drill, seed + index), id=str(index))


class _Round(LessonPlayer):
    """A round is a lesson of fresh drills, which is played straight through with no skipping.

    It keeps its own outcomes in its log, so that the lessons' marks are left alone.
    """

    outcomes: dict[str, str]

    def __init__(self, seed: int, keys: list[str]) -> None:
        drills = drills_of(course())
        require(0 < len(keys) <= DRILLS and drills.keys() >= set(keys))
        steps = tuple(_fresh_drill(drills[key], seed, index) for index, key in enumerate(keys))
        super().__init__(Lesson("practice", TITLE, steps))
        self.round_seed, self.keys, self.outcomes = seed, keys, {}

    def actions(self) -> list[str]:
        return [*super().actions(), *(f"tried {step} {letters}" for step, letters in self.outcomes.items())]

    def on_tried(self, rest: str) -> None:
        """Restore one drill's outcomes. `rest` is the step's id and then the outcomes' letters."""
        step, _space, letters = rest.partition(" ")
        self.outcomes[step] = letters

    def note(self, outcome: Outcome) -> None:
        super().note(outcome)
        outcome.add_to(self.outcomes)

    def tried(self, drill: Drill) -> Tried:
        return Tried(key=self.keys[self.index], missed=self.mark(drill.id).first != "right")

    def add_navigation(self, screen: Screen, audience: Audience) -> None:
        """Show only how far the round has got, since a round has no Back, Skip or row of steps."""
        screen.topic += f" {self.round_seed}"
        if self.step_id != END:
            screen.counter = _("{number} of {total}", number=self.index + 1, total=len(self.keys))

    def closing(self, audience: Audience) -> Screen:
        stars, total = sum(self.mark(step.id).latest for step in self.steps), FULL_STARS * len(self.keys)
        screen = Screen(cheer=Cheer(stars=stars, of=total, keys=[], big=True, faces=well_wishers()))
        screen.say("main", _("Hooray! You have reached the end."))
        screen.controls = [Control("plan", _("Five more"), primary=True, effect="send-progress")]
        return screen


class Practice(Activity):
    """This activity shows a Start button, and after that one round of drills at a time."""

    verbs_to_step_start = ("drills", "goto", "tried")

    def __init__(self) -> None:
        self.round: _Round | None = None

    def actions(self) -> list[str]:
        if not self.round:
            return []
        return [
            f"drills {json.dumps([self.round.round_seed, self.round.keys], ensure_ascii=False)}",
            *self.round.actions(),
        ]

    def on_plan(self, progress: str) -> None:
        """Choose the drills for a new round, and start it.

        `progress` is JSON from the page. It maps each drill's star key to the time of its last try, and
        whether that was a miss.
        """
        try:
            tries = {
                key: Try(float(time), bool(missed)) for key, (time, missed) in json.loads(progress).items()
            }
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BadActionError from None
        seed = 1 + randbelow(MOST_SEED)
        self.round = _Round(seed, choose(course(), tries, DRILLS, Random(seed)))

    def on_drills(self, chosen: str) -> None:
        """Restore a round. `chosen` is a JSON list of the round's seed and its drills' star keys."""
        try:
            seed, keys = json.loads(chosen)
            seed, keys = int(seed), [str(key) for key in keys]
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise BadActionError from None
        self.round = _Round(seed, keys)

    def note(self, outcome: Outcome) -> None:
        if self.round:
            self.round.note(outcome)

    def delegate(self, action: str) -> Outcome | None:
        if not self.round:
            raise BadActionError(action)
        return self.round.act(action)

    def screen(self, audience: Audience) -> Screen:
        if not self.round:
            face_down_deal = Scene(Game.deal(players=CAST[:4], seed=0), shown=[], you=CAST[0], asking=True)
            screen = Screen(_(TITLE), boards=[face_down_deal], presentable=False)
            screen.say("main", _("Five new puzzles, chosen for you."))
            screen.say("why", _("What you have missed comes first."))
            screen.controls = [
                Control("plan", _("Start"), bool(drills_of(course())), True, effect="send-progress")
            ]
            return screen
        return self.round.screen(audience)
