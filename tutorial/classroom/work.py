"""This module holds what a pupil has done: her `Work` in one meeting, and her `History` before it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from tutorial.lessons.scoring import join_runs
from tutorial.results.rows import Marks, marks_over


@dataclass
class Work:
    """A `Work` holds what one pupil did in one meeting. Its fields are stored."""

    when: float  # When the meeting began, in seconds since the epoch. This identifies the meeting.
    # The letters of her outcomes, by lesson key and then by step id.
    outcomes: dict[str, dict[str, str]] = field(default_factory=dict)
    finished: list[str] = field(default_factory=list)  # The keys of the lessons that she finished.
    votes: dict[str, list[str]] = field(default_factory=dict)  # Her answers, by ballot.
    games: int = 0
    wins: int = 0
    handed_in: str = ""  # The learner's id, if this is homework. Only release 0.3.0 stored homework as work.

    @property
    def is_empty(self) -> bool:
        return not (self.outcomes or self.votes or self.games)

    def copy(self) -> "Work":
        return self.followed_by(Work(self.when))

    def followed_by(self, later: "Work") -> "Work":
        """Return this work with later work added to it. A later vote replaces one in the same ballot."""
        outcomes = {lesson: dict(steps) for lesson, steps in self.outcomes.items()}
        for lesson, steps in later.outcomes.items():
            joined = outcomes.setdefault(lesson, {})
            joined |= {step: joined.get(step, "") + letters for step, letters in steps.items()}
        finished = [*dict.fromkeys([*self.finished, *later.finished])]
        games, wins = self.games + later.games, self.wins + later.wins
        return Work(
            self.when,
            outcomes,
            finished,
            self.votes | later.votes,
            games,
            wins,
            self.handed_in or later.handed_in,
        )

    def beside(self, other: "Work") -> "Work":
        """Return this work combined with what the same pupil did on another phone in the same meeting.

        Where both have a vote in one ballot, the vote in `self` stands.
        """
        both = self.followed_by(other)
        both.votes |= self.votes
        for lesson, steps in other.outcomes.items():
            for step, letters in steps.items():
                both.outcomes[lesson][step] = join_runs(self.outcomes.get(lesson, {}).get(step, ""), letters)
        return both

    def since(self, earlier: "Work") -> "Work":
        """Return what has been added to this work since it stood as `earlier`."""
        added = Work(self.when, games=self.games - earlier.games, wins=self.wins - earlier.wins)
        for lesson, steps in self.outcomes.items():
            for step, letters in steps.items():
                old_letters = earlier.outcomes.get(lesson, {}).get(step, "")
                if new_letters := letters[len(old_letters) :]:
                    added.outcomes.setdefault(lesson, {})[step] = new_letters
        added.finished = [lesson for lesson in self.finished if lesson not in earlier.finished]
        added.votes = {
            ballot: vote for ballot, vote in self.votes.items() if earlier.votes.get(ballot) != vote
        }
        return added

    def with_lesson_keys(self, keys: Mapping[str, str]) -> "Work":
        """Return this work with some lessons' keys changed. `keys` maps each old key to its new one."""
        outcomes = {keys.get(lesson, lesson): steps for lesson, steps in self.outcomes.items()}
        return replace(
            self, outcomes=outcomes, finished=[keys.get(lesson, lesson) for lesson in self.finished]
        )


class History:
    """A history is a pupil's work in the meetings that have ended.

    It never changes, so what a live lesson needs from it is worked out only once.
    """

    def __init__(self, works: Iterable[Work] = ()) -> None:
        self.works = tuple(sorted(works, key=lambda work: work.when))
        self._carried: dict[str, dict[str, str]] = {}

    @cached_property
    def marks(self) -> Marks:
        return marks_over(work.outcomes for work in self.works)

    @cached_property
    def finished(self) -> frozenset[str]:
        return frozenset(lesson for work in self.works for lesson in work.finished)

    def carried(self, lesson: str) -> dict[str, str]:
        """Return the outcomes with which the pupil goes on in a lesson, by step id.

        A lesson that she has finished begins afresh, with none.
        """
        if lesson not in self._carried:
            letters = self._carried[lesson] = {}
            works = () if lesson in self.finished else self.works
            for work in works:
                letters |= {
                    step: letters.get(step, "") + more for step, more in work.outcomes.get(lesson, {}).items()
                }
        return self._carried[lesson]
