"""Works out which rules a class missed at the first try, and who missed each."""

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

MOST_LABEL_CHARACTERS = 120  # The words that name a step are cut to this length.


@dataclass
class MissedRule:
    """A tally of the pupils who tried and missed one rule, over all the steps that teach it."""

    title: str
    rule: str  # The rule's name. It is "" for a step that teaches no rule, and so has a tally of its own.
    lesson: str  # The key of the lesson with the step at which most pupils missed the rule.
    step: int  # The index of that step.
    most: int = 0  # How many misses there were at that step.
    tried: set[str] = field(default_factory=set)  # The names of the pupils who tried the rule.
    misses: dict[str, int] = field(default_factory=dict)  # How often each pupil missed it, by name.
    # The names of the pupils who have not since been right at every step that they missed.
    still: set[str] = field(default_factory=set)
    has_votes: bool = False  # Whether some of the misses are wrong votes.


class _Try(NamedTuple):
    name: str
    is_missed: bool
    is_right_now: bool
    is_a_vote: bool = False


def step_title(lesson: ResultLesson, index: int) -> str:
    return _("{lesson}, step {step}", lesson=lesson.title, step=index + 1)


def step_words(step: StepOutline) -> str:
    """Return the start of a step's words, or "" if they are not known."""
    words = translated(step.words)
    if step.trick:
        words = f"{_('Trick {number}', number=step.trick)} · {words}"
    return textwrap.shorten(words, MOST_LABEL_CHARACTERS, placeholder="…")


def _tries_by_step(sheet: ResultSheet) -> dict[tuple[str, str], list[_Try]]:
    """Return every pupil's tries and votes, by the lesson's key and the step's id."""
    tries: dict[tuple[str, str], list[_Try]] = {}
    for row in sheet.rows:
        for lesson, steps in row.marks.items():
            for step, marks in steps.items():
                if marks.earliest.was_tried or marks.latest:
                    is_missed = "missed" in (marks.earliest.first, marks.latest)
                    tries.setdefault((lesson, step), []).append(_Try(row.name, is_missed, marks.is_right_now))
        for vote in row.votes:
            were_right = [each for each in (vote.at_first, vote.later) if each is not None]
            tries.setdefault((vote.lesson, vote.step), []).append(
                _Try(row.name, not were_right[0], were_right[-1], True)
            )
    return tries


def missed_rules(sheet: ResultSheet) -> list[MissedRule]:
    """Return the rules that anyone missed. Those that most pupils still miss come first."""
    by_step = _tries_by_step(sheet)
    rules: dict[str, MissedRule] = {}
    for lesson in sheet.lessons:
        for index, step in enumerate(lesson.steps):
            if tries := by_step.get((lesson.key, step.id)):
                rule = step.teaches[-1] if step.teaches else ""
                title = rule_name(rule) if rule else step_words(step)
                if not title or (not rule and title in rules):
                    title = " · ".join(filter(None, [title, step_title(lesson, index)]))
                tally = rules.setdefault(title, MissedRule(title, rule, lesson.key, index))
                _add_tries(tally, lesson.key, index, tries)
    missed_by_some = [each for each in rules.values() if each.misses]
    return sorted(missed_by_some, key=lambda each: (-len(each.still), -len(each.misses), -each.most))


def _add_tries(rule: MissedRule, lesson: str, step_index: int, tries: list[_Try]) -> None:
    """Add the tries at one step to a rule's tally."""
    misses = [each for each in tries if each.is_missed]
    rule.tried |= {each.name for each in tries}
    rule.still |= {each.name for each in misses if not each.is_right_now}
    rule.has_votes |= any(each.is_a_vote for each in misses)
    for each in misses:
        rule.misses[each.name] = rule.misses.get(each.name, 0) + 1
    if len(misses) > rule.most:
        rule.lesson, rule.step, rule.most = lesson, step_index, len(misses)


def missed_view(rule: MissedRule, sheet: ResultSheet, control: Control | None = None) -> MissedView:
    """Return one rule's entry in the list of missed rules: who still misses it, and who has been right since."""
    names = [row.name for row in sheet.rows if row.name in rule.misses]
    still_wrong = [name for name in names if name in rule.still]
    right_since = [name for name in names if name not in rule.still]
    (lesson,) = (each for each in sheet.lessons if each.key == rule.lesson)
    where, counts = step_title(lesson, rule.step), {"missed": len(rule.misses), "tried": len(rule.tried)}
    return MissedView(
        rule=rule.title,
        where="" if where in rule.title else where,
        count=_("Missed by {missed} of {tried}, with wrong votes", **counts)
        if rule.has_votes
        else _("Missed by {missed} of {tried}", **counts),
        names=join(still_wrong) if still_wrong else "",
        since=_("Right since: {names}", names=join(right_since)) if right_since else "",
        control=control_view(control) if control else None,
    )


def missed_block(
    rules: list[MissedRule],
    sheet: ResultSheet,
    control_for: Callable[[MissedRule], Control | None] = lambda _rule: None,
) -> MissedBlock:
    """Return the list of missed rules. `control_for` gives the button to put beside a rule, if there is one."""
    return MissedBlock(
        kind="missed",
        heading=_("Missed most") if rules else _("No rule has been missed."),
        more=_("Show more"),
        rules=[missed_view(rule, sheet, control_for(rule)) for rule in rules],
    )
