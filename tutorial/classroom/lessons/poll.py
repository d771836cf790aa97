"""A question put to the class: vote, see the tally, talk, vote again, and only then see the answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from cangkul import Game, Record
from cangkul.strategy import Advice
from cangkul.strategy.coach import DEFAULT_SAMPLES
from tutorial.actions.audience import BOARD
from tutorial.actions.coaching import AdviceCache
from tutorial.actions.question import Question
from tutorial.classroom.work import Work
from tutorial.results.rows import Vote
from tutorial.screen.protocol import Cheer, Emphasis, Votes
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, number

from .assignments import Assignment
from .place import Place, frame_at, step_at

MOST_VOTES = 2


class VoteCount(NamedTuple):
    voters: int
    counts: tuple[tuple[str, int], ...]

    def votes_for(self, answer: str) -> Votes:
        count = dict(self.counts).get(answer, 0)
        return Votes(text=number(count), share=count / max(self.voters, 1))


class Poll(NamedTuple):
    """The votes themselves are kept with the pupils."""

    number: int
    item: str
    place: Place
    right: tuple[str, ...]  # Empty where nobody is marked.
    several: bool
    phase: Literal["open", "counted", "revealed"] = "open"
    tallies: tuple[VoteCount, ...] = ()  # Of the votes that have closed.
    advice: str = ""  # The coach's, as `AdviceCache` stores it.
    as_written: tuple[tuple[str, str], ...] = ()  # Each answer that an author wrote, by its action.
    step: str = ""  # The id of the step that asks it.

    @property
    def topic(self) -> tuple[str, ...]:
        """The same for each time that one question is put."""
        return self.item, *(action for action in self.place.log if not action.startswith("cover "))

    def ballot(self, vote: int) -> str:
        """The key of the first vote, or of the second, counted from 0."""
        return f"{self.number}.{vote}"

    @property
    def latest(self) -> str:
        return self.ballot(len(self.tallies) if self.phase == "open" else len(self.tallies) - 1)

    def is_right(self, answers: Sequence[str]) -> bool:
        return _is_right(answers, self.right, self.several)

    def closed(self, votes: Iterable[Sequence[str]]) -> "Poll":
        if self.phase != "open":
            return self
        cast = list(votes)
        counts = Counter(answer for answers in cast for answer in answers)
        return self._replace(
            phase="counted", tallies=(*self.tallies, VoteCount(len(cast), tuple(counts.items())))
        )


def _is_right(answers: Sequence[str], right: Sequence[str], several: bool) -> bool:
    return set(answers) == set(right) if several else answers[0] in right


class PutQuestion(NamedTuple):
    """A question that has a right answer, however often one meeting had it. It is all that is kept of its polls."""

    when: float
    lesson: str
    step: str
    several: bool
    ballots: dict[str, Sequence[str]]  # The right answers of each in which anyone voted, in order.

    def vote_in(self, work: Work) -> Vote | None:
        own = [
            _is_right(work.votes[ballot], right, self.several) if ballot in work.votes else None
            for ballot, right in self.ballots.items()
        ]
        later = [each for each in own[1:] if each is not None]
        if own[0] is None and not later:
            return None
        return Vote(self.lesson, self.step, own[0], later[-1] if later else None)


def put_questions(when: float, polls: Iterable[Poll], works: Iterable[Work]) -> tuple[PutQuestion, ...]:
    cast = {ballot for work in works for ballot in work.votes}
    by_topic: dict[tuple[str, ...], PutQuestion] = {}
    for poll in polls:
        for ballot in map(poll.ballot, range(MOST_VOTES)):
            if poll.right and ballot in cast:
                question = PutQuestion(when, poll.item, poll.step, poll.several, {})
                by_topic.setdefault(poll.topic, question).ballots[ballot] = poll.right
    return tuple(by_topic.values())


def ask(count: int, item: Assignment, place: Place) -> Poll:
    question = _question_at(item, place)
    written = tuple(question.as_written.items())
    return Poll(
        count,
        item.key,
        place,
        tuple(question.right),
        question.several,
        as_written=written,
        step=step_at(item, place),
    )


def _question_at(item: Assignment, place: Place, advice: Advice | None = None) -> Question:
    question = frame_at(item, place).question(BOARD, advice)
    if not question:
        raise LookupError(f"nothing is asked at {place}")
    return question


def consult_coach(record: str) -> str:
    """This is slow."""
    game, thoughts = Record.parse(record).game(), AdviceCache(DEFAULT_SAMPLES)
    while not thoughts.ready(game.ply):
        thoughts.think(game, game.ply)
    return thoughts.actions()[0].removeprefix("tally ")


def question_of(poll: Poll, item: Assignment) -> Question:
    question = _question_at(item, poll.place)
    if not (question.judged and poll.advice):
        return question
    game: Game = question.judged
    thoughts = AdviceCache(DEFAULT_SAMPLES)
    thoughts.restore(game, poll.advice)
    return _question_at(item, poll.place, thoughts.ready(game.ply))


def public_screen(poll: Poll, question: Question, mine: Sequence[str] = ()) -> Screen:
    """The question with nothing to press. It has the tallies once a vote has closed, and the answer once it is revealed."""
    revealed, cards = poll.phase == "revealed", question.cards
    screen = question.screen.to_look_at()
    if revealed and question.after is not None:
        screen.boards = Screen(boards=question.after).to_look_at().boards
    tallies = () if poll.phase == "open" else poll.tallies

    def mark(answer: str) -> Emphasis | None:
        if revealed and answer in question.right:
            return "lit"
        if answer not in mine:
            return None
        is_wrong = revealed and (not question.judged or question.why_not.get(answer))
        return "wrong" if is_wrong else "chosen"

    def votes(answer: str) -> list[Votes]:
        return [tally.votes_for(answer) for tally in tallies]

    screen.choices = [
        each._replace(mark=mark(each.action), votes=votes(each.action)) for each in screen.choices
    ]
    for board in screen.boards:
        board.marks |= {card: marked for card, answer in cards.items() if (marked := mark(answer))}
        board.votes = {card: votes(answer) for card, answer in cards.items() if tallies}
    if revealed:
        screen.lines = [line for line in screen.lines if line.tone == "ask"] + question.reason
    screen.topic = f"{poll.latest} {poll.phase}"
    return screen


def pupils_screen(poll: Poll, question: Question, mine: Sequence[str], has_voted: bool) -> Screen:
    """`mine` is a pupil's vote, or the cards that she has marked so far."""
    screen = public_screen(poll, question, mine)
    if poll.phase == "revealed":
        if has_voted and poll.right and poll.is_right(mine):
            screen.cheer = Cheer(stars=1, of=1, keys=[], big=False)
        elif has_voted and mine[0] not in question.right:
            screen.say("bad", question.why_not.get(mine[0], ""))
    elif poll.phase == "counted":
        screen.say("note", _("This is how the class answered."))
    else:
        _open(screen, question, mine, has_voted)
        if has_voted:
            screen.say("good", _("Your answer is in. You can still change it."))
        elif poll.tallies:
            screen.say("note", _("Answer again. You may change your mind."))
    return screen


def _open(screen: Screen, question: Question, mine: Sequence[str], has_voted: bool) -> None:
    screen.choices = [
        each._replace(mark="chosen") if each.action in mine else each for each in question.screen.choices
    ]
    for board, asked in zip(screen.boards, question.screen.boards, strict=True):
        board.taps = asked.taps
    for scene, asked in zip(screen.scenes, question.screen.scenes, strict=True):
        scene.stock_tap = asked.stock_tap if any(each.action == "draw" for each in screen.choices) else None
    if question.several:
        screen.controls = [Control("check", _("Check"), bool(mine) and not has_voted, primary=True)]
