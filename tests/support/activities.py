"""Drives an activity as a page does: through JSON messages alone."""

import json

from tutorial.actions.activity import Activity
from tutorial.activities.session import build, respond
from tutorial.course.in_use import START, our_course
from tutorial.lessons.exercise import Showing
from tutorial.lessons.file import as_data
from tutorial.lessons.lesson import OURS
from tutorial.lessons.steps import Drill
from tutorial.results.homework.panel import HomeworkPanel
from tutorial.screen.render import fields_of, offered
from tutorial.teaching import kinds

kinds.register()


def verbs_of(kind):
    own = {name.removeprefix("on_").replace("_", "-") for name in vars(kind) if name.startswith("on_")}
    return own.union(*map(verbs_of, kind.__subclasses__()))


VERBS = verbs_of(Activity) | verbs_of(HomeworkPanel)
PAGES = our_course().pages
LESSONS = {each.id.removeprefix(OURS): each for each in our_course().lessons if each.id.startswith(OURS)}
STEPS = {step.id: step for lesson in LESSONS.values() for step in lesson.steps}
DRILLS = {step.id: step for step in STEPS.values() if isinstance(step, Drill)}
ACTIVITIES = [("lesson", {"name": name}) for name in LESSONS]
ACTIVITIES += [
    ("lesson", {"lesson": as_data(each)}) for each in our_course().lessons if each not in LESSONS.values()
]
ACTIVITIES += [("against_bots", {"bots": [["Budi", "habit"], ["Dewi", "random"]]})]
ACTIVITIES += [("walkthrough", {"record": "worked-example"}), ("annotated", {"record": "first-hand"})]
ACTIVITIES += [("annotated", {"record": "last-of-all"})]
ACTIVITIES += [
    (kind, {})
    for kind in (
        "shelf",
        "course_map",
        "family",
        "rule_card",
        "editor",
        "opener",
        "printing",
        "play",
        "practice",
        "daily",
    )
]
ACTIVITIES.append(("problems", {}))


def named_actions(view):
    """Every action that a view may have the page send: by a tap, a key, the address or the steady hand."""
    actions = [
        *offered(view),
        view["forward"],
        view["backward"],
        view["escape"],
        view["opens"],
        *view["repeats"],
        *view["stopsRun"],
    ]
    for board in view["boards"]:
        actions += ((board.get("stock") or {}).get("steady") or {}).values()
    actions += [control.get("follows") for control in view["tools"]]
    return [action for action in actions if action]


class Page:
    def __init__(self, kind, log=(), outcomes=(), **keywords):
        self.description, self.log, self.outcomes = {"kind": kind, **keywords}, list(log), dict(outcomes)
        self.earned = {}
        self.do(None)

    def reloaded(self):
        """Another page that begins with what this one has stored."""
        return Page(log=self.log, outcomes=self.outcomes, **self.description)

    def send(self, action):
        message = {"id": 1, "log": self.log, "outcomes": self.outcomes, "action": action}
        return json.loads(json.dumps(respond(self.description, message)))

    def do(self, *actions):
        for action in actions:
            reply = self.send(action)
            assert "error" not in reply, (self.log, action, reply)
            self.log, self.view = reply["log"], reply["view"]
            self.outcomes = self.outcomes | {step: got["outcomes"] for step, got in reply["results"].items()}
            self.earned |= {step: got["stars"] for step, got in reply["results"].items() if got["stars"]}
            unknown = {each.partition(" ")[0] for each in named_actions(self.view)} - VERBS
            assert not unknown, f"no activity knows the verbs {unknown}"
        return self

    @property
    def stars(self):
        """Those that this page has been told to store, by their keys."""
        steps = build(self.description).inner.steps if self.earned else []
        return {
            step.star_key: self.earned[step.id] for step in steps if step.star_key and step.id in self.earned
        }

    def settle(self):
        """Let the page's own actions run their course."""
        while self.view["auto"]:
            self.do(self.view["auto"]["action"])
        return self

    def said(self, tone=None):
        return " ".join(line["text"] for line in self.view["lines"] if tone in (None, line["tone"]))

    @property
    def offered(self):
        return offered(self.view)

    @property
    def fields(self):
        return fields_of(self.view)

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


def begun(kind, keywords):
    """Two activities begin with something that only the page knows."""
    opening = {"practice": 'drills [1, ["rule-dig", "win-it", "follow-all"]]', "daily": "day 2026-12-25"}
    return Page(kind, **keywords).do(opening.get(kind))


def at(step_id, seed=0):
    name = next(name for name, lesson in LESSONS.items() if step_id in lesson.star_keys)
    return Page("lesson", name=name).do(f"goto {step_id}", *[f"another {seed}"] * bool(seed))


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
            if then.view["solved"]:
                solution = solution or [*way, action]
            elif not then.said("bad") and tuple(then.log) not in seen:
                seen.add(tuple(then.log))
                queue.append((then.log, [*way, action]))
    return solution, complaint


def presses(show):
    """How often Next is pressed for all its moves to be made."""
    return Showing(show).length


NOTEBOOKS = [START, *(page.notebook for page in PAGES)]
