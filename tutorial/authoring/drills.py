"""Making a drill: its position must suit its task, and it must have a right answer and a wrong one."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from cangkul import Action, Game, GameError, Take
from cangkul.cards import spell
from cangkul.notation import fold, parse_move, split_moves
from cangkul.strategy.bots import pick
from tutorial.course.steps import ABOUT_A_TRICK, Drill, Slip, Task, game_at, learner
from tutorial.drills.drill import begin_drill
from tutorial.drills.fresh import slips_in
from tutorial.drills.goal import Goal, TooWideError
from tutorial.drills.marking import Marking
from tutorial.drills.needs import lacks
from tutorial.drills.questions import NOBODY
from tutorial.drills.quiz import Quiz
from tutorial.words.language import use_language
from tutorial.words.refusals import refusal

MOST_POSITIONS = 4000  # A phone searches these in a few seconds.
_SYNONYMS = {"dig": "draw", "nobody": NOBODY, "play": "card"}


class DrillError(ValueError):
    """Says what to change."""


def task_named(word: object) -> Task:
    if word not in list(Task):
        raise ValueError(f"there is no task {word!r:.80}. A drill begins with one of: {', '.join(Task)}")
    return Task(str(word))


def posed(task: Task, game: Game) -> Game:
    """A position that has gone just past the question is taken back to it."""
    while task in ABOUT_A_TRICK and game.moves and isinstance(game.moves[-1], Take):
        game = game.at(game.ply - 1)
    if task is Task.ENDING and game.is_over:
        game = game.at(game.ply - 1)
    if lack := lacks(task, game):
        raise DrillError(lack)
    return game


def slip_in(task: Task, game: Game, given: tuple[str, str] | None) -> Slip | None:
    """`given` is a move that was made, and the illegal one to show in its place."""
    if task is not Task.SPOT:
        if given:
            raise DrillError('slip= is only for the task "spot". Leave it out')
        return None
    if not given:
        if not (slips := slips_in(game)):
            raise DrillError("nobody here could break a rule. Give a player a card of another suit")
        return pick(slips, Random(game.ply))
    if isinstance(given, str) or len(given) != 2:
        raise DrillError('slip= takes a move, and the one to show in its place, as in slip=("4C", "KH")')
    made, shown = (parse_move(str(move), game.rules.pack) for move in given)
    if made not in game.moves:
        raise DrillError(
            f"nobody plays {made}. Begin slip= with one of the moves: {', '.join(map(str, game.moves))}"
        )
    ply = game.moves.index(made)
    if not refusal(game.at(ply), shown, None):
        raise DrillError(
            f"it cannot be solved, since {shown} is legal in place of {made}. Choose an illegal move"
        )
    return ply, str(shown)


def with_answers(drill: Drill, right: list[str], wrong: Mapping[str, str], notes: Mapping[str, str]) -> Drill:
    """The drill, narrowed to the `right` answers or by the `wrong` ones, and with the author's words on each."""
    with use_language("en"):
        possible = _Answers(drill)
    accepted = [key for text in right for key in possible.read(text, "right")]
    for key in accepted:
        if key not in possible.found:
            raise DrillError(possible.why_not(key))
    refused = [key for text in wrong for key in possible.read(text, "wrong")]
    if both := [key for key in accepted if key in refused]:
        raise DrillError(f"{both[0]} is both right and wrong. Take it out of one of them")
    kept = [key for key in possible.found if (not accepted or key in accepted) and key not in refused]
    if not kept:
        raise DrillError("it cannot be solved, since every answer is ruled out. Take one out of wrong=")
    words = {
        key: note for text, note in (*wrong.items(), *notes.items()) for key in possible.read(text, "notes")
    }
    narrowed = () if kept == possible.found else tuple(kept)
    return replace(drill, right=narrowed, notes=tuple((key, note) for key, note in words.items() if note))


def can_be_failed(drill: Drill) -> bool:
    """A drill with a pointer shows the way on purpose, and so need not be."""
    exercise, game = begin_drill(drill), game_at(drill.position)
    if drill.right or drill.pointer:
        return True
    if isinstance(exercise, Quiz):
        return bool(exercise.question.wrong)
    if isinstance(exercise, Marking):
        return len(exercise.right) < len(exercise.hand)
    if drill.task is Task.PLAY:
        return not set(game.hands[learner(game)]) <= set(game.legal_moves())
    try:
        return Goal(drill.task, game, most=MOST_POSITIONS).can_be_failed(game)
    except TooWideError:
        return True  # Nobody can tell, so there is nothing to warn of.


class _Answers:
    """All that a learner could answer first, and those of them that the engine has `found` to be right."""

    def __init__(self, drill: Drill) -> None:
        self.game, self.task = game_at(drill.position), drill.task
        self.you = learner(self.game)
        self.labels: dict[str, str] = {}  # Of a quiz's buttons.
        exercise = begin_drill(drill)
        cards = [str(card) for card in self.game.hands[self.you]]
        if isinstance(exercise, Quiz):
            self.labels = exercise.question.labels
            self.every, self.found = list(self.labels), exercise.question.right
        elif isinstance(exercise, Marking):
            self.every, self.found = cards, [str(card) for card in exercise.right]
        else:
            self.every = [*cards, *map(str, self.game.legal_moves()), str(Action.DRAW), str(Action.PASS)]
            self.found = self._winning_moves()

    def _winning_moves(self) -> list[str]:
        try:
            moves = Goal(self.task, self.game, most=MOST_POSITIONS).winning_moves(self.game)
        except TooWideError:
            raise DrillError(
                "it has too many ways to play on. Take cards out of the stock or the hands"
            ) from None
        if not moves:
            goal = "win this trick" if self.task is Task.WIN else "go out in two tricks"
            raise DrillError(
                f"it cannot be solved: if the others play their best, {self.you} cannot {goal}. "
                f'Give {self.you} better cards, or use the task "play"'
            )
        return [str(move) for move in moves]

    def read(self, text: str, argument: str) -> list[str]:
        """The answers that an author means by a text."""
        for key, label in self.labels.items():
            if fold(text) in (fold(key), fold(label)) or _SYNONYMS.get(fold(text)) == key:
                return [key]
        keys = [self._move(word) for word in split_moves(text)]
        if keys and all(key in self.every for key in keys):
            return keys
        if self.labels:
            offered = f"The answers are: {'; '.join(self.labels.values())}"
        else:
            offered = f"{self.you}, the learner, holds {spell(self.game.hands[self.you])}"
        raise DrillError(f"{argument}= names {text!r}, which is not there. {offered}")

    def _move(self, word: str) -> str:
        try:
            move = str(parse_move(_SYNONYMS.get(fold(word), word), self.game.rules.pack))
        except GameError:
            return word
        return f"take {move}" if f"take {move}" in self.every else move

    def why_not(self, key: str) -> str:
        why = "does not do the task"
        if not self.labels and self.task is not Task.SUIT:
            with use_language("en"):
                if refused := refusal(self.game, parse_move(key, self.game.rules.pack), None):
                    why = f"is illegal here ({refused.rstrip('.')})"
        choices = ", ".join(self.labels.get(each, each) for each in self.found)
        return f"right= names {self.labels.get(key, key)}, which {why}. Choose from: {choices}"
