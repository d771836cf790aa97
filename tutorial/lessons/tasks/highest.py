"""The task "highest" asks the learner to tap the highest card of a hand."""

from random import Random

from cangkul import Game, Rules
from cangkul.start import shuffled
from tutorial.lessons.paper_form import CardRow, PaperPart
from tutorial.lessons.quiz import MultipleChoice, Quiz
from tutorial.lessons.search import one_hand
from tutorial.lessons.steps import Drill, game_at, learner
from tutorial.lessons.task import QuizTask, moved_to
from tutorial.screen.screen import Spread
from tutorial.words.language import N_, _
from tutorial.words.names import card_name, rank_order


class Highest(QuizTask):
    name = "highest"
    title, rule = N_("Which card is highest?"), "rank"

    def fault(self, game: Game) -> str | None:
        powers = [card.power for card in game.hands[learner(game)]]
        if not powers:
            return f"{learner(game)}, the learner, has no cards left. Take a move back"
        return "two cards tie for the highest. Change one of them" if powers.count(max(powers)) > 1 else None

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        # A sorted hand would give the answer away.
        hand = shuffled(game.hands[learner(game)], Random(repr(game)))
        best = max(hand, key=lambda card: card.power)
        order = rank_order(game.rules.pack.ranks)
        wrong = {
            str(card): _(
                "Something here beats the {card}. From low to high: {ranks}.",
                card=card_name(card),
                ranks=order,
            )
            for card in hand
            if card is not best
        }
        reason = _("The {card} is the highest of these.", card=card_name(best))
        question = MultipleChoice(
            _("Which card is highest?"), {str(card): card_name(card) for card in hand}, wrong, reason
        )
        taps = {card: f"answer {card}" for card in hand}
        return Quiz(question, Spread([("", hand)], taps), Spread([("", hand)], marks={best: "lit"}))

    def another(self, drill: Drill, rules: Rules | None, seed: int, rng: Random) -> Drill:
        model = game_at(drill.position)
        return moved_to(drill, one_hand(model, rules or model.rules, rng, same=4, others=0))

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        return [CardRow([game.rules.pack.cards[code] for code in quiz.asked.labels])]
