"""This module draws the desk: the teacher's controls, what the class is looking at, and the grid.

Each thing that a teacher does takes one press.
"""

from tutorial.actions import forms
from tutorial.actions.bots import level_field
from tutorial.classroom.network import Network
from tutorial.classroom.pages.board import door_block, lesson_screen, poll_screen, progress_words
from tutorial.classroom.pages.playing import watched_screen
from tutorial.classroom.pages.standings import podium_screen
from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.results.missed import missed_block, missed_rules
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, FieldsBlock
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join, language
from tutorial.words.rules import rules_name

from .access import access_label, add_access_controls
from .classes import class_bar, which_class_screen
from .confirm import confirmed_if_needed
from .panels import panel_screen
from .person import identity_questions
from .results import meeting_sheet, teaching_control
from .roster import class_list, roster


def desk_screen(store: ClassStore, network: Network, visitor: Visitor, alarm: str) -> Screen:
    """Return the desk's whole screen, and close the visitor's panel if what it was about has gone.

    `alarm` says why the last change could not be stored, or is empty.
    """
    room, address = store.room, network.address_for(visitor.came_by)
    panel = panel_screen(store, network, visitor)
    if not panel:
        visitor.close_panel()
    if not store.is_meeting:
        screen = which_class_screen(store)
    else:
        screen = (
            _waiting_screen(room, network, address) if room.plan.mode == "waiting" else _screen_in_mode(room)
        )
    can_ask = room.plan.mode == "ask" or any(control.action == "ask" for control in screen.controls)
    screen = panel or screen
    if not screen.below or visitor.panel.startswith("person"):
        screen.below += _pupil_blocks(store, visitor)
    screen.say("bad", visitor.remark, first=True)
    screen.say("good", visitor.news, first=True)
    screen.presenting = screen.fills_phone = False
    modes = _mode_buttons(room, can_ask, store.is_meeting)
    screen.above = [class_bar(store, visitor.panel), modes, _other_buttons(store, network, visitor)]
    if alarm:
        screen.above.insert(0, blocks.text("bad", alarm))
    return screen


def _pupil_blocks(store: ClassStore, visitor: Visitor) -> list[Block]:
    """Return the grid of the class that the desk is looking at, under any questions about who is who."""
    number = visitor.class_in(store)
    room, name = store.of(number).room, store.name_of(number)
    if number == store.live.number and store.is_meeting:
        return [*identity_questions(room), roster(room, name)]
    return [*identity_questions(room), class_list(room, name)] if visitor.looks_at else []


def _mode_buttons(room: Room, can_ask: bool, is_meeting: bool) -> Block:
    plan, has_lessons = room.plan, bool(room.assignments)
    modes = [
        ("follow", "follow", _("Follow me"), has_lessons),
        ("ask", "ask", _("Ask"), can_ask),
        ("own", "pace", _("Own pace"), has_lessons),
        ("tables", "tables", _("Tables"), True),
    ]
    controls = [
        Control(action, label, enabled and is_meeting, pressed=plan.mode == mode and is_meeting)
        for mode, action, label, enabled in modes
    ]
    pause = (
        Control("resume", _("Go on"), pressed=True)
        if plan.paused
        else Control("pause", _("Pause"), pressed=False)
    )
    return blocks.buttons(*controls, pause._replace(enabled=is_meeting))


def _other_buttons(store: ClassStore, network: Network, visitor: Visitor) -> Block:
    board = f"board?pass={store.settings['board']}&lang={language()}"
    return blocks.buttons(
        Control("board", _("Open the board"), effect="window", lesson=board),
        Control(
            f"results {visitor.class_in(store)}", _("Results"), pressed=visitor.panel.startswith("results")
        ),
        Control("access", access_label(network), pressed=visitor.panel == "access"),
        Control("confirm rekey", _("New key"), pressed=visitor.panel == "confirm rekey"),
    )


def _screen_in_mode(room: Room) -> Screen:
    mode = room.plan.mode
    if mode == "own":
        return _own_pace_screen(room)
    if mode == "tables":
        return _tables_screen(room)
    if mode == "podium":
        return podium_screen(room)
    if mode == "ask":
        return poll_screen(room)
    screen = lesson_screen(room)
    screen.beside.append(_lesson_menu(room))
    return screen


def _lesson_menu(room: Room) -> FieldsBlock:
    titles = {key: item.title for key, item in room.assignments.items()}
    return blocks.fields(
        blocks.select("lesson", _("On the board"), room.plan.item, titles),
        button=Control("uploads", _("My lessons")),
    )


def _waiting_screen(room: Room, network: Network, address: str) -> Screen:
    screen = Screen(_("Join the class"))
    if address:
        screen.say("main", _("Open the board on the projector. Pupils scan its code."))
    else:
        screen.say("main", _("Phones cannot reach this computer yet."))
    add_access_controls(screen, network, address)
    if address:
        screen.beside.append(door_block(room, address, with_names=False))
    if room.assignments:
        screen.beside.append(_lesson_menu(room))
    return screen


def _own_pace_screen(room: Room) -> Screen:
    screen = Screen(_("Own pace"), progress_words(room))
    sheet = meeting_sheet(room, room.members, room.picked)
    if rules := missed_rules(sheet):
        screen.beside.append(missed_block(rules, sheet, lambda rule: teaching_control(room, rule)))
    picks = [
        Control(f"pick {key}", item.title, pressed=key in room.plan.picked)
        for key, item in room.assignments.items()
    ]
    menu = blocks.folded(_("Choose the lessons"), blocks.buttons(*picks))
    titles = join(item.title for item in room.picked) if room.picked else ""
    screen.beside += [blocks.text("why", titles), menu]
    return screen


def _tables_screen(room: Room) -> Screen:
    plan = room.plan
    if plan.watched in room.tables:
        screen = watched_screen(room, room.tables[plan.watched], on_the_board=False)
        screen.corner = Control(f"watch {plan.watched}", _("Close"))
        return screen
    screen = Screen(_("Tables"))
    screen.say("why", _("The next deal: {rules}", rules=rules_name(plan.rules)))
    options = blocks.fields(*forms.rule_fields(plan.rules), level_field(plan.level))
    options["fold"] = _("Other games and house rules")
    screen.beside = [
        blocks.buttons(
            Control(confirmed_if_needed(room, "deal"), _("Deal again"), primary=True),
            Control(confirmed_if_needed(room, "seats"), _("New seats")),
            Control(confirmed_if_needed(room, "podium"), _("End on the podium")),
        ),
        options,
    ]
    return screen
