"""This module handles taking turns at a game, for every activity in which the learner plays."""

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

READING_MS_PER_WORD = 400  # A child reads about 150 words a minute.


class Pauses(NamedTuple):
    """These are the pauses before the next automatic move, in milliseconds."""

    card: int  # This pause follows a card that is played.
    dig: int  # This pause follows a dig.
    trick: int  # This pause follows the end of a trick, or a turned card.
    # If this is true, time is allowed to read any reason for a move. Otherwise it is allowed only for a rule.
    for_every_reason: bool


TO_LEARN = Pauses(card=1000, dig=450, trick=2200, for_every_reason=True)
# Each of these pauses is longer than its animation in `web/draw/motion.js`.
TO_PLAY = Pauses(card=470, dig=410, trick=1020, for_every_reason=False)

MOVE_VERBS = ("play", "draw", "pass")


class Turns(Activity):
    """This is a game in which people play the seats named in `people`, and the page asks for the other moves.

    Every move is stored as "play MOVE", even a bot's move or a topple, so that a better bot never changes a
    saved game.
    """

    detail: Detail = "once"  # This says how fully the narration explains the rules.
    pauses = TO_LEARN

    def __init__(self, game: Game, people: Collection[str], accidents: bool = True) -> None:
        """Carry on from `game`. If `accidents` is false, a person's draw never topples the stock."""
        self.game = game
        self.accidents = accidents
        self.draw = "draw" if accidents else "draw steady"  # This action draws a card.
        self.people = people
        # This many moves come with the activity's description, and so are left out of the log.
        self.base = game.ply
        self.digging = False  # This is true while the page digs for a person, card after card.
        self.refused: IllegalMoveError | None = None  # This says why the move just tried was illegal.
        self.too_early = False  # This is true just after a person has tapped a card out of turn.

    def actions(self) -> list[str]:
        actions = [f"play {move}" for move in self.game.moves[self.base :]]
        if self.digging:
            actions.append("dig")
        return actions

    def screen(self, audience: Audience) -> Screen:
        return Screen(boards=[self.scene(None, self.people)])

    @property
    def is_persons_turn(self) -> bool:
        """Return whether it is a person's turn."""
        return self.game.turn in self.people

    def rng_for(self, purpose: str) -> Random:
        """Return a random generator that gives the same numbers whenever this position and purpose come up."""
        return Random(f"{purpose} {self.game!r}")

    def on_play(self, move: str) -> Outcome | None:
        """Make a move. If a person's move is illegal, keep the error in `refused` for the screen to explain."""
        try:
            self.game.play(move)
        except IllegalMoveError as error:
            require(self.is_persons_turn)  # A refusal speaks of the mover's cards, which may be covered.
            self.refused, self.digging = error, False
        except GameError:
            raise BadActionError(move) from None
        else:
            self.digging = self.digging and move == "draw" and self._must_dig()
        return None

    def on_draw(self, steady: str) -> Outcome | None:
        """Draw a card. A standing stock may topple by chance, unless `steady` is not empty.

        The page sends "draw steady" when the player has won the steady-hand game, or when there are no
        accidents.
        """
        move: Move = Action.DRAW
        if not steady and move in self.game.legal_moves():
            move = maybe_topple(move, self.game.rules, lambda: self.rng_for("topple").random())
        return self.on_play(str(move))

    def on_pass(self, _rest: str) -> Outcome | None:
        return self.on_play("pass")

    def on_dig(self, _rest: str) -> None:
        """Have the page go on drawing for the person in turn, for as long as she has to dig."""
        require(self.is_persons_turn and self._must_dig())
        self.digging = True

    def on_early(self, _card: str) -> None:
        """Note that a person has tapped a card out of turn, so that the screen can say so."""
        require(not self.game.is_over and not self.is_persons_turn)
        self.too_early = True

    def _must_dig(self) -> bool:
        return self.game.legal_moves() == [Action.DRAW]

    def move_for(self, bot: Bot = thumb_bot) -> Outcome | None:
        """Let a bot make the move of the player in turn."""
        require(not self.game.is_over)
        move = bot(self.game.view(self.game.turn), self.rng_for("bot"))
        return self.on_draw("") if move is Action.DRAW else self.on_play(str(move))

    def rewind(self, ply: int) -> None:
        self.game = self.game.at(ply)
        self.digging = False

    def last_decision(self) -> int | None:
        """Return the number of moves made before the latest move by a person, or None if no person has moved."""
        for event in reversed(self.game.events(self.base)):
            if event.player in self.people and event.kind in MOVED:
                return event.ply - 1
        return None

    def on_undo(self, _rest: str) -> None:
        """Take back the latest move by a person, and every move after it."""
        ply = self.last_decision()
        require(ply is not None)
        self.rewind(ply or 0)

    def scene(self, you: str | None, shown: Collection[str], live: bool = True) -> Scene:
        """Return the game as it lies on the felt, with the hands `shown` face up and the player `you` nearest.

        If `live` is true, any card of the person in turn can be tapped, whether or not it is legal.
        """
        game = self.game
        scene = Scene(game, shown, you)
        if not live or game.turn is None:
            return scene
        if not self.is_persons_turn:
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
        """Return the Dig or Pass button, if that move is legal.

        Where that would give the answer away, pass `lead_the_way=False`. The button is then whichever the
        stock allows, legal or not.
        """
        game = self.game
        if not self.is_persons_turn or game.suit is None or is_sharing(game):
            return []
        move, action, label = (
            (Action.DRAW, self.draw, _("Dig")) if game.stock else (Action.PASS, "pass", _("Pass"))
        )
        legal = game.legal_moves()
        if lead_the_way and move not in legal:
            return []
        is_only_move = legal == [move]
        return [Control(action, label, primary=is_only_move and (lead_the_way or bool(self.refused)))]

    def long_dig_controls(self) -> list[Control]:
        """Return the button that digs until the suit is found, once a first card has not been enough."""
        has_dug = self.game.ply > self.base and self.game.moves[-1] is Action.DRAW
        if self.is_persons_turn and has_dug and self._must_dig():
            return [Control("dig", _("Dig until I find one"), not self.digging, follows="draw")]
        return []

    def table_controls(self, next_leads: bool) -> list[Control]:
        """Return the buttons for a person's move, or else the button that asks for the next player's move.

        That move normally comes by itself, so the button says "Faster". With `next_leads` it says "Next", and
        is the primary button.
        """
        if self.is_persons_turn:
            return self.move_controls()
        return [Control("next", _("Next") if next_leads else _("Faster"), primary=next_leads)]

    def say_refusal(self, screen: Screen, you: str | None) -> bool:
        """Say why the latest tap was illegal or out of turn, if it was. Return whether it was an illegal move."""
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
        """Return what the person in turn has to do: in full the first time, and after that in a few words."""
        game, legal, suit = self.game, self.game.legal_moves(), suit_name(self.game.suit)
        familiar_moves = {event.kind for event in game.events() if event.player == game.turn}
        if self.detail == "brief":
            familiar_moves = set(MOVED)
        if isinstance(legal[0], Take):
            return _("Your turn to take a card: tap one in the trick.")
        if game.suit is None and game.trick:
            return _("Your turn: play any card.")
        if game.suit is None:
            return _("Your lead.") if "led" in familiar_moves else _("Your lead: tap any card.")
        if legal == [Action.DRAW] and "dug" in familiar_moves:
            return _("No {suit}: dig!", suit=suit)
        if legal == [Action.DRAW]:
            return _("Your turn. You have no {suit}, so dig.", suit=suit)
        if legal == [Action.PASS] and "passed" in familiar_moves:
            return _("No {suit}: pass.", suit=suit)
        if legal == [Action.PASS]:
            return _("Your turn. You have no {suit} and cannot dig, so pass.", suit=suit)
        if "followed" in familiar_moves:
            return _("Your turn: {suit}.", suit=suit)
        return _("Your turn. The suit to follow is {suit}.", suit=suit)

    def pace(self, screen: Screen, action: str) -> None:
        """Set `screen.auto`, so that the page sends `action` for the next move that is not a person's.

        During a long dig the page sends "draw".
        """
        if self.digging or not (self.is_persons_turn or self.game.is_over):
            screen.auto = self.auto_move("draw" if self.digging else action, screen)

    def auto_move(self, action: str, screen: Screen) -> Auto:
        """Return an action for the page to send, once there has been time to see the last move and its reasons."""
        game = self.game
        if self.digging or game.moves[-1:] == (Action.DRAW,):
            see_ms = self.pauses.dig
        elif game.events() and game.events()[-1].kind in ("turned", "gets-lead"):
            see_ms = self.pauses.trick
        else:
            see_ms = self.pauses.card
        word_count = sum(len(line.text.split()) for line in screen.lines if line.tone == "why")
        waits_for_reading = self.pauses.for_every_reason or self.is_explaining
        read_ms = TO_LEARN.dig + READING_MS_PER_WORD * word_count if waits_for_reading else 0
        return Auto(action, max(see_ms, read_ms))

    @property
    def is_explaining(self) -> bool:
        """Return whether the narration of the last move explains a rule."""
        latest = Trick.last(self.game.events()).latest if self.game.events() else ()
        return any(event in latest for event in explained(self.game, self.detail))
