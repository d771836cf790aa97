"""A `Room` is one class in memory: its pupils, and the plan, tables and polls of its latest meeting."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Literal, TypeAlias

from cangkul import Rules
from tutorial.lessons.scoring import mark_of
from tutorial.results.names import check_class_size, checked_name, free_name

from .lessons.assignments import Assignment, Assignments, first_part_keys
from .lessons.place import Place
from .lessons.poll import Poll, PutQuestion
from .people import Presence, Pupil
from .tables import NOBODY, Table, seating
from .work import Work

# The mode is what the class is doing: waiting to begin, following the board, voting on a question,
# working at its own pace, playing at tables, or looking at the podium.
Mode: TypeAlias = Literal["waiting", "follow", "ask", "own", "tables", "podium"]
BOARD_START = Place(("present",))  # The start of any lesson, as the board presents it.


@dataclass
class Plan:
    """A plan holds what the teacher has set for a class. Its fields are stored."""

    started: float  # When the meeting began, in seconds since the epoch.
    commands: int = 0  # How many commands the teacher has given.
    mode: Mode = "waiting"
    since: float = 0  # When pupils were last set to work, in seconds since the epoch.
    paused: bool = False
    door_open: bool = True  # Whether pupils may join.
    code_shown: bool = False  # Whether the board shows the code for joining, whatever the class is doing.
    names_hidden: bool = False
    item: str = ""  # The key of the assignment on the board.
    place: Place = BOARD_START  # The board's place in that assignment.
    # The outcomes of the board's steps, by step id. They count towards nobody's marks.
    outcomes: dict[str, str] = field(default_factory=dict)
    # The last key of each lesson whose key comes from its title, by likeness.
    likenesses: dict[str, str] = field(default_factory=dict)
    picked: list[str] = field(default_factory=list)  # The keys of the assignments set for Own pace.
    # The title of each assignment that was worked on, by key, in case it later leaves the course.
    titles: dict[str, str] = field(default_factory=dict)
    game: str = "cangkul"  # The game for the next deal.
    options: dict[str, object] = field(default_factory=dict)  # The house rules for the next deal.
    level: str = "medium"  # How well the bots play.
    watched: int = 0  # The number of the table that the teacher is watching, or 0.
    seatings: int = 0  # How many times the whole class has been given seats.
    last_pupil: int = 0  # The highest id that a pupil has been given.
    handed_on: dict[str, float] = field(default_factory=dict)  # When "Not me" was last said on each device.

    @property
    def rules(self) -> Rules:
        return Rules.of(self.game, **self.options)


class Room:
    """A room is one class in memory, with its latest meeting."""

    def __init__(self, assignments: Assignments, presence: Presence, clock: Callable[[], float]) -> None:
        self.assignments, self.presence, self.clock = assignments, presence, clock
        self.plan = Plan(clock(), picked=first_part_keys(assignments), item=next(iter(assignments), ""))
        self.pupils: dict[int, Pupil] = {}  # All the pupils by id, including removed ones.
        self.tables: dict[int, Table] = {}
        self.polls: list[Poll] = []
        self.asked: tuple[PutQuestion, ...] = ()  # The questions put in meetings that have ended.
        self._on_device: dict[str, Pupil] = {}

    # People

    def set_pupils(self, pupils: Iterable[Pupil]) -> None:
        self.pupils = {pupil.id: pupil for pupil in pupils}
        self._on_device = {pupil.device: pupil for pupil in self.pupils.values() if pupil.device}

    @property
    def members(self) -> list[Pupil]:
        """Return the pupils who have not been removed from the class."""
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    @property
    def attending(self) -> list[Pupil]:
        """Return the members who have come to this meeting, even if they have since handed a phone on."""
        return [pupil for pupil in self.members if pupil.came]

    def pupil_on(self, device: str) -> Pupil | None:
        return self._on_device.get(device)

    def add(self, typed: str) -> Pupil:
        """Add a pupil with the typed name, and return her.

        Raise `GameError` if the class is full or the name is not allowed.
        """
        check_class_size(len(self.members) + 1)
        pupil = Pupil(self.plan.last_pupil + 1, "", Work(self.plan.started))
        self.rename(pupil, typed)
        self.plan.last_pupil, self.pupils[pupil.id] = pupil.id, pupil
        return pupil

    def rename(self, pupil: Pupil, typed: str) -> None:
        """Give a pupil the typed name, and end any doubt about who she is.

        If another member has that name, hers gets a number, and she still answers to the plain one.
        """
        name = checked_name(typed)
        pupil.name = free_name(name, (other.name for other in self.members if other is not pupil))
        pupil.known_as = [] if pupil.name == name else [name]
        pupil.in_doubt = False

    def give_phone(self, pupil: Pupil, device: str, is_present: bool = True) -> None:
        """Make a device this pupil's only phone, taking it from whoever had it.

        With `is_present`, also count her as having come, and give her a seat or her own seat back from a bot.
        """
        for holder in filter(None, [pupil, self.pupil_on(device)]):
            self.take_phone(holder)
        pupil.device, self._on_device[device] = device, pupil
        if is_present:
            pupil.came = pupil.present = True
            pupil.active = self.clock()
            if table := self.table_of(pupil):
                table.stand_ins = [pupil_id for pupil_id in table.stand_ins if pupil_id != pupil.id]
            self.seat(pupil)

    def take_phone(self, pupil: Pupil) -> None:
        """Take a pupil's phone from her, so that she is no longer present."""
        self._on_device.pop(pupil.device, None)
        pupil.device, pupil.present = "", False

    def remove(self, pupil: Pupil) -> None:
        """Remove a pupil from the class, but keep her marks so that she can be readmitted."""
        pupil.removed, pupil.present, pupil.in_doubt = True, False, False
        self.give_seat(pupil, None)

    def readmit(self, pupil: Pupil, typed: str) -> None:
        """Let a removed pupil back into the class under the typed name."""
        check_class_size(len(self.members) + 1)
        self.rename(pupil, typed)
        pupil.removed = False

    def delete(self, pupil: Pupil) -> None:
        """Delete a pupil and her marks for good."""
        self.give_seat(pupil, None)
        self.set_pupils(other for other in list(self.pupils.values()) if other is not pupil)

    # Own pace

    @property
    def picked(self) -> list[Assignment]:
        """Return the assignments that are set for Own pace, in the course's order."""
        return [item for key, item in self.assignments.items() if key in self.plan.picked]

    def item_of(self, pupil: Pupil) -> Assignment | None:
        """Return the assignment that a pupil works on at her own pace, or None if none is set.

        That is the one that she is in, if it is still set. Otherwise it is the first that she has not
        finished, or failing that the first that is set.
        """
        if pupil.item in self.plan.picked and pupil.item in self.assignments:
            return self.assignments[pupil.item]
        return next(iter(self.unfinished(pupil) + self.picked), None)

    def unfinished(self, pupil: Pupil) -> list[Assignment]:
        """Return the set assignments that a pupil has still to finish.

        If she finished them all in earlier meetings, they count as set to be done again.
        """
        picked = self.picked
        due = [item for item in picked if item.key not in pupil.past.finished] or picked
        return [item for item in due if item.key not in pupil.work.finished]

    def work(self, pupil: Pupil, item: Assignment, action: str) -> None:
        """Carry out a pupil's action in an assignment, and record its outcome and whether she has finished.

        The room works out the outcome itself, so no page can forge one.
        """
        place = pupil.places.get(item.key, Place())
        pupil.places[item.key], outcome = place.after(item, action, pupil.outcomes(item.key))
        pupil.item, pupil.actions = item.key, pupil.actions + 1
        self.plan.titles.setdefault(item.key, item.title)
        if not outcome or outcome.kind != "slip":
            pupil.active = self.clock()
        if outcome:
            outcome.add_to(pupil.work.outcomes.setdefault(item.key, {}))
        outcomes = pupil.outcomes(item.key)
        is_done = all(mark_of(outcomes.get(step.id, "")).stars for step in item.steps if step.is_required)
        if is_done and item.key not in pupil.work.finished:
            pupil.work.finished.append(item.key)

    # Votes

    @property
    def poll(self) -> Poll:
        """Return the meeting's latest poll."""
        return self.polls[-1]

    def votes(self) -> list[list[str]]:
        """Return the answers of each member who has voted in the latest ballot."""
        ballot = self.poll.latest
        return [pupil.work.votes[ballot] for pupil in self.members if ballot in pupil.work.votes]

    def chosen_by(self, pupil: Pupil) -> tuple[list[str], bool]:
        """Return a pupil's answers in the latest ballot, and whether they are her vote.

        They are not her vote if they are only cards that she has marked and not handed in.
        """
        ballot = self.poll.latest
        if ballot in pupil.draft and (self.poll.phase == "open" or ballot not in pupil.work.votes):
            return pupil.draft[ballot], False
        return pupil.work.votes.get(ballot, []), ballot in pupil.work.votes

    def vote(self, pupil: Pupil, action: str) -> None:
        """Take a pupil's answer as her vote, which she can change for as long as the ballot is open.

        If the question takes several answers, an action marks or unmarks one, and "check" hands them in.
        """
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
        """Give a pupil's seat, if she has one, to `other`, or to a bot if `other` is None."""
        if table := self.table_of(pupil):
            table.seats[table.seats.index(pupil.id)] = other.id if other else NOBODY
            table.stand_ins = [pupil_id for pupil_id in table.stand_ins if pupil_id != pupil.id]

    def deal(self, table: Table) -> None:
        """Deal a new game at a table, first giving bots the seats of pupils who are no longer present."""
        for pupil in [self.pupils[pupil_id] for pupil_id in table.pupils]:
            if not pupil.present:
                self.give_seat(pupil, None)
        table.deal(self.plan.rules)

    def seat_all(self) -> None:
        """Seat the pupils who are in the room at new tables, at random, and deal.

        The others get a seat when they come.
        """
        present = [pupil.id for pupil in self.members if self.presence.was_here_lately(pupil, self.clock())]
        SystemRandom().shuffle(present)
        self.tables, self.plan.watched = {}, 0
        self.plan.seatings += 1
        self._add_tables(seating(present, self.plan.rules))

    def seat(self, pupil: Pupil) -> None:
        """Seat a pupil who is present and has no seat, if the class is playing at tables.

        She takes over from a bot, or else begins a new table with two bots.
        """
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

    def ask_for_another_game(self, pupil: Pupil, table: Table) -> None:
        """Note that a pupil wants another game, and deal it if her whole table does."""
        table.ready = sorted({*table.ready, pupil.id})
        if self.all_want_another_game(table):
            self.deal(table)

    def deal_where_asked(self) -> None:
        """Deal at each table where everyone has asked for another game.

        A table may have been waiting for a pupil who has just gone.
        """
        for table in filter(self.all_want_another_game, self.tables.values()):
            self.deal(table)

    def all_want_another_game(self, table: Table) -> bool:
        """Return whether a table has pupils there to play, and all of them have asked for another game."""
        players = [self.pupils[pupil_id] for pupil_id in table.pupils if pupil_id not in table.stand_ins]
        here = {pupil.id for pupil in players if self.presence.is_here(pupil)}
        return bool(here) and here <= set(table.ready)

    def affected_by(self, pupil: Pupil) -> list[Pupil]:
        """Return the pupils whose state and pages this pupil's action can change: her table, or her alone."""
        table = self.table_of(pupil) if self.plan.mode == "tables" else None
        return [self.pupils[pupil_id] for pupil_id in table.pupils] if table else [pupil]
