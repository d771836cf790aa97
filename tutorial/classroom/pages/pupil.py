"""This module draws a pupil's page, which asks for her name and then shows what the class is doing."""

from tutorial.actions.audience import BOARD, PUPIL
from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.lessons.place import Place, frame_at, screen_of, settled
from tutorial.classroom.lessons.poll import Poll, question_of, voting_screen
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.faces import animal, face_names, portrait
from tutorial.screen.protocol import PageView
from tutorial.screen.render import page_view
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, cached_by_language

from .door import ASK_BEFORE_LEAVING, door_screen, leaving_screen, message_screen, not_me
from .playing import seat_screen
from .standings import own_rank_screen


def pupil_view(store: ClassStore, visitor: Visitor) -> tuple[str, PageView]:
    """Return the name of the moment that a pupil's actions answer, and her view."""
    room = store.room
    class_name = store.name_of(store.live.number) if store.is_meeting else ""
    if door := door_screen(store, visitor):
        moment, screen = door
        screen.title = class_name or screen.title
        return moment, page_view(screen)
    plan, pupil = room.plan, room.pupil_on(visitor.device)
    assert pupil
    is_playing = room.holds_cards(pupil)
    if is_playing and visitor.panel == ASK_BEFORE_LEAVING:
        return f"{pupil.id} leaving", page_view(leaving_screen(pupil))
    moment, view = (
        ("paused", page_view(_paused_screen())) if plan.paused else _view_in_mode(room, pupil, visitor)
    )
    counter = " · ".join(filter(None, [pupil.name, class_name, view["counter"]]))
    leave = not_me()._replace(action=ASK_BEFORE_LEAVING) if is_playing else not_me()
    view = {
        **view,
        "counter": counter,
        "leave": blocks.control_view(leave),
        "topic": f"{pupil.id} {view['topic']}",
    }
    return f"{pupil.id} {plan.mode} {moment}", view


def _view_in_mode(room: Room, pupil: Pupil, visitor: Visitor) -> tuple[str, PageView]:
    """Return the name of the moment, and a pupil's view of what the class is doing."""
    plan = room.plan
    if plan.mode == "follow":
        return "", _following_view(room.assignments[plan.item], plan.place, tuple(plan.outcomes.items()))
    if plan.mode == "ask":
        chosen, has_voted = room.chosen_by(pupil)
        view = _voting_view(room.assignments[plan.item], room.poll, tuple(chosen), has_voted)
        return f"{room.poll.latest} {chosen} {has_voted}", view
    if plan.mode == "own" and (item := room.item_of(pupil)):
        view = (
            page_view(_menu_screen(room, pupil, item))
            if visitor.panel == "lessons"
            else working_view(room, pupil, item)
        )
        return f"{item.key} {pupil.actions}", view
    if plan.mode == "tables" and (table := room.table_of(pupil)):
        return f"{plan.seatings} {table.moment}", page_view(seat_screen(room, table, pupil))
    return "", page_view(own_rank_screen(room, pupil) if plan.mode == "podium" else _waiting_screen(pupil))


def _waiting_screen(pupil: Pupil) -> Screen:
    screen = message_screen(
        _("You are in, {name}!", name=pupil.name), _("Look at the board."), [portrait(pupil.head, "glad")]
    )
    faces = [
        Control(f"face {face}", name, pressed=animal(face) == pupil.head, face=portrait(animal(face), "calm"))
        for face, name in face_names().items()
    ]
    screen.beside = [blocks.text("why", _("Pick your face")), blocks.buttons(*faces)]
    return screen


def _paused_screen() -> Screen:
    return message_screen(_("Pause"), _("Look at your teacher."), [portrait("Dewi", "calm")])


# The next three views are cached, since a whole class looks at the same few.


@cached_by_language(16)
def _following_view(item: Assignment, place: Place, outcomes: tuple[tuple[str, str], ...]) -> PageView:
    screen = screen_of(item, frame_at(item, place, dict(outcomes)), BOARD).to_look_at()
    screen.controls = [Control("follow", _("Follow the board"), enabled=False)]
    return page_view(screen)


@cached_by_language(64)
def _voting_view(item: Assignment, poll: Poll, chosen: tuple[str, ...], has_voted: bool) -> PageView:
    screen = voting_screen(poll, question_of(poll, item), chosen, has_voted)
    screen.title = _("Question {number}", number=poll.number)
    return page_view(screen)


@cached_by_language(512)
def _working(item: Assignment, place: Place, outcomes: tuple[tuple[str, str], ...]) -> PageView:
    return page_view(screen_of(item, frame_at(item, place, dict(outcomes)), PUPIL))


def working_view(room: Room, pupil: Pupil, item: Assignment) -> PageView:
    """Return a pupil's view of her lesson at her own pace, with her stars and a way to the next lesson.

    Before the lesson's end, only the present step's outcomes are used, so that pupils share cached views.
    """
    place = pupil.places.get(item.key, Place())
    _log, present_step_id, is_at_end = settled(item, place)
    outcomes = tuple(
        (step_id, letters)
        for step_id, letters in pupil.outcomes(item.key).items()
        if is_at_end or step_id == present_step_id
    )
    view, menu = _working(item, place, outcomes).copy(), Control("lessons", _("All the lessons"))
    if all("earned" in step for step in view["steps"]):
        stars = (pupil.stars(item.key, step.id) for step in item.steps)
        view["steps"] = [
            {**step, "earned": earned} for step, earned in zip(view["steps"], stars, strict=False)
        ]
    if is_at_end:
        later = [other for other in room.unfinished(pupil) if other is not item]
        onward = (
            Control(f"lesson {later[0].key}", _("Next lesson: {title}", title=later[0].title))
            if later
            else menu
        )
        is_finished = item not in room.unfinished(pupil)
        view["controls"] = [
            {**control, "primary": control["primary"] and not is_finished} for control in view["controls"]
        ]
        view["controls"].append(blocks.control_view(onward._replace(primary=is_finished)))
    if len(room.picked) > 1:
        view["corner"] = blocks.control_view(menu)
    return view


def _menu_screen(room: Room, pupil: Pupil, current: Assignment) -> Screen:
    screen = Screen(_("All the lessons"), topic="menu")
    screen.say("main", _("Choose a lesson.") if room.unfinished(pupil) else _("You have done them all!"))
    lessons = [
        Control(
            f"lesson {item.key}",
            item.title,
            primary=item is current,
            mark=None if item in room.unfinished(pupil) else "lit",
        )
        for item in room.picked
    ]
    screen.beside = [blocks.buttons(*lessons)]
    return screen
