"""Holds the state of one step of a lesson while the learner is doing it."""

from cangkul import Action
from tutorial.actions.activity import Activity, require
from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import Outcome
from tutorial.screen.screen import Scene, Screen, Spread
from tutorial.words.language import _, translated
from tutorial.words.narration import Told, tell
from tutorial.words.rules import rules_name

from .paper_form import CardRow, PaperForm, PaperPart, position_parts
from .steps import Show, game_at, learner


class Exercise(Activity):
    """The activity of doing one step.

    Its outcomes name no step, since only the lesson knows which step this is.
    """

    @property
    def solved(self) -> bool:
        raise NotImplementedError

    def selection(self) -> list[str]:
        """Return the actions that mark the cards which are marked but not yet handed in.

        These are no part of `actions`.
        """
        return []


class Showing(Exercise):
    """A step to look at, whose moves, if it has any, come one for each press of Next."""

    def __init__(self, step: Show) -> None:
        self.step = step
        self.games = [game_at(position) for position in step.positions]
        self.shown = 0  # How many moves have been shown, out of `length`.
        self.length = 0 if step.since is None else max(game.ply for game in self.games) - step.since

    @property
    def solved(self) -> bool:
        return self.shown == self.length

    def actions(self) -> list[str]:
        return ["next" for _press in range(self.shown)]

    def on_next(self, _rest: str) -> Outcome | None:
        require(not self.solved)
        self.shown += 1
        return Outcome("seen") if self.solved else None

    def screen(self, audience: Audience) -> Screen:
        step, screen = self.step, Screen()
        if step.rows:
            screen.boards = [Spread([(translated(label), cards) for label, cards in step.spread()])]
        # After the first move, the narration of two games leaves a phone no room for the step's text.
        if self.shown <= 1 or len(self.games) == 1:
            screen.quote("past" if self.shown else "lead", step.text)
        for whole_game in self.games:
            game = (
                whole_game
                if step.since is None
                else whole_game.at(min(step.since + self.shown, whole_game.ply))
            )
            you = learner(game)
            face_up = [you] if step.covered else game.players
            scene = Scene(game, face_up, you)
            # A phone has no room for the cards that are set aside, and the narration speaks of them.
            scene.frozen = bool(self.shown) and any(
                event.kind == "set-aside" for event in game.events(game.ply - 1)
            )
            screen.boards.append(scene)
            if step.lit and (game.turn == you or not step.covered):
                scene.light([move for move in game.legal_moves() if move is not Action.PASS])
            if len(self.games) > 1:
                scene.caption = rules_name(game.rules)
            if self.shown and game.moves:
                _narrate(screen, tell(game, you, audience.sees(game, face_up), detail="once"), scene.caption)
        return screen

    def paper_form(self) -> PaperForm:
        """Return the step for a worksheet: its cards as they first stand, and then its moves in words."""
        step = self.step
        parts: list[PaperPart] = []
        for label, cards in step.spread():
            parts += [translated(label), CardRow(cards)]
        for game in self.games:
            first_ply = game.ply if step.since is None else min(step.since, game.ply)
            you = learner(game)
            face_up = [you] if step.covered else game.players
            parts += [rules_name(game.rules)] if len(self.games) > 1 else []
            parts += position_parts(game.at(first_ply), face_up)
            for ply in range(first_ply + 1, game.ply + 1):
                told = tell(game.at(ply), you, LEARNER.sees(game.at(ply), face_up), detail="once")
                parts.append(f"{told.what} {told.result}".strip())
        return PaperForm(translated(step.text), parts, [], "")


def _narrate(screen: Screen, told: Told, caption: str) -> None:
    """Tell a move on the screen. Two positions side by side get one line each, under their captions."""
    if caption:
        screen.say("why", _("{rules}: {move} {result}", rules=caption, move=told.what, result=told.result))
    else:
        screen.narrate(told)
