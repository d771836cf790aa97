"""In the tasks "mark" and "suit", the learner marks every card that fits."""

from collections import Counter
from random import Random

from cangkul import Card, Game, Rules
from cangkul.cards import JOKER
from tutorial.actions.activity import require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.actions.question import Question
from tutorial.lessons.exercise import Exercise
from tutorial.lessons.features import (
    Turn,
    turn_fault,
    turn_features,
)
from tutorial.lessons.paper_form import CardRow, PaperForm, PaperPart, hand_rows, trick_parts
from tutorial.lessons.search import SearchedTask, one_hand
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.lessons.task import Task, moved_to
from tutorial.screen.screen import Control, Paragraph, Scene, Screen, Spread
from tutorial.words.language import N_, _
from tutorial.words.names import card_name, card_names, suit_name
from tutorial.words.refusals import refusal


class MarkingTask(Task):
    """This is the base class of the tasks that are answered by marking several cards."""

    def suit_asked(self, game: Game) -> str:
        """Return the suit whose cards are to be marked, or "" if the legal cards are."""
        return ""

    def begin(self, drill: Drill) -> "Marking":
        return Marking(drill, self.suit_asked(game_at(drill.position)))

    def on_paper(self, drill: Drill) -> PaperForm:
        marking = self.begin(drill)
        game, you = marking.game, marking.you
        parts: list[PaperPart] = [CardRow(marking.hand)]
        if not marking.suit:
            parts = [*trick_parts(Scene(game, [], you)), *hand_rows(game, [you], you)]
        if marking.narrowed:
            prompt = _("Circle the cards.")
        elif marking.suit:
            prompt = _("Circle all the {suit}.", suit=suit_name(marking.suit))
        else:
            prompt = _("Circle every card that you may play.")
        return PaperForm(prompt, parts, [], card_names(marking.right))


class MarkLegal(MarkingTask, SearchedTask):
    name = "mark"
    title, rule = N_("Mark the cards that may be played"), "follow"

    def fault(self, game: Game) -> str | None:
        if fault := turn_fault(game):
            return fault
        if not set(game.legal_moves()) & set(game.hands[learner(game)]):
            return (
                'it cannot be solved, since no card may be played. Change the hand, or use the task "decide"'
            )
        return None

    def features(self, game: Game) -> Turn | None:
        return turn_features(game)

    def is_worth_asking(self, game: Game) -> bool:
        return len(game.legal_moves()) < len(game.hands[learner(game)])


class MarkSuit(MarkingTask):
    name = "suit"
    title, rule = N_("Mark the cards of a suit"), "rank"

    def fault(self, game: Game) -> str | None:
        hand = game.hands[learner(game)]
        if not hand:
            return f"{learner(game)}, the learner, has no cards left. Take a move back"
        return "the joker has no suit. Take it out of the hand" if JOKER in hand else None

    def suit_asked(self, game: Game) -> str:
        """Return the suit of which the learner holds the most cards."""
        return Counter(card.suit for card in game.hands[learner(game)]).most_common(1)[0][0]

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill:
        model = game_at(drill.position)
        return moved_to(drill, one_hand(model, rules or model.rules, rng, same=3, others=4))


class Marking(Exercise):
    """An exercise in marking the legal cards, or the cards of one suit.

    An author may narrow the right answer to some of the cards that fit.
    """

    def __init__(self, drill: Drill, suit: str) -> None:
        self.game = game = game_at(drill.position)
        self.you = learner(game)
        self.hand = game.hands[self.you]
        self.suit = suit
        self.fitting = [
            card for card in self.hand if (card.suit == suit if suit else card in game.legal_moves())
        ]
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
        """Mark exactly the right cards and hand them in. The log stores a solved exercise as this action."""
        self.chosen, self.checked = set(self.right), True

    def on_mark(self, code: str) -> None:
        tapped = {card for card in self.hand if str(card) == code}
        require(tapped and not self.solved)
        self.chosen ^= tapped

    def on_check(self, _rest: str) -> Outcome | None:
        require(not self.solved)
        self.checked = True
        if not self.chosen:  # Marking nothing does not count as a try.
            return None
        return Outcome("right" if self.solved else "slip")

    def on_reveal(self, _rest: str) -> Outcome:
        self.on_marked("")
        return Outcome("shown")

    def _board(self) -> Scene | Spread:
        board = Spread([("", self.hand)]) if self.suit else Scene(self.game, [self.you], self.you)
        board.taps = {} if self.solved else {card: f"mark {card}" for card in self.hand}
        return board

    def _prompt(self) -> str:
        if self.narrowed:
            return _("Tap the cards, then press Check.")
        if self.suit:
            return _("Tap all the {suit}, then press Check.", suit=suit_name(self.suit))
        return _("Tap every card that you may play, then press Check.")

    def question(self, audience: Audience) -> Question | None:
        if self.solved:
            return None
        return Question(
            Screen(boards=[self._board()], lines=[Paragraph("ask", self._prompt())]),
            answers={f"mark {card}": card_name(card) for card in self.hand},
            right=[f"mark {card}" for card in self.right],
            reason=[Paragraph("good", _("The answer: {moves}.", moves=card_names(self.right)))],
            several=True,
            onward=("reveal",),
        )

    def screen(self, audience: Audience) -> Screen:
        board = self._board()
        board.marks = dict.fromkeys(self.chosen, "lit" if self.solved else "chosen")
        screen = Screen(boards=[board])
        if self.solved:
            screen.say(
                "good", _("Yes! The {cards}, and no other.", cards=card_names(self.right)), about=[self.you]
            )
            self._say_notes(screen, self.right)
            return screen
        screen.say("ask", self._prompt())
        screen.controls = [Control("check", _("Check"), primary=True)]
        screen.reveal = "reveal"
        if self.checked and not self.chosen:
            screen.say("note", _("No card is marked yet. Tap the cards first."))
        elif self.checked:
            extra = [card for card in self.hand if card in self.chosen and card not in self.right]
            board.marks |= dict.fromkeys(extra[:1], "wrong")
            screen.say("bad", self._why_not(extra[0]) if extra else self._what_is_missing(), about=[self.you])
            self._say_notes(screen, extra[:1])
        return screen

    def _say_notes(self, screen: Screen, cards: list[Card]) -> None:
        for card in cards:
            screen.quote("note", self.notes.get(str(card), ""))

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
