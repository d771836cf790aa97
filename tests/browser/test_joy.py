"""Sounds, stars and faces, and the reasons to come back."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.activities import Page
from tests.support.browser import parts

COUNT_NOTES = """window.notes = 0;
const begin = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes += 1; begin.call(this, when) }"""
WATCH_BITS = f"""() => {{ window.bits = 0;
new MutationObserver(() => {{ bits = Math.max(bits, document.querySelectorAll('{parts.CONFETTI}').length) }})
    .observe(document.body, {{childList: true, subtree: true}}) }}"""


@pytest.fixture
def visit(visit):
    return partial(visit, 360, 640, stand_in=True)


def test_a_dig_is_heard_until_the_sound_is_switched_off_for_good(visit, site):
    learner = visit()
    learner.page.add_init_script(COUNT_NOTES)
    assert (
        learner.open(site.url("00-ten-minutes") + "#rule-dig")
        .hears("Dig!")
        .press("draw")
        .page.evaluate("notes")
    )
    learner.click(parts.SETTINGS).click("[data-setting=sound]")
    assert learner.reload().press("draw").hears("J♣").page.evaluate("notes") == 0


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_earth_flies_unless_motion_is_reduced_and_stars_are_large_and_named(visit, site, motion, flies):
    learner = visit(reduced_motion=motion).open(site.url("00-ten-minutes") + "#rule-dig").hears("Dig!")
    learner.page.evaluate(WATCH_BITS)
    assert bool(learner.send("play 5H").press("draw").page.evaluate("bits")) == flies
    stars = learner.press("draw", "draw").send("play QS").page.get_by_role("img", name="2 of 3")
    expect(stars.locator("[data-won]")).to_have_count(2)
    assert stars.locator("svg").last.bounding_box()["width"] >= 32


def test_a_dug_card_in_flight_does_not_take_the_next_tap_on_the_stock(visit, site):
    learner = (
        visit(reduced_motion="no-preference").open(site.url("00-ten-minutes") + "#rule-dig").hears("Dig!")
    )
    learner.ready().page.evaluate(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) { const motion = animate.apply(this, given); motion.pause(); return motion }; 0"""
    )
    stock = learner.middle(parts.STOCK)
    learner.press("draw").hears("3♦").tap_at(stock).hears("You dig up the J♣")


def test_a_face_reacts_to_its_players_dig(visit, site):
    learner = visit().pace(1e6).open(site.url("07-first-hand"))
    face = learner.page.locator(f"[data-seat=Eko] {parts.PORTRAIT}")
    calm = face.inner_html()
    learner.send("play 3H").press(*["next"] * 3).hears("Eko digs")
    assert face.inner_html() != calm


def test_a_newcomer_gets_a_move_and_a_returning_learner_one_button(visit, site):
    learner = visit().open(site.address)
    assert learner.page.evaluate("phoneFaults()") == [] and learner.cards("Sari") == ["4S", "KH", "7C"]
    assert learner.send("play KH").press("next").reload().hears("Dig!")
    learner.open(site.url("05-worked-example")).press("next").open(site.address)
    assert learner.cards("Sari") == []
    expect(learner.page.locator("[data-action=continue]")).to_be_in_viewport()
    expect(learner.page.get_by_role("link", name="The editor")).to_be_hidden()
    learner.click("[data-action=continue]").hears("A leads the 3♥")


def test_practice_begins_with_the_rule_that_was_missed(visit, site):
    learner = visit().open(site.url("04-passing") + "#share-count").hears("How many")
    learner.send("answer 1").open(site.url("26-practise")).press("plan")
    place = learner.page.evaluate("Object.entries(localStorage).find(([key]) => key.includes('practice'))[1]")
    assert re.search(r'drills \[\d+, \[\\"share-count', place)
    assert learner.page.evaluate("phoneFaults()") == []


def test_todays_deal_goes_by_the_learners_own_calendar_and_its_result_is_copied(visit, site):
    learner = visit(timezone_id="Asia/Jakarta", permissions=["clipboard-read", "clipboard-write"]).pace(0)
    page = learner.page
    page.add_init_script("Date = class extends Date { constructor() { super('2026-12-24T20:00Z') } }")
    learner.open(site.url("27-today")).press("day")
    assert learner.cards("Sari") == Page("daily").do("day 2026-12-25").cards("Sari")
    while not page.locator("[data-action=copy]").count():
        page.evaluate(
            f"""() => ['{parts.CONTROLS} [data-primary]:not([data-action=day])', '[data-mark=lit][data-send]', '[data-send^=play]']
                .map(selector => document.querySelector(selector)).find(Boolean)?.click()"""
        )
        learner.ready()
    expect(learner.press("copy").page.locator("[data-action=copy]")).to_have_text("Copied!")
    assert page.evaluate("navigator.clipboard.readText()").startswith("Cangkul 2026-12-25: I ")
