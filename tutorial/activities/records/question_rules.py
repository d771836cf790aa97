"""This module says what happens at a record's questions. `asking.py` adds the screens."""

from functools import cached_property

from cangkul import Move
from cangkul.moves import as_chosen
from cangkul.record.entry import RIGHT, Entry
from tutorial.actions.activity import require, whole_number
from tutorial.actions.coaching import Comparison, compare
from tutorial.actions.outcomes import WHOLE, Outcome, StepOutline
from tutorial.course.script import Script
from tutorial.words.names import suggest

from .annotated import AnnotatedHand


class QuestionRules(AnnotatedHand):
    """This class keeps the learner's place in a record with questions, and judges her answers.

    A move that the author wrote down is made, and any variation is then played out. Any other
    move is not made: the coach judges it, and the learner tries again.
    """

    precomputed_verbs = ("next", "play", "draw", "pass", "dig", "hint", "script", "rejoin", "restart")
    verbs_to_step_start = ("question",)

    def __init__(self, script: Script, seat: str) -> None:
        super().__init__(script, seat)
        self.entries = script.record.entries
        self.questions = script.questions_for(seat)  # Each is the number of moves made when it is asked.
        # This is true once Next has been pressed on a right answer, if the next move is the learner's too.
        self.has_read = False
        self.judged: Move | None = None  # This is the move that has just been tried and left to the coach.

    # Where the learner is

    @cached_property
    def steps(self) -> list[StepOutline]:
        """Return a step for each question, and one for reaching the end."""
        key = self.script.star_key
        questions = [
            StepOutline(
                step_at(ply),
                f"question {ply}",
                f"{key}/{step_at(ply)}",
                is_asked=True,
                words=self.script.intro(ply) or f"{count}. {self.entries[ply].move}",
            )
            for count, ply in enumerate(self.questions, 1)
        ]
        return [*questions, StepOutline(WHOLE, star_key=key)]

    @property
    def step_id(self) -> str:
        """Return the id of the question that has just been answered, or else of the next, or else `WHOLE`."""
        reached = self._moves_on_script() - (self._is_just_answered and not self._variation())
        return next((step_at(ply) for ply in self.questions if ply >= reached), WHOLE)

    @property
    def is_at_end(self) -> bool:
        return self._moves_on_script() == len(self.entries)

    @property
    def should_precompute(self) -> bool:
        return super().should_precompute or bool(self._variation())

    @property
    def in_play(self) -> bool:
        return False  # The game is the same every time, and its stars are kept, so there is nothing to lose.

    @property
    def _is_asking(self) -> bool:
        """Return whether the game stands at a question."""
        return self.game.ply in self.questions and self._moves_on_script() == self.game.ply

    @property
    def _is_just_answered(self) -> bool:
        """Return whether the last move was a right answer, whose reason is still to be read."""
        ply, variation = self.game.ply - 1, self._variation()
        if self.has_read or ply not in self.questions:
            return False
        return self._moves_on_script() == (ply if variation and variation[0].mark == RIGHT else ply + 1)

    def _variation(self) -> tuple[Entry, ...]:
        """Return the variation that the game has followed since it left the main line, or () if there is none."""
        fork = self._moves_on_script()
        played = self.game.moves[fork:]
        for variation in self.entries[fork].variations if played and fork < len(self.entries) else ():
            if played == tuple(entry.move for entry in variation[: len(played)]):
                return variation
        return ()

    def _line(self) -> tuple[Entry, ...]:
        """Return the moves that the game is following, from its start: the main line, or a variation of it."""
        variation = self._variation()
        return (*self.entries[: self._moves_on_script()], *variation) if variation else self.entries

    def _written_answers(self, ply: int) -> dict[Move, Entry]:
        """Return the first entry of the main line and of each variation at this ply, by the move that is chosen."""
        entry = self.entries[ply]
        firsts = [entry, *(variation[0] for variation in entry.variations)]
        return {as_chosen(first.move): first for first in reversed(firsts)}

    def _right_moves(self, ply: int) -> list[Move]:
        return [move for move, entry in self._written_answers(ply).items() if entry.mark == RIGHT][::-1]

    def _hint(self) -> tuple[Move, str]:
        if not self._is_asking:
            return super()._hint()
        answer = as_chosen(self.entries[self.game.ply].move)
        return answer, suggest(answer)

    def _coach_on(self, ply: int, move: Move) -> Comparison:
        """Return how the coach rates a move beside the right answers, or beside the record's move if none is asked."""
        noted = self._right_moves(ply) or [as_chosen(self.entries[ply].move)]
        return compare(self.game.at(ply), move, noted)

    # Acting

    def actions(self) -> list[str]:
        return [*super().actions(), *["next"] * self.has_read]

    def on_play(self, move: str) -> Outcome | None:
        """Make a move or, at a question, judge it. The outcome "seen" comes at the end of the main line."""
        ply, was_asking = self.game.ply, self._is_asking
        was_choosing = self.is_persons_turn and self._moves_on_script() == ply
        require(not self.is_at_end)
        super().on_play(move)
        if self.refused:
            return Outcome("slip", step_at(ply)) if was_asking else None
        self.has_read, self.judged = False, None
        if was_choosing:
            self._keep_to_record(ply)
        if was_asking:
            return self._outcome_at(ply)
        return Outcome("seen") if self.is_at_end else None

    def _keep_to_record(self, ply: int) -> None:
        """Take back the move that has just been made at this ply, unless the author wrote it down."""
        chosen = as_chosen(self.game.moves[ply])
        written = self._written_answers(ply).get(chosen)
        if written and written.move is self.game.moves[ply]:
            return
        self.rewind(ply)
        if written:
            self.game.play(written.move)  # Whether a draw topples the stock is for the record to say.
        else:
            self.judged, self.has_read = chosen, self._needs_reading_at(ply)

    def _outcome_at(self, ply: int) -> Outcome | None:
        """Return the outcome of the move that has just been tried at a question."""
        chosen = self.judged or as_chosen(self.game.moves[ply])
        written = self._written_answers(ply).get(chosen)
        if written and written.mark:
            return Outcome("right" if written.mark == RIGHT else "slip", step_at(ply))
        return None if self._coach_on(ply, chosen).is_as_good else Outcome("slip", step_at(ply))

    def _needs_reading_at(self, ply: int) -> bool:
        """Return whether the question at this ply comes straight after the answer to another."""
        return ply - 1 in self.questions

    def on_next(self, _rest: str) -> Outcome | None:
        """Go on from a right answer, or make the next move of the line. Next never passes over a question."""
        if self._is_just_answered and not self._variation() and (self.is_persons_turn or self.is_at_end):
            self.has_read = True
            return Outcome("seen") if self.is_at_end else None
        require(not self._is_asking)
        if self._variation():
            require(self.game.ply < len(self._line()))
            return self.on_play(str(self._line()[self.game.ply].move))
        return super().on_next("")

    def on_hint(self, _rest: str) -> Outcome | None:
        super().on_hint("")
        return Outcome("help", step_at(self.game.ply)) if self._is_asking else None

    def on_reveal(self, _rest: str) -> Outcome:
        """Give away the answer to the question, by making it."""
        require(self._is_asking)
        ply = self.game.ply
        self.on_play(str(self.entries[ply].move))
        return Outcome("shown", step_at(ply))

    def on_rejoin(self, _rest: str) -> None:
        """Go from another right answer to the one with which the game went on."""
        require(self._variation())
        fork = self._moves_on_script()
        self.rewind(fork)
        self.game.play(self.entries[fork].move)

    def on_script(self, _rest: str) -> None:
        super().on_script("")
        self.has_read = self._needs_reading_at(self.game.ply)

    def on_question(self, ply: str) -> None:
        """Go to the question that is asked after `ply` moves."""
        require(whole_number(ply, len(self.entries)) in self.questions)
        self.game = self.script.record.game(int(ply))
        self.on_script("")

    def on_step(self, index: str) -> None:
        """Go to the question with this index. A live class numbers its steps in this way."""
        self.on_question(str(self.questions[whole_number(index, len(self.questions) - 1)]))

    def rewind(self, ply: int) -> None:
        super().rewind(ply)
        self.has_read = False


def step_at(ply: int) -> str:
    """Return the id of the step that asks the question after `ply` moves."""
    return f"question-{ply}"
