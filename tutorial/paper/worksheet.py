"""A worksheet, with its answers on a page of their own: fresh drills for a game, or a lesson's steps."""

from collections.abc import Sequence
from random import Random
from zlib import crc32

from cangkul import Rules
from cangkul.strategy.bots import pick
from tutorial.course.in_use import our_course
from tutorial.course.lesson import OURS, Lesson
from tutorial.course.steps import PLAYED_OUT, Choice, Drill, Show, Task, game_at
from tutorial.drills.fresh import fresh, holds
from tutorial.words.language import _, number, translated
from tutorial.words.rules import rules_name

from .exercise import on_paper
from .parts import Html, listing, tag

# A fresh position makes the same point as its drill, and often has the same answer. So each
# question is drawn from drills that ask alike and answer differently, and the order is shuffled.
_YOUR_TURN = "dig-or-follow pass-or-dig out-not-yet"
_FOR_GAME = {
    "cangkul": (
        "follow-all", "leads-winner", _YOUR_TURN, "picks-one share-one-card",
        "share-count check-pickup", "leads-after-pass",
    ),
    "burro": ("spanish-highest", "burro-follow", "burro-picks", "burro-lead-on", _YOUR_TURN, "wins-high"),
    "burro-deitado": (
        "portuguese-highest", "portuguese-wins", "free-draw-decide", "pass-or-dig out-not-yet",
        "portuguese-highest", "portuguese-wins",
    ),
}  # fmt: skip
_LIKE = {"burro-40": "burro", "burro-em-pe": "burro-deitado"}

QUESTIONS = 6
BETTER_AT_A_TABLE = (*PLAYED_OUT, Task.SPOT)
AS_WRITTEN = "1"  # The seed at which a lesson's sheet has the lesson's own positions.


def worksheet(rules: Rules, seed: str) -> list[Html]:
    chosen = enumerate(_choose(rules, Random(seed)), 1)
    drills = [fresh(drill, _seed_of(seed, count), _rules_for(drill, rules)) for count, drill in chosen]
    return _pages(_("{game}, sheet {seed}", game=rules_name(rules), seed=seed), drills)


def questions_in(lesson: Lesson) -> list[Drill | Choice]:
    return [step for step in lesson.steps if not isinstance(step, Show)]


def lesson_sheet(lesson: Lesson, seed: str) -> list[Html]:
    """Every drill and question. A narrowed drill needs its own words, and so is the same at every seed."""
    steps = []
    for count, step in enumerate(questions_in(lesson), 1):
        if isinstance(step, Drill) and not step.right and seed != AS_WRITTEN:
            step = fresh(step, _seed_of(seed, count))
        steps.append(step)
    return _pages(
        _("{game}, sheet {seed}", game=translated(lesson.title), seed=seed), steps, _rule_lines(steps)
    )


def _rule_lines(steps: Sequence[Drill | Choice]) -> list[str]:
    """For each step, the name of its rules if they differ from those of the one before."""
    lines, before = [], Rules.of()
    for step in steps:
        rules = game_at(step.position).rules if step.position else before
        lines.append(rules_name(rules) if rules != before else "")
        before = rules
    return lines


def _seed_of(seed: str, count: int) -> int:
    return 1 + crc32(f"{seed} {count}".encode())


def _pages(title: str, steps: Sequence[Drill | Choice], rule_lines: Sequence[str] = ()) -> list[Html]:
    questions, answers = [], []
    for count, step in enumerate(steps, 1):
        prompt, drawing, choices, answer = on_paper(step)
        if rule_lines and rule_lines[count - 1]:
            drawing.insert(0, tag("p", _("The rules from here on: {rules}", rules=rule_lines[count - 1])))
        ticks = tag("p.choices", *(tag("span", f"☐\u00a0{choice}") for choice in choices))
        questions.append(
            tag("div.question", tag("p", tag("b", f"{number(count)}. {prompt}")), *drawing, ticks)
        )
        answers.append(answer)
    name_line = tag("p", _("Name"), ": " + "_" * 40)
    return [
        tag("section", tag("h1", title), name_line, tag("div.columns", *questions)),
        tag("section", tag("h1", _("Answers: {sheet}", sheet=title)), listing("ol", answers)),
    ]


def _choose(rules: Rules, rng: Random) -> list[Drill]:
    """A drill on each house rule, and then those of the game itself that the house rules leave true."""
    ours = {
        step.id: step
        for _page, lesson, step in our_course().steps()
        if lesson.id.startswith(OURS) and isinstance(step, Drill) and step.task not in BETTER_AT_A_TABLE
    }
    groups = []
    for name in rules.options:
        groups.append([drill for drill in ours.values() if name in _options(drill)])
    for ids in sorted(_FOR_GAME[_LIKE.get(rules.game, rules.game)], key=lambda _ids: rng.random()):
        groups.append([ours[each] for each in ids.split()])
    if rules.options:
        groups = [[drill for drill in group if holds(drill, _rules_for(drill, rules))] for group in groups]
    groups = [group for group in groups if group]
    return [pick(groups[count % len(groups)], rng) for count in range(QUESTIONS)]


def _options(drill: Drill) -> list[str]:
    return list(game_at(drill.position).rules.options)


def _rules_for(drill: Drill, rules: Rules) -> Rules:
    """A question that is not about the turned card is about one of the later tricks, which a player leads."""
    if rules.has_options and "opening" not in _options(drill):
        return Rules.of(rules, opening="lead")
    return rules
