"""What the desk asks before anything is lost. It names what will go, and Cancel leads back to where she was."""

from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.tables import Table
from tutorial.results.homework.marks_view import deleting_marks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join, ngettext, number

from .homework import homework_panel


def asking_first(room: Room, action: str) -> str:
    """A button's action for a new deal or the podium, which asks only if that would end a game."""
    return f"confirm {action}" if _games_ended_by(room, action) else action


def _games_ended_by(room: Room, action: str) -> list[Table]:
    one = action.partition(" ")[2]
    tables = [table for table in room.tables.values() if one in ("", str(table.number))]
    return [table for table in tables if table.moves and table.is_in_play(room.pupils)]


def confirm_screen(store: ClassStore, number: int, action: str) -> Screen | None:
    """About the class of that `number`. None if what it was about has gone."""
    room = store.of(number).room
    match action.split():
        case "delete", which if int(which) == number:
            question, loss = _deleting(store, number)
            yes, back = _("Delete this class"), f"class {number}"
        case "erase", pupil if int(pupil) in room.pupils:
            names = {"name": room.pupils[int(pupil)].name, "group": store.name_of(number)}
            question = _("Delete {name} from the class “{group}”?", **names)
            loss = _("The name and all its marks will be lost. That cannot be undone.")
            yes, back = _("Delete {name}", name=names["name"]), f"person {pupil}"
        case "delete-marks", lesson:
            question = deleting_marks(homework_panel(store, number), lesson)
            loss = _("Only the chat, or a file that you have saved, can bring the marks back.")
            yes, back = _("Delete these marks"), f"homework {number}"
        case ("rekey",):
            question = _("Change the desk's key?")
            loss = _(
                "The old address will stop working, and every other desk and board will close. Pupils stay in."
            )
            yes, back = _("Change the desk's key"), "dismiss"
        case "merge", one, other if {int(one), int(other)} <= room.pupils.keys():
            names = {"newcomer": room.pupils[int(one)].name, "owner": room.pupils[int(other)].name}
            question = _("Is {newcomer} really {owner}?", **names)
            loss = _("Their marks become one row, called {owner}. You can undo that.", owner=names["owner"])
            yes, back = _("Yes, one pupil"), f"person {one}"
        case ("deal" | "seats" | "podium") as verb, *_table if tables := _games_ended_by(room, action):
            question, yes = {
                "deal": (_("Deal again?"), _("Deal again")),
                "seats": (_("Give everyone a new seat?"), _("New seats")),
                "podium": (_("End the games now?"), _("End on the podium")),
            }[verb]
            loss, back = _lost_games(room, tables), "dismiss"
        case _:
            return None
    screen = Screen(yes)
    screen.say("main", question)
    screen.say("why" if action.startswith("merge") else "bad", loss)
    screen.controls = [Control(back, _("Cancel"), primary=True), Control(action, yes, confirms=True)]
    return screen


def _deleting(store: ClassStore, number: int) -> tuple[str, str]:
    count, name = len(store.of(number).room.members), store.name_of(number)
    if store.classes[number].given_name:
        question = ngettext(
            "Delete the class “{name}”, with {count} pupil?",
            "Delete the class “{name}”, with {count} pupils?",
            count,
            name=name,
        )
    else:
        question = ngettext(
            "Delete the class of {date}, with {count} pupil?",
            "Delete the class of {date}, with {count} pupils?",
            count,
            date=name,
        )
    is_live = number == store.live.number and store.is_meeting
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
