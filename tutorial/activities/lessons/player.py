"""This module plays a lesson: its steps one after another, at one table."""

from functools import cached_property, lru_cache
from typing import ClassVar

from tutorial.actions.activity import Activity, require, whole_number
from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.activities.handing_in import hand_in_block
from tutorial.activities.onward import more_below, onward
from tutorial.activities.stars import total_stars
from tutorial.course.in_use import course
from tutorial.lessons.doing import begin, fresh, outline_of
from tutorial.lessons.editions import with_handed_out_id
from tutorial.lessons.exercise import Exercise, Showing
from tutorial.lessons.lesson import END, Lesson
from tutorial.lessons.scoring import FULL_STARS, Mark, mark_of
from tutorial.lessons.steps import Drill, Show, Step, game_at
from tutorial.lessons.tasks.deal import CardsDealt
from tutorial.screen import blocks
from tutorial.screen.faces import well_wishers
from tutorial.screen.protocol import Cheer, ScoredBy, StepView, Tried
from tutorial.screen.screen import Auto, Control, Screen
from tutorial.words.language import _, join, number, translated
from tutorial.words.rule_names import rule_name
from tutorial.words.rules import unusual_rules

MOST_SEED = 10**9  # This is the highest seed of a fresh drill. No learner comes near it.

# This is cached because the search for a position is repeated for each action, as the log is replayed.
_fresh = lru_cache(maxsize=16)(fresh)


