"""The question that a place on the board puts to a whole class. Each answer is one of the activity's own actions."""

from dataclasses import dataclass, field, replace

from cangkul import Action, Card, Game, Move
from cangkul.notation import parse_move
from cangkul.strategy import Advice
from tutorial.actions.turns import Turns
from tutorial.course.steps import Task
from tutorial.drills.marking import Marking
from tutorial.drills.puzzle import Puzzle
from tutorial.screen.screen import Paragraph, Scene, Screen, Spread
from tutorial.words.language import _, join, translated
from tutorial.words.names import card_names, move_name
from tutorial.words.narration import tell
from tutorial.words.refusals import refusal
from tutorial.words.verdict import verdict

from .assignments import Assignment
from .place import Place, exercise_of, frame_at, screen_of


@dataclass
class Question:
    screen: Screen  # While it is open. It has only the felt, the words, and the answers as choices or taps.
    right: list[str]  # Empty where only the coach can say, and has not yet.
    reason: list[Paragraph]
    why_not: dict[str, str] = field(default_factory=dict)  # For a wrong answer.
    several: bool = False  # Cards are marked, and handed in together.
    judged: Game | None = None  # No rule decides this position, so the coach is asked, and nobody is marked.
    after: list[Scene | Spread] | None = None  # The felt once it is revealed, if that differs.
    onward: tuple[str, ...] = ()  # The board's actions that lead on from it.


def can_ask(screen: Screen) -> bool:
    if screen.reveal == "reveal":
        return True
    return len(screen.scenes) == 1 and not screen.choices and not screen.scenes[0].game.is_over


def question_at(item: Assignment, place: Place, advice: Advice | None = None) -> Question:
    frame = frame_at(item, place)
    screen, exercise = screen_of(item, frame), exercise_of(frame)
    if isinstance(exercise, Puzzle) and exercise.waiting and exercise.goal.succeeds(exercise.game):
        return _puzzle(screen, exercise)
    if screen.reveal != "reveal" or isinstance(exercise, Puzzle):
        return _any_position(screen.scenes[-1].game, advice)

    def then(action: str) -> Screen:
        return screen_of(item, frame_at(item, place.after(item, action)))

    revealed, bare = then("reveal"), Screen(boards=screen.boards, lines=screen.lines, choices=screen.choices)
    for scene in [*bare.scenes, *revealed.scenes]:
        scene.seat_controls = {}
    reason = [line for line in revealed.lines if line.tone == "good"]
    onward = ("reveal", "next") if revealed.forward else ("reveal",)
    if isinstance(exercise, Marking):
        bare.boards[0].marks = {}
        if isinstance(bare.boards[0], Scene):
            bare.boards[0].shown = [exercise.you]
        right = [f"mark {card}" for card in exercise.right]
        reason = [Paragraph("good", _("The answer: {moves}.", moves=card_names(exercise.right)))]
        return Question(bare, right, reason, several=True, onward=onward)
    right = [choice.action for choice in revealed.choices if choice.mark == "lit"]
    if not reason:
        reason = [_the_answer([choice.label for choice in screen.choices if choice.action in right])]
    why_not = {
        choice.action: " ".join(line.text for line in then(choice.action).lines if line.tone == "bad")
        for choice in screen.choices
    }
    return Question(bare, right, reason, why_not, after=revealed.boards, onward=onward)


def _action(move: Move) -> str:
    return str(move) if isinstance(move, Action) else f"play {move}"


def _the_answer(answers: list[str]) -> Paragraph:
    if len(answers) > 1:
        return Paragraph("good", _("Each of these is right: {moves}.", moves=join(answers)))
    return Paragraph("good", _("The answer: {moves}.", moves=answers[0]))


def _moves(game: Game, shown: list[str], lines: list[Paragraph]) -> Question:
    """Any card of the hand is an answer, and so is Dig or Pass. Those against the rules show what a class has not learnt."""
    you = game.turn
    turns = Turns(game, game.players)
    scene = turns.scene(you, shown)
    scene.steady = None
    screen = Screen(boards=[scene], lines=lines, choices=turns.move_controls(lead_the_way=False))
    answers = [*scene.taps.values(), "draw", "pass"]
    moves = {answer: parse_move(answer.removeprefix("play "), game.rules.pack) for answer in answers}
    why_not = {answer: refusal(game, move, you) or "" for answer, move in moves.items()}
    return Question(screen, [], [], why_not)


def _settle(question: Question, game: Game, right: list[Move]) -> None:
    question.right = [_action(move) for move in right]
    question.reason = [_the_answer([move_name(move) for move in right])]
    if len(right) == 1:
        question.reason.append(Paragraph("why", tell(game.after(right[0]), shown=[]).why))


def _puzzle(screen: Screen, puzzle: Puzzle) -> Question:
    game, lines = puzzle.game, [line for line in screen.lines if line.tone == "lead"]
    if puzzle.task is Task.PLAY:
        lines.append(Paragraph("ask", _("What would you play?")))
    else:
        lines += [line for line in screen.lines if line.tone == "ask"]
    question = _moves(game, [*screen.scenes[0].shown, puzzle.you], lines)
    if screen.scenes[0].stock_hidden:
        question.screen.scenes[0].stock_hidden, question.screen.choices = True, []
    right = puzzle.goal.winning_moves(game)
    _settle(question, game, right)
    question.onward = ("reveal",)
    if game.ply == puzzle.base:
        for move, note in puzzle.notes.items():
            answer = _action(parse_move(move, game.rules.pack))
            if answer in question.right:
                question.reason.append(Paragraph("note", translated(note)))
            else:
                question.why_not[answer] = translated(note)
    for answer, why in question.why_not.items():
        question.why_not[answer] = why or _("That move is allowed, but it is not the answer here.")
    return question


def _any_position(game: Game, advice: Advice | None) -> Question:
    you = game.turn or ""
    lines = [Paragraph("lead", _("You are {name}.", name=you)), Paragraph("ask", _("What would you play?"))]
    question = _moves(game, [you], lines)
    if len(game.legal_moves()) == 1:
        _settle(question, game, game.legal_moves())
        return question
    question.judged, question.reason = game, [Paragraph("why", _("The coach is thinking…"))]
    if advice:
        opinion = verdict(game, advice)
        question.right = [_action(move) for move in opinion.close]
        question.reason = [Paragraph("good", opinion.choice), Paragraph("why", opinion.reason)]
    return question


def cards_of(question: Question) -> dict[Card, str]:
    """The answer that each card on the felt stands for."""
    return {card: answer for board in question.screen.boards for card, answer in board.taps.items()}


def copy_of(boards: list[Scene | Spread]) -> list[Scene | Spread]:
    return [replace(board, marks=dict(board.marks), votes={}) for board in boards]
