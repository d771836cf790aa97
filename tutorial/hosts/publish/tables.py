"""A table on a published page: what it shows before any script runs, and what it can do before Python has."""

import json
from collections.abc import Callable
from html import escape

from tutorial.activities.records.walkthrough import Walkthrough
from tutorial.activities.session import Description, build, replay, state
from tutorial.hosts import frontend
from tutorial.screen.render import fields_of, offered
from tutorial.screen.screen import Screen
from tutorial.screen.seam import Published
from tutorial.screen.still import still_picture

MOST_STATES = 300  # Past these, Python answers. They keep a long record's page small.


def published(description: Description) -> Published:
    """The setup, and every state that the activity's `ahead` verbs can reach."""
    setup, verbs = frontend.setup(description), build(description).inner.ahead
    states, indexes = [setup["first"]], {json.dumps(setup["first"]): 0}
    ways: dict[str, dict[str, int]] = {}

    def reach(log: list[str], action: str) -> None:
        activity = replay(description, log)
        if action:
            activity.prepare(action)
            activity.act(action)
        found = state(activity)
        index = indexes.setdefault(json.dumps(found), len(states))
        if index == len(states):
            states.append(found)
        ways.setdefault(json.dumps(log, separators=(",", ":"), ensure_ascii=False), {})[action] = index

    for known in states:  # The list grows as we go.
        for action in dict.fromkeys(["", *offered(known["view"])]):
            if len(states) < MOST_STATES and (not action or action.partition(" ")[0] in verbs):
                reach(known["log"], action)
    first = setup["first"]["view"]
    needs_python = fields_of(first) or any(action.partition(" ")[0] not in verbs for action in offered(first))
    eager = bool(needs_python) and description["kind"] != "walkthrough"
    return Published(description=description, setup=setup, states=states, ways=ways, eager=eager)


def still(description: Description, link: Callable[[str], str]) -> str:
    """The first view as plain HTML. With JavaScript off, a walkthrough goes on in words."""
    activity = build(description).inner
    html = _screen_html(activity.screen(), link)
    if isinstance(activity, Walkthrough):
        steps = []
        for ply in range(1, min(activity.last, MOST_STATES) + 1):
            activity.on_goto(str(ply))
            screen = activity.screen()
            words = [line.text for line in screen.lines if line.tone != "ask"]
            steps.append(f"<li>{escape(' '.join(words))}</li>")
        html += f"<noscript><ol>{''.join(steps)}</ol></noscript>"
    return f'<div class="ck-still ck-prose">{html}</div>'


def _screen_html(screen: Screen, link: Callable[[str], str]) -> str:
    parts = [f'<noscript><div aria-hidden="true">{still_picture(screen) or ""}</div></noscript>']
    parts += [f"<p>{escape(line.text)}</p>" for line in screen.lines]
    for block in screen.below:
        if block["kind"] == "map":
            lessons = [lesson for part in block["parts"] for lesson in part["lessons"]]
            items = [
                f'<li><a href="{escape(link(each["lesson"]))}">{escape(each["title"])}</a></li>'
                for each in lessons
            ]
            parts.append(f"<ol>{''.join(items)}</ol>")
        elif block["kind"] == "grid":
            rows = ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in block["rows"]]
            parts.append(f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>")
    return "".join(parts)
