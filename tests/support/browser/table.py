"""One table in a plain page, which asks this process for its answers. It needs no published site."""

import json

from tutorial.activities.session import respond
from tutorial.course.content import BOOK
from tutorial.export import bundle, frontend
from tutorial.screen.render import offered

ANSWERS = ("play", "draw", "pass", "answer", "mark", "check")
# The page's clock moves only when a test says so. The gaps between taps are then exact, however busy the machine is.
STILL_CLOCK = """window.now = 0;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});"""
MIDDLE = """(action) => {
    const control = document.querySelector(`[data-send="${action}"]`);
    control.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return [x + (control.matches(".ck-card") ? 8 : width / 2), y + height / 2];
}"""
TAP = """async ([[clientX, clientY], gap]) => {
    now += gap;
    const tap = new MouseEvent("click", {clientX, clientY, detail: 1, bubbles: true, cancelable: true});
    document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
    const deadline = Date.now() + 30_000;
    while (client.busy || client.state.view.auto) {
        if (Date.now() > deadline) throw new Error("The table never came to rest.");
        if (client.state.view.auto) window.queue?.splice(0); // Other players wait for a stand-in voice to end.
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""


def show_table(learner, folder, setup, ask):
    """Open a page with one table, whose messages go to the function `ask`."""
    learner.page.expose_function("ask", ask)
    setup_json = json.dumps(setup).replace("<", "\\u003c")
    (folder / "table.html").write_text(
        f"""<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <style>{bundle.page_style()}</style><body class="ck-page"><div></div><script type="module">
        {bundle.script("table.js")}
        const host = {{ask: window.ask, patience: 5000, link: () => "#elsewhere", watchAddress() {{}}}};
        const setup = {setup_json};
        const makeClient = (changed) => (window.client = new Client(setup, host, changed));
        mount(document.querySelector("div"), setup, host, makeClient);
        </script>""",
        encoding="utf-8",
    )
    learner.open((folder / "table.html").as_uri())


def open_table(learner, folder, description):
    """Open a table by itself, and return the list to which each action that is sent to Python is added."""
    asked = []

    def ask(message):
        asked.append(message["action"])
        return json.loads(json.dumps(respond(description, message)))

    show_table(learner, folder, frontend.setup(description), ask)
    return asked


def answers_in(view):
    """Return the actions that answer the view's question. There are none if it asks nothing."""
    return [action for action in offered(view) if action.partition(" ")[0] in ANSWERS]


class TappedTable:
    """This is a table that is tapped by a still clock, and that keeps each view that it has shown.

    Where Next or Faster would make another player's move, that move waits for the tap. Other moves come at once.
    """

    def __init__(self, learner, folder, description, *log):
        self.page, self.description = learner.page, description
        self.changes = []  # Each is a view, the action that was sent from it, and the view that followed.
        self.taps = []  # These are the changes that a tap made.
        first = self._answer({"id": 0, "log": list(log), "action": None})
        self.view = first["view"]
        self.page.add_init_script(STILL_CLOCK)
        show_table(learner, folder, frontend.setup(description) | {"first": first}, self._ask)

    def _answer(self, message):
        reply = json.loads(json.dumps(respond(self.description, message)))
        view = reply["view"]
        if view["auto"]:
            waits = any(
                each["action"] == view["auto"]["action"] and each["enabled"] for each in view["controls"]
            )
            view["auto"] = None if waits else view["auto"] | {"delay": 0}
        return reply

    def _ask(self, message):
        reply = self._answer(message)
        self.changes.append((self.view, message["action"], reply["view"]))
        if not self.view["auto"]:
            self.taps.append(self.changes[-1])
        self.view = reply["view"]
        return reply

    def tap(self, action, times=1, gap=0):
        """Pause, and then tap where this action's control is, `gap` ms apart. Return the changes that the taps made."""
        self.changes, self.taps = [], []
        point = self.page.evaluate(MIDDLE, action)
        for wait in [2000, *[gap] * (times - 1)]:
            self.page.evaluate(TAP, [point, wait])
        assert self.taps and self.taps[0][1] == action, f"a tap on {action} after a pause did not count"
        return self.taps

    def press_keys(self, keys, gap):
        """Press these keys, `gap` ms apart, and return the actions that were sent."""
        self.changes = []
        for key in keys:
            self.page.evaluate(f"now += {gap}")
            self.page.keyboard.press(key)
            self.page.wait_for_function("!client.busy")
        return [action for _before, action, _after in self.changes]

    def way_on(self, rng):
        """Return what a guessing learner taps next: the main button, or else any answer. At the end it is None."""
        buttons = [*self.view["controls"], *self.view["tools"]]
        main = [each["action"] for each in buttons if each["primary"] and offered(each)]
        answers = answers_in(self.view)
        if self.view["forward"] in offered(self.view):
            return self.view["forward"]
        if answers and "retry" not in main:
            return rng.choice(answers)
        return main[0] if main else None


def activity_named(name):
    """Return the description of the problems, or of one of our lessons or annotated games."""
    if name == "problems":
        return {"kind": name}
    return {"kind": "annotated", "record": name} if name in BOOK else {"kind": "lesson", "name": name}
