"""The task "ending" shows a hand just before its last move, and asks who wins or who loses."""

from typing import NamedTuple

from cangkul import Game
from cangkul.events import Trick
from tutorial.lessons.paper_form import PaperPart, hand_rows, trick_parts
from tutorial.lessons.quiz import NOBODY, MultipleChoice, Quiz
from tutorial.lessons.search import SearchedTask
from tutorial.lessons.steps import Drill
from tutorial.lessons.task import QuizTask
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _
from tutorial.words.names import card_count
from tutorial.words.narration import tell


class LastMove(NamedTuple):
    """The features of a move that ends the hand."""

    by_going_out: bool
    with_a_pickup: bool
    in_a_tie: bool


class Ending(QuizTask, SearchedTask):
    name = "ending"
    title, rule = N_("How does the game end?"), "going-out"

    def taken_back(self, game: Game) -> Game:
        return game.at(game.ply - 1) if game.is_over else game

    def fault(self, game: Game) -> str | None:
        ends = [game.after(move) for move in game.legal_moves()]
        if not ends or not ends[0].is_over:
            return "the next move must end the hand. Add moves until one is left"
        if len({(end.winner, end.loser) for end in ends if end.is_over}) > 1:
            return f"who wins depends on what {game.turn} chooses. Leave {game.turn} one move"
        return None

    def features(self, game: Game) -> LastMove | None:
        if not game.turn or not game.trick:
            return None
        after = game.after(game.legal_moves()[0])
        # Unless someone goes out, a choice of moves might change the winner.
        is_result_certain = after.out or len(game.legal_moves()) == 1
        if not (after.is_over and is_result_certain):
            return None
        sizes = [len(hand) for hand in after.hands.values()]
        return LastMove(
            by_going_out=bool(after.out),
            with_a_pickup=bool(Trick.last(after.events()).takers),
            in_a_tie=not after.out and sizes.count(min(sizes)) > 1,
        )

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        after = game.after(game.legal_moves()[0])
        wrong = {NOBODY: _("Look at {name}'s hand: that one card can be played now.", name=game.turn)}
        if after.loser:
            prompt = _("{name} is about to play. Who loses the game?", name=game.turn)
            wrong |= {name: _("{name} ends with no cards, and so is safe.", name=name) for name in after.out}
        elif not after.out:
            prompt = _("{name}'s move will end this trick. Who wins the game?", name=game.turn)
            wrong = {name: _why_not_fewest(name, after) for name in game.players if name != after.winner}
            wrong[NOBODY] = _("The stock is empty. At this table, the game ends with this trick.")
        else:
            prompt = _("{name} is about to play. Who wins the game?", name=game.turn)
            others = [name for name in game.players if name != after.winner]
            wrong |= {
                name: _("{name} will still hold cards. The first player with none wins.", name=name)
                for name in others
            }
        labels = {name: name for name in game.players} | {NOBODY: _("Nobody yet")}
        question = MultipleChoice(prompt, labels, wrong, tell(after).result, about=[game.turn])
        return Quiz(question, Scene(game, game.players), Scene(after, game.players))

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        sizes = [
            _("{name} holds {cards}", name=name, cards=card_count(len(hand)))
            for name, hand in game.hands.items()
            if hand
        ]
        return [*trick_parts(Scene(game, []), *sizes), *hand_rows(game, [game.turn or ""], None)]


def _why_not_fewest(name: str, ended: Game) -> str:
    cards = ended.cards_left(name)
    if cards == ended.cards_left(ended.winner or ""):
        return _(
            "{name} ties for the fewest cards. Count round from the player who would lead next.", name=name
        )
    return _(
        "{name} will end with {cards}, and another player with fewer.", name=name, cards=card_count(cards)
    )
