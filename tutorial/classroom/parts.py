"""A room as the parts in which it is stored, and back. docs/formats.md describes them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from .changed_course import fit_to_the_course
from .lessons.place import Place
from .lessons.poll import Poll, VoteCount
from .people import Pupil
from .room import Plan, Room
from .tables import Table


def _text(part: Plan | Pupil | Table | Poll) -> str:
    if isinstance(part, Poll):
        return json.dumps(part._asdict())
    return json.dumps({field.name: getattr(part, field.name) for field in fields(part)})


def some_parts(room: Room, pupils: Iterable[Pupil], tables: Iterable[Table]) -> dict[str, str]:
    parts = {"plan": _text(room.plan)}
    parts |= {f"pupil {pupil.id}": _text(pupil) for pupil in pupils}
    return parts | {f"table {table.number}": _text(table) for table in tables}


def all_parts(room: Room) -> dict[str, str]:
    polls = {f"poll {poll.number}": _text(poll) for poll in room.polls}
    return some_parts(room, room.pupils.values(), room.tables.values()) | polls


def _place(stored: list[Any]) -> Place:
    return Place(tuple(stored[0]), stored[1])


def _pupil(stored: dict[str, Any]) -> Pupil:
    pupil = Pupil(**stored)
    pupil.places = {item: _place(place) for item, place in stored["places"].items()}
    return pupil


def _poll(stored: dict[str, Any]) -> Poll:
    tallies = tuple(VoteCount(voters, tuple(map(tuple, counts))) for voters, counts in stored["tallies"])
    return Poll(**stored)._replace(
        place=_place(stored["place"]),
        right=tuple(stored["right"]),
        tallies=tallies,
        as_written=tuple(map(tuple, stored["as_written"])),
    )


def fill(room: Room, parts: Mapping[str, str]) -> Room:
    def each(kind: str) -> list[dict[str, Any]]:
        names = [name for name in parts if name.startswith(f"{kind} ")]
        return [json.loads(parts[name]) for name in sorted(names, key=lambda name: int(name.split()[1]))]

    if parts:
        plan = json.loads(parts["plan"])
        room.plan = Plan(**plan | {"place": _place(plan["place"])})
        room.pupils = {stored["id"]: _pupil(stored) for stored in each("pupil")}
        room.tables = {stored["number"]: Table(**stored) for stored in each("table")}
        room.polls = [_poll(stored) for stored in each("poll")]
    fit_to_the_course(room)
    return room