class LessonPlayer(Activity):
    """This activity plays a lesson. Its log says where the learner is, and which cards are marked."""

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
        "seen",
    )
    verbs_to_step_start: ClassVar[tuple[str, ...]] = ("goto", "since")

    def __init__(self, lesson: Lesson, handed_out: bool = False) -> None:
        """Start at the first step. A `handed_out` lesson is no part of the course, and its stars are kept apart."""
        self.as_written, self.is_handed_out = lesson, handed_out
        self.lesson = with_handed_out_id(lesson) if handed_out else lesson
        self.ids = [*(step.id for step in lesson.steps), END]
        self.index = self.seed = 0
        # This is true once a lone step, which has no Next to press, has been counted as seen.
        self.has_seen = False
        self.noted: Outcome | None = None  # This is the outcome of the action that has just been made.
        self._exercise: Exercise | None = None

    @cached_property
    def steps(self) -> list[StepOutline]:
        return [outline_of(self.lesson, step) for step in self.lesson.steps]

    @property
    def step_id(self) -> str:
        return self.ids[self.index]

    @property
    def step(self) -> Step:
        """Return the current step as it is set: at its author's position for seed 0, or else at a fresh one."""
        require(self.step_id != END)
        step = self.lesson.steps[self.index]
        return _fresh(step, self.seed) if self.seed and isinstance(step, Drill) else step

    @property
    def exercise(self) -> Exercise:
        """Return the learner's attempt at the current step, beginning it if need be."""
        self._exercise = self._exercise or begin(self.step)
        return self._exercise

    @property
    def is_at_end(self) -> bool:
        return self.step_id == END or (self.lesson.alone and self.exercise.solved)

    def mark(self, step_id: str) -> Mark:
        return mark_of(self.outcomes.get(step_id, ""))

    def listed_title(self, page_title: str, is_all_of_page: bool) -> str:
        return translated(self.lesson.title) or page_title

    def jumps(self) -> dict[str, str]:
        return {f"{verb} {step_id}": f"goto {step_id}" for step_id in self.ids for verb in ("goto", "open")}

    def place(self) -> list[str]:
        """Return the log, without any cards that are marked but not yet handed in.

        The step is named even if it is the first, since the author may add a step before it.
        """
        again, seen = [f"another {self.seed}"] if self.seed else [], ["seen"] if self.has_seen else []
        return [f"goto {self.step_id}", *again, *(self._exercise.actions() if self._exercise else []), *seen]

    def actions(self) -> list[str]:
        return [*self.place(), *(self._exercise.selection() if self._exercise else [])]

    # Acting

    def note(self, outcome: Outcome) -> None:
        self.noted = outcome

    def on_goto(self, step_id: str) -> None:
        require(step_id in self.ids)
        self.index, self.seed, self._exercise, self.has_seen = self.ids.index(step_id), 0, None, False

    def on_step(self, index: str) -> None:
        """Go to the step at this index. A live class uses indexes, since a step's id can give its answer away."""
        self.on_goto(self.ids[whole_number(index, len(self.lesson.steps) - 1)])

    def on_open(self, fragment: str) -> None:
        """Go to the step that a link names after its "#". An unknown id may be for another table, and is ignored."""
        if fragment in self.ids:
            self.on_goto(fragment)

    def on_next(self, _rest: str) -> Outcome | None:
        """Show the step's next move if it has more to show, or else go on to the next step."""
        if isinstance(self.exercise, Showing) and not self.exercise.solved:
            return self.delegate("next")
        outcome = Outcome("seen", self.step_id) if self._is_show_without_moves else None
        self.on_goto(self.ids[self.index + 1])
        return outcome

    def on_seen(self, _rest: str) -> Outcome:
        """Count a lone step with no moves as seen. The page sends this by itself, since there is no Next."""
        require(self.lesson.alone and self._is_show_without_moves)
        self.has_seen = True
        return Outcome("seen", self.step_id)

    @property
    def _is_show_without_moves(self) -> bool:
        """Return whether the current step is only to be looked at, and has no moves to step through.

        Such a step is on the screen before anything is done, so it counts as seen only when it is left.
        """
        return isinstance(self.exercise, Showing) and not self.exercise.length

    def on_back(self, _rest: str) -> None:
        if isinstance(self._exercise, Showing) and self._exercise.shown:
            self._exercise.shown -= 1
        else:
            require(self.index)
            self.on_goto(self.ids[self.index - 1])

    def on_another(self, seed: str) -> None:
        """Set the current drill again, at the fresh position that `seed` gives."""
        require(isinstance(self.step, Drill))
        self.seed, self._exercise = whole_number(seed, MOST_SEED, least=1), None

    def delegate(self, action: str) -> Outcome | None:
        outcome = self.exercise.act(action)
        return outcome and outcome._replace(step=self.step_id)

    # Showing

    def stills(self) -> list[Screen]:
        screens = []
        for step in self.lesson.steps:
            player = LessonPlayer(self.lesson)
            player.on_goto(step.id)
            screens.append(player.screen(LEARNER))
        return screens

    def question(self, audience: Audience) -> Question | None:
        question = None if self.step_id == END else self.exercise.question(audience)
        if not question:
            return None
        if isinstance(step := self.step, Drill):
            self._fit_to_drill(question.screen, step, audience)
            self._hide_stock(Screen(boards=question.after or []), step)
            self._say_the_task(question.screen, step)
        is_solved_by_revealing = question.several or question.after is not None
        if is_solved_by_revealing and not self.lesson.alone:
            question.onward += ("next",)
        return question

    def screen(self, audience: Audience) -> Screen:
        screen = self.closing(audience) if self.step_id == END else self._step_screen(audience)
        if self.step_id == END and audience.role == "learner":
            lesson = self.as_written
            screen.beside.append(hand_in_block(lesson.id, lesson.title, self.steps, self.is_handed_out))
        screen.title = translated(self.lesson.title)
        screen.topic = f"{self.index} {self.seed} {screen.solved}"
        self.add_navigation(screen, audience)
        return screen

    def add_navigation(self, screen: Screen, audience: Audience) -> None:
        """Add the ways to move about the lesson: Back, Skip, "Another one" and the row of steps."""
        screen.opens = None if audience.in_class or self.is_handed_out else "open"
        if self.index or (isinstance(self._exercise, Showing) and self._exercise.shown):
            screen.backward = "back"
        if self.step_id != END:
            self._add_step_tools(screen, audience)
        for index, step in enumerate(self.steps):
            label = _("Step {number}", number=index + 1)
            view = StepView(
                action=step.action,
                starred=step.is_asked,
                text=number(index + 1),
                label=label,
                current=index == self.index,
            )
            if audience.in_class:
                view["action"] = f"step {index}"
                view["earned"] = self.mark(step.id).stars if audience.role == "pupil" else 0
            else:
                view["id"] = step.star_key
            screen.steps.append(view)

    def _add_step_tools(self, screen: Screen, audience: Audience) -> None:
        step = self.step
        if screen.backward:
            screen.tools.insert(0, Control("back", _("Back")))
        is_open = not (self.exercise.solved or isinstance(step, Show))
        if is_open and not self.lesson.alone and not (isinstance(step, Drill) and step.pointer):
            screen.tools.append(Control("next", _("Skip")))
        # The search for a fresh position would hold up a live class.
        can_search = audience.has_python and not audience.in_class
        if screen.solved and isinstance(step, Drill) and can_search:
            screen.controls.insert(0, Control(f"another {self.seed + 1}", _("Another one")))
            screen.tools += self._more_practice(step)

    def _step_screen(self, audience: Audience) -> Screen:
        step, exercise = self.step, self.exercise
        screen = exercise.screen(audience)
        screen.solved = exercise.solved and not isinstance(step, Show)
        if screen.solved and audience.role != "board":  # Pupils earn stars, but the board does not.
            screen.cheer = Cheer(stars=self.mark(step.id).latest, of=FULL_STARS, keys=[], big=False)
        if self.lesson.alone and exercise.solved:
            screen.say("ask", more_below(self.lesson.star_key(step), audience))
            if screen.solved:
                screen.controls.append(
                    Control("step 0" if audience.in_class else f"goto {step.id}", _("Try again"))
                )
            screen.auto = Auto("seen") if self._is_show_without_moves and not self.has_seen else None
        elif exercise.solved or isinstance(step, Show):
            screen.controls.append(Control("next", _("Next"), primary=True))
            screen.forward = "next"  # An arrow key never skips a question.
        if isinstance(exercise, Showing) and not exercise.solved:
            screen.repeats["next"] = str(self.index)
        if isinstance(exercise, Showing) and exercise.shown:
            screen.repeats["back"] = str(self.index)
        if isinstance(step, Drill):
            self._fit_to_drill(screen, step, audience)
            was_just_tried = self.noted and self.noted.step == step.id
            screen.tried = self.tried(step) if was_just_tried and not audience.in_class else None
        if isinstance(step, Drill) and not screen.solved:
            self._say_the_task(screen, step)
        return screen

    def tried(self, drill: Drill) -> Tried:
        """Return how the drill has just gone, for the page to store for Practise.

        A lesson only ever notes a miss. Only Practise clears one.
        """
        is_miss = self.noted is not None and self.noted.kind != "right"
        return Tried(key=self.lesson.star_key(drill), missed=is_miss or None)

    def _fit_to_drill(self, screen: Screen, drill: Drill, audience: Audience) -> None:
        """Name any unusual rules where there is no game on the felt to do so, and hide an untaught stock.

        In a class, Pass is hidden along with the stock. No card is outlined as new in the position that is set,
        since that card is often the answer.
        """
        for scene in screen.scenes:
            scene.outlines_new_cards = screen.solved or scene.game.ply != game_at(drill.position).ply
        # The task on the deal names its rules itself, without its answer.
        if not screen.scenes and drill.task != CardsDealt.name:
            screen.say("why", unusual_rules(game_at(drill.position).rules), first=True)
        if self._hide_stock(screen, drill) and audience.in_class:
            screen.controls = [control for control in screen.controls if control.action != "pass"]
            screen.choices = [choice for choice in screen.choices if choice.action != "pass"]

    def _hide_stock(self, screen: Screen, drill: Drill) -> bool:
        """Hide the stock if it is empty and the course has not yet taught it. Return whether it is hidden."""
        is_empty = not game_at(drill.position).stock
        hidden = (
            is_empty and bool(drill.teaches) and course().is_before_the_stock(self.as_written.star_key(drill))
        )
        for scene in screen.scenes:
            scene.stock_hidden = hidden
        return hidden

    def _say_the_task(self, screen: Screen, drill: Drill) -> None:
        """Put the drill's own words first, unless the screen already has them or has a main paragraph."""
        text = translated(drill.text)
        if any(line.tone == "main" or line.text == text for line in screen.lines):
            return
        if text and self.seed:  # The author's words may name the old cards.
            screen.say(
                "lead", _("The same again, in other suits. Last time: “{words}”", words=text), first=True
            )
        else:
            screen.quote("lead", drill.text, first=True)

    def _more_practice(self, drill: Drill) -> list[Control]:
        """Return a link to the lesson on this drill's rule, if that lesson comes later in the course."""
        taught_at = course().where_taught(drill.teaches[0]) if drill.teaches else None
        lesson_ids = [lesson.id for lesson in course().lessons]
        if not taught_at:
            return []
        page, teaching_lesson, step = taught_at
        if self.lesson.id not in lesson_ids[: lesson_ids.index(teaching_lesson.id)]:
            return []
        return [Control("practice", _("More practice"), effect="link", lesson=f"{page.notebook}#{step.id}")]

    @property
    def scored_by(self) -> ScoredBy | None:
        return "stars" if self.step_id == END else None

    def _unfinished_closing(self, indexes: list[int], audience: Audience) -> Screen:
        """Return the closing screen for someone who has not done the steps at these indexes.

        A pupil in a class is sent back to the first of them. A learner alone may choose any, or go on.
        """
        buttons = [
            Control(
                f"step {index}" if audience.in_class else self.steps[index].action,
                _("Step {number}", number=index + 1),
            )
            for index in indexes
        ]
        screen = Screen()
        screen.say("main", _("Some steps are still to do."))
        if audience.role == "pupil":
            screen.controls = [buttons[0]._replace(primary=True)]
        else:
            screen.beside = [blocks.buttons(*buttons)]
            links = onward(self.steps[-1].star_key, audience)
            screen.controls = [link._replace(primary=False) for link in links]
        return screen

    def closing(self, audience: Audience) -> Screen:
        """Return the screen that follows the last step. It cheers only for someone who has done every step."""
        unfinished = [index for index, step in enumerate(self.steps) if not self.mark(step.id).stars]
        if unfinished and audience.role != "board":
            return self._unfinished_closing(unfinished, audience)
        asked, last_key = [step for step in self.steps if step.is_asked], self.steps[-1].star_key
        screen = Screen(controls=onward(last_key, audience))
        starred = self.steps if asked else []  # A step that is only looked at has its stars too.
        screen.cheer = total_stars(starred, self.outcomes, audience, big=True)
        screen.cheer["faces"] = well_wishers()
        screen.say("main", translated(self.lesson.closing) or _("Hooray! You have reached the end."))
        taught = dict.fromkeys(rule_name(step.teaches[0]) for step in self.steps if step.teaches)
        if taught:
            screen.say("why", _("You have practised: {rules}.", rules=join(taught)))
        screen.say("ask", more_below(last_key, audience))
        if not (screen.controls or audience.in_class):
            screen.controls = [Control(self.steps[0].action, _("Do it again"))]
        return screen
