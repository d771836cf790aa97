"""A poll is a question put to the class.

Pupils vote, see the tally, talk, vote again, and only then see the answer. Each round of voting is a ballot.
"""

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

MOST_VOTES = 2  # How many ballots one poll can have.


class VoteCount(NamedTuple):
    """A vote count is the tally of one ballot."""

    voters: int
    counts: tuple[tuple[str, int], ...]  # Each answer that was chosen, with its number of votes.

    def votes_for(self, answer: str) -> Votes:
        count = dict(self.counts).get(answer, 0)
        return Votes(text=number(count), share=count / max(self.voters, 1))


class Poll(NamedTuple):
    """A poll is one putting of a question to the class. The votes themselves are kept with the pupils."""

    number: int
    item: str  # The key of the assignment that the question is in.
    place: Place
    right: tuple[str, ...]  # The right answers, as actions. It is empty where nobody is marked.
    several: bool  # Whether a vote is a set of answers, and not just one.
    phase: Literal["open", "counted", "revealed"] = "open"
    tallies: tuple[VoteCount, ...] = ()  # The tally of each ballot that has closed.
    advice: str = ""  # The coach's advice, as `AdviceCache` stores it.
    # The action and the words of each answer that an author wrote.
    as_written: tuple[tuple[str, str], ...] = ()
    step: str = ""  # The id of the step that asks it.

    @property
    def topic(self) -> tuple[str, ...]:
        """Return a key that is the same for every poll of one question."""
        return self.item, *(action for action in self.place.log if not action.startswith("cover "))

    def ballot(self, vote: int) -> str:
        """Return the key of this poll's first ballot, if `vote` is 0, or of its second, if it is 1."""
        return f"{self.number}.{vote}"

    @property
    def latest(self) -> str:
        """Return the key of the ballot that is open, or else of the one that closed last."""
        return self.ballot(len(self.tallies) if self.phase == "open" else len(self.tallies) - 1)

    def is_right(self, answers: Sequence[str]) -> bool:
        return _is_right(answers, self.right, self.several)

    def closed(self, votes: Iterable[Sequence[str]]) -> "Poll":
        """Return this poll with its open ballot closed and these votes tallied, or as it is if none is open."""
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
    """A put question is a question with a right answer that a meeting voted on, once or more often.

    It is all that is kept of its polls after the meeting.
    """

    when: float  # The start of the meeting.
    lesson: str
    step: str
    several: bool
    ballots: dict[str, Sequence[str]]  # The right answers of each ballot in which anyone voted, in order.

    def vote_in(self, work: Work) -> Vote | None:
        """Return whether a pupil was right in the first ballot and in her last later one.

        Return None if her work has no vote on this question.
        """
        verdicts = [
            _is_right(work.votes[ballot], right, self.several) if ballot in work.votes else None
            for ballot, right in self.ballots.items()
        ]
        later = [verdict for verdict in verdicts[1:] if verdict is not None]
        if verdicts[0] is None and not later:
            return None
        return Vote(self.lesson, self.step, verdicts[0], later[-1] if later else None)


def questions_voted_on(when: float, polls: Iterable[Poll], works: Iterable[Work]) -> tuple[PutQuestion, ...]:
    """Return the questions with right answers on which anyone voted in the meeting that began at `when`."""
    used_ballots = {ballot for work in works for ballot in work.votes}
    by_topic: dict[tuple[str, ...], PutQuestion] = {}
    for poll in polls:
        for ballot in map(poll.ballot, range(MOST_VOTES)):
            if poll.right and ballot in used_ballots:
                question = PutQuestion(when, poll.item, poll.step, poll.several, {})
                by_topic.setdefault(poll.topic, question).ballots[ballot] = poll.right
    return tuple(by_topic.values())


