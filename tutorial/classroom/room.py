"""One class: its pupils, its tables, its questions, and what the teacher has set it to do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Literal, TypeAlias

from cangkul import GameError, Rules
from cangkul.notation import fold, tidy

from .lessons.assignments import Assignment, Assignments, first_part
from .lessons.place import Place
from .lessons.poll import Poll
from .people import MOST_PUPILS, Presence, Pupil, free_name
from .tables import NOBODY, Table, seating

Mode: TypeAlias = Literal["waiting", "follow", "ask", "own", "tables"]
ON_THE_BOARD = Place(("present",))


@dataclass
class Plan:
    """What the teacher has set."""

    started: float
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

    # People

    @property
    def members(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    def pupil_on(self, device: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if pupil.device == device), None)

    def join(self, device: str, typed: str) -> Pupil:
        """A pupil who was removed comes back, with her marks, under another name."""
        pupil = self.pupil_on(device)
        if pupil and fold(tidy(typed)) == fold(pupil.name):
            raise GameError("Choose another name.")
        if len(self.members) >= MOST_PUPILS:
            raise GameError("The class is full: it has {most} pupils.", most=MOST_PUPILS)
        name = self.name_for(pupil, typed)
        if not pupil:
            self.plan.last_pupil += 1
            pupil = self.pupils[self.plan.last_pupil] = Pupil(self.plan.last_pupil, name, device)
        pupil.name, pupil.removed, pupil.active = name, False, self.clock()
        self.seat(pupil)
        return pupil

    def name_for(self, pupil: Pupil | None, typed: str) -> str:
        return free_name(typed, (other.name for other in self.members if other is not pupil))

    def remove(self, pupil: Pupil) -> None:
        pupil.removed = True
        if table := self.table_of(pupil):
            table.seats[table.seats.index(pupil.id)] = NOBODY
            table.stand_ins = [each for each in table.stand_ins if each != pupil.id]

    def hand_over(self, newcomer: Pupil, owner: Pupil) -> None:
        """Give the newcomer's device the owner's place. Whatever the newcomer did stays among the removed."""
        self.remove(newcomer)
        owner.device, newcomer.device = newcomer.device, ""
        if not (newcomer.outcomes or newcomer.votes or newcomer.games):
            del self.pupils[newcomer.id]

    # Own pace

    @property
    def picked(self) -> list[Assignment]:
        return [item for key, item in self.assignments.items() if key in self.plan.picked]

    def item_of(self, pupil: Pupil) -> Assignment | None:
        """The lesson that she is in, if it is still set, or else the first that she has not finished."""
        picked = self.picked
        own = [item for item in picked if item.key == pupil.item]
        return next(iter(own + self.unfinished(pupil) + picked), None)

    def unfinished(self, pupil: Pupil) -> list[Assignment]:
        return [item for item in self.picked if item.key not in pupil.finished]

    def work(self, pupil: Pupil, item: Assignment, action: str) -> None:
        """The room keeps the outcome, and no page has a say in that."""
        known = pupil.outcomes.get(item.key, {})
        pupil.places[item.key], outcome = pupil.places.get(item.key, Place()).after(item, action, known)
        pupil.item, pupil.actions = item.key, pupil.actions + 1
        self.plan.titles.setdefault(item.key, item.title)
        if not outcome or outcome.kind != "slip":
            pupil.active = self.clock()
        if outcome:
            outcome.add_to(pupil.outcomes.setdefault(item.key, {}))
        is_done = all(pupil.mark(item.key, step.id).stars for step in item.steps if step.is_required)
        if is_done and item.key not in pupil.finished:
            pupil.finished.append(item.key)

    # Votes

    @property
    def poll(self) -> Poll:
        return self.polls[-1]

    def votes(self) -> list[list[str]]:
        return [pupil.votes[self.poll.latest] for pupil in self.members if self.poll.latest in pupil.votes]

    def vote(self, pupil: Pupil, action: str) -> None:
        ballot = self.poll.latest
        marked = set(pupil.draft.get(ballot, []))
        if not self.poll.several:
            pupil.votes[ballot] = [action]
        elif action == "check":
            pupil.votes[ballot], pupil.draft = sorted(marked), {}
        else:
            pupil.draft = {ballot: sorted(marked ^ {action})}

    # Tables

    def table_of(self, pupil: Pupil) -> Table | None:
        return next((table for table in self.tables.values() if pupil.id in table.seats), None)

    def seat_all(self) -> None:
        """Those who are not in the room get a seat when they come."""
        present = [pupil.id for pupil in self.members if self.presence.was_here(pupil, self.clock())]
        SystemRandom().shuffle(present)
        self.tables, self.plan.watched = {}, 0
        self.plan.seatings += 1
        self._add_tables(seating(present, self.plan.rules))

    def seat(self, pupil: Pupil) -> None:
        """A late arrival takes over from a bot, or else begins a table with two of them."""
        if self.plan.mode != "tables" or self.table_of(pupil):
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
            table.deal(self.plan.rules)

    def all_have_asked(self, table: Table) -> bool:
        """The next game begins when all who are there to play it have asked."""
        players = [self.pupils[each] for each in table.pupils if each not in table.stand_ins]
        here = {pupil.id for pupil in players if self.presence.is_here(pupil)}
        return bool(here) and here <= set(table.ready)

    def circle(self, pupil: Pupil) -> list[Pupil]:
        """Those whose state and pages a pupil's action can change."""
        table = self.table_of(pupil) if self.plan.mode == "tables" else None
        return [self.pupils[each] for each in table.pupils] if table else [pupil]
