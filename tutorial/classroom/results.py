"""What a class has done: a row for each pupil, and what it misses most."""

import csv
import io
from collections import Counter
from typing import NamedTuple

from cangkul.notation import tidy
from tutorial.paper.parts import Html, document, table, tag
from tutorial.words.language import _, number
from tutorial.words.rule_names import rule_name

from .dates import day_and_time
from .lessons.assignments import Assignment
from .lessons.poll import MOST_VOTES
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
    return sorted(pupils, key=lambda pupil: pupil.name.casefold())


def first_tries(room: Room, item: Assignment, step: str) -> Counter[str]:
    return Counter(pupil.mark(item.key, step).first for pupil in room.members)


def missed_most(room: Room, items: list[Assignment]) -> Trouble | None:
    by_rule: dict[str, list[Trouble]] = {}
    for item in items:
        for index, step in enumerate(item.lesson.steps if item.lesson else ()):
            tries = first_tries(room, item, step.id)
            place = _("{lesson}, step {step}", lesson=item.title, step=index + 1)
            rule = rule_name(step.teaches[-1]) if step.teaches else place
            if tries["missed"]:
                trouble = Trouble(rule, item, index, tries["missed"], tries["missed"] + tries["right"])
                by_rule.setdefault(rule, []).append(trouble)
    worst = max(by_rule.values(), key=lambda steps: sum(step.missed for step in steps), default=[])
    return max(worst, key=lambda step: step.missed, default=None)


def _votes(room: Room, pupil: Pupil) -> list[int]:
    """Of the questions that have a right answer: how many she answered, got right at first, and got right in the end."""
    answered = at_first = at_last = 0
    for poll in room.polls:
        ballots = [poll.ballot(vote) for vote in range(MOST_VOTES)]
        own = [pupil.votes[ballot] for ballot in ballots if ballot in pupil.votes]
        if own and poll.right:
            answered += 1
            at_first += poll.is_right(own[0])
            at_last += poll.is_right(own[-1])
    return [answered, at_first, at_last]


def _tries(pupil: Pupil, keys: list[str]) -> list[int]:
    firsts = Counter(mark.first for key in keys for mark in pupil.marks.get(key, {}).values())
    return [firsts["right"] + firsts["missed"], firsts["right"]]


def _heads() -> list[str]:
    return [
        _("Name"),
        _("Lessons finished"),
        _("Steps tried"),
        _("Right at the first try"),
        _("Questions answered"),
        _("Right in the first vote"),
        _("Right in the last vote"),
        _("Games"),
        _("Wins"),
    ]


def _figures(room: Room, pupil: Pupil) -> list[int]:
    return [
        len(pupil.finished),
        *_tries(pupil, list(pupil.marks)),
        *_votes(room, pupil),
        pupil.games,
        pupil.wins,
    ]


def _as_text(words: str) -> str:
    """A spreadsheet takes for a formula, a number or a date what does not begin with a letter."""
    words = tidy(words)
    return words if words[:1].isalpha() else f"'{words}"


def as_csv(room: Room) -> str:
    keys = [key for key in room.plan.titles if any(_tries(pupil, [key])[0] for pupil in room.members)]
    heads = _heads()
    for key in keys:
        title = room.assignments[key].title if key in room.assignments else room.plan.titles[key]
        heads += [f"{title}: {head}" for head in (_("Steps tried"), _("Right at the first try"))]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, heads))
    for pupil in by_name(room.members):
        lessons = [figure for key in keys for figure in _tries(pupil, [key])]
        writer.writerow([_as_text(pupil.name), *_figures(room, pupil), *lessons])
    return "\ufeff" + text.getvalue()  # Without that mark, Excel misreads any name that is not ASCII.


def as_page(room: Room) -> str:
    title = _("The class of {date}", date=day_and_time(room.plan.started, room.clock()))
    rows = [[pupil.name, *map(number, _figures(room, pupil))] for pupil in by_name(room.members)]
    trouble = missed_most(room, list(room.assignments.values()))
    parts: list[Html] = [
        tag("h1", title),
        tag("p", str(trouble or "")),
        table("table.results", [_heads(), *rows]),
    ]
    return document(title, [tag("section", *parts)])
