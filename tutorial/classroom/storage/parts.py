"""A room as the parts in which it is stored, and back. docs/formats.md describes them."""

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

# These grow with the term. They are replaced and never changed, so one that is the same object needs no new text.
GrowingPart: TypeAlias = History | tuple[Merge, ...] | tuple[PutQuestion, ...]


def _data(value: object) -> object:
    """What JSON has no form for."""
    if isinstance(value, History):
        return value.works
    if isinstance(value, Plan | Pupil | Table | Work):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(value)


def as_text(part: object) -> str:
    return json.dumps(part, default=_data)


def _without_growing_parts(pupil: Pupil) -> dict[str, object]:
    return {name: value for name, value in vars(pupil).items() if name not in ("past", "merges")}


def some_parts(pupils: Iterable[Pupil], tables: Iterable[Table]) -> dict[str, str]:
    parts = {f"pupil {pupil.id}": as_text(_without_growing_parts(pupil)) for pupil in pupils}
    return parts | {f"table {table.number}": as_text(table) for table in tables}


def changing_parts(room: Room) -> dict[str, str]:
    polls = {f"poll {poll.number}": as_text(poll._asdict()) for poll in room.polls}
    return {"plan": as_text(room.plan)} | some_parts(room.pupils.values(), room.tables.values()) | polls


def growing_parts(room: Room) -> dict[str, GrowingPart]:
    parts: dict[str, GrowingPart] = {"asked": room.asked} if room.asked else {}
    parts |= {f"past {pupil.id}": pupil.past for pupil in room.pupils.values() if pupil.past.works}
    return parts | {f"merges {pupil.id}": pupil.merges for pupil in room.pupils.values() if pupil.merges}


def _place(stored: list[Any]) -> Place:
    return Place(tuple(stored[0]), stored[1])


def _pupil(stored: dict[str, Any]) -> Pupil:
    pupil = Pupil(**stored)
    pupil.work, pupil.past = Work(**stored["work"]), History(Work(**work) for work in stored["past"])
    pupil.places = {item: _place(place) for item, place in stored["places"].items()}
    pupil.merges = tuple(
        Merge(when, is_claim, took_phone, _pupil(other), _pupil(before))
        for when, is_claim, took_phone, other, before in stored["merges"]
    )
    return pupil


def _poll(stored: dict[str, Any]) -> Poll:
    tallies = tuple(VoteCount(voters, tuple(map(tuple, counts))) for voters, counts in stored["tallies"])
    return Poll(**stored)._replace(
        place=_place(stored["place"]),
        right=tuple(stored["right"]),
        tallies=tallies,
        as_written=tuple(map(tuple, stored["as_written"])),
    )


def fill(room: Room, parts: Mapping[str, str]) -> dict[str, GrowingPart]:
    """Gives the growing parts as they were stored, before the room was fitted to today's course."""

    def each(kind: str) -> list[dict[str, Any]]:
        names = [name for name in parts if name.startswith(f"{kind} ")]
        return [json.loads(parts[name]) for name in sorted(names, key=lambda name: int(name.split()[1]))]

    def growing(pupil: int) -> dict[str, Any]:
        return {kind: json.loads(parts.get(f"{kind} {pupil}", "[]")) for kind in ("past", "merges")}

    if "plan" in parts:
        plan = json.loads(parts["plan"])
        room.plan = Plan(**plan | {"place": _place(plan["place"])})
        room.set_pupils(_pupil(stored | growing(stored["id"])) for stored in each("pupil"))
        room.tables = {stored["number"]: Table(**stored) for stored in each("table")}
        room.polls = [_poll(stored) for stored in each("poll")]
        room.asked = tuple(PutQuestion(*stored) for stored in json.loads(parts.get("asked", "[]")))
    as_stored = growing_parts(room)
    fit_to_the_course(room)
    return as_stored
