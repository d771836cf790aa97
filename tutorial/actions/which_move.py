"""This module makes the question that can be asked of any position: what would you play?"""

from collections.abc import Collection

from cangkul import Action, Game, Move
from cangkul.moves import parse_move
from cangkul.strategy import Advice
from tutorial.screen.screen import Paragraph, Screen
from tutorial.words.language import _
from tutorial.words.names import move_name
from tutorial.words.narration import tell
from tutorial.words.refusals import refusal
from tutorial.words.verdict import verdict

from .question import Question
from .turns import Turns


def action_of(move: Move) -> str:
    """Return the action that makes a move, such as "draw" or "play 3H"."""
    return str(move) if isinstance(move, Action) else f"play {move}"


def needs_history(game: Game, shown: Collection[str]) -> bool:
    """Return whether earlier tricks may help with a choice of move: one has ended, and a hand is covered."""
    return len(shown) < len(game.players) and any(trick.next_leader for trick in game.tricks)


def which_move(game: Game, shown: Collection[str], prompt: str, right: list[Move]) -> Question:
    """Return a question that asks for the next move, to which the moves in `right` are the right answers.

    Any card of the hand is an answer, and so is Dig or Pass. Illegal answers are offered because they show
    what a class has not learnt.
    """
    turns = Turns(game, game.players)
    scene = turns.scene(game.turn, shown)
    scene.steady, scene.has_history = None, needs_history(game, shown)
    screen = Screen(boards=[scene], choices=turns.move_controls(lead_the_way=False))
    screen.say("ask", prompt)
    actions = [*scene.taps.values(), "draw", "pass"]
    moves = {action: parse_move(action.removeprefix("play "), game.rules.pack) for action in actions}
    question = Question(screen, {action: move_name(move) for action, move in moves.items()})
    question.why_not = {action: refusal(game, move, game.turn) or "" for action, move in moves.items()}
    if right:
        question.right = [action_of(move) for move in right]
        question.reason = [question.naming_the_answer()]
    if len(right) == 1:
        question.reason.append(Paragraph("why", tell(game.after(right[0]), shown=[]).why))
    return question


def any_position(game: Game, advice: Advice | None) -> Question:
    """Return the question "What would you play?" for the player in turn.

    If several moves are legal, the coach's `advice` decides which are right. Until there is advice, none is.
    """
    you, legal = game.turn or "", game.legal_moves()
    question = which_move(game, [you], _("What would you play?"), legal if len(legal) == 1 else [])
    question.screen.say("lead", _("You are {name}.", name=you), first=True)
    if question.right:
        return question
    question.judged, question.reason = game, [Paragraph("why", _("The coach is thinking…"))]
    if advice:
        opinion = verdict(game, advice)
        question.right = [action_of(move) for move in opinion.close]
        why = Paragraph("why", opinion.reason.text, evidence=opinion.reason.evidence)
        question.reason = [Paragraph("good", opinion.choice), why]
    return question
