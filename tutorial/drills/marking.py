"""Drills in which the learner marks every card that fits."""

from collections import Counter

from cangkul import Card, Game
from tutorial.actions.activity import require
from tutorial.course.steps import YOU
from tutorial.screen.screen import Control, Scene, Screen, Spread
from tutorial.words.language import _
from tutorial.words.names import card_name, card_names, suit_name
from tutorial.words.refusals import refusal

from .exercise import Exercise


class Marking(Exercise):
    """Mark the legal cards or, with `by_suit`, the cards of the hand's longest suit."""

    def __init__(self, game: Game, by_suit: bool) -> None:
        self.game = game
        self.hand = game.hands[YOU]
        self.suit = ""
        self.right = [card for card in self.hand if card in game.legal_moves()]
        if by_suit:
            ((self.suit, _length),) = Counter(card.suit for card in self.hand).most_common(1)
            self.right = [card for card in self.hand if card.suit == self.suit]
        self.chosen: set[Card] = set()
        self.checked = False

    @property
    def solved(self) -> bool:
        return self.checked and self.chosen == set(self.right)

    def actions(self) -> list[str]:
        marks = [f"mark {card}" for card in self.hand if card in self.chosen]
        return [*marks, "check"] if self.solved else marks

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
        board = Spread([("", self.hand)]) if self.suit else Scene(self.game, [YOU], YOU)
        board.marks = dict.fromkeys(self.chosen, "lit" if self.solved else "chosen")
        screen = Screen(boards=[board])
        if self.suit:
            screen.say("ask", _("Tap all the {suit}, then press Check.", suit=suit_name(self.suit)))
        else:
            screen.say("ask", _("Tap every card that you may play, then press Check."))
        if self.solved:
            screen.say("good", _("Yes! The {cards}, and no other.", cards=card_names(self.right)))
            return screen
        board.taps = {card: f"mark {card}" for card in self.hand}
        screen.controls = [Control("check", _("Check"), primary=bool(self.chosen))]
        screen.reveal = "reveal"
        if self.checked and not self.chosen:
            screen.say("note", _("No card is marked yet. Tap the cards first."))
        elif self.checked:
            extra = [card for card in self.hand if card in self.chosen and card not in self.right]
            board.marks |= dict.fromkeys(extra, "wrong")
            screen.say("bad", self._why_not(extra[0]) if extra else self._what_is_missing())
        return screen

    def _why_not(self, card: Card) -> str:
        if self.suit:
            return _(
                "The {card} is from another suit: {suit}. Tap it again to put it back.",
                card=card_name(card),
                suit=suit_name(card.suit),
            )
        return _("Not the {card}. {why}", card=card_name(card), why=refusal(self.game, card, YOU))

    def _what_is_missing(self) -> str:
        missing = next(card for card in self.right if card not in self.chosen)
        if self.suit:
            return _("There is more: look at the shape on the {card}.", card=card_name(missing))
        return _("There is more: you may also play the {card}.", card=card_name(missing))
