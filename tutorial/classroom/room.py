"""One class: its pupils, and in its latest meeting its tables, its questions and what the teacher has set."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Literal, TypeAlias

from cangkul import GameError, Rules
from tutorial.lessons.scoring import mark_of
from tutorial.results.names import MOST_PUPILS, checked_name, free_name

from .lessons.assignments import Assignment, Assignments, first_part
from .lessons.place import Place
from .lessons.poll import Poll, PutQuestion
from .people import Presence, Pupil
from .tables import NOBODY, Table, seating
from .work import Work

Mode: TypeAlias = Literal["waiting", "follow", "ask", "own", "tables", "podium"]
ON_THE_BOARD = Place(("present",))


@dataclass
class Plan:
    """What the teacher has set."""

    started: float  # When the meeting began.
    commands: int = 0  # How many she has given.
    mode: Mode = "waiting"
    since: float = 0  # When pupils were last set to work.
    paused: bool = False
    door_open: bool = True
    code_shown: bool = False  # The board shows the way in, whatever the class is doing.
    names_hidden: bool = False
    item: str = ""  # What is on the board.
    place: Place = ON_THE_BOARD
    outcomes: dict[str, str] = field(default_factory=dict)  # Of the steps on the board, which mark nobody.
    likenesses: dict[str, str] = field(default_factory=dict)  # The key that each titled lesson had last.
    picked: list[str] = field(default_factory=list)  # For Own pace.
    titles: dict[str, str] = field(
        default_factory=dict
    )  # Of all that was set, for when the course has changed.
    game: str = "cangkul"
    options: dict[str, object] = field(default_factory=dict)
    level: str = "medium"
    watched: int = 0  # A table's number.
    seatings: int = 0
    last_pupil: int = 0  # The highest id so far.
    handed_on: dict[str, float] = field(default_factory=dict)  # When "Not me" was last said on each device.

    @property
    def rules(self) -> Rules:
        return Rules.of(self.game, **self.options)


class Room:
    def __init__(self, assignments: Assignments, presence: Presence, clock: Callable[[], float]) -> None:
        self.assignments, self.presence, self.clock = assignments, presence, clock
        self.plan = Plan(clock(), picked=first_part(assignments), item=next(iter(assignments), ""))
        self.pupils: dict[int, Pupil] = {}  # Those who were removed too.
        self.tables: dict[int, Table] = {}
        self.polls: list[Poll] = []
        self.asked: tuple[PutQuestion, ...] = ()  # In the meetings that have ended.
        self._on_device: dict[str, Pupil] = {}

    # People

    def set_pupils(self, pupils: Iterable[Pupil]) -> None:
        self.pupils = {pupil.id: pupil for pupil in pupils}
        self._on_device = {pupil.device: pupil for pupil in self.pupils.values() if pupil.device}

    @property
    def members(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    @property
    def attending(self) -> list[Pupil]:
        """Those who have come to this meeting, even if they have since handed a phone on."""
        return [pupil for pupil in self.members if pupil.came]

    def pupil_on(self, device: str) -> Pupil | None:
        return self._on_device.get(device)

    def add(self, typed: str) -> Pupil:
        self._check_room()
        pupil = Pupil(self.plan.last_pupil + 1, "", Work(self.plan.started))
        self.rename(pupil, typed)
        self.plan.last_pupil, self.pupils[pupil.id] = pupil.id, pupil
        return pupil

    def _check_room(self) -> None:
        if len(self.members) >= MOST_PUPILS:
            raise GameError("The class is full: it has {most} pupils.", most=MOST_PUPILS)

    def rename(self, pupil: Pupil, typed: str) -> None:
        name = checked_name(typed)
        pupil.name = free_name(name, (other.name for other in self.members if other is not pupil))
        pupil.known_as, pupil.in_doubt = [] if pupil.name == name else [name], False

    def give_phone(self, pupil: Pupil, device: str, is_present: bool = True) -> None:
        for each in filter(None, [pupil, self.pupil_on(device)]):
            self.take_phone(each)
        pupil.device, self._on_device[device] = device, pupil
        if is_present:
            pupil.came = pupil.present = True
            pupil.active = self.clock()
            if table := self.table_of(pupil):
                table.stand_ins = [each for each in table.stand_ins if each != pupil.id]
            self.seat(pupil)

    def take_phone(self, pupil: Pupil) -> None:
        self._on_device.pop(pupil.device, None)
        pupil.device, pupil.present = "", False

    def remove(self, pupil: Pupil) -> None:
        pupil.removed, pupil.present, pupil.in_doubt = True, False, False
        self.give_seat(pupil, None)

    def readmit(self, pupil: Pupil, typed: str) -> None:
        self._check_room()
        self.rename(pupil, typed)
        pupil.removed = False

    def delete(self, pupil: Pupil) -> None:
        self.give_seat(pupil, None)
        self.set_pupils(other for other in list(self.pupils.values()) if other is not pupil)

    # Own pace

    @property
    def picked(self) -> list[Assignment]:
        return [item for key, item in self.assignments.items() if key in self.plan.picked]

    def item_of(self, pupil: Pupil) -> Assignment | None:
        """The lesson that she is in, if it is still set, or else the first that she has not finished."""
        if pupil.item in self.plan.picked and pupil.item in self.assignments:
            return self.assignments[pupil.item]
        return next(iter(self.unfinished(pupil) + self.picked), None)

    def unfinished(self, pupil: Pupil) -> list[Assignment]:
        """If she has finished all that is set in earlier meetings, it has been set to be done again."""
        picked = self.picked
        left = [item for item in picked if item.key not in pupil.past.finished] or picked
        return [item for item in left if item.key not in pupil.work.finished]

    def work(self, pupil: Pupil, item: Assignment, action: str) -> None:
        """The room keeps the outcome, and no page has a say in that."""
        place = pupil.places.get(item.key, Place())
        pupil.places[item.key], outcome = place.after(item, action, pupil.outcomes(item.key))
        pupil.item, pupil.actions = item.key, pupil.actions + 1
        self.plan.titles.setdefault(item.key, item.title)
        if not outcome or outcome.kind != "slip":
            pupil.active = self.clock()
        if outcome:
            outcome.add_to(pupil.work.outcomes.setdefault(item.key, {}))
        known = pupil.outcomes(item.key)
        is_done = all(mark_of(known.get(step.id, "")).stars for step in item.steps if step.is_required)
        if is_done and item.key not in pupil.work.finished:
            pupil.work.finished.append(item.key)

    # Votes

    @property
    def poll(self) -> Poll:
        return self.polls[-1]

    def votes(self) -> list[list[str]]:
        ballot = self.poll.latest
        return [pupil.work.votes[ballot] for pupil in self.members if ballot in pupil.work.votes]

    def chosen_by(self, pupil: Pupil) -> tuple[list[str], bool]:
        """Her answers, and whether they are her vote, or only cards that she has marked since."""
        ballot = self.poll.latest
        if ballot in pupil.draft and (self.poll.phase == "open" or ballot not in pupil.work.votes):
            return pupil.draft[ballot], False
        return pupil.work.votes.get(ballot, []), ballot in pupil.work.votes

    def vote(self, pupil: Pupil, action: str) -> None:
        """It can be changed for as long as the vote is open."""
        ballot, marked = self.poll.latest, set(self.chosen_by(pupil)[0])
        if not self.poll.several:
            pupil.work.votes[ballot] = [action]
        elif action == "check":
            pupil.work.votes[ballot], pupil.draft = sorted(marked), {}
        else:
            pupil.draft = {ballot: sorted(marked ^ {action})}

    # Tables

    def table_of(self, pupil: Pupil) -> Table | None:
        return next((table for table in self.tables.values() if pupil.id in table.seats), None)

    def holds_cards(self, pupil: Pupil) -> bool:
        """Return whether she has a hand in a game that the class is playing now."""
        table = self.table_of(pupil) if self.plan.mode == "tables" else None
        return table is not None and table.is_in_play(self.pupils)

    def give_seat(self, pupil: Pupil, other: Pupil | None) -> None:
        """Hers, if she has one, to another pupil or to a bot."""
        if table := self.table_of(pupil):
            table.seats[table.seats.index(pupil.id)] = other.id if other else NOBODY
            table.stand_ins = [each for each in table.stand_ins if each != pupil.id]

    def deal(self, table: Table) -> None:
        """Whoever has handed her phone on gets no more cards."""
        for pupil in [self.pupils[each] for each in table.pupils]:
            if not pupil.present:
                self.give_seat(pupil, None)
        table.deal(self.plan.rules)

    def seat_all(self) -> None:
        """Those who are not in the room get a seat when they come."""
        present = [pupil.id for pupil in self.members if self.presence.was_here(pupil, self.clock())]
        SystemRandom().shuffle(present)
        self.tables, self.plan.watched = {}, 0
        self.plan.seatings += 1
        self._add_tables(seating(present, self.plan.rules))

    def seat(self, pupil: Pupil) -> None:
        """A late arrival takes over from a bot, or else begins a table with two of them."""
        if self.plan.mode != "tables" or not pupil.present or self.table_of(pupil):
            return
        if table := next((table for table in self.tables.values() if NOBODY in table.seats), None):
            table.seats[table.seats.index(NOBODY)] = pupil.id
        else:
            self._add_tables(seating([pupil.id], self.plan.rules))

    def _add_tables(self, groups: Iterable[list[int]]) -> None:
        for seats in groups:
            table = Table(len(self.tables) + 1, seats)
            table.deal(self.plan.rules)
            self.tables[table.number] = table

    def ask_for_another(self, pupil: Pupil, table: Table) -> None:
        table.ready = sorted({*table.ready, pupil.id})
        if self.all_have_asked(table):
            self.deal(table)

    def deal_where_asked(self) -> None:
        """A table may have been waiting for a pupil who has just gone."""
        for table in filter(self.all_have_asked, self.tables.values()):
            self.deal(table)

    def all_have_asked(self, table: Table) -> bool:
        """The next game begins when all who are there to play it have asked."""
        players = [self.pupils[each] for each in table.pupils if each not in table.stand_ins]
        here = {pupil.id for pupil in players if self.presence.is_here(pupil)}
        return bool(here) and here <= set(table.ready)

    def circle(self, pupil: Pupil) -> list[Pupil]:
        """Those whose state and pages a pupil's action can change."""
        table = self.table_of(pupil) if self.plan.mode == "tables" else None
        return [self.pupils[each] for each in table.pupils] if table else [pupil]
