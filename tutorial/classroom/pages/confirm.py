"""What the desk asks before anything is lost. It names what will go, and Cancel leads back to where she was."""

from tutorial.classroom.dates import day_and_time
from tutorial.classroom.room import Room
from tutorial.classroom.store import ClassStore
from tutorial.classroom.tables import Table
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join, ngettext, number


def asking_first(room: Room, action: str) -> str:
    """A button's action for a new deal, which asks only if that would end a game."""
    return f"confirm {action}" if _games_ended_by(room, action) else action


def _games_ended_by(room: Room, action: str) -> list[Table]:
    one = action.partition(" ")[2]
    tables = [table for table in room.tables.values() if one in ("", str(table.number))]
    return [table for table in tables if table.moves and table.is_in_play(room.pupils)]


def confirm_screen(store: ClassStore, action: str) -> Screen | None:
    """None if what it was about has gone."""
    room = store.room
    match action.split():
        case "delete", which if int(which) in store.numbers:
            question, loss = _deleting(store.room_of(int(which)), int(which) == store.live)
            yes, back = _("Delete this class"), f"results {which}"
        case ("new",):
            date = day_and_time(room.plan.started, room.clock())
            question = _("End the class of {date}, and start a new one?", date=date)
            loss = _("Everyone will have to join again. This class's results are kept.")
            yes, back = _("Start a new class"), f"results {store.live}"
        case ("rekey",):
            question = _("Change the desk's key?")
            loss = _(
                "The old address will stop working, and every other desk and board will close. Pupils stay in."
            )
            yes, back = _("Change the desk's key"), "dismiss"
        case "handover", newcomer, owner if {int(newcomer), int(owner)} <= room.pupils.keys():
            names = {"newcomer": room.pupils[int(newcomer)].name, "owner": room.pupils[int(owner)].name}
            question = _("Is {newcomer} really {owner}?", **names)
            loss = _(
                "This phone takes the place of {owner}. What {newcomer} has done leaves the results.", **names
            )
            yes, back = _("Yes"), f"person {newcomer}"
        case ("deal" | "seats") as verb, *_table if tables := _games_ended_by(room, action):
            question = _("Deal again?") if verb == "deal" else _("Give everyone a new seat?")
            loss = _lost_games(room, tables)
            yes, back = _("Deal again") if verb == "deal" else _("New seats"), "dismiss"
        case _:
            return None
    screen = Screen(yes if action.split()[0] != "handover" else question)
    screen.say("main", question)
    screen.say("bad", loss)
    screen.controls = [Control(back, _("Cancel"), primary=True), Control(action, yes)]
    return screen


def _deleting(room: Room, is_live: bool) -> tuple[str, str]:
    question = ngettext(
        "Delete the class of {date}, with {count} pupil?",
        "Delete the class of {date}, with {count} pupils?",
        len(room.members),
        date=day_and_time(room.plan.started, room.clock()),
    )
    loss = _("Its names, marks and games will be lost. That cannot be undone.")
    return question, " ".join([_("This is the class that you are teaching now."), loss]) if is_live else loss


def _lost_games(room: Room, tables: list[Table]) -> str:
    if len(tables) > 1:
        numbers = join(number(table.number) for table in tables)
        return _("The games at tables {numbers} are not over, and will be lost.", numbers=numbers)
    (table,) = tables
    return _(
        "The game at table {number} is not over, and will be lost: {names}.",
        number=table.number,
        names=join(room.pupils[each].name for each in table.pupils),
    )
