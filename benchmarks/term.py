"""A file with a term in it: how soon the desk answers, and whether more history slows a live lesson. No socket is used."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from tests.support.phones import Reader
from tutorial.classroom.lessons.assignments import Assignments, assignments_of
from tutorial.classroom.server import ClassServer
from tutorial.classroom.storage.file import ClassFile
from tutorial.classroom.storage.store import ClassStore
from tutorial.classroom.visitor import Role, Visitor
from tutorial.classroom.work import History, Work
from tutorial.course.in_use import our_course

CLASSES, PUPILS, MEETINGS = 10, 40, 60
LESSONS_A_MEETING = 3
ROUNDS = 60  # In each of which every pupil acts once.
DAY = 86_400


class Page(Reader):
    def __init__(self, server: ClassServer, role: Role, device: str = "") -> None:
        self.server, self.visitor = (
            server,
            Visitor(role, "en", "", device, server.store.settings.get(role, "")),
        )
        server.enter(self.visitor)
        self.state = dict(server.state(self.visitor))

    def send(self, action: str | None, log: list[str] | None = None) -> dict[str, Any]:
        self.visitor.allowance = 1
        message = {"id": 1, "log": self.server.state(self.visitor)["log"], "action": action}
        reply: dict[str, Any] = json.loads(json.dumps(self.server.hear(self.visitor, json.dumps(message))))
        self.state = reply if "view" in reply else self.state
        return reply


def write_term(path: Path, assignments: Assignments, meetings: int) -> None:
    rng, items, now = Random(0), list(assignments.values()), time.time()

    def work(meeting: int) -> Work:
        lessons = [items[(meeting + count) % len(items)] for count in range(LESSONS_A_MEETING)]
        outcomes = {
            item.key: {step.id: rng.choice(["r", "r", "sr", "hr", "ss"]) for step in item.steps}
            for item in lessons
        }
        return Work(
            now - (meetings - meeting) * DAY, outcomes, [item.key for item in lessons], games=3, wins=1
        )

    with closing(ClassFile(path)) as file:
        store = ClassStore(file, assignments, time.time)
        for number in [store.add(f"Class {count}") for count in range(CLASSES)]:
            stored = store.of(number)
            for count in range(PUPILS):
                stored.room.add(f"Pupil {count}").past = History(map(work, range(meetings)))
            stored.save_all()
        store.end_meeting()


def seconds(task: Callable[[], object]) -> float:
    start = time.perf_counter()
    task()
    return time.perf_counter() - start


def time_the_desk(desk: Page) -> None:
    presses = {
        "Another class": ["meet {}"],
        "Own pace": ["pace"],
        "Results, for a day": ["results {}"],
        "Results, for the term": ["set period term"],
        "A pupil's own row": ["person 1"],
        "The results of a class that is not meeting": ["dismiss", "set class 1"],
    }
    times: dict[str, list[float]] = {name: [] for name in presses}
    for number in range(2, CLASSES + 1):
        for name, (*before, action) in presses.items():
            times[name].append(seconds(partial(desk.do(*before).do, action.format(number))))
    for name, each in times.items():
        print(f"  {name}: median {statistics.median(each) * 1000:.0f} ms, at most {max(each) * 1000:.0f} ms")


def begin_lesson(desk: Page) -> list[Page]:
    desk.do("meet 1", "pace")
    return [
        Page(desk.server, "pupil", f"phone {count}").do(f"join Pupil {count}", "its-me")
        for count in range(PUPILS)
    ]


def one_round(desk: Page, pupils: list[Page], rng: Random) -> None:
    for pupil in pupils:
        pupil.do(rng.choice([each for each in pupil.offered if each not in ("not-me", "lessons")]))
    desk.do(None)


def main() -> None:
    assignments = assignments_of(our_course())
    with tempfile.TemporaryDirectory() as folder, ExitStack() as files:
        desks = {}
        for meetings in (MEETINGS, 10 * MEETINGS):
            write_term(path := Path(folder, f"{meetings}.sqlite"), assignments, meetings)
            store = ClassStore(files.enter_context(closing(ClassFile(path))), assignments, time.time)
            desks[meetings] = Page(ClassServer(store), "desk")
        print(f"{CLASSES} classes of {PUPILS}, with {MEETINGS} meetings each")
        time_the_desk(desks[MEETINGS])
        lessons = [partial(one_round, desk, begin_lesson(desk), Random(0)) for desk in desks.values()]
        times: list[list[float]] = [[], []]
        for count in range(ROUNDS):
            for side in (count % 2, 1 - count % 2):  # Whichever goes second finds its views drawn already.
                times[side].append(seconds(lessons[side]) / PUPILS)
        usual, longer = map(statistics.mean, times)
        print(
            f"  A pupil's action: {usual * 1000:.2f} ms, and {longer * 1000:.2f} ms with ten times the meetings"
        )


if __name__ == "__main__":
    main()
