"""A seeded monkey: slow and dropped answers, double taps, typing, reloads and a second tab.

After each run, all that it typed or played is still there, unless the page has said why not.
"""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.activities import Page
from tests.support.browser import parts
from tests.support.browser.learner import Learner

SEEDS = range(1, 13)

pytestmark = pytest.mark.slow
EXCUSES = {"crossed", "elsewhere", "unused"}

# Each page has its own seeded line to Python, and reports the notices that it shows and what it saves.
WEATHER = """
let state = %d + (location.host ? (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1) * 7919 : 0);
const random = () => (state = (state * 48271) %% 2147483647) / 2147483647;
window.patience = 900;
window.nextDelay = () => [0, 0, 30, 150, 400, 700, Infinity][Math.floor(random() * 7)];
new MutationObserver(() => {
    const notice = document.querySelector('[data-notice]')?.dataset.notice;
    if (notice) window.report('notice', notice);
}).observe(document, {subtree: true, childList: true, attributeFilter: ['data-notice']});
const store = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
    if (key.includes('.actions:')) window.report('saved', JSON.stringify([this.getItem(key), value]));
    store.call(this, key, value);
};
"""
TYPE = """(field, text) => {
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
    const typed = !field.disabled && document.execCommand('insertText', false, text);
    // A notice that is up already changes nothing when it is given again, so the observer would miss it.
    window.report('notice', document.querySelector('[data-notice]')?.dataset.notice ?? '');
    return typed;
}"""


class Monkey:
    def __init__(self, visit, url, seed):
        self.rng, self.url, self.reports = Random(seed), url, {"notice": [], "saved": []}
        self.tab = visit(stand_in=True, brisk=False)
        context = self.tab.page.context
        context.expose_function("report", lambda kind, what: self.reports[kind].append(what))
        context.add_init_script(WEATHER % seed)
        self.tabs = [self.tab.open(url), Learner(context.new_page()).open(url)]

    def stray(self):
        """Between two deeds, it may wait, reload or change tabs."""
        roll = self.rng.random()
        if roll < 0.15:
            self.tab.page.reload()
        elif roll < 0.35:
            self.tab = self.rng.choice(self.tabs)
        self.tab.page.wait_for_timeout(self.rng.choice([0, 0, 100, 300, 600]))

    def tap(self, selector):
        points = self.tab.page.locator(selector).evaluate_all(
            """controls => controls.map(control => {
                const {x, y} = control.getBoundingClientRect();
                return [x + 12, y + 12];
            }).filter(([x, y]) => y > 0 && y < innerHeight)"""
        )
        if points:
            self.tab.tap_at(
                *[self.rng.choice(points)] * self.rng.choice([1, 2]), gap=self.rng.choice([40, 150])
            )

    def last_look(self):
        """Let both tabs finish, and open the page anew."""
        for tab in self.tabs:
            tab.ready()
        fresh = Learner(self.tab.page.context.new_page())
        for tab in self.tabs:
            tab.page.close()
        return fresh.open(self.url)


@pytest.mark.parametrize("seed", SEEDS)
def test_all_that_was_typed_in_the_editor_is_still_there(visit, site, seed):
    monkey, typed = Monkey(visit, site.url("17-editor"), seed), []
    for count in range(24):
        monkey.stray()
        name, word = monkey.rng.choice(["record", "record", "title", None]), f"w{count}x"
        if not name:
            monkey.tap("[data-send^=pick]")
            continue
        field = monkey.tab.field(name)
        # As a person would, it types only once the field can be typed in.
        expect(field).to_be_editable()
        heard = len(monkey.reports["notice"])
        if field.evaluate(TYPE, f"\n# {word}" if name == "record" else f" {word}"):
            typed.append((word, name, heard))
    record = monkey.last_look().field("record").input_value()
    lost = [(word, name, heard) for word, name, heard in typed if word not in record]
    for word, name, heard in lost:
        assert EXCUSES & set(monkey.reports["notice"][heard:]), (word, record)
        # Only a title can be crossed by typing in the record. The record's own text is never replaced.
        assert name == "title" or "elsewhere" in monkey.reports["notice"][heard:], (word, record)
    assert len(lost) < len(typed) / 2


def moves(stored):
    return [action for action in json.loads(stored or "{}").get("actions", []) if action.startswith("play ")]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_move_of_a_hand_is_ever_lost(visit, site, seed):
    monkey = Monkey(visit, site.url("15-play"), seed)
    monkey.tab.field("seed").fill(str(seed))
    monkey.tab.press("start")
    for _ in range(45):
        monkey.stray()
        likely = f"[data-mark=lit][data-send], {parts.CONTROLS} :is([data-primary], [data-action=next]):enabled:not([data-action=again])"
        monkey.tap(likely if monkey.tab.page.locator(likely).count() else "[data-card][data-send]")
    page = monkey.last_look().page
    saves = [[moves(text) for text in json.loads(pair)] for pair in monkey.reports["saved"]]
    assert all(new[: len(old)] == old for old, new in saves)
    assert all(
        len(new) <= len(old) + 1 or set(new[len(old) :]) == {"play draw"} for old, new in saves
    )  # Or a dig.
    longest = max((new for _old, new in saves), key=len)
    stored = page.evaluate("Object.entries(localStorage).find(([key]) => key.includes('play'))[1]")
    assert len(longest) > 8 and moves(stored)[: len(longest)] == longest
    assert f"sit {seed}" in Page("play", json.loads(stored)["actions"]).log
