"""A teacher at the homework page, and one at the desk. Both are driven by what they see."""

import json
from base64 import b64encode

from tests.support import lines
from tests.support.activities import Page
from tests.support.classroom import Class, read_csv
from tests.support.garut import EDITIONS
from tests.support.phones import controls_in
from tutorial.activities.session import storage_key
from tutorial.lessons.file import read_lesson
from tutorial.results.hand_ins import HandIn

SITE = "https://example.org/cards/30-your-lesson.html"
BUILDER = f"actions:{storage_key({'kind': 'builder'})}"


class Teacher:
    editions = EDITIONS

    @property
    def blocks(self):
        return [*self.view["above"], *self.view["beside"], *self.view["below"]]

    def block(self, kind):
        return next(each for each in self.blocks if each["kind"] == kind)

    @property
    def words(self):
        return " ".join(each["text"] for each in [*self.view["lines"], *self.blocks] if "text" in each)

    @property
    def labels(self):
        return [each["label"] for each in controls_in(self.view)]

    def press(self, *labels):
        for label in labels:
            assert label in self.labels, self.labels
            self.do(next(each["action"] for each in controls_in(self.view) if each["label"] == label))
        return self

    def paste(self, *found, links=()):
        return self.do(lines.sent(*found, editions=self.editions, links=links))

    def open_lesson(self, content):
        return self.do("set edition " + b64encode(content).decode())

    @property
    def rows(self):
        rosters = [each for each in self.blocks if each["kind"] == "roster"]
        return rosters[0]["groups"][0]["rows"] if rosters else []

    @property
    def cells(self):
        """Each pupil's squares, or her scores, followed by a "!" if she has not handed in."""
        return {
            row["name"]: " ".join([*row["cells"], *row.get("later", []), *row.get("scores", [])])
            + "!" * (row["flag"] == "away")
            for row in self.rows
        }

    @property
    def csv(self):
        return read_csv(next(each["file"][1] for each in controls_in(self.view) if "file" in each))

    @property
    def questions(self):
        """The senders that she is being asked about, each with the actions of its answers by their labels."""
        asked = {}
        for control in controls_in(self.view):
            verb, _space, rest = control["action"].partition(" ")
            if verb in ("place", "same-child"):
                asked.setdefault(rest.split()[0], {})[control["label"]] = control["action"]
        return asked

    def open_pupil(self, name):
        return self.do(next(row["action"] for row in self.rows if row["name"] == name))


class OnThePage(Teacher):
    """With the values that her browser stores beside the page's own."""

    def __init__(self, log=(), values=None):
        self.page, self.values = Page("homework", log), values or {}

    @property
    def view(self):
        return self.page.view

    @property
    def stored(self):
        return str(self.page.log)

    def do(self, *actions):
        for action in actions:
            self.page.do(action)
            self.values |= self.view.get("stores", {})
        return self

    def restart(self):
        self.page = self.page.reloaded()
        return self

    def add_class(self, name):
        return self.do(f"add-class {name}")

    def open_class(self, name):
        return self.press(name)

    def open_class_menu(self):
        return self.do("panel class")

    def add_list(self, text, *taps):
        if not self.page.log:
            self.add_class("4A")
        return self.do("panel list", f"set names {text}", *taps, "add-names")

    def merge(self, one, other):
        return self.open_pupil(one).press(other, "Back")

    def undo_merge(self, one, other):
        return self.open_pupil(other).press(f"Undo: {one} is not {other}")

    def delete(self, name):
        return self.open_pupil(name).press(f"Delete {name}", "Delete")

    def save(self):
        self.do(f"save-all {json.dumps({'values': self.values})}")
        return self.block("teacher-file")["file"][1]

    def open(self, text):
        return self.do(f"open-all {json.dumps({'values': self.values, 'file': text})}")

    def build(self, *actions):
        """Do something on the builder's page of the same browser, and come back."""
        builder = Page("builder", self.values.get(BUILDER, {}).get("actions", []))
        for action in actions:
            self.values |= builder.do(action).view.get("stores", {})
        self.values[BUILDER] = {"actions": builder.log}
        self.editions = [value["text"] for key, value in self.values.items() if key.startswith("edition:")]
        return builder


class AtTheDesk(Teacher):
    def __init__(self, path):
        self.room, self.number = Class(path), 1
        self.back()

    @property
    def view(self):
        return self.room.desk.view

    @property
    def stored(self):
        return str([path.read_bytes() for path in self.room.path.parent.glob(f"{self.room.path.name}*")])

    def do(self, *actions):
        for action in actions:
            self.room.desk.paste(action) if len(action) > 500 else self.room.desk.do(action)
        return self

    def back(self):
        if "Close" in self.labels:
            self.do("dismiss")
        return self.do("classes", f"class {self.number}", f"homework {self.number}")

    def restart(self):
        self.room.crash()
        return self.back()

    def add_class(self, name):
        return self.do("classes", f"add-class {name}").open_class(name)

    def open_class(self, name):
        classes = self.room.server.store.classes
        self.number = next(number for number, about in classes.items() if about.given_name == name)
        return self.back()

    def open_class_menu(self):
        return self.do("classes", f"class {self.number}")

    def add_list(self, text, *taps):
        self.open_class_menu().do(f"list {self.number}")
        return self.do(f"read-names {text}", *taps, "add-names").back()

    def merge(self, one, other):
        return self.open_pupil(one).press(other, "Yes, one pupil")

    def undo_merge(self, one, other):
        return self.open_pupil(other).press(f"Undo: {one} is not {other}")

    def delete(self, name):
        return self.open_pupil(name).press(f"Delete {name}", f"Delete {name}")


def saved_lesson(builder):
    """The lesson that the builder's open draft is saved as. Any reworded step counts as the same question."""
    builder = builder.reloaded()
    while asked := [each for each in builder.offered if each == "save-lesson" or each.endswith(" same")]:
        builder.do(asked[0])
    files = [each["file"] for each in controls_in(builder.view) if each["action"] == "download-lesson"]
    return read_lesson(files[0][1].encode(), "saved")


def line_for(lesson, name, learner, *marks, time=lines.NOON):
    """A line of that lesson. Each mark is a step's outcomes, and the steps that are left out were right."""
    stars = {"": 0, "s": 0, "r": 3, "v": 3, "sr": 2, "hr": 2}
    letters = [*marks, *["r"] * (len(lesson.steps) - len(marks))]
    steps = {step.id: (each, stars[each]) for step, each in zip(lesson.steps, letters, strict=True)}
    return name, HandIn(lines.code(lesson.id, steps, name, learner, time))
