"""Holds the steps that a learner answers by choosing one of several answers."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from tutorial.actions.activity import require
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.actions.question import Question
from tutorial.screen.protocol import Emphasis
from tutorial.screen.screen import Control, Paragraph, Scene, Screen, Spread
from tutorial.words.language import _

from .exercise import Exercise
from .paper_form import PaperForm, PaperPart

NOBODY = "#nobody"  # The key of the answer "Nobody". No player's name can hold a #.


@dataclass
class MultipleChoice:
    """A question with its answers and their feedback. Each answer is known by a key."""

    prompt: str
    labels: dict[str, str]  # The text on each answer's button.
    wrong: dict[str, str]  # The feedback on each wrong answer. All other answers are right.
    reason: str  # Why the right answer is right.
    clues: str = ""  # The facts that the learner needs and the felt does not show.
    about: Collection[str | None] = ()  # The players whose hands the feedback may give away.
    # Each answer's untranslated text, if an author wrote the answers.
    as_written: dict[str, str] = field(default_factory=dict)

    @property
    def right(self) -> list[str]:
        return [answer for answer in self.labels if answer not in self.wrong]

    def narrow(self, accepted: Collection[str]) -> None:
        """Make every right answer that is not in `accepted` a wrong one."""
        for answer in self.right:
            if answer not in accepted:
                self.wrong[answer] = _("That is possible, but it is not the answer here.")

    def outcome_of(self, answer: str) -> Outcome:
        require(answer in self.labels)
        return Outcome("slip" if answer in self.wrong else "right")

    def show(self, screen: Screen, answer: str | None, revealed: bool = False) -> None:
        """Add the question and its buttons to a screen, with the verdict on `answer` if there is one."""
        solved = revealed or answer in self.right
        screen.say("why", self.clues)
        screen.say("ask", self.prompt)
        if revealed:
            screen.say("good", self.reason, about=self.about)
        elif solved:
            screen.say("good", _("Yes! {reason}", reason=self.reason).strip(), about=self.about)
        elif answer:
            screen.say("bad", self.wrong[answer], about=self.about)
        for key, label in self.labels.items():
            mark: Emphasis | None = None
            if solved and key in self.right:
                mark = "lit"
            elif key == answer:
                mark = "wrong"
            screen.choices.append(Control(f"answer {key}", label, enabled=not solved, mark=mark))

    def as_question(self, screen: Screen, after: list[Scene | Spread]) -> Question:
        """Return this multiple choice as a `Question`.

        `screen` must already have the felt, and any words that come before the question. `after` is the felt
        once the answer is revealed.
        """
        self.show(screen, None)
        question = Question(
            screen,
            answers=_by_action(self.labels),
            right=[f"answer {key}" for key in self.right],
            why_not=_by_action(self.wrong),
            after=after,
            onward=("reveal",),
            as_written=_by_action(self.as_written),
        )
        question.reason = [Paragraph("good", self.reason) if self.reason else question.naming_the_answer()]
        return question


def _by_action(texts: dict[str, str]) -> dict[str, str]:
    return {f"answer {key}": text for key, text in texts.items()}


@dataclass
class Quiz(Exercise):
    """A multiple choice, with the felt to show while it is open and the felt to show once it is answered."""

    asked: MultipleChoice
    before: Scene | Spread | None
    after: Scene | Spread | None
    notes: dict[str, str] = field(default_factory=dict)  # The author's words on each answer, by its key.
    answer: str | None = None
    revealed: bool = False

    @property
    def solved(self) -> bool:
        return self.revealed or self.answer in self.asked.right

    def actions(self) -> list[str]:
        if self.revealed:
            return ["reveal"]
        return [f"answer {self.answer}"] if self.solved else []

    def on_answer(self, answer: str) -> Outcome:
        require(not self.solved)
        outcome, self.answer = self.asked.outcome_of(answer), answer
        return outcome

    def on_reveal(self, _rest: str) -> Outcome:
        require(not self.solved)
        self.revealed = True
        return Outcome("shown")

    def question(self, audience: Audience) -> Question | None:
        if self.solved:
            return None
        screen = Screen(boards=[replace(self.before)] if self.before else [])
        return self.asked.as_question(screen, [replace(self.after)] if self.after else [])

    def screen(self, audience: Audience) -> Screen:
        board = self.after if self.solved else self.before
        screen = Screen(boards=[replace(board)] if board else [])
        self.asked.show(screen, self.answer, self.revealed)
        screen.quote("note", self.notes.get(self.answer or "", ""))
        screen.reveal = None if self.solved else "reveal"
        return screen

    def paper_form(self, parts: list[PaperPart]) -> PaperForm:
        """Return the quiz as a question on paper, which shows its clues and then `parts`."""
        asked = self.asked
        right = " / ".join(asked.labels[key] for key in asked.right)
        clues = [asked.clues] if asked.clues else []
        return PaperForm(asked.prompt, [*clues, *parts], list(asked.labels.values()), right, asked.reason)
