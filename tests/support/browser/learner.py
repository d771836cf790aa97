"""What a person does at a table, for the browser tests."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hosts import hold_the_others

expect.set_options(timeout=30_000)


class Learner:
    def __init__(self, page):
        self.page = page
        self.status = page.locator(".ck [role=status]").first

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def ready(self):
        self.page.locator(".ck[aria-busy=false]").first.wait_for()
        return self

    def click(self, selector):
        self.ready().page.locator(selector).first.click()
        return self.ready()

    def press(self, *verbs):
        for verb in verbs:
            self.click(f'.ck [data-action="{verb}"]')
        return self

    def send(self, *actions):
        for action in actions:
            self.click(f'.ck [data-send="{action}"]')
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.ready()
        return self

    def choose(self, field, value):
        self.field(field).select_option(value)
        self.page.wait_for_function(
            "([text]) => JSON.stringify(localStorage).includes(text)", arg=[f"set {field} {value}"]
        )
        return self.ready()

    def loads(self, selector):
        """Press something that loads the page again."""
        with self.page.expect_navigation():
            self.page.click(selector)
        return self.ready()

    def add_learner(self, name):
        self.page.click('[data-action="learners"]')
        self.page.fill('input[name="learner"]', name)
        return self.loads('[data-action="add-learner"]')

    def become(self, name):
        self.page.click('[data-action="learners"]')
        return self.loads(f'[data-learner="{name}"]')

    def hold(self):
        """Python's answers are held back from now on, after a reload too. It needs the stand-in."""
        self.page.evaluate("sessionStorage.hold = 'yes'")
        return self

    def release(self):
        self.page.evaluate("sessionStorage.removeItem('hold')")
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def another_tab(self):
        return Learner(self.page.context.new_page()).open(self.page.url)

    def middle(self, selector):
        control = self.page.locator(selector).first
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, *points, gap=150):
        """Taps at these points of the screen, whatever has come to be there. They are timed inside the page."""
        self.page.evaluate(
            """async ([points, gap]) => {
                for (const [clientX, clientY] of points) {
                    const target = document.elementFromPoint(clientX, clientY);
                    target.dispatchEvent(new MouseEvent('click', {clientX, clientY, detail: 1, bubbles: true, cancelable: true}));
                    await new Promise(resolve => setTimeout(resolve, gap));
                }
            }""",
            [points, gap],
        )
        return self

    def double_tap(self, selector):
        return self.tap_at(*[self.middle(selector)] * 2).ready()

    def field(self, name):
        """One that is folded away is unfolded first."""
        fold = self.page.locator(f"details:not([open]):has([name={name}]) > summary")
        if fold.count():
            fold.click()
        return self.page.locator(f"[name={name}]")

    def paste(self, name, text):
        """All at once. Chromium takes many seconds to `fill` a field with thousands of lines."""
        self.field(name).focus()
        self.field(name).evaluate(
            """(field, text) => {
                field.value = text;
                field.dispatchEvent(new InputEvent('input', {inputType: 'insertFromPaste', bubbles: true}));
            }""",
            text,
        )
        return self

    def pace(self, ms):
        hold_the_others(self.page, ms)
        return self

    def live(self):
        """Pages opened from now on have no answers worked out ahead, so each can be held or dropped."""
        self.page.add_init_script(
            """const parse = JSON.parse;
            JSON.parse = (text) => parse(text, (key, value) => (key === 'ahead' ? {...value, nodes: []} : value))"""
        )
        return self

    def notices(self, name):
        expect(self.page.locator(f"[data-notice={name}]")).to_be_visible()
        return self

    def cards(self, seat):
        return self.page.locator(f'[data-seat="{seat}"] [data-card]').evaluate_all(
            "cards => cards.map(card => card.dataset.card)"
        )

    def hears(self, words):
        expect(self.status).to_contain_text(words)
        return self

    def overflow(self):
        """What sticks out of the window. Boxes are measured, since a panel that scrolls would hide it."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll('header *, main *')].filter(each => {
                const box = each.getBoundingClientRect();
                const hidden = each.closest('svg, thead') || !each.checkVisibility();
                return !hidden && box.width && (box.left < -1 || box.right > innerWidth + 1);
            }).map(each => each.outerHTML.slice(0, 80))"""
        )


def open_record(learner, course, text, mode=None):
    learner.open(course.url("19-open"))
    learner.page.fill("[name=typed]", text)
    learner.press("load")
    learner.page.locator("[name=mode]").wait_for()
    return learner.choose("mode", mode) if mode else learner


def mostly_slow(values, *each_time):
    """Parameters of which only some are tried in each run. The slow tests try the rest. A list is several."""
    return [
        pytest.param(
            *(value if isinstance(value, list) else [value]),
            marks=() if value in each_time else pytest.mark.slow,
        )
        for value in values
    ]


def usually_in(*places):
    """A scenario runs in these places each time, and in the others with the slow tests."""
    return pytest.mark.parametrize("course", mostly_slow(["voila", "site", "single"], *places), indirect=True)


def join(phone, server, name, lang="en"):
    phone.open(f"{server.address}join?lang={lang}")
    phone.page.fill('input[name="name"]', name)
    return phone.double_tap('[data-action="join"]').hears(name)
