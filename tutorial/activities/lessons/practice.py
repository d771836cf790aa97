"""Practise: a few fresh drills, chosen for this learner from what the browser remembers."""

import json
from dataclasses import replace
from functools import lru_cache
from random import Random
from secrets import randbelow

from cangkul import Game
from tutorial.actions.activity import Activity, BadActionError, require
from tutorial.course.in_use import course
from tutorial.course.lesson import END, Lesson
from tutorial.course.steps import FULL_STARS, Drill
from tutorial.drills.fresh import CAST, fresh
from tutorial.screen.faces import well_wishers
from tutorial.screen.protocol import Cheer
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import N_, _

from .player import MOST_COUNTED, LessonPlayer
from .revision import Try, choose, drills_of

DRILLS = 5
TITLE = N_("Practise")


@lru_cache(maxsize=2 * DRILLS)  # The search is made again for each action, as the list is replayed.
def _posed(drill: Drill, seed: int, place: int) -> Drill:
    return replace(fresh(drill, seed + place), id=str(place))


class _Round(LessonPlayer):
    """Straight through, with no skipping, so that each step's slips can be kept to the end."""

    def leave(self) -> None:
        pass


class Practice(Activity):
    lasting = ("drills", *LessonPlayer.lasting)

    def __init__(self) -> None:
        self.seed = 0
        self.keys: list[str] = []
        self.round: _Round | None = None

    def actions(self) -> list[str]:
        if not self.round:
            return []
        return [f"drills {json.dumps([self.seed, self.keys], ensure_ascii=False)}", *self.round.actions()]

    def on_plan(self, progress: str) -> None:
        try:
            stars, tried = json.loads(progress)
            stars = {key: int(count) for key, count in stars.items()}
            tries = {key: Try(float(time), bool(missed)) for key, (time, missed) in tried.items()}
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            raise BadActionError from None
        seed = 1 + randbelow(MOST_COUNTED)
        self._begin(seed, choose(course(), stars, tries, DRILLS, Random(seed)))

    def on_drills(self, chosen: str) -> None:
        try:
            seed, keys = json.loads(chosen)
            seed, keys = int(seed), [str(key) for key in keys]
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise BadActionError from None
        self._begin(seed, keys)

    def _begin(self, seed: int, keys: list[str]) -> None:
        drills = drills_of(course())
        require(0 < len(keys) <= DRILLS and drills.keys() >= set(keys))
        steps = tuple(_posed(drills[key], seed, place) for place, key in enumerate(keys))
        self.seed, self.keys, self.round = seed, keys, _Round(Lesson("practice", TITLE, steps))

    def delegate(self, action: str) -> None:
        if not self.round:
            raise BadActionError(action)
        self.round.act(action)

    def screen(self) -> Screen:
        if not self.round:
            backs = Scene(Game.deal(players=CAST[:4], seed=0), shown=[], you=CAST[0], asking=True)
            screen = Screen(_(TITLE), boards=[backs], presentable=False)
            screen.say("main", _("Five new puzzles, chosen for you."))
            screen.say("why", _("What you have missed comes first."))
            screen.controls = [
                Control("plan", _("Start"), bool(drills_of(course())), True, effect="send-progress")
            ]
            return screen
        if self.round.here == END:
            return self._closing(self.round)
        screen = self.round.screen()
        place = _("{number} of {total}", number=self.round.index + 1, total=len(self.keys))
        screen.counter = " · ".join(filter(None, [place, screen.counter]))
        screen.topic += f" {self.seed}"
        screen.drilled = self.keys[self.round.index]
        screen.stars, screen.steps, screen.opens, screen.backward = {}, [], None, None
        screen.controls = [control for control in screen.controls if not control.action.startswith("another")]
        screen.tools = [tool for tool in screen.tools if tool.action not in ("back", "next")]
        return screen

    def _closing(self, finished: _Round) -> Screen:
        total = FULL_STARS * len(self.keys)
        stars = total - sum(tally.slips for tally in finished.tallies.values())
        screen = Screen(_(TITLE), cheer=Cheer(stars=stars, of=total, keys=[], big=True, faces=well_wishers()))
        screen.say("main", _("Hooray! You have reached the end."))
        screen.controls = [Control("plan", _("Five more"), primary=True, effect="send-progress")]
        return screen
