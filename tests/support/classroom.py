"""Drives a room as its pages do, through JSON alone, with no socket and a clock of its own."""

import csv
import json
import shutil
from functools import cache
from pathlib import Path

from tests.support.phones import Reader, controls_in
from tutorial.classroom.desk.results import TermResults
from tutorial.classroom.lessons.assignments import assignments_of
from tutorial.classroom.network import Network
from tutorial.classroom.server import ClassServer
from tutorial.classroom.storage.file import ClassFile
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Visitor
from tutorial.course.in_use import our_course
from tutorial.results.figures import as_csv
from tutorial.results.homework.panel import TERM
from tutorial.results.missed import missed_rules
from tutorial.screen.screen import SEPARATOR


@cache
def our_assignments():
    return assignments_of(our_course())


def read_csv(text):
    rows = csv.DictReader(text.removeprefix("\ufeff").split("\r\n"), delimiter=SEPARATOR)
    return {row.pop("Name"): row for row in rows}


class Page(Reader):
    def __init__(self, room, role, device="", language="en"):
        self.room, self.role, self.device, self.language = room, role, device, language
        self.heard = []  # Every message that it was sent.
        self.visitor = None
        self.open()

    def open(self):
        key = self.room.server.store.settings.get(self.role, "")
        opened = (
            self.visitor.opened if self.visitor else self.room.server.room.plan.handed_on.get(self.device, 0)
        )
        self.visitor = Visitor(self.role, self.language, self.room.address, self.device, key, opened)
        self.room.server.enter(self.visitor)
        self.room.pages.append(self)
        self.room.push()
        return self

    def close(self):
        self.room.server.leave(self.visitor)
        self.room.pages.remove(self)
        self.room.push()
        return self

    def press(self, label):
        return self.do(next(each["action"] for each in controls_in(self.view) if each["label"] == label))

    def paste(self, action):
        """As the desk sends what is too long for a message."""
        message = {"id": 1, "log": self.state["log"], "action": None, "held": self.room.server.hold(action)}
        self.receive(self.room.server.hear(self.visitor, json.dumps(message)))
        return self

    def receive(self, message):
        self.heard.append(json.dumps(message, ensure_ascii=False))
        if "view" in message:
            self.state = json.loads(self.heard[-1])

    def send(self, action, log=None):
        self.room.now += 0.1
        reply = self.room.server.hear(
            self.visitor, json.dumps({"id": 1, "log": log or self.state["log"], "action": action})
        )
        self.receive(reply)
        self.room.push()
        return reply


class Class:
    address = "http://192.168.1.9:8866/"  # By which its pages have come.

    def __init__(self, path, assignments=None, now=1_800_000_000.0):
        self.path, self.assignments, self.now, self.pages = path, assignments or our_assignments(), now, []
        self.devices = 0
        self.start()
        self.desk, self.board = Page(self, "desk"), Page(self, "board")

    def start(self):
        self.file, self.jobs = ClassFile(self.path), {}
        store = ClassStore(self.file, self.assignments, lambda: self.now)
        self.server = ClassServer(store, self.network_for(store))
        self.server.post = self.jobs.__setitem__
        self.server.post_jobs()

    def network_for(self, store):
        return Network(store)

    def crash(self):
        """Start again from the files just as they are on the disk, which is all that a killed server leaves."""
        old, self.path = self.path, self.path.with_name(f"x{self.path.name}")
        for ending in ("", "-wal"):
            shutil.copy(f"{old}{ending}", Path(f"{self.path}{ending}"))
        self.file.close()
        pages, self.pages = self.pages, []
        self.start()
        for page in pages:
            page.open()

    def push(self):
        for page in self.pages:
            if page.visitor.state is None:
                page.receive(self.server.state(page.visitor))

    def wait(self, seconds):
        self.now += seconds
        self.server.refresh_if_day_changed()
        self.server.refresh([])
        self.push()

    def run_jobs(self):
        while waiting := [owner for owner, job in self.jobs.items() if job]:
            job = self.jobs.pop(waiting[0])
            self.server.finish(job, job.work())
            self.push()

    def phone(self, language="en"):
        self.devices += 1
        return Page(self, "pupil", f"device {self.devices}", language)

    def join(self, *names):
        return [self.phone().do(f"join {name}") for name in names]

    def key(self, title):
        return next(key for key, item in self.assignments.items() if item.title == title)

    def put_up(self, title, step_id=None):
        if not self.desk.pressed("follow"):
            self.desk.do("follow")
        self.desk.do(f"set lesson {self.key(title)}")
        if step_id:
            self.desk.do(f"step {self.number_of(title, step_id)}")

    def number_of(self, title, step_id):
        return [step.id for step in self.assignments[self.key(title)].steps].index(step_id)

    def set_work(self, *titles):
        self.desk.do("pace")
        for key in {*self.server.room.plan.picked} ^ {*map(self.key, titles)}:
            self.desk.do(f"pick {key}")

    def stored(self):
        return self.file.read(self.server.store.live.number)

    def csv(self, period=TERM, number=None):
        store = self.server.store
        sheet = TermResults(store, number or store.live.number).of_period(period)
        return as_csv(sheet, missed_rules(sheet))

    def results(self, period=TERM, number=None):
        return read_csv(self.csv(period, number))

    @property
    def names(self):
        return [pupil.name for pupil in self.server.room.members]

    def pupil(self, name):
        return next(pupil for pupil in self.server.room.pupils.values() if pupil.name == name)

    def next_meeting(self, days=7, number=1):
        """Every phone has gone home."""
        for page in [page for page in self.pages if page.role == "pupil"]:
            page.close()
        self.wait(days * 86_400)
        if days:
            self.desk.do(f"meet {number}")
        else:
            self.desk.do(f"class {number}", "end", f"meet {number}")

    def row(self, name):
        return next(
            row for group in self.desk.roster["groups"] for row in group["rows"] if row["name"] == name
        )

    def play_out(self, phones, rng, each_move=lambda: None):
        self.run_jobs()
        while movers := [phone for phone in phones if phone.has_turn]:
            movers[0].do(rng.choice(movers[0].moves))
            each_move()
            self.run_jobs()
