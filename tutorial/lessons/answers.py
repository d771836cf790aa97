"""Checks an author's `right`, `wrong` and `notes` against the answers that the engine finds."""

from collections.abc import Mapping
from dataclasses import replace

from cangkul import GameError
from cangkul.cards import spell
from cangkul.moves import parse_move
from cangkul.notation import fold, split_moves
from tutorial.actions.audience import LEARNER
from tutorial.words.language import use_language
from tutorial.words.refusals import refusal

from .quiz import NOBODY
from .steps import Drill, game_at, learner
from .task import DrillError
from .tasks import TASKS

_SYNONYMS = {"dig": "draw", "nobody": NOBODY, "play": "card"}


def with_answers(drill: Drill, right: list[str], wrong: Mapping[str, str], notes: Mapping[str, str]) -> Drill:
    """Return the drill with the author's words on its answers, and narrowed by `right` and `wrong`.

    Raise `DrillError` if these name an answer that does not fit, or leave no right answer.
    """
    with use_language("en"):
        possible = _Answers(drill)
    accepted = [key for text in right for key in possible.read(text, "right")]
    for key in accepted:
        if key not in possible.right_keys:
            raise DrillError(possible.why_not(key))
    refused = [key for text in wrong for key in possible.read(text, "wrong")]
    if both := [key for key in accepted if key in refused]:
        raise DrillError(f"{both[0]} is both right and wrong. Take it out of one of them")
    kept = [key for key in possible.right_keys if (not accepted or key in accepted) and key not in refused]
    if not kept:
        raise DrillError("it cannot be solved, since every answer is ruled out. Take one out of wrong=")
    words = {
        key: note for text, note in (*wrong.items(), *notes.items()) for key in possible.read(text, "notes")
    }
    narrowed = () if kept == possible.right_keys else tuple(kept)
    return replace(drill, right=narrowed, notes=tuple((key, note) for key, note in words.items() if note))


def answer_key(action: str) -> str:
    """Return an answer as a step stores it: the action without its verb, or the verb if that is all it has."""
    return action.partition(" ")[2] or action


class _Answers:
    """All the answers that a learner could give first, and those of them that the engine finds right."""

    def __init__(self, drill: Drill) -> None:
        question = TASKS[drill.task].begin(drill).question(LEARNER)
        assert question  # The task has checked that the drill can be solved.
        self.game = game_at(drill.position)
        self.you = learner(self.game)
        self.all_keys = [*map(answer_key, question.answers)]
        self.right_keys = [*map(answer_key, question.right)]
        is_multiple_choice = {choice.action for choice in question.screen.choices} == set(question.answers)
        self.labels = (
            {answer_key(action): label for action, label in question.answers.items()}
            if is_multiple_choice
            else {}
        )
        self.are_moves = not is_multiple_choice and bool(question.screen.scenes)

    def read(self, text: str, argument: str) -> list[str]:
        """Return the keys of the answers that an author means by a text, or raise `DrillError`.

        `argument` names the argument that the text came from, for the message.
        """
        if text in self.all_keys:
            return [text]
        for key, label in self.labels.items():
            if fold(text) in (fold(key), fold(label)) or _SYNONYMS.get(fold(text)) == key:
                return [key]
        keys = [self._move_key(word) for word in split_moves(text)]
        if keys and all(key in self.all_keys for key in keys):
            return keys
        if self.labels:
            offered = f"The answers are: {'; '.join(self.labels.values())}"
        else:
            offered = f"{self.you}, the learner, holds {spell(self.game.hands[self.you])}"
        raise DrillError(f"{argument}= names {text!r}, which is not there. {offered}")

    def _move_key(self, word: str) -> str:
        """Return the key of the move that a word names, or the word itself if it names no move."""
        try:
            move = str(parse_move(_SYNONYMS.get(fold(word), word), self.game.rules.pack))
        except GameError:
            return word
        return f"take {move}" if f"take {move}" in self.all_keys else move

    def why_not(self, key: str) -> str:
        """Return the message for an author who gave this wrong answer as a right one."""
        why = "does not do the task"
        if self.are_moves:
            with use_language("en"):
                if refused := refusal(self.game, parse_move(key, self.game.rules.pack), None):
                    why = f"is illegal here ({refused.rstrip('.')})"
        choices = ", ".join(self.labels.get(right_key, right_key) for right_key in self.right_keys)
        return f"right= names {self.labels.get(key, key)}, which {why}. Choose from: {choices}"
