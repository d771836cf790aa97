"""Taking turns at a game: what every activity in which the learner plays has in common."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from cangkul import Action, Card, Game, GameError, IllegalMoveError, Move, Take
from cangkul.events import MOVED, Trick
from cangkul.strategy import Bot, thumb_bot
from cangkul.strategy.bots import maybe_topple
from tutorial.screen.protocol import SteadyHand
from tutorial.screen.screen import Auto, Control, Scene, Screen
from tutorial.words.detail import Detail, explained
from tutorial.words.language import _
from tutorial.words.names import suit_name
from tutorial.words.narration import is_sharing, tell
from tutorial.words.refusals import explain

from .activity import Activity, BadActionError, require
from .audience import Audience
from .outcomes import Outcome

EACH_WORD = 400  # Milliseconds. A child reads about 150 words a minute.


class Pauses(NamedTuple):
    """Milliseconds before the next move: after a card, after a dig, and after a trick or a turned card."""

    card: int
    dig: int
    trick: int
    for_every_reason: bool  # Whether it waits for any reason to be read, or only for a rule.


TO_LEARN = Pauses(card=1000, dig=450, trick=2200, for_every_reason=True)
# Each outlasts its motion in `web/draw/motion.js`.
TO_PLAY = Pauses(card=470, dig=410, trick=1020, for_every_reason=False)

MOVE_VERBS = ("play", "draw", "pass")


class Turns(Activity):
    """A game in which people sit in the seats of `people`, and the page asks for the others' moves.

    Every move is stored as "play MOVE": a bot's and a topple too, so that a
    better bot never changes a saved hand.
    """

    detail: Detail = "once"
    pauses = TO_LEARN

    def __init__(self, game: Game, people: Collection[str], accidents: bool = True) -> None:
        """Without `accidents`, a person's draw never topples the stock."""
        self.game = game
        self.accidents = accidents
        self.draw = "draw" if accidents else "draw steady"
        self.people = people
        self.base = game.ply  # The moves before these are part of the description.
        self.digging = False
        self.refused: IllegalMoveError | None = None
        self.too_early = False

    def actions(self) -> list[str]:
        actions = [f"play {move}" for move in self.game.moves[self.base :]]
        if self.digging:
            actions.append("dig")
        return actions

    def screen(self, audience: Audience) -> Screen:
        return Screen(boards=[self.scene(None, self.people)])

    @property
    def waiting(self) -> bool:
        """Whether it is for a person to move."""
        return self.game.turn in self.people

    def chance(self, purpose: str) -> Random:
        """Random numbers that are the same whenever this position comes up."""
        return Random(f"{purpose} {self.game!r}")

    def on_play(self, move: str) -> Outcome | None:
        try:
            self.game.play(move)
        except IllegalMoveError as error:
            require(self.waiting)  # A refusal speaks of the mover's cards, which may be covered.
            self.refused, self.digging = error, False
        except GameError:
            raise BadActionError(move) from None
        else:
            self.digging = self.digging and move == "draw" and self._must_dig()
        return None

    def on_draw(self, steady: str) -> Outcome | None:
        """Draw a card. From a standing stock, chance decides unless the steady-hand game has."""
        move: Move = Action.DRAW
        if not steady and move in self.game.legal_moves():
            move = maybe_topple(move, self.game.rules, lambda: self.chance("topple").random())
        return self.on_play(str(move))

    def on_pass(self, _rest: str) -> Outcome | None:
        return self.on_play("pass")

    def on_dig(self, _rest: str) -> None:
        require(self.waiting and self._must_dig())
        self.digging = True

    def on_early(self, _card: str) -> None:
        require(not self.game.is_over and not self.waiting)
        self.too_early = True

    def _must_dig(self) -> bool:
        return self.game.legal_moves() == [Action.DRAW]

    def move_for(self, bot: Bot = thumb_bot) -> Outcome | None:
        """Let a bot make the move of the player in turn."""
        require(not self.game.is_over)
        move = bot(self.game.view(self.game.turn), self.chance("bot"))
        return self.on_draw("") if move is Action.DRAW else self.on_play(str(move))

    def rewind(self, ply: int) -> None:
        self.game = self.game.at(ply)
        self.digging = False

    def last_decision(self) -> int | None:
        """The number of moves before a person's last one."""
        for event in reversed(self.game.events(self.base)):
            if event.player in self.people and event.kind in MOVED:
                return event.ply - 1
        return None

    def on_undo(self, _rest: str) -> None:
        ply = self.last_decision()
        require(ply is not None)
        self.rewind(ply or 0)

    def scene(self, you: str | None, shown: Collection[str], live: bool = True) -> Scene:
        """The table. While it is `live`, any card of the mover's can be tapped, right or wrong."""
        game = self.game
        scene = Scene(game, shown, you)
        if not live or game.turn is None:
            return scene
        if not self.waiting:
            scene.taps = {card: f"early {card}" for card in game.hands[you]} if you else {}
            return scene
        scene.taps = {card: f"play {card}" for card in game.hands[game.turn]}
        scene.taps |= {move.card: f"play {move}" for move in game.legal_moves() if isinstance(move, Take)}
        scene.stock_tap = self.draw if game.stock else None
        if self.accidents and game.rules.standing_stock and Action.DRAW in game.legal_moves():
            scene.steady = SteadyHand(instead="draw", held="draw steady", slipped="play topple")
        if self.refused:
            scene.light(game.legal_moves())
            if isinstance(self.refused.move, Card):
                scene.marks[self.refused.move] = "wrong"
        return scene

    def move_controls(self, lead_the_way: bool = True) -> list[Control]:
        """Dig or Pass, if that is legal. Where it would give the answer away, whichever the stock allows."""
        game = self.game
        if not self.waiting or game.suit is None or is_sharing(game):
            return []
        move, action, label = (
            (Action.DRAW, self.draw, _("Dig")) if game.stock else (Action.PASS, "pass", _("Pass"))
        )
        legal = game.legal_moves()
        if lead_the_way and move not in legal:
            return []
        return [Control(action, label, primary=legal == [move] and (lead_the_way or bool(self.refused)))]

    def long_dig(self) -> list[Control]:
        """A way to dig on, once a first card has not been enough."""
        has_dug = self.game.ply > self.base and self.game.moves[-1] is Action.DRAW
        if self.waiting and has_dug and self._must_dig():
            return [Control("dig", _("Dig until I find one"), not self.digging, follows="draw")]
        return []

    def table_controls(self, next_leads: bool) -> list[Control]:
        """The learner's own move, or the next of the others. That comes by itself, unless `next_leads`."""
        if self.waiting:
            return self.move_controls()
        return [Control("next", _("Next") if next_leads else _("Faster"), primary=next_leads)]

    def say_refusal(self, screen: Screen, you: str | None) -> bool:
        if self.refused:
            screen.say("bad", explain(self.refused, self.game, you), about=[self.game.turn])
        elif self.too_early:
            screen.say("bad", _("Not yet: it is {name}'s turn.", name=self.game.turn))
        return bool(self.refused)

    def say_last_move(
        self,
        screen: Screen,
        you: str | None,
        shown: Collection[str],
    ) -> None:
        if self.game.events():
            screen.narrate(tell(self.game, you, shown, detail=self.detail))

    def prompt(self) -> str:
        """What the person in turn has to do: in full the first time, and after that in three words."""
        game, legal, suit = self.game, self.game.legal_moves(), suit_name(self.game.suit)
        done = {event.kind for event in game.events() if event.player == game.turn}
        if self.detail == "brief":
            done = set(MOVED)
        if isinstance(legal[0], Take):
            return _("Your turn to take a card: tap one in the trick.")
        if game.suit is None and game.trick:
            return _("Your turn: play any card.")
        if game.suit is None:
            return _("Your lead.") if "led" in done else _("Your lead: tap any card.")
        if legal == [Action.DRAW] and "dug" in done:
            return _("No {suit}: dig!", suit=suit)
        if legal == [Action.DRAW]:
            return _("Your turn. You have no {suit}, so dig.", suit=suit)
        if legal == [Action.PASS] and "passed" in done:
            return _("No {suit}: pass.", suit=suit)
        if legal == [Action.PASS]:
            return _("Your turn. You have no {suit} and cannot dig, so pass.", suit=suit)
        if "followed" in done:
            return _("Your turn: {suit}.", suit=suit)
        return _("Your turn. The suit to follow is {suit}.", suit=suit)

    def pace(self, screen: Screen, action: str) -> None:
        """Have the page ask for the next move that is not a person's, once the reasons have been read."""
        game = self.game
        if not self.digging and (self.waiting or game.is_over):
            return
        if self.digging or game.moves[-1:] == (Action.DRAW,):
            to_see = self.pauses.dig
        elif game.events() and game.events()[-1].kind in ("turned", "gets-lead"):
            to_see = self.pauses.trick
        else:
            to_see = self.pauses.card
        words = sum(len(line.text.split()) for line in screen.lines if line.tone == "why")
        is_read = self.pauses.for_every_reason or self.is_explaining
        to_read = TO_LEARN.dig + EACH_WORD * words if is_read else 0
        screen.auto = Auto("draw" if self.digging else action, max(to_see, to_read))

    @property
    def is_explaining(self) -> bool:
        """Whether the words on the last move give a rule."""
        latest = Trick.last(self.game.events()).latest if self.game.events() else ()
        return any(event in latest for event in explained(self.game, self.detail))
