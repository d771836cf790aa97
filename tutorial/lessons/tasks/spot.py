"""The task "spot" tells a whole trick with one move swapped for an illegal one, and asks which it is.

The illegal move, with its ply, is called the slip.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cangkul import Action, Card, Game, IllegalMoveError, Move, Rule, Take
from cangkul.events import Trick
from cangkul.moves import parse_move
from cangkul.strategy.bots import pick
from tutorial.lessons.features import FinishedTrick, trick_features
from tutorial.lessons.paper_form import PaperPart, hand_rows
from tutorial.lessons.quiz import MultipleChoice, Quiz
from tutorial.lessons.search import SearchedTask
from tutorial.lessons.steps import Drill, Slip, game_at
from tutorial.lessons.task import DrillError, QuizTask, moved_to
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _
from tutorial.words.names import card_name
from tutorial.words.narration import tell
from tutorial.words.refusals import refusal


class Spot(QuizTask, SearchedTask):
    name = "spot"
    is_better_on_screen = is_about_a_finished_trick = True
    title, rule = N_("Find the move that breaks a rule"), "follow"

    def fault(self, game: Game) -> str | None:
        if game.ply < 2 or len(Trick.every(game.events())) > 1:
            return "it needs the moves of one trick, and at least two. Change moves="
        return None

    def with_task_arguments(self, drill: Drill, slip: Sequence[str | int] | None) -> Drill:
        game = game_at(drill.position)
        if slip:
            return replace(drill, slip=_given_slip(game, slip))
        if not (slips := slips_in(game)):
            raise DrillError("nobody here could break a rule. Give a player a card of another suit")
        return replace(drill, slip=pick(slips, Random(game.ply)))

    def features(self, game: Game) -> FinishedTrick | None:
        return trick_features(game)

    def found_at(self, drill: Drill, game: Game, rng: Random) -> Drill | None:
        """Return the drill here with a slip that breaks the same rule, or None if there is no such slip."""
        rule = drill.slip and _rule_broken(game_at(drill.position), drill.slip)
        slips = [slip for slip in slips_in(game) if _rule_broken(game, slip) is rule]
        return replace(moved_to(drill, game), slip=pick(slips, rng)) if slips else None

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        assert drill.slip  # `completed` has given the drill a slip.
        slipped_at, illegal = drill.slip[0], parse_move(drill.slip[1], game.rules.pack)
        labels, wrong, reason = {}, {}, ""
        for ply, move in enumerate(game.moves):
            before = game.at(ply)
            labels[str(ply)] = _tell_move(before, illegal if ply == slipped_at else move)
            if ply == slipped_at:
                reason = refusal(before, illegal, None) or ""
            else:
                wrong[str(ply)] = _("That move is legal. {why}", why=tell(before.after(move)).why)
        scene = Scene(game.at(0), game.players)
        prompt = _("A trick from these hands goes like this. Which move breaks a rule?")
        return Quiz(MultipleChoice(prompt, labels, wrong, reason, about=game.players), scene, scene)

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        return hand_rows(game.at(0), game.players, None)


def _given_slip(game: Game, given: Sequence[str | int]) -> Slip:
    """Return the slip that an author gave, or raise `DrillError`.

    `given` holds a move that was made, or its number from 1, and then the illegal move to show in its place.
    """
    if isinstance(given, str) or len(given) != 2:
        raise DrillError('slip= takes a move, and the one to show in its place, as in slip=("4C", "KH")')
    made, shown = given[0], parse_move(str(given[1]), game.rules.pack)
    if isinstance(made, int):
        ply = made - 1
    else:
        move = parse_move(str(made), game.rules.pack)
        ply = game.moves.index(move) if move in game.moves else -1
    if not 0 <= ply < game.ply:
        moves = ", ".join(map(str, game.moves))
        raise DrillError(f"nobody plays {made}. Begin slip= with one of the moves: {moves}")
    if not refusal(game.at(ply), shown, None):
        raise DrillError(
            f"it cannot be solved, since {shown} is legal in place of {game.moves[ply]}. Choose an illegal move"
        )
    return ply, str(shown)


def _tell_move(game: Game, move: Move) -> str:
    """Return a sentence that says the player in turn makes this move, whether or not it is legal."""
    if move is Action.DRAW:
        return _("{name} digs a card from the stock.", name=game.turn)
    if move is Action.TOPPLE:
        return _("{name} topples the stock!", name=game.turn)
    if isinstance(move, Take):
        return _("{name} takes the {card}.", name=game.turn, card=card_name(move.card))
    if not isinstance(move, Card):
        return _("{name} passes.", name=game.turn)
    if game.trick:
        return _("{name} plays the {card}.", name=game.turn, card=card_name(move))
    return _("{name} leads the {card}.", name=game.turn, card=card_name(move))


def slips_in(game: Game) -> list[Slip]:
    """Return each illegal card or draw that could replace one of the game's moves, other than the first."""
    slips = []
    for ply in range(1, game.ply):
        before = game.at(ply)
        moves: list[Move] = [*before.hands[before.turn or ""], Action.DRAW]
        slips += [(ply, str(move)) for move in moves]
    return [slip for slip in slips if _rule_broken(game, slip)]


def _rule_broken(game: Game, slip: Slip) -> Rule | None:
    ply, move = slip
    try:
        game.at(ply).play(move)
    except IllegalMoveError as error:
        return error.rule
    return None
