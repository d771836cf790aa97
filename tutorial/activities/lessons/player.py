"""A lesson: its steps one after another, at one table."""

from collections import defaultdict
from functools import lru_cache

from cangkul import Rules
from tutorial.actions.activity import Activity, require, whole_number
from tutorial.activities.onward import more_below, onward
from tutorial.course.in_use import course
from tutorial.course.lesson import END, Lesson
from tutorial.course.steps import FULL_STARS, Drill, Show, Step, game_at
from tutorial.drills.drill import begin
from tutorial.drills.exercise import Exercise, Showing
from tutorial.drills.fresh import fresh
from tutorial.screen.faces import well_wishers
from tutorial.screen.protocol import Cheer, StepView
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, number, translated
from tutorial.words.rules import rules_name

from .tally import MOST_SLIPS, Happening, Tally

MOST_COUNTED = 10**9  # Of seeds and of slips: no learner comes near it.

_fresh = lru_cache(maxsize=16)(fresh)  # The search is made again for each action, as the list is replayed.


class LessonPlayer(Activity):
    """Its list of actions has three parts: where the learner is, the cards that are marked, and the tallies."""

    precomputed_verbs = (
        "next",
        "back",
        "play",
        "draw",
        "pass",
        "dig",
        "early",
        "reply",
        "retry",
        "hint",
        "answer",
    )
    lasting = ("goto", "slipped", "right", "missed")

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.ids = [*(step.id for step in lesson.steps), END]
        self.index = self.seed = 0
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.happened: Happening | None = None  # To a tally, in the last action.
        self._exercise: Exercise | None = None

    @property
    def star_keys(self) -> list[str]:
        return self.lesson.star_keys

    @property
    def step(self) -> Step:
        """As it is posed: seed 0 is the composed position, and any other a fresh one."""
        require(self.here != END)
        step = self.lesson.steps[self.index]
        return _fresh(step, self.seed) if self.seed and isinstance(step, Drill) else step

    @property
    def exercise(self) -> Exercise:
        self._exercise = self._exercise or begin(self.step)
        return self._exercise

    @property
    def asked(self) -> list[Step]:
        return [step for step in self.lesson.steps if not isinstance(step, Show)]

    @property
    def here(self) -> str:
        return self.ids[self.index]

    @property
    def tally(self) -> Tally:
        return self.tallies[self.here]

    def place(self) -> list[str]:
        """The step is named even if it is the first, since the author may add one before it."""
        again = [f"another {self.seed}"] if self.seed else []
        return [f"goto {self.here}", *again, *(self._exercise.actions() if self._exercise else [])]

    def actions(self) -> list[str]:
        marks = self._exercise.selection() if self._exercise else []
        tallies = [self.tallies[step_id].actions(step_id) for step_id in self.ids]
        return [*self.place(), *marks, *(action for actions in tallies for action in actions)]

    def prepare(self, _action: str) -> None:
        self.happened = None

    def count(self, happening: Happening) -> None:
        self.happened = happening
        self.tallies[self.here] = self.tally.after(happening, self.lesson.check)

    def leave(self) -> None:
        """Slips are kept for a step that is left unsolved. Otherwise, its next try is a new one."""
        if self.seed or (self._exercise and self._exercise.solved):
            self.count("forgotten")

    def on_goto(self, step_id: str) -> None:
        require(step_id in self.ids)
        self.leave()
        self.index, self.seed, self._exercise = self.ids.index(step_id), 0, None

    def on_open(self, fragment: str) -> None:
        """From a link that ends in #step. It may be meant for another table of the page."""
        if fragment in self.ids:
            self.on_goto(fragment)

    def on_next(self, _rest: str) -> None:
        if isinstance(self.exercise, Showing) and not self.exercise.solved:
            self.exercise.act("next")
        else:
            self.on_goto(self.ids[self.index + 1])

    def on_back(self, _rest: str) -> None:
        if isinstance(self._exercise, Showing) and self._exercise.shown:
            self._exercise.shown -= 1
        else:
            require(self.index)
            self.on_goto(self.ids[self.index - 1])

    def on_another(self, seed: str) -> None:
        require(isinstance(self.step, Drill))
        self.count("forgotten")
        self.seed, self._exercise = whole_number(seed, MOST_COUNTED, least=1), None

    def on_slips(self, count: str) -> None:
        """As the first release stored those of the step in hand."""
        self.on_slipped(f"{self.step.id} {count}")

    def on_slipped(self, rest: str) -> None:
        step_id, _space, count = rest.partition(" ")
        slips = min(whole_number(count, MOST_COUNTED), MOST_SLIPS)
        self.tallies[step_id] = self.tallies[step_id]._replace(slips=slips)

    def delegate(self, action: str) -> None:
        exercise = self.exercise
        exercise.act(action)
        if exercise.slipped:
            self.count("slipped")
        elif exercise.solved:
            self.count("solved")
        exercise.slipped = False

    def stills(self) -> list[Screen]:
        screens = []
        for step in self.lesson.steps:
            visit = LessonPlayer(self.lesson)
            visit.on_goto(step.id)
            screens.append(visit.screen())
        return screens

    def screen(self) -> Screen:
        screen = self.closing() if self.here == END else self._step_screen()
        screen.title, screen.opens = translated(self.lesson.title), "open"
        screen.topic = f"{self.here} {self.seed} {bool(screen.stars)}"
        if self.index or (isinstance(self._exercise, Showing) and self._exercise.shown):
            screen.backward = "back"
        if screen.backward and self.here != END:
            screen.tools.insert(0, Control("back", _("Back")))
        for index, step in enumerate(self.lesson.steps):
            screen.steps.append(
                StepView(
                    action=f"goto {step.id}",
                    id=self.lesson.star_key(step),
                    starred=not isinstance(step, Show),
                    text=number(index + 1),
                    label=_("Step {number}", number=index + 1),
                    current=index == self.index,
                )
            )
        return screen

    def _step_screen(self) -> Screen:
        step, exercise = self.step, self.exercise
        screen, solved, key = exercise.screen(), exercise.solved, self.lesson.star_key(step)
        if solved:
            screen.stars = {key: self.tally.stars}
        if solved and not isinstance(step, Show):
            screen.solved = True
            screen.cheer = Cheer(stars=self.tally.stars, of=FULL_STARS, keys=[], big=False)
        if solved and self.lesson.alone:
            screen.say("ask", more_below(key))
        self._add_way_on(screen)
        if isinstance(exercise, Showing) and not solved:
            screen.repeats["next"] = step.id
        if isinstance(exercise, Showing) and exercise.shown:
            screen.repeats["back"] = step.id
        if isinstance(step, Drill):
            self._frame_drill(screen, step, key)
        return screen

    def _frame_drill(self, screen: Screen, drill: Drill, key: str) -> None:
        game = game_at(drill.position)
        screen.drilled = key
        screen.counter = rules_name(game.rules) if game.rules != Rules.of() else ""
        for scene in screen.scenes:
            scene.stock_hidden = not game.stock and bool(drill.teaches) and course().comes_later("dig", key)
        if screen.solved:
            screen.controls.insert(0, Control(f"another {self.seed + 1}", _("Another one")))
            screen.tools += self._more_practice(drill)
            return
        text = translated(drill.text)
        if text and self.seed:  # Her words may name the old cards.
            text = _("The same again, in other suits. Last time: “{words}”", words=text)
        if not any(line.tone == "main" or line.text == text for line in screen.lines):
            screen.say("lead", text, first=True)

    def _more_practice(self, drill: Drill) -> list[Control]:
        """A link to the lesson on this drill's rule, if that comes later in the course."""
        found = course().where_taught(drill.teaches[0]) if drill.teaches else None
        lessons = [each.id for each in course().lessons]
        if not found or self.lesson.id not in lessons[: lessons.index(found[1].id)]:
            return []
        return [
            Control(
                "practice", _("More practice"), effect="link", lesson=f"{found[0].notebook}#{found[2].id}"
            )
        ]

    def _add_way_on(self, screen: Screen) -> None:
        solved, showing = self.exercise.solved, isinstance(self.exercise, Showing)
        if self.lesson.alone and solved:
            if not showing:
                screen.controls.append(Control(f"goto {self.step.id}", _("Try again")))
        elif solved or showing:
            screen.controls.append(Control("next", _("Next"), primary=True))
            screen.forward = "next"  # An arrow key never skips a question.
        elif not self.lesson.alone and not (isinstance(self.step, Drill) and self.step.pointer):
            screen.tools.append(Control("next", _("Skip")))

    def closing(self) -> Screen:
        keys = [self.lesson.star_key(step) for step in self.asked]
        screen = Screen(controls=onward(self.star_keys[-1]))
        screen.cheer = Cheer(stars=0, of=FULL_STARS * len(keys), keys=keys, big=True, faces=well_wishers())
        screen.say("main", translated(self.lesson.closing) or _("Hooray! You have reached the end."))
        screen.say("ask", more_below(self.star_keys[-1]))
        return screen
