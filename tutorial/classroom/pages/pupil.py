"""A pupil's page: a name, and then whatever the class is doing."""

from functools import lru_cache

from tutorial.actions.audience import BOARD, PUPIL
from tutorial.classroom.lessons.assignments import Assignment
from tutorial.classroom.lessons.place import Place, frame_at, screen_of, settled
from tutorial.classroom.lessons.poll import Poll, pupils_screen, question_of
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.visitor import Visitor
from tutorial.screen import blocks
from tutorial.screen.faces import portrait, well_wishers
from tutorial.screen.protocol import Cheer, PageView
from tutorial.screen.render import page_view
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, language

from .playing import seat_screen


def pupil_view(room: Room, visitor: Visitor) -> tuple[str, PageView]:
    """Her view, and the name of the moment that her actions answer."""
    plan, pupil = room.plan, room.pupil_on(visitor.device)
    if not pupil or pupil.removed:
        return "door", page_view(_door(room, pupil, visitor.remark))
    moment, view = ("paused", page_view(_paused())) if plan.paused else _doing(room, pupil, visitor)
    counter = " · ".join(filter(None, [pupil.name, view["counter"]]))
    return f"{plan.mode} {moment}", {**view, "counter": counter}


def _doing(room: Room, pupil: Pupil, visitor: Visitor) -> tuple[str, PageView]:
    plan = room.plan
    if plan.mode == "follow":
        return "", _following(
            room.assignments[plan.item], plan.place, tuple(plan.outcomes.items()), language()
        )
    if plan.mode == "ask":
        ballot = room.poll.latest
        mine = tuple(pupil.votes.get(ballot) or pupil.draft.get(ballot, ()))
        return f"{ballot} {mine}", _voting(
            room.assignments[plan.item], room.poll, mine, ballot in pupil.votes, language()
        )
    if plan.mode == "own" and (item := room.item_of(pupil)):
        view = page_view(_menu(room, pupil, item)) if visitor.panel else working_view(room, pupil, item)
        return f"{item.key} {pupil.actions}", view
    if plan.mode == "tables" and (table := room.table_of(pupil)):
        return f"{plan.seatings} {table.moment}", page_view(seat_screen(room, table, pupil))
    return "", page_view(
        _resting(_("You are in, {name}!", name=pupil.name), _("Look at the board."), well_wishers())
    )


def _resting(words: str, more: str, faces: list[list[str]]) -> Screen:
    screen = Screen(_("Cangkul"), cheer=Cheer(stars=0, of=0, keys=[], big=False, faces=faces), topic=words)
    screen.say("main", words)
    screen.say("why", more)
    return screen


def _paused() -> Screen:
    return _resting(_("Pause"), _("Look at your teacher."), [portrait("Dewi", "calm")])


def _door(room: Room, pupil: Pupil | None, remark: str) -> Screen:
    if not room.plan.door_open:
        return _resting(
            _("The door is closed."), _("Ask your teacher to let you in."), [portrait("Budi", "worried")]
        )
    screen = _resting(_("What is your name?"), "", well_wishers())
    if pupil:
        screen.say("note", _("Your teacher has taken you out of the class. Type another name to come back."))
    screen.say("bad", remark)
    join = Control("join", _("Join"), primary=True, effect="send-field")
    screen.beside = [blocks.fields(blocks.field("name", _("Name")), button=join)]
    return screen


# A whole class looks at the same few views. The language is an argument only to keep them apart.


@lru_cache(maxsize=16)
def _following(
    item: Assignment, place: Place, outcomes: tuple[tuple[str, str], ...], _language: str
) -> PageView:
    screen = screen_of(item, frame_at(item, place, dict(outcomes)), BOARD).to_look_at()
    screen.controls = [Control("follow", _("Follow the board"), enabled=False)]
    return page_view(screen)


@lru_cache(maxsize=64)
def _voting(item: Assignment, poll: Poll, mine: tuple[str, ...], has_voted: bool, _language: str) -> PageView:
    screen = pupils_screen(poll, question_of(poll, item), mine, has_voted)
    screen.title = _("Question {number}", number=poll.number)
    return page_view(screen)


@lru_cache(maxsize=512)
def _working(
    item: Assignment, place: Place, outcomes: tuple[tuple[str, str], ...], _language: str
) -> PageView:
    return page_view(screen_of(item, frame_at(item, place, dict(outcomes)), PUPIL))


def working_view(room: Room, pupil: Pupil, item: Assignment) -> PageView:
    """Her lesson, with her stars and her way on. Before its end only one step's outcomes show, so pupils share views."""
    place = pupil.places.get(item.key, Place())
    _log, here, is_at_end = settled(item, place)
    outcomes = tuple(
        each for each in pupil.outcomes.get(item.key, {}).items() if is_at_end or each[0] == here
    )
    view, menu = _working(item, place, outcomes, language()).copy(), Control("lessons", _("All the lessons"))
    if all("earned" in step for step in view["steps"]):
        marks = (pupil.mark(item.key, step.id) for step in item.steps)
        view["steps"] = [
            {**step, "earned": mark.stars} for step, mark in zip(view["steps"], marks, strict=False)
        ]
    if is_at_end:
        later = [each for each in room.unfinished(pupil) if each is not item]
        way_on = (
            Control(f"lesson {later[0].key}", _("Next lesson: {title}", title=later[0].title))
            if later
            else menu
        )
        is_finished = item.key in pupil.finished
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
            mark="lit" if item.key in pupil.finished else None,
        )
        for item in room.picked
    ]
    screen.beside = [blocks.buttons(*lessons)]
    return screen
