"""One step of a lesson, while the learner is at it."""

from cangkul import Action, Rules
from cangkul.notation import parse_cards
from tutorial.actions.activity import Activity, require
from tutorial.course.steps import YOU, Show
from tutorial.screen.screen import Scene, Screen, Spread
from tutorial.words.language import _
from tutorial.words.narration import tell
from tutorial.words.rules import rules_name


class Exercise(Activity):
    slipped = False  # The last action was a mistake, or asked for the answer.

    @property
    def solved(self) -> bool:
        raise NotImplementedError


class Showing(Exercise):
    """A step to look at, whose moves, if it has any, come one for each press of Next."""

    def __init__(self, step: Show) -> None:
        self.step = step
        self.shown = 0
        self.length = max((len(position.later) for position in step.positions), default=0)

    @property
    def solved(self) -> bool:
        return self.shown == self.length

    def actions(self) -> list[str]:
        return ["next" for _press in range(self.shown)]

    def on_next(self, _rest: str) -> None:
        require(not self.solved)
        self.shown += 1

    def screen(self) -> Screen:
        step, screen = self.step, Screen()
        if step.rows:
            pack = Rules.of(step.game).pack
            screen.boards = [Spread([(_(label), parse_cards(cards, pack)) for label, cards in step.rows])]
        screen.say("past" if self.shown else "lead", _(step.text))
        for position in step.positions:
            game = position.start()
            for move in position.later[: self.shown]:
                game.play(move)
            scene = Scene(game, [YOU] if step.covered else game.players, YOU)
            screen.boards.append(scene)
            if step.lit:
                scene.light([move for move in game.legal_moves() if move is not Action.PASS])
            if len(step.positions) > 1:
                scene.caption = rules_name(game.rules)
                if self.shown:
                    told = tell(game, YOU)
                    words = _(
                        "{rules}: {move} {result}", rules=scene.caption, move=told.what, result=told.result
                    )
                    screen.say("why", words)
            elif self.shown:
                screen.narrate(tell(game, YOU))
        return screen
