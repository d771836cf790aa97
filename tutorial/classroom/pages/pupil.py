"""A pupil's page: a name, and then whatever the class is doing."""

from tutorial.actions.audience import BOARD, PUPIL
from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.lessons.place import Place, frame_at, screen_of, settled
from tutorial.classroom.lessons.poll import Poll, pupils_screen, question_of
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

from .door import ASK_BEFORE_LEAVING, door_screen, leaving_screen, not_me, resting
from .playing import seat_screen
from .standings import own_place


def pupil_view(store: ClassStore, visitor: Visitor) -> tuple[str, PageView]:
    """Her view, and the name of the moment that her actions answer."""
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
    moment, view = ("paused", page_view(_paused())) if plan.paused else _doing(room, pupil, visitor)
    counter = " · ".join(filter(None, [pupil.name, class_name, view["counter"]]))
    view = {
        **view,
        "counter": counter,
        "leave": blocks.control_view(
            not_me()._replace(action=ASK_BEFORE_LEAVING) if is_playing else not_me()
        ),
        "topic": f"{pupil.id} {view['topic']}",
    }
    return f"{pupil.id} {plan.mode} {moment}", view


def _doing(room: Room, pupil: Pupil, visitor: Visitor) -> tuple[str, PageView]:
    plan = room.plan
    if plan.mode == "follow":
        return "", _following(room.assignments[plan.item], plan.place, tuple(plan.outcomes.items()))
    if plan.mode == "ask":
        mine, has_voted = room.chosen_by(pupil)
        view = _voting(room.assignments[plan.item], room.poll, tuple(mine), has_voted)
        return f"{room.poll.latest} {mine} {has_voted}", view
    if plan.mode == "own" and (item := room.item_of(pupil)):
        view = (
            page_view(_menu(room, pupil, item))
            if visitor.panel == "lessons"
            else working_view(room, pupil, item)
        )
        return f"{item.key} {pupil.actions}", view
    if plan.mode == "tables" and (table := room.table_of(pupil)):
        return f"{plan.seatings} {table.moment}", page_view(seat_screen(room, table, pupil))
    return "", page_view(own_place(room, pupil) if plan.mode == "podium" else _waiting(pupil))


def _waiting(pupil: Pupil) -> Screen:
    screen = resting(
        _("You are in, {name}!", name=pupil.name), _("Look at the board."), [portrait(pupil.head, "glad")]
    )
    faces = [
        Control(f"face {face}", name, pressed=animal(face) == pupil.head, face=portrait(animal(face), "calm"))
        for face, name in face_names().items()
    ]
    screen.beside = [blocks.text("why", _("Pick your face")), blocks.buttons(*faces)]
    return screen


def _paused() -> Screen:
    return resting(_("Pause"), _("Look at your teacher."), [portrait("Dewi", "calm")])


# A whole class looks at the same few views.


@cached_by_language(16)
def _following(item: Assignment, place: Place, outcomes: tuple[tuple[str, str], ...]) -> PageView:
    screen = screen_of(item, frame_at(item, place, dict(outcomes)), BOARD).to_look_at()
    screen.controls = [Control("follow", _("Follow the board"), enabled=False)]
    return page_view(screen)


@cached_by_language(64)
def _voting(item: Assignment, poll: Poll, mine: tuple[str, ...], has_voted: bool) -> PageView:
    screen = pupils_screen(poll, question_of(poll, item), mine, has_voted)
    screen.title = _("Question {number}", number=poll.number)
    return page_view(screen)


@cached_by_language(512)
def _working(item: Assignment, place: Place, outcomes: tuple[tuple[str, str], ...]) -> PageView:
    return page_view(screen_of(item, frame_at(item, place, dict(outcomes)), PUPIL))


def working_view(room: Room, pupil: Pupil, item: Assignment) -> PageView:
    """Her lesson, with her stars and her way on. Before its end only one step's outcomes show, so pupils share views."""
    place = pupil.places.get(item.key, Place())
    _log, here, is_at_end = settled(item, place)
    outcomes = tuple(each for each in pupil.outcomes(item.key).items() if is_at_end or each[0] == here)
    view, menu = _working(item, place, outcomes).copy(), Control("lessons", _("All the lessons"))
    if all("earned" in step for step in view["steps"]):
        stars = (pupil.stars(item.key, step.id) for step in item.steps)
        view["steps"] = [
            {**step, "earned": earned} for step, earned in zip(view["steps"], stars, strict=False)
        ]
    if is_at_end:
        later = [each for each in room.unfinished(pupil) if each is not item]
        way_on = (
            Control(f"lesson {later[0].key}", _("Next lesson: {title}", title=later[0].title))
            if later
            else menu
        )
        is_finished = item not in room.unfinished(pupil)
        view["controls"] = [
            {**each, "primary": each["primary"] and not is_finished} for each in view["controls"]
        ]
        view["controls"].append(blocks.control_view(way_on._replace(primary=is_finished)))
    if len(room.picked) > 1:
        view["corner"] = blocks.control_view(menu)
    return view


def _menu(room: Room, pupil: Pupil, present: Assignment) -> Screen:
    screen = Screen(_("All the lessons"), topic="menu")
    screen.say("main", _("Choose a lesson.") if room.unfinished(pupil) else _("You have done them all!"))
    lessons = [
        Control(
            f"lesson {item.key}",
            item.title,
            primary=item is present,
            mark=None if item in room.unfinished(pupil) else "lit",
        )
        for item in room.picked
    ]
    screen.beside = [blocks.buttons(*lessons)]
    return screen
