"""Stepping through a record, one move a step, with all hands open."""

from dataclasses import replace
from functools import cached_property

from cangkul import Event, Game, Take
from tutorial.actions.activity import Activity, require, whole_number
from tutorial.activities.onward import onward
from tutorial.course.script import Script, load_script
from tutorial.drills.questions import Question, recall, who_leads, who_picks_up
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import _
from tutorial.words.narration import tell

MOST_JUMPS = 24


class Walkthrough(Activity):
    ahead = ("next", "back", "restart", "goto", "autoplay", "tick", "answer")

    def __init__(self, script: Script) -> None:
        self.script = script
        self.last = len(script.record.entries)
        self.ply = 0
        self.playing = False
        self.answer: str | None = None
        self.revealed = False

    def actions(self) -> list[str]:
        return [f"goto {self.ply}"] * bool(self.ply) + ["autoplay"] * self.playing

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
    def _tricks(self) -> list[list[Event]]:
        tricks: list[list[Event]] = [[]]
        for event in self.script.record.game().events():
            tricks[-1].append(event)
            if event.kind == "gets-lead":
                tricks.append([])
        return [trick for trick in tricks if trick]

    def _question(self) -> tuple[str, Question | None]:
        """What may be predicted here: a pickup that the next move begins, or the next lead."""
        players = self.script.record.start.players
        for trick in self._tricks:
            if trick[-1].kind != "gets-lead":
                continue
            if trick[-1].ply == self.ply:
                return "lead", replace(who_leads(trick, players), prompt=recall(trick))
            pickup = next((event for event in trick if event.kind in ("took", "picked-up")), None)
            if pickup and pickup.ply == self.ply + 1:
                return "pickup", who_picks_up(trick, players)
        return "", None

    def screen(self) -> Screen:
        script, ply = self.script, self.ply
        game = script.record.game(ply)
        topic, question = self._question()
        asking = question is not None and not self.revealed and self.answer not in question.right
        screen = Screen(script.title, _("Move {number} of {total}", number=ply, total=self.last))
        screen.boards = [Scene(game, game.players, asking=asking and (topic == "lead" or _sharing(game)))]
        if ply:
            screen.narrate(tell(game, withhold=topic), script.note(ply))
        else:
            screen.say(
                "main", _("Everyone's cards are face up, and {name} is about to lead.", name=game.turn)
            )
        screen.say("note", script.intro(ply))
        if question:
            if topic == "pickup" and not _sharing(game):
                question.prompt = _("{name}'s move will end this trick. Who will pick up?", name=game.turn)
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
            screen.auto = ("tick", 1200 + 28 * sum(len(line.text) for line in screen.lines))
        starts = [trick[0].ply for trick in self._tricks]
        here = sum(start <= self.ply for start in starts)
        first = max(0, min(here - MOST_JUMPS // 2, len(starts) - MOST_JUMPS))
        for count, start in list(enumerate(starts, 1))[first : first + MOST_JUMPS]:
            label = _("Trick {number}", number=count)
            screen.steps.append(
                {"action": f"goto {start}", "label": label, "text": label, "current": count == here}
            )
        if not more and self.script.name == "worked-example":
            screen.stars = {self.script.name: 3}
            screen.controls.append(onward(self.script.name))


def _sharing(game: Game) -> bool:
    return any(isinstance(move, Take) for move in game.legal_moves())


def build(record: str) -> Walkthrough:
    return Walkthrough(load_script(record))
