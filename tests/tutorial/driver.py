"""Drives an activity as a page does: through JSON messages alone."""

import json

from tutorial.activities.session import respond
from tutorial.course.outline import LESSONS


def offered(part):
    """Every action that a view offers, anywhere in it."""
    if isinstance(part, dict):
        if part.get("action") and part.get("enabled", True) and not (part.get("lesson") or part.get("file")):
            yield part["action"]
        for value in part.values():
            yield from offered(value)
    elif isinstance(part, list):
        for value in part:
            yield from offered(value)


class Page:
    def __init__(self, kind, log=(), **keywords):
        self.description, self.log = {"kind": kind, **keywords}, list(log)
        self.do(None)

    def send(self, action):
        return json.loads(json.dumps(respond(self.description, {"id": 1, "log": self.log, "action": action})))

    def do(self, *actions):
        for action in actions:
            reply = self.send(action)
            assert "error" not in reply, (self.log, action, reply)
            self.log, self.view = reply["log"], reply["view"]
        return self

    def settle(self):
        """Let the page's own actions run their course."""
        while self.view["auto"]:
            self.do(self.view["auto"]["action"])
        return self

    def said(self, tone=None):
        return " ".join(line["text"] for line in self.view["lines"] if tone in (None, line["tone"]))

    @property
    def offered(self):
        return list(offered(self.view))

    @property
    def fields(self):
        blocks = self.view["above"] + self.view["beside"] + self.view["below"]
        return {field["name"]: field for block in blocks for field in block.get("fields", [])}

    def choosable(self, rng):
        """For each menu, the action of choosing something in it."""
        menus = {name: field["options"] for name, field in self.fields.items() if field["options"]}
        return [f"set {name} {rng.choice(options)[0]}" for name, options in menus.items()]

    @property
    def table(self):
        return self.view["boards"][0]

    def cards(self, name, mark=None):
        cards = next(seat["cards"] for seat in self.table["seats"] if seat["name"] == name)
        return cards and [card["code"] for card in cards if mark in (None, card.get("mark"))]


def at(step_id, seed=0):
    lesson = next(lesson for lesson in LESSONS if step_id in lesson.ids)
    return Page("lesson", name=lesson.name).do(f"goto {step_id}", *[f"another {seed}"] * bool(seed))


def explore(page):
    """Try what the page offers, breadth first. Return a way to solve the drill, and a complaint."""
    tries = ("play", "draw", "pass", "answer", "mark", "check")
    queue, seen, solution, complaint = [(page.log, [])], set(), None, ""
    while queue and not (solution and complaint):
        log, way = queue.pop(0)
        for action in [
            action for action in Page(log=log, **page.description).offered if action.startswith(tries)
        ]:
            then = Page(log=log, **page.description).do(action).settle()
            complaint = complaint or then.said("bad")
            if then.view["stars"]:
                solution = solution or [*way, action]
            elif not then.said("bad") and tuple(then.log) not in seen:
                seen.add(tuple(then.log))
                queue.append((then.log, [*way, action]))
    return solution, complaint
