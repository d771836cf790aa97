"""This module describes what a step asks, and which answers are right.

A live class, a worksheet and the checks on an author's lesson all use this description.
"""

from dataclasses import dataclass, field

from cangkul import Card, Game
from tutorial.screen.screen import Paragraph, Scene, Screen, Spread
from tutorial.words.language import _, join


@dataclass
class Question:
    """A question is what an activity is asking. Each of its answers is one of that activity's own actions."""

    # This is shown while the question is open. It has only the felt, the words, and the answers as choices or
    # taps.
    screen: Screen
    answers: dict[str, str]  # This maps each answer's action to its label.
    # These are the right answers. The list is empty if only the coach can say, and it has not yet done so.
    right: list[str] = field(default_factory=list)
    reason: list[Paragraph] = field(default_factory=list)  # These paragraphs explain the right answer.
    why_not: dict[str, str] = field(default_factory=dict)  # This says why each wrong answer is wrong.
    several: bool = False  # This is true if several cards are marked, and then handed in together.
    # This is the position, if no rule decides it. The coach is then asked, and nobody is marked.
    judged: Game | None = None
    # This is the felt once the answer is revealed, if that differs.
    after: list[Scene | Spread] | None = None
    onward: tuple[str, ...] = ()  # These actions lead on from the question.
    # This maps each answer's action to its untranslated text, if an author wrote the answers.
    as_written: dict[str, str] = field(default_factory=dict)

    @property
    def cards(self) -> dict[Card, str]:
        """Return the answer that each card on the felt stands for."""
        return {card: answer for board in self.screen.boards for card, answer in board.taps.items()}

    def naming_the_answer(self) -> Paragraph:
        """Return a paragraph that names the right answer, or all of them if there are several."""
        names = [self.answers[answer] for answer in self.right]
        if len(names) > 1:
            return Paragraph("good", _("Each of these is right: {moves}.", moves=join(names)))
        return Paragraph("good", _("The answer: {moves}.", moves=names[0]))
