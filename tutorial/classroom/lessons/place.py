"""A place in one of the course's activities, and what the room needs to know of it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tutorial.actions.activity import BadActionError
from tutorial.activities.frame import ActivityFrame
from tutorial.activities.lessons.player import LessonPlayer
from tutorial.activities.records.walkthrough import Walkthrough
from tutorial.activities.session import replay
from tutorial.course.in_use import use_course
from tutorial.course.lesson import END
from tutorial.course.outline import Course
from tutorial.drills.exercise import Exercise
from tutorial.drills.puzzle import Puzzle
from tutorial.screen.screen import Screen

from .assignments import Assignment

NO_COURSE = Course(())  # Within it, an activity links to no other page.


class Place(NamedTuple):
    """The last action is kept apart from the list, so that its remark can be given in any language."""

    log: tuple[str, ...] = ()
    last: str = ""

    def after(self, item: Assignment, action: str) -> "Place":
        log = tuple(frame_at(item, self).actions())
        return Place(log, _unnumbered(item, action))


def frame_at(item: Assignment, place: Place) -> ActivityFrame:
    frame = replay(item.description, list(place.log))
    if place.last:
        with suppress(BadActionError):  # The lesson may have been rewritten since.
            frame.prepare(place.last)
            frame.act(place.last)
    return frame


def exercise_of(frame: ActivityFrame) -> Exercise | None:
    """The step of a lesson that is on the screen, if one is."""
    steps = frame.inner
    return (
        steps.exercise if isinstance(steps, LessonPlayer) and steps.here != END and not frame.branch else None
    )


def is_finished(frame: ActivityFrame) -> bool:
    inner = frame.inner
    if isinstance(inner, LessonPlayer):
        return inner.here == END or (inner.lesson.alone and inner.exercise.solved)
    if isinstance(inner, Walkthrough):
        return inner.ply == inner.last
    return all(scene.game.is_over for scene in inner.screen().scenes)


def screen_of(item: Assignment, frame: ActivityFrame) -> Screen:
    """The activity's own screen, less what belongs to a learner who is alone with a browser.

    A step's id can give its answer away, so steps go by number. The search for "Another one" would hold up the class.
    """
    if frame.presenting and isinstance(puzzle := exercise_of(frame), Puzzle):
        puzzle.pointer = puzzle.speaks_for_itself = (
            False  # It would light the answer before the class is asked.
        )
    with use_course(NO_COURSE):
        screen = frame.screen()
    screen.title, screen.corner, screen.opens, screen.escape = item.title, None, None, None
    screen.stars, screen.drilled = {}, ""
    screen.controls = [control for control in screen.controls if not control.action.startswith("another")]
    if isinstance(frame.inner, LessonPlayer):
        screen.topic = f"{frame.inner.index} {screen.solved} {bool(frame.branch)}"
        screen.repeats = dict.fromkeys(screen.repeats, screen.topic)
        for scene in screen.scenes:
            scene.stock_hidden = not scene.game.stock and frame.inner.here in item.before_digging
        if any(scene.stock_hidden for scene in screen.scenes):
            screen.controls = [control for control in screen.controls if control.action != "pass"]
        for index, step in enumerate(screen.steps):
            step["action"] = f"step {index}"
            del step["id"]
    if screen.cheer and screen.cheer["keys"]:
        screen.cheer = {**screen.cheer, "keys": [], "of": 0}
    screen.topic += f" {item.key}"
    return screen


def _unnumbered(item: Assignment, action: str) -> str:
    verb, _space, index = action.partition(" ")
    return f"goto {item.step_ids[int(index)]}" if verb == "step" else action


def to_look_at(screen: Screen) -> Screen:
    """The same felt and the same words, with nothing to press."""
    boards = [replace(board, taps={}) for board in screen.boards]
    still = Screen(screen.title, screen.counter, boards, screen.lines, topic=screen.topic)
    still.choices = [choice._replace(enabled=False) for choice in screen.choices]
    for scene in still.scenes:
        scene.stock_tap, scene.steady, scene.seat_controls = None, None, {}
    return still
