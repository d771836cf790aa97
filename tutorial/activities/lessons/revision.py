"""Which drills a learner should meet again: those on rules that were missed, and then on those not seen for longest."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cangkul.start import shuffled
from cangkul.strategy.bots import pick
from tutorial.course.outline import Course
from tutorial.lessons.steps import Drill


class Try(NamedTuple):
    """The last time that a drill was met."""

    time: float
    missed: bool


def drills_of(course: Course) -> dict[str, Drill]:
    """By the key of their stars. A narrowed drill needs its own words, so it cannot be made fresh."""
    return {
        lesson.star_key(step): step
        for _page, lesson, step in course.steps()
        if isinstance(step, Drill) and not step.right
    }


def choose(course: Course, tries: Mapping[str, Try], count: int, rng: Random) -> list[str]:
    """Only rules that the learner has met count, and those of the first lesson."""
    drills = drills_of(course)
    by_rule: dict[str, list[str]] = {}
    for key, drill in drills.items():
        by_rule.setdefault(drill.teaches[0] if drill.teaches else key, []).append(key)
    first_lesson = next(
        (lesson.star_keys for lesson in course.lessons if drills.keys() & lesson.star_keys), []
    )

    candidates = []
    for keys in shuffled(by_rule.values(), rng):
        if met := [key for key in keys if key in tries]:
            missed = [key for key in met if tries[key].missed]
            last = max(tries[key].time for key in met)
            candidates.append((Try(last, bool(missed)), missed or keys))
        elif set(keys) & set(first_lesson):
            candidates.append((Try(0, False), keys))
    candidates.sort(key=lambda candidate: (not candidate[0].missed, candidate[0].time))
    return [pick(candidates[place % len(candidates)][1], rng) for place in range(count if candidates else 0)]
