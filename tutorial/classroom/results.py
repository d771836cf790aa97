"""What a class has done: a row for each pupil, and what it misses most."""

import csv
import io
from collections import Counter
from typing import NamedTuple

from natsort import natsorted, ns

from cangkul.spreadsheet import as_cell
from tutorial.paper.parts import Html, document, table, tag
from tutorial.words.language import _, number
from tutorial.words.rule_names import rule_name

from .dates import day_and_time
from .lessons.assignments import Assignment
from .lessons.poll import MOST_VOTES, Poll
from .people import Pupil
from .room import Room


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


def _votes(questions: list[list[tuple[Poll, str]]], pupil: Pupil) -> list[int]:
    """How many she answered, got right in the class's first vote, and got right in her last of the later ones."""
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
    return [answered, at_first, later]


def _tries(pupil: Pupil, keys: list[str]) -> list[int]:
    marks = [pupil.mark(key, step) for key in keys for step in pupil.outcomes.get(key, {})]
    return [sum(mark.was_tried for mark in marks), sum(mark.first == "right" for mark in marks)]


def _heads() -> list[str]:
    return [
        _("Name"),
        _("Lessons finished"),
        _("Steps tried"),
        _("Right at the first try"),
        _("Questions answered"),
        _("Right in the first vote"),
        _("Right in a later vote"),
        _("Games"),
        _("Wins"),
    ]


def _figures(room: Room) -> dict[Pupil, list[int]]:
    questions = _questions(room)
    return {
        pupil: [
            len(pupil.finished),
            *_tries(pupil, list(pupil.outcomes)),
            *_votes(questions, pupil),
            pupil.games,
            pupil.wins,
        ]
        for pupil in by_name(room.members)
    }


def as_csv(room: Room) -> str:
    keys = [key for key in room.plan.titles if any(_tries(pupil, [key])[0] for pupil in room.members)]
    heads = _heads()
    for key in keys:
        title = room.assignments[key].title if key in room.assignments else room.plan.titles[key]
        heads += [f"{title}: {head}" for head in (_("Steps tried"), _("Right at the first try"))]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(as_cell, heads))
    for pupil, figures in _figures(room).items():
        lessons = [figure for key in keys for figure in _tries(pupil, [key])]
        writer.writerow([as_cell(pupil.name), *figures, *lessons])
    return "\ufeff" + text.getvalue()  # Without that mark, Excel misreads any name that is not ASCII.


def as_page(room: Room) -> str:
    title = _("The class of {date}", date=day_and_time(room.plan.started, room.clock()))
    rows = [[pupil.name, *map(number, figures)] for pupil, figures in _figures(room).items()]
    trouble = missed_most(room, list(room.assignments.values()))
    parts: list[Html] = [
        tag("h1", title),
        tag("p", str(trouble or "")),
        table("table.results", [_heads(), *rows]),
    ]
    return document(title, [tag("section", *parts)])
