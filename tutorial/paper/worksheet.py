"""Makes a worksheet of fresh drills for a game, or of a lesson's steps. The answers get their own page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from random import Random
from zlib import crc32

from cangkul import Rules
from cangkul.strategy.bots import pick
from tutorial.course.content import worksheet_groups
from tutorial.course.in_use import our_course
from tutorial.lessons.doing import fresh, on_paper
from tutorial.lessons.lesson import OURS, Lesson
from tutorial.lessons.steps import Choice, Drill, Show, Step, game_at
from tutorial.lessons.tasks import TASKS
from tutorial.lessons.tasks.deal import CardsDealt
from tutorial.words.language import _, number, translated
from tutorial.words.rules import name_without_hand_size, rules_name

from .exercise import drawn
from .parts import Html, listing, tag

QUESTIONS = 6  # The number of questions on a game's worksheet.
AS_WRITTEN = "1"  # The seed at which a lesson's sheet has the lesson's own positions.


def worksheet(rules: Rules, seed: str) -> list[Html]:
    """Return a page of fresh drills for a game, and a page of answers. A seed always gives the same sheet."""
    chosen = enumerate(_choose_drills(rules, Random(seed)), 1)
    drills = [fresh(drill, _seed_of(seed, count), _rules_for(drill, rules)) for count, drill in chosen]
    return _pages(_("{game}, sheet {seed}", game=rules_name(rules), seed=seed), drills)


def questions_in(lesson: Lesson) -> list[Drill | Choice]:
    return [step for step in lesson.steps if not isinstance(step, Show)]


def lesson_sheet(lesson: Lesson, seed: str) -> list[Html]:
    """Return a page with the steps of a lesson, and a page of answers.

    A drill whose author narrowed its right answers needs the author's own words, and so is the same at
    every seed. The other words of our own lessons are left out, since they say what to tap on a screen.
    """
    steps: list[Step] = []
    is_ours, count = lesson.id.startswith(OURS), 0
    for step in questions_in(lesson) if is_ours else lesson.steps:
        count += not isinstance(step, Show)
        if isinstance(step, Drill) and not step.right:
            if seed != AS_WRITTEN:
                step = fresh(step, _seed_of(seed, count))
            if is_ours:
                step = replace(step, text="")
        steps.append(step)
    return _pages(
        _("{game}, sheet {seed}", game=translated(lesson.title), seed=seed), steps, _rule_lines(steps)
    )


def _name_on_a_sheet(rules: Rules, steps: Sequence[Step]) -> str:
    """Return the name of the rules, without the size of a hand if one of the sheet's steps asks for that."""
    asks_for_size = any(isinstance(step, Drill) and step.task == CardsDealt.name for step in steps)
    return name_without_hand_size(rules) if asks_for_size else rules_name(rules)


def _rule_lines(steps: Sequence[Step]) -> list[str]:
    """Return, for each step, the name of its rules if they differ from the step before's, or else ""."""
    lines, previous = [], Rules.of()
    for step in steps:
        if isinstance(step, Show):
            position = step.positions[0] if len(step.positions) == 1 else ""  # Two have their own captions.
        elif isinstance(step, Drill) and step.task == CardsDealt.name:
            position = ""  # The name of its rules may be its answer.
        else:
            position = step.position
        rules = game_at(position).rules if position else previous
        lines.append(_name_on_a_sheet(rules, steps) if rules != previous else "")
        previous = rules
    return lines


def _seed_of(seed: str, question_number: int) -> int:
    """Return the seed for one question, from the sheet's seed and the question's number."""
    return 1 + crc32(f"{seed} {question_number}".encode())


def _pages(title: str, steps: Sequence[Step], rule_lines: Sequence[str] = ()) -> list[Html]:
    """Return the page of questions and the page of answers. A step that asks nothing has no number."""
    questions: list[Html] = []
    answers: list[Html] = []
    for step, rule_line in zip_longest(steps, rule_lines):
        prompt, parts, choices, answer, reason = on_paper(step)
        drawing = [drawn(part) for part in parts]
        if rule_line:
            drawing.insert(0, tag("p", _("The rules from here on: {rules}", rules=rule_line)))
        if isinstance(step, Show):
            questions.append(tag("div.reading", tag("p", prompt), *drawing))
            continue
        count = len(answers) + 1
        ticks = tag("p.choices", *(tag("span", f"☐\u00a0{choice}") for choice in choices))
        questions.append(
            tag("div.question", tag("p", tag("b", f"{number(count)}. {prompt}")), *drawing, ticks)
        )
        answers.append(tag("span", tag("b", answer), " · ", reason) if reason else tag("b", answer))
    name_line = tag("p", _("Name"), ": " + "_" * 40)
    return [
        tag("section", tag("h1", title), name_line, tag("div.columns", *questions)),
        tag("section", tag("h1", _("Answers: {sheet}", sheet=title)), listing("ol", answers)),
    ]


def _choose_drills(rules: Rules, rng: Random) -> list[Drill]:
    """Choose a drill on each house rule, and then drills of the game itself that those rules leave true."""
    ours = {
        step.id: step
        for _page, lesson, step in our_course().steps()
        if lesson.id.startswith(OURS) and isinstance(step, Drill) and not TASKS[step.task].is_better_on_screen
    }
    groups = []
    for name in rules.options:
        groups.append([drill for drill in ours.values() if name in _house_rules_of(drill)])
    for ids in sorted(worksheet_groups(rules.game), key=lambda _ids: rng.random()):
        groups.append([ours[drill_id] for drill_id in ids])
    if rules.options:
        groups = [
            [drill for drill in group if TASKS[drill.task].holds_under(drill, _rules_for(drill, rules))]
            for group in groups
        ]
    groups = [group for group in groups if group]
    return [pick(groups[index % len(groups)], rng) for index in range(QUESTIONS)]


def _house_rules_of(drill: Drill) -> list[str]:
    return list(game_at(drill.position).rules.options)


def _rules_for(drill: Drill, rules: Rules) -> Rules:
    """Return the rules under which to set a drill on a worksheet for `rules`.

    A question that is not about the turned card is about one of the later tricks, which a player leads.
    """
    if rules.has_options and "opening" not in _house_rules_of(drill):
        return Rules.of(rules, opening="lead")
    return rules
