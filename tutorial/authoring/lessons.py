"""Putting steps together into a lesson."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cangkul.cards import spell
from tutorial.course.lesson import Lesson
from tutorial.course.steps import Show, Step, game_at

from .ids import default_id, fingerprint


def alone(step: Step) -> Lesson:
    return Lesson(f"step/{step.id}", "", (step,), alone=True)


def lesson_id(given: object, title: str) -> str:
    if given is not None and str(given).strip():
        return str(given)
    if not title:
        raise TypeError('a lesson needs a title, as in lesson(first, second, title="How we play")')
    return default_id("lesson", title)


def told_apart(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Several looks at one position are numbered. Any other steps with one id would share their stars."""
    if not steps:
        raise TypeError("a lesson needs at least one step, made by show, drill or question")
    looks: Counter[str] = Counter()
    places: dict[str, int] = {}
    kept = []
    for place, step in enumerate(steps, 1):
        if isinstance(step, Show) and step.id == default_show_id(step):
            looks[step.id] += 1
            if looks[step.id] > 1:
                step = replace(step, id=f"{step.id}-{looks[step.id]}")
        if step.id in places:
            raise ValueError(
                f"steps {places[step.id]} and {place} both have the id {step.id!r}, and would share their stars. "
                f'Give step {place} an id of its own, such as id="step-{place}"'
            )
        places[step.id] = place
        kept.append(step)
    return tuple(kept)


def default_show_id(step: Show) -> str:
    positions = [fingerprint(game_at(position)) for position in step.positions]
    return default_id("show", *positions, *(spell(cards) for _label, cards in step.spread()))
