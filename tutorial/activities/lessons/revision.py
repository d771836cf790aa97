"""This module chooses the drills that a learner should meet again.

Drills on rules that she missed come first, and then those on the rules that she has not seen for longest.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cangkul.start import shuffled
from cangkul.strategy.bots import pick
from tutorial.course.outline import Course
from tutorial.lessons.steps import Drill


class Try(NamedTuple):
    """This says when a drill was last tried, and whether it was missed."""

    time: float
    missed: bool


def drills_of(course: Course) -> dict[str, Drill]:
    """Return the course's drills that can be set at a fresh position, by their star keys.

    A drill whose author narrowed the right answers needs its own words, and so is left out.
    """
    return {
        lesson.star_key(step): step
        for _page, lesson, step in course.steps()
        if isinstance(step, Drill) and not step.right
    }


def choose(course: Course, tries: Mapping[str, Try], count: int, rng: Random) -> list[str]:
    """Return the star keys of `count` drills to practise, each on a different rule if there are enough rules.

    Only the rules that the learner has met are used, and those of the first lesson that has drills.
    """
    drills = drills_of(course)
    keys_by_rule: dict[str, list[str]] = {}
    for key, drill in drills.items():
        keys_by_rule.setdefault(drill.teaches[0] if drill.teaches else key, []).append(key)
    first_lesson_keys = next(
        (lesson.star_keys for lesson in course.lessons if drills.keys() & lesson.star_keys), []
    )

    candidates = []  # Each candidate is one rule: how it last went, and the keys of the drills to pick from.
    for keys in shuffled(keys_by_rule.values(), rng):
        if met := [key for key in keys if key in tries]:
            missed = [key for key in met if tries[key].missed]
            last_time = max(tries[key].time for key in met)
            candidates.append((Try(last_time, bool(missed)), missed or keys))
        elif set(keys) & set(first_lesson_keys):
            candidates.append((Try(0, False), keys))
    candidates.sort(key=lambda candidate: (not candidate[0].missed, candidate[0].time))
    return [pick(candidates[index % len(candidates)][1], rng) for index in range(count if candidates else 0)]
