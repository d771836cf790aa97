"""Which rules a class missed at the first try, and who missed each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from tutorial.screen.blocks import control_view
from tutorial.screen.protocol import MissedBlock, MissedView
from tutorial.screen.screen import Control
from tutorial.words.language import _, join
from tutorial.words.rule_names import rule_name

from .rows import ResultLesson, ResultRow, ResultSheet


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


def step_title(lesson: ResultLesson, index: int) -> str:
    return _("{lesson}, step {step}", lesson=lesson.title, step=index + 1)


def _tries(row: ResultRow) -> Iterator[tuple[str, str, bool, bool]]:
    """A lesson and a step; whether she missed it at first, and whether she has been right since."""
    for lesson, steps in row.marks.items():
        for step, marks in steps.items():
            if marks.earliest.was_tried or marks.latest:
                yield lesson, step, "missed" in (marks.earliest.first, marks.latest), marks.is_right_now
    for vote in row.votes:
        own = [each for each in (vote.at_first, vote.later) if each is not None]
        yield vote.lesson, vote.step, not own[0], own[-1]


def missed_rules(sheet: ResultSheet) -> list[MissedRule]:
    """What most pupils still miss comes first."""
    by_step: dict[tuple[str, str], list[tuple[str, bool, bool]]] = {}
    for row in sheet.rows:
        for key, step_id, missed, is_right_now in _tries(row):
            by_step.setdefault((key, step_id), []).append((row.name, missed, is_right_now))
    rules: dict[str, MissedRule] = {}
    for lesson in sheet.lessons:
        for index, step in enumerate(lesson.steps):
            if tries := by_step.get((lesson.key, step.id)):
                rule = step.teaches[-1] if step.teaches else ""
                title = rule_name(rule) if rule else step_title(lesson, index)
                _count(
                    rules.setdefault(title, MissedRule(title, rule, lesson.key, index)),
                    lesson.key,
                    index,
                    tries,
                )
    missed_by_some = [each for each in rules.values() if each.misses]
    return sorted(missed_by_some, key=lambda each: (-len(each.still), -len(each.misses), -each.most))


def _count(rule: MissedRule, lesson: str, step: int, tries: list[tuple[str, bool, bool]]) -> None:
    misses = [(name, is_right_now) for name, missed, is_right_now in tries if missed]
    rule.tried |= {name for name, _missed, _is_right_now in tries}
    rule.still |= {name for name, is_right_now in misses if not is_right_now}
    for name, _is_right_now in misses:
        rule.misses[name] = rule.misses.get(name, 0) + 1
    if len(misses) > rule.most:
        rule.lesson, rule.step, rule.most = lesson, step, len(misses)


def missed_view(rule: MissedRule, sheet: ResultSheet, control: Control | None = None) -> MissedView:
    names = [row.name for row in sheet.rows if row.name in rule.misses]
    still, since = (
        [name for name in names if name in rule.still],
        [name for name in names if name not in rule.still],
    )
    (lesson,) = (each for each in sheet.lessons if each.key == rule.lesson)
    return MissedView(
        rule=rule.title,
        where=step_title(lesson, rule.step) if rule.rule else "",
        count=_("Missed by {missed} of {tried}", missed=len(rule.misses), tried=len(rule.tried)),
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
