"""Drills in which the learner marks every card that fits."""

from collections import Counter

from cangkul import Card
from tutorial.actions.activity import require
from tutorial.course.steps import Drill, Task, game_at, learner
from tutorial.screen.screen import Control, Scene, Screen, Spread
from tutorial.words.language import _, translated
from tutorial.words.names import card_name, card_names, suit_name
from tutorial.words.refusals import refusal

from .exercise import Exercise


class Marking(Exercise):
    """Mark the legal cards, or those of the hand's longest suit, or those of either that the author asks for."""

    def __init__(self, drill: Drill) -> None:
        self.game = game = game_at(drill.position)
        self.you = learner(game)
        self.hand = game.hands[self.you]
        self.suit = ""
        self.fitting = [card for card in self.hand if card in game.legal_moves()]
        if drill.task is Task.SUIT:
            ((self.suit, _length),) = Counter(card.suit for card in self.hand).most_common(1)
            self.fitting = [card for card in self.hand if card.suit == self.suit]
        self.narrowed, self.notes = bool(drill.right), dict(drill.notes)
        self.right = [card for card in self.fitting if not drill.right or str(card) in drill.right]
        self.chosen: set[Card] = set()
        self.checked = False

    @property
    def solved(self) -> bool:
        return self.checked and self.chosen == set(self.right)

    def actions(self) -> list[str]:
        return ["marked"] if self.solved else []

    def selection(self) -> list[str]:
        return [] if self.solved else [f"mark {card}" for card in self.hand if card in self.chosen]

    def on_marked(self, _rest: str) -> None:
        self.chosen, self.checked = set(self.right), True

    def on_mark(self, code: str) -> None:
        tapped = {card for card in self.hand if str(card) == code}
        require(tapped and not self.solved)
        self.chosen ^= tapped

    def on_check(self, _rest: str) -> None:
        require(not self.solved)
        self.checked = True
        self.slipped = bool(self.chosen) and not self.solved  # Marking nothing is no try.

    def on_reveal(self, _rest: str) -> None:
        self.chosen, self.checked, self.slipped = set(self.right), True, True

    def screen(self) -> Screen:
        board = Spread([("", self.hand)]) if self.suit else Scene(self.game, [self.you], self.you)
        board.marks = dict.fromkeys(self.chosen, "lit" if self.solved else "chosen")
        screen = Screen(boards=[board])
        if self.solved:
            screen.say("good", _("Yes! The {cards}, and no other.", cards=card_names(self.right)))
            self._say_notes(screen, self.right)
            return screen
        if self.narrowed:
            screen.say("ask", _("Tap the cards, then press Check."))
        elif self.suit:
            screen.say("ask", _("Tap all the {suit}, then press Check.", suit=suit_name(self.suit)))
        else:
            screen.say("ask", _("Tap every card that you may play, then press Check."))
        board.taps = {card: f"mark {card}" for card in self.hand}
        screen.controls = [Control("check", _("Check"), primary=True)]
        screen.reveal = "reveal"
        if self.checked and not self.chosen:
            screen.say("note", _("No card is marked yet. Tap the cards first."))
        elif self.checked:
            extra = [card for card in self.hand if card in self.chosen and card not in self.right]
            board.marks |= dict.fromkeys(extra[:1], "wrong")
            screen.say("bad", self._why_not(extra[0]) if extra else self._what_is_missing())
            self._say_notes(screen, extra[:1])
        return screen

    def _say_notes(self, screen: Screen, cards: list[Card]) -> None:
        for card in cards:
            screen.say("note", translated(self.notes.get(str(card), "")))

    def _why_not(self, card: Card) -> str:
        if card in self.fitting:
            return _("The {card} is not one of them. Tap it again to put it back.", card=card_name(card))
        if self.suit:
            return _(
                "The {card} is from another suit: {suit}. Tap it again to put it back.",
                card=card_name(card),
                suit=suit_name(card.suit),
            )
        return _("Not the {card}. {why}", card=card_name(card), why=refusal(self.game, card, self.you))

    def _what_is_missing(self) -> str:
        missing = next(card for card in self.right if card not in self.chosen)
        if self.narrowed:
            return _("There is more: look at the {card}.", card=card_name(missing))
        if self.suit:
            return _("There is more: look at the shape on the {card}.", card=card_name(missing))
        return _("There is more: you may also play the {card}.", card=card_name(missing))
