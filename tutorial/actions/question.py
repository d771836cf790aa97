"""What a step asks, and which answers are right. A class, a worksheet and an author's checks all go by this."""

from dataclasses import dataclass, field

from cangkul import Card, Game
from tutorial.screen.screen import Paragraph, Scene, Screen, Spread
from tutorial.words.language import _, join


@dataclass
class Question:
    """Each answer is one of the activity's own actions."""

    screen: Screen  # While it is open. It has only the felt, the words, and the answers as choices or taps.
    answers: dict[str, str]  # Each with its name.
    right: list[str] = field(default_factory=list)  # Empty where only the coach can say, and has not yet.
    reason: list[Paragraph] = field(default_factory=list)
    why_not: dict[str, str] = field(default_factory=dict)  # For a wrong answer.
    several: bool = False  # Cards are marked, and handed in together.
    judged: Game | None = None  # No rule decides this position, so the coach is asked, and nobody is marked.
    after: list[Scene | Spread] | None = None  # The felt once it is revealed, if that differs.
    onward: tuple[str, ...] = ()  # The actions that lead on from it.
    as_written: dict[str, str] = field(default_factory=dict)  # Each answer, where an author wrote them.

    @property
    def cards(self) -> dict[Card, str]:
        """The answer that each card on the felt stands for."""
        return {card: answer for board in self.screen.boards for card, answer in board.taps.items()}

    def naming_the_answer(self) -> Paragraph:
        names = [self.answers[answer] for answer in self.right]
        if len(names) > 1:
            return Paragraph("good", _("Each of these is right: {moves}.", moves=join(names)))
        return Paragraph("good", _("The answer: {moves}.", moves=names[0]))
