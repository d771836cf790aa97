"""What each action does to a room. The server has checked that the page's own screen offered it."""

from tutorial.actions import forms

from .lessons.assignments import Assignment
from .lessons.place import Place, frame_at
from .lessons.poll import ask, question_of
from .merging import merge, undo
from .people import Pupil
from .room import ON_THE_BOARD, Mode, Room


def pupil_acts(room: Room, pupil: Pupil, action: str) -> None:
    if action.startswith("face "):
        pupil.face = action.removeprefix("face ")
    elif room.plan.mode == "ask":
        room.vote(pupil, action)
    elif room.plan.mode == "own" and (item := room.item_of(pupil)):
        if action.startswith("lesson "):
            item = room.assignments[action.removeprefix("lesson ")]
            pupil.item, pupil.actions, pupil.active = item.key, pupil.actions + 1, room.clock()
        else:
            room.work(pupil, item, action)
    elif table := room.table_of(pupil):
        if action == "again":
            room.ask_for_another(pupil, table)
        else:
            table.act(table.seats.index(pupil.id), action, room.pupils)


def teacher_acts(room: Room, action: str) -> None:
    verb, _space, rest = action.partition(" ")
    for group in (_set_mode, _run_poll, _run_tables, edit_roster):
        if group(room, verb, rest):
            break
    else:
        on_the_board(room, action)


def on_the_board(room: Room, action: str) -> None:
    plan = room.plan
    plan.place, outcome = plan.place.after(room.assignments[plan.item], action, plan.outcomes)
    if outcome:
        outcome.add_to(plan.outcomes)


def _begin(room: Room, mode: Mode) -> None:
    plan = room.plan
    plan.mode, plan.paused, plan.code_shown, plan.since = mode, False, False, room.clock()


def _put_up(room: Room, item: Assignment, step: str = "") -> None:
    room.plan.item, room.plan.place, room.plan.outcomes = item.key, ON_THE_BOARD, {}
    if step and (action := item.steps[int(step)].action):
        on_the_board(room, action)
    _begin(room, "follow")


def _set_mode(room: Room, verb: str, rest: str) -> bool:
    plan = room.plan
    match verb, *rest.split():
        case ("follow",):
            _begin(room, "follow")
        case ("set", "lesson", key) | ("lesson", key):
            _put_up(room, room.assignments[key])
        case "lesson", key, step:
            _put_up(room, room.assignments[key], step)
        case ("pace",):
            _begin(room, "own")
        case "pick", key:
            plan.picked = sorted({*plan.picked} ^ {key})
        case ("pause",):
            plan.paused = True
        case ("resume",):
            plan.paused, plan.since = False, room.clock()
        case ("code",):
            plan.code_shown = not plan.code_shown
        case _:
            return False
    return True


def _run_poll(room: Room, verb: str, _rest: str) -> bool:
    plan = room.plan
    if verb == "ask":
        if plan.mode != "ask":
            item = room.assignments[plan.item]
            without_remark = Place(tuple(frame_at(item, room.plan.place).actions()))
            room.polls.append(ask(len(room.polls) + 1, item, without_remark))
        _begin(room, "ask")
    elif plan.mode != "ask":
        return False
    elif verb == "count":
        room.polls[-1] = room.poll.closed(room.votes())
    elif verb == "revote":
        room.polls[-1] = room.poll._replace(phase="open")
    elif verb == "reveal":
        room.polls[-1] = room.poll.closed(room.votes())._replace(phase="revealed")
    elif verb == "next":
        for action in question_of(room.poll, room.assignments[plan.item]).onward:
            on_the_board(room, action)
        _begin(room, "follow")
    else:
        return False
    return True


def _run_tables(room: Room, verb: str, rest: str) -> bool:
    plan = room.plan
    match verb, *rest.split():
        case ("tables",):
            in_play = any(table.is_in_play(room.pupils) for table in room.tables.values())
            _begin(room, "tables")
            if not in_play:
                room.seat_all()
        case ("podium",):
            room.tables, plan.watched = {}, 0
            _begin(room, "podium")
        case ("seats",):
            room.seat_all()
        case ("deal",):
            _deal_again(room)
        case "deal", number:
            room.deal(room.tables[int(number)])
        case "watch", number:
            plan.watched, plan.code_shown = 0 if plan.watched == int(number) else int(number), False
        case "bot", pupil:
            for table in room.tables.values():
                if int(pupil) in table.seats:
                    table.stand_ins = sorted({*table.stand_ins} ^ {int(pupil)})
            room.deal_where_asked()
        case "set", "level", level:
            plan.level = level
        case "set", name, value if name in forms.RULE_FIELDS:
            rules = forms.changed_rules(plan.rules, name, value)
            plan.game, plan.options = rules.game, rules.options
        case _:
            return False
    for pupil_here in filter(room.presence.is_here, room.members):
        room.seat(pupil_here)
    return True


def _deal_again(room: Room) -> None:
    rules = room.plan.rules
    if any(len(table.seats) > rules.deals_to for table in room.tables.values()):
        room.seat_all()
    else:
        for table in room.tables.values():
            room.deal(table)


def edit_roster(room: Room, verb: str, rest: str) -> bool:
    """These can be done to a class that is not meeting, too."""
    plan, (who, _space, more) = room.plan, rest.partition(" ")
    match verb:
        case "door":
            plan.door_open = not plan.door_open
        case "names":
            plan.names_hidden = not plan.names_hidden
        case "rename":
            room.rename(room.pupils[int(who)], more)
        case "expel":
            room.remove(room.pupils[int(who)])
        case "readmit":
            pupil = room.pupils[int(who)]
            room.readmit(pupil, pupil.name)
            if pupil.came and pupil.device:
                room.give_phone(pupil, pupil.device)
        case "merge":
            merge(room, room.pupils[int(more)], room.pupils[int(who)])
        case "unmerge":
            undo(room, room.pupils[int(who)], int(more))
        case "newcomer":
            room.pupils[int(who)].in_doubt = False
        case _:
            return False
    room.deal_where_asked()
    return True
