"""This module turns a room into the named parts in which it is stored, and back.

docs/formats.md describes the parts.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

from tutorial.classroom.lessons.place import Place
from tutorial.classroom.lessons.poll import Poll, PutQuestion, VoteCount
from tutorial.classroom.people import Merge, Pupil
from tutorial.classroom.room import Plan, Room
from tutorial.classroom.tables import Table
from tutorial.classroom.work import History, Work

from .changed_course import fit_to_the_course

# These parts grow through the term. Each is replaced and never changed in place,
# so one that is still the same object need not be turned into text again.
GrowingPart: TypeAlias = History | tuple[Merge, ...] | tuple[PutQuestion, ...]


def _as_plain_data(value: object) -> object:
    """Return plain data for a value that JSON has no form for."""
    if isinstance(value, History):
        return value.works
    if isinstance(value, Plan | Pupil | Table | Work):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(value)


def as_text(part: object) -> str:
    return json.dumps(part, default=_as_plain_data)


def _without_growing_parts(pupil: Pupil) -> dict[str, object]:
    return {name: value for name, value in vars(pupil).items() if name not in ("past", "merges")}


def pupil_and_table_parts(pupils: Iterable[Pupil], tables: Iterable[Table]) -> dict[str, str]:
    """Return the texts of these pupils and tables by part name, without the pupils' growing parts."""
    parts = {f"pupil {pupil.id}": as_text(_without_growing_parts(pupil)) for pupil in pupils}
    return parts | {f"table {table.number}": as_text(table) for table in tables}


def changing_parts(room: Room) -> dict[str, str]:
    """Return the texts of the parts that change in a meeting, by name: the plan, pupils, tables and polls."""
    polls = {f"poll {poll.number}": as_text(poll._asdict()) for poll in room.polls}
    return (
        {"plan": as_text(room.plan)}
        | pupil_and_table_parts(room.pupils.values(), room.tables.values())
        | polls
    )


def growing_parts(room: Room) -> dict[str, GrowingPart]:
    """Return a room's growing parts that are not empty, by name, as objects and not as text."""
    parts: dict[str, GrowingPart] = {"asked": room.asked} if room.asked else {}
    parts |= {f"past {pupil.id}": pupil.past for pupil in room.pupils.values() if pupil.past.works}
    return parts | {f"merges {pupil.id}": pupil.merges for pupil in room.pupils.values() if pupil.merges}


def _read_place(stored: list[Any]) -> Place:
    return Place(tuple(stored[0]), stored[1])


def _read_pupil(stored: dict[str, Any]) -> Pupil:
    pupil = Pupil(**stored)
    pupil.work, pupil.past = Work(**stored["work"]), History(Work(**work) for work in stored["past"])
    pupil.places = {item: _read_place(place) for item, place in stored["places"].items()}
    pupil.merges = tuple(
        Merge(when, is_claim, took_phone, _read_pupil(other), _read_pupil(before))
        for when, is_claim, took_phone, other, before in stored["merges"]
    )
    return pupil


def _read_poll(stored: dict[str, Any]) -> Poll:
    tallies = tuple(VoteCount(voters, tuple(map(tuple, counts))) for voters, counts in stored["tallies"])
    return Poll(**stored)._replace(
        place=_read_place(stored["place"]),
        right=tuple(stored["right"]),
        tallies=tallies,
        as_written=tuple(map(tuple, stored["as_written"])),
    )


def fill(room: Room, parts: Mapping[str, str]) -> dict[str, GrowingPart]:
    """Fill a new room from its stored parts, and fit it to today's course.

    Return the growing parts as they were stored, before the room was fitted.
    """

    def parts_of_kind(kind: str) -> list[dict[str, Any]]:
        names = [name for name in parts if name.startswith(f"{kind} ")]
        return [json.loads(parts[name]) for name in sorted(names, key=lambda name: int(name.split()[1]))]

    def growing_parts_of(pupil_id: int) -> dict[str, Any]:
        return {kind: json.loads(parts.get(f"{kind} {pupil_id}", "[]")) for kind in ("past", "merges")}

    if "plan" in parts:
        plan = json.loads(parts["plan"])
        room.plan = Plan(**plan | {"place": _read_place(plan["place"])})
        room.set_pupils(
            _read_pupil(stored | growing_parts_of(stored["id"])) for stored in parts_of_kind("pupil")
        )
        room.tables = {stored["number"]: Table(**stored) for stored in parts_of_kind("table")}
        room.polls = [_read_poll(stored) for stored in parts_of_kind("poll")]
        room.asked = tuple(PutQuestion(*stored) for stored in json.loads(parts.get("asked", "[]")))
    as_stored = growing_parts(room)
    fit_to_the_course(room)
    return as_stored
