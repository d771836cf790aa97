"""What a pupil has done: in one meeting, and in all those before."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from tutorial.lessons.scoring import join_runs
from tutorial.results.rows import Marks, marks_over


@dataclass
class Work:
    when: float  # When its meeting began, by which that meeting is known.
    outcomes: dict[str, dict[str, str]] = field(default_factory=dict)  # By lesson, and by step.
    finished: list[str] = field(default_factory=list)  # Lessons.
    votes: dict[str, list[str]] = field(default_factory=dict)  # By ballot.
    games: int = 0
    wins: int = 0
    handed_in: str = ""  # For homework, its learner's id. Only release 0.3.0 stored homework as work.

    @property
    def is_empty(self) -> bool:
        return not (self.outcomes or self.votes or self.games)

    def copy(self) -> "Work":
        return self.followed_by(Work(self.when))

    def followed_by(self, later: "Work") -> "Work":
        outcomes = {lesson: dict(steps) for lesson, steps in self.outcomes.items()}
        for lesson, steps in later.outcomes.items():
            own = outcomes.setdefault(lesson, {})
            own |= {step: own.get(step, "") + letters for step, letters in steps.items()}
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
        """One pupil's work on two phones in one meeting. Of two votes in one ballot, this one's stands."""
        both = self.followed_by(other)
        both.votes |= self.votes
        for lesson, steps in other.outcomes.items():
            for step, letters in steps.items():
                both.outcomes[lesson][step] = join_runs(self.outcomes.get(lesson, {}).get(step, ""), letters)
        return both

    def since(self, earlier: "Work") -> "Work":
        """What has been added to that."""
        added = Work(self.when, games=self.games - earlier.games, wins=self.wins - earlier.wins)
        for lesson, steps in self.outcomes.items():
            for step, letters in steps.items():
                if new := letters[len(earlier.outcomes.get(lesson, {}).get(step, "")) :]:
                    added.outcomes.setdefault(lesson, {})[step] = new
        added.finished = [lesson for lesson in self.finished if lesson not in earlier.finished]
        added.votes = {
            ballot: vote for ballot, vote in self.votes.items() if earlier.votes.get(ballot) != vote
        }
        return added

    def with_keys(self, keys: Mapping[str, str]) -> "Work":
        """`keys` has the new keys of some lessons, by their old ones."""
        outcomes = {keys.get(lesson, lesson): steps for lesson, steps in self.outcomes.items()}
        return replace(
            self, outcomes=outcomes, finished=[keys.get(lesson, lesson) for lesson in self.finished]
        )


class History:
    """A pupil's work in the meetings that have ended. It is never changed, so a live lesson reads it once."""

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
        """The outcomes with which she goes on in a lesson. One that she has finished begins afresh."""
        if lesson not in self._carried:
            letters = self._carried[lesson] = {}
            for work in () if lesson in self.finished else self.works:
                letters |= {
                    step: letters.get(step, "") + more for step, more in work.outcomes.get(lesson, {}).items()
                }
        return self._carried[lesson]
