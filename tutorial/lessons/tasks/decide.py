"""The task "decide" asks whether the learner can play a card, dig or pass."""

from cangkul import Action, Card, Game, Move
from tutorial.lessons.features import Turn, rule_of_the_turn, turn_fault, turn_features
from tutorial.lessons.paper_form import PaperPart, hand_rows, trick_parts
from tutorial.lessons.quiz import MultipleChoice, Quiz
from tutorial.lessons.search import SearchedTask
from tutorial.lessons.steps import Drill, learner
from tutorial.lessons.task import QuizTask
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _
from tutorial.words.names import card_names, suit_name
from tutorial.words.refusals import refusal


class Decide(QuizTask, SearchedTask):
    name = "decide"
    title, rule = N_("Play, dig or pass?"), "follow"

    def rule_at(self, game: Game) -> str:
        return rule_of_the_turn(game)

    def fault(self, game: Game) -> str | None:
        return turn_fault(game)

    def features(self, game: Game) -> Turn | None:
        return turn_features(game)

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        legal = game.legal_moves()
        cards = [move for move in legal if isinstance(move, Card)]
        moves: dict[str, Move] = {
            "card": (cards or game.hands[learner(game)])[0],
            "draw": Action.DRAW,
            "pass": Action.PASS,
        }
        wrong = {key: why for key, move in moves.items() if (why := refusal(game, move, learner(game)))}
        suit = suit_name(game.suit)
        if cards and len(wrong) == 1:
            reason = _(
                "At this table you have a choice: the {cards} can be played, but need not be.",
                cards=card_names(cards),
            )
        elif cards:
            reason = wrong["pass"]
        elif game.stock:
            reason = _("You have no {suit}, and there are cards in the stock. You must dig.", suit=suit)
        else:
            reason = wrong["card"]
        labels = {"card": _("Play a card"), "draw": _("Dig"), "pass": _("Pass")}
        scene = Scene(game, [learner(game)], learner(game))
        return Quiz(
            MultipleChoice(_("It is your turn. What can you do?"), labels, wrong, reason, about=[game.turn]),
            scene,
            scene,
        )

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        you = learner(game)
        return [*trick_parts(Scene(game, [], you)), *hand_rows(game, [you], you)]
