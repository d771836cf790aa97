"""Which rules a class missed at the first try, and who missed each."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tutorial.actions.outcomes import StepOutline
from tutorial.screen.blocks import control_view
from tutorial.screen.protocol import MissedBlock, MissedView
from tutorial.screen.screen import Control
from tutorial.words.language import _, join, translated
from tutorial.words.rule_names import rule_name

from .rows import ResultLesson, ResultSheet

LONGEST_WORDS = 120  # Characters, of the words that name a step.


@dataclass
class MissedRule:
    title: str
    rule: str  # Empty where the step names none, and stands for itself.
    lesson: str  # With `step`, counted from 0: where most pupils missed it.
    step: int
    most: int = 0  # How many did there.
    tried: set[str] = field(default_factory=set)  # By name.
    misses: dict[str, int] = field(default_factory=dict)
    still: set[str] = field(
        default_factory=set
    )  # Those who have not since been right at all that they missed.
    has_votes: bool = False  # Some of its misses are wrong votes.


class _Try(NamedTuple):
    name: str
    is_missed: bool
    is_right_now: bool
    is_a_vote: bool = False


def step_title(lesson: ResultLesson, index: int) -> str:
    return _("{lesson}, step {step}", lesson=lesson.title, step=index + 1)


def step_words(step: StepOutline) -> str:
    """Return the start of a step's words, or "" if they are not known."""
    return textwrap.shorten(translated(step.words), LONGEST_WORDS, placeholder="…")


def _tries_by_step(sheet: ResultSheet) -> dict[tuple[str, str], list[_Try]]:
    tries: dict[tuple[str, str], list[_Try]] = {}
    for row in sheet.rows:
        for lesson, steps in row.marks.items():
            for step, marks in steps.items():
                if marks.earliest.was_tried or marks.latest:
                    is_missed = "missed" in (marks.earliest.first, marks.latest)
                    tries.setdefault((lesson, step), []).append(_Try(row.name, is_missed, marks.is_right_now))
        for vote in row.votes:
            own = [each for each in (vote.at_first, vote.later) if each is not None]
            tries.setdefault((vote.lesson, vote.step), []).append(_Try(row.name, not own[0], own[-1], True))
    return tries


def missed_rules(sheet: ResultSheet) -> list[MissedRule]:
    """Return the rules that anyone missed. What most pupils still miss comes first."""
    by_step = _tries_by_step(sheet)
    rules: dict[str, MissedRule] = {}
    for lesson in sheet.lessons:
        for index, step in enumerate(lesson.steps):
            if tries := by_step.get((lesson.key, step.id)):
                rule = step.teaches[-1] if step.teaches else ""
                title = rule_name(rule) if rule else step_words(step)
                if not title or (not rule and title in rules):
                    title = " · ".join(filter(None, [title, step_title(lesson, index)]))
                _count(
                    rules.setdefault(title, MissedRule(title, rule, lesson.key, index)),
                    lesson.key,
                    index,
                    tries,
                )
    missed_by_some = [each for each in rules.values() if each.misses]
    return sorted(missed_by_some, key=lambda each: (-len(each.still), -len(each.misses), -each.most))


def _count(rule: MissedRule, lesson: str, step: int, tries: list[_Try]) -> None:
    misses = [each for each in tries if each.is_missed]
    rule.tried |= {each.name for each in tries}
    rule.still |= {each.name for each in misses if not each.is_right_now}
    rule.has_votes |= any(each.is_a_vote for each in misses)
    for each in misses:
        rule.misses[each.name] = rule.misses.get(each.name, 0) + 1
    if len(misses) > rule.most:
        rule.lesson, rule.step, rule.most = lesson, step, len(misses)


def missed_view(rule: MissedRule, sheet: ResultSheet, control: Control | None = None) -> MissedView:
    names = [row.name for row in sheet.rows if row.name in rule.misses]
    still, since = (
        [name for name in names if name in rule.still],
        [name for name in names if name not in rule.still],
    )
    (lesson,) = (each for each in sheet.lessons if each.key == rule.lesson)
    where, counts = step_title(lesson, rule.step), {"missed": len(rule.misses), "tried": len(rule.tried)}
    return MissedView(
        rule=rule.title,
        where="" if where in rule.title else where,
        count=_("Missed by {missed} of {tried}, with wrong votes", **counts)
        if rule.has_votes
        else _("Missed by {missed} of {tried}", **counts),
        names=join(still) if still else "",
        since=_("Right since: {names}", names=join(since)) if since else "",
        control=control_view(control) if control else None,
    )


def missed_block(
    rules: list[MissedRule],
    sheet: ResultSheet,
    control_for: Callable[[MissedRule], Control | None] = lambda _rule: None,
) -> MissedBlock:
    return MissedBlock(
        kind="missed",
        heading=_("Missed most") if rules else _("No rule has been missed."),
        more=_("More rules"),
        rules=[missed_view(rule, sheet, control_for(rule)) for rule in rules],
    )
