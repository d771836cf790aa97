"""Runs a problem: a puzzle in which the learner must go out in as many tricks as she holds cards."""

from functools import lru_cache

from cangkul import Card, Game
from cangkul.events import Trick
from tutorial.actions.activity import require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.actions.turns import TO_LEARN, TO_PLAY
from tutorial.screen.screen import Screen
from tutorial.words.language import _, ngettext
from tutorial.words.names import card_name, suit_name

from .defence import Defence
from .puzzle import Puzzle

# A defence remembers its searches, which each action would otherwise repeat.
_defence_against = lru_cache(maxsize=128)(Defence)


class ProblemPuzzle(Puzzle):
    """A puzzle of up to five tricks, in which the others defend as well as they can."""

    @property
    def defence(self) -> Defence:
        return _defence_against(self.goal)

    @property
    def is_forced(self) -> bool:
        """Return whether the learner's move is made for her, since she has no other.

        The first move is always hers to make, and so is the last card, which wins.
        """
        legal = self.game.legal_moves()
        if not self.is_persons_turn or len(legal) > 1 or self.game.ply == self.base:
            return False
        return not (isinstance(legal[0], Card) and self.game.cards_left(self.you) == 1)

    def on_reply(self, _rest: str) -> Outcome | None:
        """Play the defence's move, or the learner's if it is forced."""
        require(self.result is None and (self.is_forced or not self.is_persons_turn))
        move = self.game.legal_moves()[0] if self.is_forced else self.defence.reply(self.game)
        return self.on_play(str(move))

    def screen(self, audience: Audience) -> Screen:
        # The moves come quickly while all is well. A refutation comes slowly enough to be followed.
        self.pauses = TO_PLAY if self.goal.succeeds(self.game) else TO_LEARN
        screen = super().screen(audience)
        if (
            self.result is None
        ):  # A problem does not test the rules, so Pass is offered only when it is legal.
            screen.controls = self.move_controls()
        if self.is_forced:
            screen.auto, screen.reveal = self.auto_move("reply", screen), None
            screen.tools = [tool._replace(enabled=tool.action != "hint") for tool in screen.tools]
        elif not self.is_persons_turn:
            # An answer to a tap out of turn would double what a published page works out ahead.
            screen.scenes[0].taps = {}
        return screen

    def goal_in_words(self) -> str:
        if self.game.ply == self.base:
            return ngettext(
                "Go out in {count} trick, whatever they do.",
                "Go out in {count} tricks, whatever they do.",
                self.goal.tricks,
            )
        return self.prompt() if self.is_persons_turn and self.goal.succeeds(self.game) else ""

    def why_it_failed(self) -> str:
        if suit := _suit_passed_on(self.game, self.you):
            return _(
                "You had no {suit} and had to pass. Now you cannot go out in time.", suit=suit_name(suit)
            )
        if self.game.is_over and self.game.out:
            return _("Every move was legal, but {name} went out before you.", name=self.game.out[-1])
        return _("The tricks have gone, and you still hold cards.")

    def why_it_worked(self) -> str:
        """Return what the first move did, and what the most tempting wrong one would have led to."""
        start = self.game.at(self.base)
        winning = self.goal.winning_moves(start)
        wrong = [move for move in start.legal_moves() if isinstance(move, Card) and move not in winning]
        trick = next(trick for trick in self.game.tricks if trick.events[-1].ply > self.base)
        first_card = trick.plays[self.you]
        sentences = [self._what_the_first_move_did(start, trick)]
        # A move that the author has ruled out would have worked, so there is no failure to tell of.
        if wrong and not self.goal.right:
            # A card of the right suit is the hardest to tell from the answer.
            alike = [card for card in wrong if card.suit == first_card.suit]
            sentences.append(
                self._what_would_have_followed(start, max(alike or wrong, key=lambda card: card.power))
            )
        return " ".join(filter(None, sentences))

    def _what_the_first_move_did(self, start: Game, trick: Trick) -> str:
        card = trick.plays[self.you]
        if trick.winner != self.you:
            return _(
                "Your {card} was not the highest, but it left you an answer to whatever they led.",
                card=card_name(card),
            )
        suits_held = {held.suit for name in start.players[1:] for held in start.hands[name]}
        if not start.trick and len(trick.plays) == 1 and card.suit not in suits_held:
            return _(
                "Nobody else had {suit}, so your {card} kept the lead.",
                suit=suit_name(card.suit),
                card=card_name(card),
            )
        return _("Your {card} was the highest, so you chose the next suit.", card=card_name(card))

    def _what_would_have_followed(self, start: Game, wrong: Card) -> str:
        """Return how the defence beats a wrong first move, in words that are true however the learner plays on."""
        endings = [ending for ending, _odds in self.defence.endings(start.after(wrong))]
        suits = {_suit_passed_on(ending, self.you) for ending in endings}
        first_out = {ending.out[-1] if ending.is_over and ending.out else None for ending in endings}
        card = card_name(wrong)
        if beaten := [lost for ending in endings for lost in self._beaten_by(wrong, ending)]:
            return _(
                "Had you begun with the {card}, they could have picked it up and beaten your {other} with it.",
                card=card,
                other=card_name(max(beaten)),
            )
        if None not in suits and len(suits) == 1:
            return _(
                "Had you begun with the {card}, they could have caught you with no {suit}.",
                card=card,
                suit=suit_name(suits.pop()),
            )
        if None not in suits:
            return _("Had you begun with the {card}, they could have made you pass.", card=card)
        if None not in first_out and len(first_out) == 1:
            return _(
                "Had you begun with the {card}, {name} could have gone out before you.",
                card=card,
                name=first_out.pop(),
            )
        return _("Had you begun with the {card}, they could have stopped you.", card=card)

    def _beaten_by(self, card: Card, game: Game) -> list[Card]:
        """Return the learner's cards that another player has beaten with this card since the problem was set."""
        return [
            trick.plays[self.you]
            for trick in game.tricks
            if trick.events[-1].ply > self.base
            and trick.best is card
            and trick.plays.get(self.you, card) is not card
        ]


def _suit_passed_on(game: Game, player: str) -> str | None:
    """Return the suit of the latest trick if the player has passed in it, or else None."""
    trick = Trick.last(game.events())
    return trick.suit if player in trick.passed else None
