"""This activity steps through a record one move at a time, with every hand face up."""

from dataclasses import replace
from functools import cached_property

from cangkul.events import PICKED_UP, Trick
from tutorial.actions.activity import Activity, BadActionError, require, whole_number
from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import WHOLE, GameOutline, Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.activities.onward import onward
from tutorial.course.script import Script, load_script
from tutorial.lessons.quiz import MultipleChoice
from tutorial.lessons.tasks.trick import who_leads, who_leads_prompt, who_picks_up
from tutorial.screen.protocol import StepView
from tutorial.screen.screen import Auto, Control, Scene, Screen
from tutorial.words.language import N_, _
from tutorial.words.narration import Withheld, is_sharing, tell

MOST_TRICK_BUTTONS = 24  # A record with more tricks has buttons only for those near the current one.
# Only this many moves are told where no script runs, to keep a long record's page small.
MOST_MOVES_TOLD = 300
# Autoplay waits this long for a move to be seen, and then longer for each character of its narration.
AUTOPLAY_MOVE_MS = 1200
AUTOPLAY_CHARACTER_MS = 28


class Walkthrough(Activity):
    """A walkthrough shows a record's moves, and on the way asks who will pick up and who will lead."""

    precomputed_verbs = ("next", "back", "restart", "goto", "autoplay", "tick", "answer")

    def __init__(self, script: Script) -> None:
        self.script = script
        self.last = len(script.record.entries)  # This is the ply at the end of the record.
        self.ply = 0
        self.playing = False  # This is true while autoplay is on.
        self.answer: str | None = None  # This is the answer given to the question at this ply.
        self.revealed = False

    @cached_property
    def steps(self) -> list[StepOutline]:
        """Return a step for each question, none of which is required, and one for reaching the end.

        The last has a star key only if the record is for watching. The course's other hands earn their stars
        by being played.
        """
        numbers = {trick.events[0].ply: count for count, trick in enumerate(self._tricks, 1)}
        questions = [
            StepOutline(
                _step_at(ply),
                f"goto {ply}",
                is_asked=True,
                is_required=False,
                teaches=(_rule_of(topic, trick),),
                words=N_("Who picks up?") if topic == "pickup" else N_("Who leads next?"),
                trick=numbers[trick.events[0].ply],
            )
            for ply, (topic, trick) in self._predictions.items()
        ]
        star_key = self.script.name if self.script.is_for_watching else ""
        return [*questions, StepOutline(WHOLE, star_key=star_key, words=N_("Watched to the end"))]

    @property
    def game_outline(self) -> GameOutline | None:
        if not self.last:
            return None
        return GameOutline(f"watch/{self.script.star_key}", self.script.record.title, tuple(self.steps))

    @property
    def step_id(self) -> str:
        """Return the id of the next question, or `WHOLE` if no question is left."""
        return next((_step_at(ply) for ply in self._predictions if ply >= self.ply), WHOLE)

    @property
    def is_at_end(self) -> bool:
        return self.ply == self.last

    def listed_title(self, page_title: str, is_all_of_page: bool) -> str:
        return page_title if is_all_of_page else _("Watch: {title}", title=self.script.title or page_title)

    def actions(self) -> list[str]:
        actions = [f"goto {self.ply}"] if self.ply else []
        if self.revealed:
            actions.append("reveal")
        elif self.answer is not None and (asked := self._current_prediction()) and self.answer in asked.right:
            actions.append(f"answer {self.answer}")
        if self.playing:
            actions.append("autoplay")
        return actions

    def on_goto(self, ply: str) -> None:
        self.ply, self.playing = whole_number(ply, self.last), False
        self.answer, self.revealed = None, False

    def on_next(self, _rest: str) -> Outcome | None:
        self.on_goto(str(self.ply + 1))
        return Outcome("seen") if self.is_at_end else None

    def on_back(self, _rest: str) -> None:
        self.on_goto(str(self.ply - 1))

    def on_restart(self, _rest: str) -> None:
        self.on_goto("0")

    def on_autoplay(self, _rest: str) -> None:
        """Turn autoplay on or off."""
        require(self.ply < self.last)
        self.playing = not self.playing

    def on_tick(self, _rest: str) -> Outcome | None:
        """Show the next move during autoplay. The page sends this by itself."""
        require(self.playing)
        outcome = self.on_next("")
        self.playing = self.ply < self.last
        return outcome

    def on_answer(self, answer: str) -> Outcome:
        if not (asked := self._current_prediction()):
            raise BadActionError(answer)
        outcome = asked.outcome_of(answer)
        self.answer, self.playing = answer, False
        return outcome._replace(step=_step_at(self.ply))

    def on_reveal(self, _rest: str) -> Outcome:
        """Give away the answer to the question at this ply."""
        require(self.ply in self._predictions)
        self.revealed, self.playing = True, False
        return Outcome("shown", _step_at(self.ply))

    @cached_property
    def _tricks(self) -> list[Trick]:
        return Trick.every(self.script.record.game().events())

    @cached_property
    def _predictions(self) -> dict[int, tuple[Withheld, Trick]]:
        """Return what the learner is asked to predict, and in which trick, by the number of moves made.

        That is either a pickup which the next move begins, or who leads next.
        """
        predictions: dict[int, tuple[Withheld, Trick]] = {}
        for trick in self._tricks:
            if trick.next_leader:
                if pickup := next((event for event in trick.events if event.kind in PICKED_UP), None):
                    predictions.setdefault(pickup.ply - 1, ("pickup", trick))
                predictions[trick.events[-1].ply] = "lead", trick
        return predictions

    def _current_prediction(self) -> MultipleChoice | None:
        """Return the question that is asked at this ply, if there is one."""
        if self.ply not in self._predictions:
            return None
        (topic, trick), game = self._predictions[self.ply], self.script.record.game(self.ply)
        if topic == "lead":
            return replace(who_leads(trick, game.players), prompt=who_leads_prompt(trick))
        asked = who_picks_up(trick, game.players)
        if not is_sharing(game):
            asked.prompt = _("{name}'s move will end this trick. Who will pick up?", name=game.turn)
        return asked

    def _position_screen(self, ply: int, audience: Audience, asking: bool) -> Screen:
        """Return a screen with the felt after `ply` moves, and the narration of the last of them."""
        script, game = self.script, self.script.record.game(ply)
        topic = self._predictions[ply][0] if ply in self._predictions else ""
        screen = Screen(script.title, _("Move {number} of {total}", number=ply, total=self.last))
        screen.boards = [Scene(game, game.players, asking=asking and (topic == "lead" or is_sharing(game)))]
        if game.events():
            screen.narrate(tell(game, shown=audience.sees(game, game.players), withhold=topic, detail="once"))
        else:
            screen.say("main", _("{name} is about to lead.", name=game.turn))
        script.quote(screen, script.note(ply))
        script.quote(screen, script.intro(ply))
        return screen

    def _is_open(self, asked: MultipleChoice) -> bool:
        """Return whether the question has been neither rightly answered nor revealed."""
        return not self.revealed and self.answer not in asked.right

    def question(self, audience: Audience) -> Question | None:
        if not (asked := self._current_prediction()) or not self._is_open(asked):
            return None
        question = asked.as_question(
            self._position_screen(self.ply, audience, asking=True),
            self._position_screen(self.ply, audience, asking=False).boards,
        )
        if not self.is_at_end:
            question.onward += ("next",)
        return question

    def told_in_words(self) -> list[str]:
        screens = (
            self._position_screen(ply, LEARNER, asking=False)
            for ply in range(1, min(self.last, MOST_MOVES_TOLD) + 1)
        )
        return [" ".join(line.text for line in screen.lines) for screen in screens]

    def screen(self, audience: Audience) -> Screen:
        asked = self._current_prediction()
        asking = asked is not None and self._is_open(asked)
        screen = self._position_screen(self.ply, audience, asking)
        if asked:
            if self._predictions[self.ply][0] == "lead" and not asking:
                asked.prompt = ""  # The prompt retells the trick, and would crowd out the answer.
            asked.show(screen, self.answer, self.revealed)
        self._add_controls(screen, asking)
        if self.is_at_end and self.script.is_for_watching:
            screen.controls += onward(self.script.name, audience)
        return screen

    def _add_controls(self, screen: Screen, asking: bool) -> None:
        has_more = self.ply < self.last
        screen.controls = [
            Control("back", _("Back"), enabled=self.ply > 0),
            Control("next", _("Next"), enabled=has_more, primary=has_more),
        ]
        screen.tools = [
            Control("restart", _("Restart"), enabled=self.ply > 0),
            Control("autoplay", _("Autoplay"), enabled=has_more, pressed=self.playing),
            Control("whatif", _("What if?")),
        ]
        screen.repeats = {"next": "record", "back": "record"}
        screen.forward = "next" if has_more else None
        screen.backward = "back" if self.ply else None
        screen.reveal = "reveal" if asking else None
        if self.playing:
            screen.auto = Auto(
                "tick",
                AUTOPLAY_MOVE_MS + AUTOPLAY_CHARACTER_MS * sum(len(line.text) for line in screen.lines),
            )
        trick_starts = [trick.events[0].ply for trick in self._tricks]
        current_trick = sum(start <= self.ply for start in trick_starts)
        first_index = max(
            0, min(current_trick - MOST_TRICK_BUTTONS // 2, len(trick_starts) - MOST_TRICK_BUTTONS)
        )
        for count, start in list(enumerate(trick_starts, 1))[first_index : first_index + MOST_TRICK_BUTTONS]:
            label = _("Trick {number}", number=count)
            screen.steps.append(
                StepView(action=f"goto {start}", label=label, text=label, current=count == current_trick)
            )


def _step_at(ply: int) -> str:
    """Return the id of the step that asks the question after `ply` moves."""
    return f"move-{ply}"


def _rule_of(topic: Withheld, trick: Trick) -> str:
    """Return the name of the rule that a question about this trick tests."""
    if topic == "pickup":
        return "shared-pickup" if len(trick.passed) > 1 else "pickup"
    return "lead-after-pickup" if trick.takers else "trick"


def build(record: str) -> Walkthrough:
    return Walkthrough(load_script(record))
