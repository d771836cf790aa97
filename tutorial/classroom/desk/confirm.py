"""This module draws the questions that the desk asks before anything is lost.

Each names what will go, and its Cancel button leads back to where the teacher was.
"""

from tutorial.classroom.room import Room
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.tables import Table
from tutorial.results.homework.marks_view import delete_marks_question
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join, ngettext, number

from .homework import homework_panel


def confirmed_if_needed(room: Room, action: str) -> str:
    """Return the action for a button that deals again, gives new seats or shows the podium.

    If that would end a game, the action that is returned opens a question first.
    """
    return f"confirm {action}" if _games_ended_by(room, action) else action


def _games_ended_by(room: Room, action: str) -> list[Table]:
    """Return the tables whose unfinished games an action would end. It may name one table, or mean all."""
    table_number = action.partition(" ")[2]
    tables = [table for table in room.tables.values() if table_number in ("", str(table.number))]
    return [table for table in tables if table.moves and table.is_in_play(room.pupils)]


def confirm_screen(store: ClassStore, number: int, action: str) -> Screen | None:
    """Return the question to ask before an action in the class with that number.

    Return None if what the action was about has gone.
    """
    room = store.of(number).room
    match action.split():
        case "delete", which if int(which) == number:
            question, loss = _class_deletion_words(store, number)
            yes_label, cancel_action = _("Delete this class"), f"class {number}"
        case "erase", pupil if int(pupil) in room.pupils:
            names = {"name": room.pupils[int(pupil)].name, "group": store.name_of(number)}
            question = _("Delete {name} from the class “{group}”?", **names)
            loss = _("The name and all its marks will be lost. That cannot be undone.")
            yes_label, cancel_action = _("Delete {name}", name=names["name"]), f"person {pupil}"
        case "delete-marks", lesson:
            question = delete_marks_question(homework_panel(store, number), lesson)
            loss = _("Only the chat, or a file that you have saved, can bring the marks back.")
            yes_label, cancel_action = _("Delete these marks"), f"homework {number}"
        case ("rekey",):
            question = _("Change the desk's key?")
            loss = _(
                "The old address will stop working, and every other desk and board will close. Pupils stay in."
            )
            yes_label, cancel_action = _("Change the desk's key"), "dismiss"
        case "merge", one, other if {int(one), int(other)} <= room.pupils.keys():
            names = {"newcomer": room.pupils[int(one)].name, "owner": room.pupils[int(other)].name}
            question = _("Is {newcomer} really {owner}?", **names)
            loss = _("Their marks become one row, called {owner}. You can undo that.", owner=names["owner"])
            yes_label, cancel_action = _("Yes, one pupil"), f"person {one}"
        case ("deal" | "seats" | "podium") as verb, *_table if tables := _games_ended_by(room, action):
            question, yes_label = {
                "deal": (_("Deal again?"), _("Deal again")),
                "seats": (_("Give everyone a new seat?"), _("New seats")),
                "podium": (_("End the games now?"), _("End on the podium")),
            }[verb]
            loss, cancel_action = _lost_games_words(room, tables), "dismiss"
        case _:
            return None
    screen = Screen(yes_label)
    screen.say("main", question)
    screen.say("why" if action.startswith("merge") else "bad", loss)
    screen.controls = [
        Control(cancel_action, _("Cancel"), primary=True),
        Control(action, yes_label, confirms=True),
    ]
    return screen


def _class_deletion_words(store: ClassStore, number: int) -> tuple[str, str]:
    """Return the question to ask before a class is deleted, and the warning of what will be lost."""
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
    if is_live:
        loss = " ".join([_("This is the class that you are teaching now."), loss])
    return question, loss


def _lost_games_words(room: Room, tables: list[Table]) -> str:
    if len(tables) > 1:
        numbers = join(number(table.number) for table in tables)
        return _("The games at tables {numbers} are not over, and will be lost.", numbers=numbers)
    (table,) = tables
    return _(
        "The game at table {number} is not over, and will be lost: {names}.",
        number=table.number,
        names=join(room.pupils[pupil_id].name for pupil_id in table.pupils),
    )
