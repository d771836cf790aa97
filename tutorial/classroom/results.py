"""What a class has done: a row for each pupil, and what it misses most."""

import csv
import io
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from natsort import natsorted, ns

from cangkul.spreadsheet import as_cell
from tutorial.lessons.scoring import Mark
from tutorial.paper.parts import Html, document, table, tag
from tutorial.words.language import _, number
from tutorial.words.rule_names import rule_name

from .dates import day_and_time
from .lessons.assignments import Assignment
from .lessons.poll import MOST_VOTES, Poll
from .people import Pupil
from .room import Room

_Column: TypeAlias = tuple[str, Callable[[Pupil], int]]  # A heading, and its figure for a pupil.


class Trouble(NamedTuple):
    """A rule, and the step of it that most pupils missed at their first try."""

    rule: str
    item: Assignment
    step: int  # Counted from 0.
    missed: int
    tried: int

    def __str__(self) -> str:
        return _(
            "Missed most: {rule}. Wrong at the first try: {missed} of {tried}.",
            rule=self.rule,
            missed=self.missed,
            tried=self.tried,
        )


def by_name(pupils: list[Pupil]) -> list[Pupil]:
    return natsorted(pupils, key=lambda pupil: pupil.name, alg=ns.IGNORECASE)


def first_tries(room: Room, item: Assignment, step: str) -> Counter[str]:
    return Counter(pupil.mark(item.key, step).first for pupil in room.members)


def missed_most(room: Room, items: list[Assignment]) -> Trouble | None:
    by_rule: dict[str, list[Trouble]] = {}
    for item in items:
        for index, step in enumerate(item.steps):
            tries = first_tries(room, item, step.id)
            place = _("{lesson}, step {step}", lesson=item.title, step=index + 1)
            rule = rule_name(step.teaches[-1]) if step.teaches else place
            if tries["missed"]:
                trouble = Trouble(
                    rule, item, index, tries["missed"], tries["missed"] + tries["helped"] + tries["right"]
                )
                by_rule.setdefault(rule, []).append(trouble)
    worst = max(by_rule.values(), key=lambda steps: sum(step.missed for step in steps), default=[])
    return max(worst, key=lambda step: step.missed, default=None)


def _questions(room: Room) -> list[list[tuple[Poll, str]]]:
    """For each question that has a right answer, however often it was put: its ballots in which anyone voted."""
    cast = {ballot for pupil in room.pupils.values() for ballot in pupil.votes}
    by_topic: dict[tuple[str, ...], list[tuple[Poll, str]]] = {}
    for poll in room.polls:
        ballots = [poll.ballot(vote) for vote in range(MOST_VOTES) if poll.right]
        by_topic.setdefault(poll.topic, []).extend((poll, ballot) for ballot in ballots if ballot in cast)
    return list(by_topic.values())


class _Votes(NamedTuple):
    answered: int
    at_first: int  # Right in the class's first vote.
    later: int  # Right in her last of the later ones.


def _votes(questions: list[list[tuple[Poll, str]]], pupil: Pupil) -> _Votes:
    answered = at_first = later = 0
    for ballots in questions:
        own = {
            place: poll.is_right(pupil.votes[ballot])
            for place, (poll, ballot) in enumerate(ballots)
            if ballot in pupil.votes
        }
        answered += bool(own)
        at_first += own.pop(0, False)
        later += bool(own) and own[max(own)]
    return _Votes(answered, at_first, later)


def _marks(pupil: Pupil, key: str | None) -> list[Mark]:
    """In one lesson, or with no `key` in all."""
    return [
        pupil.mark(item, step)
        for item, steps in pupil.outcomes.items()
        if key in (None, item)
        for step in steps
    ]


def _of_steps(key: str | None = None) -> list[_Column]:
    return [
        (_("Steps tried"), lambda pupil: sum(mark.was_tried for mark in _marks(pupil, key))),
        (
            _("Right at the first try"),
            lambda pupil: sum(mark.first == "right" for mark in _marks(pupil, key)),
        ),
    ]


def _columns(room: Room) -> list[_Column]:
    """Those after the name, in the CSV and on the printed page."""
    questions = _questions(room)
    return [
        (_("Lessons finished"), lambda pupil: len(pupil.finished)),
        *_of_steps(),
        (_("Questions answered"), lambda pupil: _votes(questions, pupil).answered),
        (_("Right in the first vote"), lambda pupil: _votes(questions, pupil).at_first),
        (_("Right in a later vote"), lambda pupil: _votes(questions, pupil).later),
        (_("Games"), lambda pupil: pupil.games),
        (_("Wins"), lambda pupil: pupil.wins),
    ]


def as_csv(room: Room) -> str:
    columns = _columns(room)
    for key, stored_title in room.plan.titles.items():
        if any(mark.was_tried for pupil in room.members for mark in _marks(pupil, key)):
            title = room.assignments[key].title if key in room.assignments else stored_title
            columns += [(f"{title}: {head}", figure) for head, figure in _of_steps(key)]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_("Name"), *(as_cell(head) for head, _figure in columns)])
    for pupil in by_name(room.members):
        writer.writerow([as_cell(pupil.name), *(figure(pupil) for _head, figure in columns)])
    return "\ufeff" + text.getvalue()  # Without that mark, Excel misreads any name that is not ASCII.


def as_page(room: Room) -> str:
    title = _("The class of {date}", date=day_and_time(room.plan.started, room.clock()))
    heads, figures = zip(*_columns(room), strict=True)
    rows = [[pupil.name, *(number(figure(pupil)) for figure in figures)] for pupil in by_name(room.members)]
    trouble = missed_most(room, list(room.assignments.values()))
    parts: list[Html] = [
        tag("h1", title),
        tag("p", str(trouble or "")),
        table("table.results", [[_("Name"), *heads], *rows]),
    ]
    return document(title, [tag("section", *parts)])
