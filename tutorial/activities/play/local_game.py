"""This module runs one game of free play, between people and bots, with hints from the coach."""

from collections.abc import Sequence

from cangkul import Game
from cangkul.strategy import Bot
from tutorial.actions.activity import require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.coaching import AdviceCache, show_verdict
from tutorial.actions.ending import show_ending
from tutorial.actions.turns import TO_PLAY, Turns
from tutorial.screen.screen import Auto, Control, Screen
from tutorial.words.language import _

MOST_PLY = 1_000_000  # No game that a page can store is this long.


class LocalGame(Turns):
    """This is a game played at one screen.

    If several people share the screen, every hand is covered until its owner asks to look.
    """

    pauses = TO_PLAY

    def __init__(self, game: Game, people: Sequence[str], bot: Bot, samples: int) -> None:
        """Seat the `people`, with `bot` in every other seat. The coach tries `samples` deals for each hint."""
        super().__init__(game, people)
        self.bot = bot
        # This is the only person playing, if there is just one.
        self.alone = people[0] if len(people) == 1 else None
        self.looking: str | None = None  # This person has asked to see her cards on a shared screen.
        self.advice_cache = AdviceCache(samples)
        self.hinted = False  # This is true once a hint has been asked for on this move.
        # The moves at these plies are not unaided choices: they had a hint, were undone, or came from a file.
        self.aided: set[int] = set()

    def actions(self) -> list[str]:
        actions = super().actions()
        if self.looking:
            actions.append("look")
        actions += self.advice_cache.actions()
        if self.aided:
            actions.append(f"aided {' '.join(map(str, sorted(self.aided)))}")
        if self.hinted:
            actions.append("hint")
        return actions

    def on_aided(self, plies: str) -> None:
        """Restore `aided`. After an undo, some of its plies lie ahead of the game."""
        self.aided = {whole_number(ply, MOST_PLY) for ply in plies.split(" ")}

    def on_play(self, move: str) -> None:
        super().on_play(move)
        self.hinted = False
        self.looking = self.looking if self.looking == self.game.turn else None

    def on_next(self, _rest: str) -> None:
        """Make the next bot's move. A whole dig is made at once, unless the narration is explaining its rule."""
        require(not self.is_persons_turn)
        self.move_for(self.bot)
        while self._bot_digs_on() and not self.is_explaining:
            self.move_for(self.bot)

    def _bot_digs_on(self) -> bool:
        last = self.game.events()[-1]
        return last.kind == "dug" and last.player not in self.people and self._must_dig()

    def on_look(self, _rest: str) -> None:
        """Show the cards of the person in turn, on a shared screen."""
        require(self.is_persons_turn)
        self.looking = self.game.turn

    def on_undo(self, rest: str) -> None:
        reached = self.game.ply
        super().on_undo(rest)
        self.aided.update(range(self.game.ply, reached))
        self.looking, self.hinted = None, False
        self.advice_cache.forget_after(self.game.ply)

    def on_hint(self, _rest: str) -> None:
        require(self.is_persons_turn)
        self.hinted = True
        self.aided.add(self.game.ply)

    def on_think(self, _rest: str) -> None:
        """Let the coach try a few more deals. The page sends this by itself until the hint is ready."""
        require(self.hinted)
        self.advice_cache.think(self.game, self.game.ply)

    def on_tally(self, tally: str) -> None:
        """Restore the coach's work on one position, as `AdviceCache.actions` stored it."""
        self.advice_cache.restore(self.game, tally)

    def screen(self, audience: Audience) -> Screen:
        game, you = self.game, self.alone or self.looking
        shown = [name for name in game.players if game.is_over or name == you]
        scene = self.scene(you, shown, live=you is not None)
        scene.has_history = True
        screen = Screen(boards=[scene], topic=f"seen by {you}")
        if not self.say_refusal(screen, you) and not self.hinted:
            self.say_last_move(screen, you, shown)
        if game.is_over:
            show_ending(screen, self.alone)
            return screen
        if self.is_persons_turn and not you:
            screen.say("ask", _("Pass the screen to {name}. Everyone else, look away.", name=game.turn))
            # This button is a choice, to keep it far from the controls that the last player may still be tapping.
            label = _("I am {name}: show my cards", name=game.turn)
            screen.choices = [Control("look", label, primary=True, deliberate=True)]
            screen.controls = [Control("next", _("Faster"), enabled=False)]
            return screen
        is_bots_turn = not self.is_persons_turn
        screen.controls = self.table_controls(next_leads=False)
        screen.tools = [
            Control("hint", _("Hint"), self.is_persons_turn),
            Control("undo", _("Undo"), self.last_decision() is not None),
            *self.long_dig_controls(),
        ]
        if is_bots_turn:
            screen.forward, screen.repeats["next"] = "next", "the others"
        self.pace(screen, "next")
        if not self.hinted:
            screen.say("ask", self.prompt() if self.is_persons_turn and not self.refused else "")
        elif advice := self.advice_cache.ready(game.ply):
            show_verdict(screen, scene, advice)
        else:
            screen.say("ask", _("The coach is thinking…"))
            screen.auto = Auto("think")
        return screen
