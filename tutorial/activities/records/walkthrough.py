"""Stepping through a record, one move a step, with all hands open."""

from dataclasses import replace
from functools import cached_property

from cangkul.events import PICKED_UP, Trick
from tutorial.actions.activity import Activity, require, whole_number
from tutorial.activities.onward import onward
from tutorial.course.script import Script, load_script
from tutorial.course.steps import FULL_STARS
from tutorial.drills.questions import Question, recall, who_leads, who_picks_up
from tutorial.screen.protocol import StepView
from tutorial.screen.screen import Auto, Control, Scene, Screen
from tutorial.words.language import _
from tutorial.words.narration import Withheld, is_sharing, tell

MOST_JUMPS = 24  # Buttons for tricks. A longer record shows those near where it is.
GLANCE, EACH_LETTER = 1200, 28  # Milliseconds of autoplay: to see a move, and to read its words.


class Walkthrough(Activity):
    precomputed_verbs = ("next", "back", "restart", "goto", "autoplay", "tick", "answer")

    def __init__(self, script: Script) -> None:
        self.script = script
        self.last = len(script.record.entries)
        self.ply = 0
        self.playing = False
        self.answer: str | None = None
        self.revealed = False

    @property
    def star_keys(self) -> list[str]:
        """The course's other hands earn their stars by being played."""
        return [self.script.name] if self.script.name == "worked-example" else []

    def actions(self) -> list[str]:
        actions = [f"goto {self.ply}"] if self.ply else []
        if self.playing:
            actions.append("autoplay")
        return actions

    def on_goto(self, ply: str) -> None:
        self.ply, self.playing = whole_number(ply, self.last), False

    def on_next(self, _rest: str) -> None:
        self.on_goto(str(self.ply + 1))

    def on_back(self, _rest: str) -> None:
        self.on_goto(str(self.ply - 1))

    def on_restart(self, _rest: str) -> None:
        self.on_goto("0")

    def on_autoplay(self, _rest: str) -> None:
        require(self.ply < self.last)
        self.playing = not self.playing

    def on_tick(self, _rest: str) -> None:
        require(self.playing)
        self.on_next("")
        self.playing = self.ply < self.last

    def on_answer(self, answer: str) -> None:
        question = self._question()[1]
        require(question and answer in question.labels)
        self.answer, self.playing = answer, False

    def on_reveal(self, _rest: str) -> None:
        require(self._question()[1])
        self.revealed, self.playing = True, False

    @cached_property
    def _tricks(self) -> list[Trick]:
        return Trick.every(self.script.record.game().events())

    def _question(self) -> tuple[Withheld, Question | None]:
        """What may be predicted here: a pickup that the next move begins, or the next lead."""
        players = self.script.record.start.players
        for trick in self._tricks:
            if not trick.next_leader:
                continue
            if trick.events[-1].ply == self.ply:
                return "lead", replace(who_leads(trick, players), prompt=recall(trick))
            pickup = next((event for event in trick.events if event.kind in PICKED_UP), None)
            if pickup and pickup.ply == self.ply + 1:
                return "pickup", who_picks_up(trick, players)
        return "", None

    def screen(self) -> Screen:
        script, ply = self.script, self.ply
        game = script.record.game(ply)
        topic, question = self._question()
        asking = question is not None and not self.revealed and self.answer not in question.right
        screen = Screen(script.title, _("Move {number} of {total}", number=ply, total=self.last))
        screen.boards = [Scene(game, game.players, asking=asking and (topic == "lead" or is_sharing(game)))]
        if game.events():
            screen.narrate(tell(game, withhold=topic, detail="once"), script.note(ply))
        else:
            screen.say("main", _("{name} is about to lead.", name=game.turn))
        screen.say("note", script.intro(ply))
        if question:
            if topic == "pickup" and not is_sharing(game):
                question.prompt = _("{name}'s move will end this trick. Who will pick up?", name=game.turn)
            if topic == "lead" and not asking:  # It retells the trick, and would crowd out the answer.
                question.prompt = ""
            question.show(screen, self.answer, self.revealed)
        self._add_controls(screen, asking)
        return screen

    def _add_controls(self, screen: Screen, asking: bool) -> None:
        more = self.ply < self.last
        screen.controls = [
            Control("back", _("Back"), enabled=self.ply > 0),
            Control("next", _("Next"), enabled=more, primary=more),
        ]
        screen.tools = [
            Control("restart", _("Restart"), enabled=self.ply > 0),
            Control("autoplay", _("Autoplay"), enabled=more, pressed=self.playing),
            Control("whatif", _("What if?")),
        ]
        screen.repeats = {"next": "record", "back": "record"}
        screen.forward = "next" if more else None
        screen.backward = "back" if self.ply else None
        screen.reveal = "reveal" if asking else None
        if self.playing:
            screen.auto = Auto("tick", GLANCE + EACH_LETTER * sum(len(line.text) for line in screen.lines))
        starts = [trick.events[0].ply for trick in self._tricks]
        here = sum(start <= self.ply for start in starts)
        first = max(0, min(here - MOST_JUMPS // 2, len(starts) - MOST_JUMPS))
        for count, start in list(enumerate(starts, 1))[first : first + MOST_JUMPS]:
            label = _("Trick {number}", number=count)
            screen.steps.append(
                StepView(action=f"goto {start}", label=label, text=label, current=count == here)
            )
        if not more and self.star_keys:
            screen.stars = {self.script.name: FULL_STARS}
            screen.controls += onward(self.script.name)


def build(record: str) -> Walkthrough:
    return Walkthrough(load_script(record))
