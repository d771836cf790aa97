"""One step as a question on paper, with its answer."""

from typing import NamedTuple

from cangkul import Game
from cangkul.picture.art import art_id
from tutorial.course.steps import Choice, Drill, Task, game_at, learner
from tutorial.drills.choice import ask
from tutorial.drills.drill import begin_drill
from tutorial.drills.marking import Marking
from tutorial.drills.puzzle import Puzzle
from tutorial.drills.quiz import Quiz
from tutorial.screen.felt import stock_label, table_board
from tutorial.screen.screen import Scene, Spread
from tutorial.words.language import _, join, translated
from tutorial.words.names import card_names, move_name, suit_name
from tutorial.words.narration import is_sharing

from .parts import Html, cards, face, in_order, tag


class OnPaper(NamedTuple):
    prompt: str
    drawing: list[Html]
    choices: list[str]
    answer: Html


def on_paper(step: Drill | Choice) -> OnPaper:
    exercise = ask(step) if isinstance(step, Choice) else begin_drill(step)
    task = step.task if isinstance(step, Drill) else None
    drawing = [part for board in exercise.screen().boards for part in _drawn(board, task)]
    if isinstance(exercise, Quiz):
        asked = exercise.question
        prompt, choices = asked.prompt, list(asked.labels.values())
        right = tag("b", join(asked.labels[key] for key in asked.right))
        answer = tag("span", right, " · ", asked.reason) if asked.reason else right
    elif isinstance(exercise, Marking):
        prompt, choices, answer = _marking_prompt(exercise), [], tag("b", card_names(exercise.right))
    else:
        prompt, choices = _puzzle_prompt(exercise), _besides_cards(exercise.game)
        answer = tag("b", " / ".join(map(move_name, exercise.goal.winning_moves(exercise.game))))
    if isinstance(step, Drill):
        if step.task in (Task.WIN, Task.OUT) and (stock := game_at(step.position).stock):
            drawing += [
                tag("p", _("Stock, top card first")),
                in_order([face(art_id(card))] for card in stock),
            ]  # The answer may hang on it.
        if step.text and not prompt.startswith(translated(step.text)):
            prompt = f"{translated(step.text)} {prompt}"
    return OnPaper(prompt, drawing, choices, answer)


def _marking_prompt(marking: Marking) -> str:
    if marking.narrowed:
        return _("Circle the cards.")
    if marking.suit:
        return _("Circle all the {suit}.", suit=suit_name(marking.suit))
    return _("Circle every card that you may play.")


def _puzzle_prompt(puzzle: Puzzle) -> str:
    if is_sharing(puzzle.game):
        return _("You passed, and it is your turn to take a card from the trick. Which do you take?")
    goals = {Task.WIN: _("Play so that your card ends up highest."), Task.OUT: _("Go out in two tricks.")}
    return " ".join(filter(None, [goals.get(puzzle.task), _("Mark your first move.")]))


def _besides_cards(game: Game) -> list[str]:
    """The first moves that are not a card of the hand."""
    if is_sharing(game):
        return [move_name(move) for move in game.legal_moves()]
    return [_("Dig"), _("Pass")] if game.suit else []


def _drawn(board: Scene | Spread, task: Task | None) -> list[Html]:
    if isinstance(board, Spread):
        return [cards(row) for _label, row in board.rows]
    game = board.game
    if task is Task.DEALER:
        clockwise = game.players if game.rules.clockwise else game.players[::-1]
        return [tag("p", _("Clockwise round the table sit {names}.", names=join(clockwise)))]
    if task is Task.MATCH:
        return []
    parts = [] if task is Task.SPOT else _trick(board, task)
    for name in _open_hands(game, board.you, task):
        label = _("Your hand:") if name == board.you else _("{name}'s hand:", name=name)
        parts += [tag("p", label), cards(game.hands[name])]
    return parts


def _open_hands(game: Game, you: str | None, task: Task | None) -> list[str]:
    """Only those that the answer needs, since paper is short."""
    if task in (Task.WIN, Task.OUT, Task.SPOT, None):
        return [name for name in game.players if game.hands[name]]
    if task is Task.ENDING and game.turn:
        return [game.turn]
    return [learner(game)] if you else []


def _trick(scene: Scene, task: Task | None) -> list[Html]:
    table = table_board(scene)
    slots = [
        [face(slot["card"]["art"]) if slot["card"] else tag("i", slot["word"]), tag("bdi", slot["label"])]
        for slot in table["trick"]["slots"]
    ]
    facts = [stock_label(len(scene.game.stock)), *(_("{name} is out", name=name) for name in scene.game.out)]
    if task is Task.ENDING:
        sizes = [seat for seat in table["seats"] if seat["count"]]
        facts += [_("{name} holds {cards}", name=seat["name"], cards=seat["size"]) for seat in sizes]
    return [
        tag("p", _("The trick, in the order played:")),
        in_order(slots),
        tag("p", " · ".join(facts)),
    ]
