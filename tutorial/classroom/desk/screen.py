"""The desk: the teacher's controls, what the class is looking at, and the grid. Each thing is one press."""

from tutorial.actions import forms
from tutorial.actions.bots import level_field
from tutorial.classroom.network import Network
from tutorial.classroom.pages.board import door_block, lesson_screen, poll_screen, working_words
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

from .access import access_label, add_way_in
from .classes import class_bar, which_class_screen
from .confirm import asking_first
from .panels import panel_screen
from .person import questions_for_the_desk
from .results import meeting_sheet, teaching_control
from .roster import class_list, roster


def desk_screen(store: ClassStore, network: Network, visitor: Visitor, alarm: str) -> Screen:
    room, address = store.room, network.address_for(visitor.came_by)
    panel = panel_screen(store, network, visitor)
    if not panel:
        visitor.close_panel()
    if not store.is_meeting:
        screen = which_class_screen(store)
    else:
        screen = _waiting(room, network, address) if room.plan.mode == "waiting" else _doing(room)
    can_ask = room.plan.mode == "ask" or any(control.action == "ask" for control in screen.controls)
    screen = panel or screen
    if not screen.below or visitor.panel.startswith("person"):
        screen.below += _pupils(store, visitor)
    screen.say("bad", visitor.remark, first=True)
    screen.say("good", visitor.news, first=True)
    screen.presenting = screen.fills_phone = False
    modes = _modes(room, can_ask, store.is_meeting)
    screen.above = [class_bar(store, visitor.panel), modes, _extras(store, network, visitor)]
    if alarm:
        screen.above.insert(0, blocks.text("bad", alarm))
    return screen


def _pupils(store: ClassStore, visitor: Visitor) -> list[Block]:
    number = visitor.class_in(store)
    room, name = store.of(number).room, store.name_of(number)
    if number == store.live.number and store.is_meeting:
        return [*questions_for_the_desk(room), roster(room, name)]
    return [*questions_for_the_desk(room), class_list(room, name)] if visitor.looks_at else []


def _modes(room: Room, can_ask: bool, is_meeting: bool) -> Block:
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
    rest = (
        Control("resume", _("Go on"), pressed=True)
        if plan.paused
        else Control("pause", _("Pause"), pressed=False)
    )
    return blocks.buttons(*controls, rest._replace(enabled=is_meeting))


def _extras(store: ClassStore, network: Network, visitor: Visitor) -> Block:
    board = f"board?pass={store.settings['board']}&lang={language()}"
    return blocks.buttons(
        Control("board", _("Open the board"), effect="window", lesson=board),
        Control(
            f"results {visitor.class_in(store)}", _("Results"), pressed=visitor.panel.startswith("results")
        ),
        Control("access", access_label(network), pressed=visitor.panel == "access"),
        Control("confirm rekey", _("New key"), pressed=visitor.panel == "confirm rekey"),
    )


def _doing(room: Room) -> Screen:
    mode = room.plan.mode
    if mode == "own":
        return _own_pace(room)
    if mode == "tables":
        return _tables(room)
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


def _waiting(room: Room, network: Network, address: str) -> Screen:
    screen = Screen(_("Join the class"))
    if address:
        screen.say("main", _("Open the board on the projector. Pupils scan its code."))
    else:
        screen.say("main", _("Phones cannot reach this computer yet."))
    add_way_in(screen, network, address)
    if address:
        screen.beside.append(door_block(room, address, with_names=False))
    if room.assignments:
        screen.beside.append(_lesson_menu(room))
    return screen


def _own_pace(room: Room) -> Screen:
    screen = Screen(_("Own pace"), working_words(room))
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


def _tables(room: Room) -> Screen:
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
            Control(asking_first(room, "deal"), _("Deal again"), primary=True),
            Control(asking_first(room, "seats"), _("New seats")),
            Control(asking_first(room, "podium"), _("End on the podium")),
        ),
        options,
    ]
    return screen