def ask(poll_number: int, item: Assignment, place: Place) -> Poll:
    """Return a new poll, with this number, of the question at a place in an assignment."""
    question = _question_at(item, place)
    written = tuple(question.as_written.items())
    return Poll(
        poll_number,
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
    """Return the coach's advice on a record's position, as `AdviceCache` stores it. This is slow."""
    game, cache = Record.parse(record).game(), AdviceCache(DEFAULT_SAMPLES)
    while not cache.ready(game.ply):
        cache.think(game, game.ply)
    return cache.actions()[0].removeprefix("tally ")


def question_of(poll: Poll, item: Assignment) -> Question:
    """Return a poll's question, judged by the coach's advice if that has arrived."""
    question = _question_at(item, poll.place)
    if not (question.judged and poll.advice):
        return question
    game: Game = question.judged
    cache = AdviceCache(DEFAULT_SAMPLES)
    cache.restore(game, poll.advice)
    return _question_at(item, poll.place, cache.ready(game.ply))


def public_screen(poll: Poll, question: Question, chosen: Sequence[str] = ()) -> Screen:
    """Return a poll's question as a screen with nothing to press.

    It shows the tallies once a ballot has closed, and the answer once that is revealed. The answers in
    `chosen` are marked as the viewer's.
    """
    revealed, cards = poll.phase == "revealed", question.cards
    screen = question.screen.to_look_at()
    if revealed and question.after is not None:
        screen.boards = Screen(boards=question.after).to_look_at().boards
    tallies = () if poll.phase == "open" else poll.tallies

    def mark(answer: str) -> Emphasis | None:
        if revealed and answer in question.right:
            return "lit"
        if answer not in chosen:
            return None
        is_wrong = revealed and (not question.judged or question.why_not.get(answer))
        return "wrong" if is_wrong else "chosen"

    def votes(answer: str) -> list[Votes]:
        return [tally.votes_for(answer) for tally in tallies]

    screen.choices = [
        choice._replace(mark=mark(choice.action), votes=votes(choice.action)) for choice in screen.choices
    ]
    for board in screen.boards:
        board.marks |= {card: marked for card, answer in cards.items() if (marked := mark(answer))}
        board.votes = {card: votes(answer) for card, answer in cards.items() if tallies}
    if revealed:
        screen.lines = [line for line in screen.lines if line.tone == "ask"] + question.reason
    screen.topic = f"{poll.latest} {poll.phase}"
    return screen


def voting_screen(poll: Poll, question: Question, chosen: Sequence[str], has_voted: bool) -> Screen:
    """Return a poll as one pupil sees it, with answers to press while the ballot is open.

    `chosen` is her vote, or the cards that she has marked so far.
    """
    screen = public_screen(poll, question, chosen)
    if poll.phase == "revealed":
        if has_voted and poll.right and poll.is_right(chosen):
            screen.cheer = Cheer(stars=1, of=1, keys=[], big=False)
        elif has_voted and chosen[0] not in question.right:
            screen.say("bad", question.why_not.get(chosen[0], ""))
    elif poll.phase == "counted":
        screen.say("note", _("This is how the class answered."))
    else:
        _allow_voting(screen, question, chosen, has_voted)
        if has_voted:
            screen.say("good", _("Your answer is in. You can still change it."))
        elif poll.tallies:
            screen.say("note", _("Answer again. You may change your mind."))
    return screen


def _allow_voting(screen: Screen, question: Question, chosen: Sequence[str], has_voted: bool) -> None:
    """Put back on a screen the question's choices and taps, which `public_screen` took away."""
    screen.choices = [
        choice._replace(mark="chosen") if choice.action in chosen else choice
        for choice in question.screen.choices
    ]
    for board, asked in zip(screen.boards, question.screen.boards, strict=True):
        board.taps = asked.taps
    for scene, asked in zip(screen.scenes, question.screen.scenes, strict=True):
        scene.stock_tap = (
            asked.stock_tap if any(choice.action == "draw" for choice in screen.choices) else None
        )
    if question.several:
        screen.controls = [Control("check", _("Check"), bool(chosen) and not has_voted, primary=True)]
