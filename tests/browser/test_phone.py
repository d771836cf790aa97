"""On a phone, upright or on its side, the words, the cards and the controls are all in view. fit.js measures them."""

from dataclasses import replace

import pytest

from cangkul import Game, Record
from tests.support.activities import PAGES
from tests.support.browser import parts
from tests.support.browser.fitting import TAKE, faults_in, phone
from tests.support.browser.learner import mostly_slow, open_record
from tutorial.course.in_use import RULES, START

both_ways = pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=["upright", "on its side"])
FURTHER = [page.notebook for page in PAGES].index("16-strategy")  # The first page past the core rules.
HAND = [rank + suit for suit in "SH" for rank in [*"23456789", "10", *"JQKA"]][:25]


@pytest.mark.parametrize("size", mostly_slow([(360, 640), (640, 360)], (360, 640)), ids=str)
@pytest.mark.parametrize("code", mostly_slow(["en", "es", "fa", "id", "pt"], "en"))
def test_every_step_of_the_core_path_and_its_practice_fits(visit, site, size, code):
    learner = phone(visit, size)
    lessons = [
        replace(PAGES[0], notebook=START),
        *(
            page for page in PAGES[1:FURTHER] if page.notebook not in (RULES, "33-real-cards")
        ),  # These scroll.
    ]
    assert [fault for lesson in lessons for fault in faults_in(learner, site, lesson, code)] == []


@pytest.mark.parametrize("size", mostly_slow([(360, 640), (640, 360)], (360, 640)), ids=str)
@pytest.mark.slow
def test_every_step_of_the_other_lessons_fits(visit, site, size):
    learner = phone(visit, size)
    learner.page.add_init_script(
        "if (location.host) localStorage['cangkul.settings'] = '{\"version\": 1, \"steady\": false}'"
    )
    lessons = [page for page in PAGES[FURTHER:] if page.lessons]
    assert [fault for lesson in lessons for fault in faults_in(learner, site, lesson)] == []


@both_ways
@pytest.mark.parametrize("players", mostly_slow([2, 5, 7], 7))
def test_a_free_hand_with_twenty_five_cards_fits_to_its_end(visit, site, size, players):
    others = "".join(f"hand Player {n}: {n}C {n}D\n" for n in range(3, players + 1))
    learner = visit(*size, stand_in=True, has_touch=True).open(site.url("15-play"))
    record = f"hand A: {' '.join(HAND)}\nhand B: AH\n{others}"
    learner.page.set_input_files(
        "[name=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": record.encode()}
    )
    assert learner.hears("Your lead").page.evaluate("phoneFaults()") == []
    assert learner.page.evaluate(TAKE, ["play 9H"]) == []
    assert learner.hears("B wins").page.evaluate("phoneFaults()") == []


def test_the_measure_notices_a_table_that_does_not_fit(visit, site):
    page = visit(360, 640, stand_in=True).open(site.url("07-first-hand")).page
    page.add_style_tag(
        content=f"{parts.TOOLS} {{ translate: 0 -110px }} {parts.FAR_SIDE} {{ translate: 200px }}"
    )
    assert {fault.partition(":")[0] for fault in page.evaluate("phoneFaults()")} == {"covered", "out of view"}


def test_turning_the_phone_keeps_it_fitting_and_a_tap_below_comes_back_to_the_table(visit, site):
    learner = open_record(visit(360, 640, stand_in=True), site, str(Record.from_game(Game.deal(seed=7))))
    learner.page.set_viewport_size({"width": 640, "height": 360})
    learner.page.locator("[data-phone=wide]").wait_for()
    assert learner.page.evaluate("phoneFaults()") == []
    assert learner.open(site.url("02-tricks")).send("goto win-it").page.evaluate("phoneFaults()") == []


def test_a_served_table_is_the_screen_too(visit, voila):
    page = visit(360, 640).open(voila.url("07-first-hand")).page
    page.locator("[data-first]").wait_for()
    assert page.evaluate("phoneFaults()") == []


def out_of_view(page, selector):
    return page.locator(selector).evaluate_all(
        """all => all.length ? all.filter(each => {
            const {left, top, right, bottom} = each.getBoundingClientRect();
            return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        }).map(each => each.outerHTML.slice(0, 80)) : ['none']"""
    )


@both_ways
def test_the_steady_hand_game_and_the_list_of_learners_are_in_view(visit, site, size):
    learner = visit(*size, stand_in=True).open(site.url("12-portugal") + "#em-pe-draw").hears("very gently")
    assert out_of_view(learner.press("draw").page, f"dialog :is(p, button, {parts.STEADY_COURSE})") == []
    assert out_of_view(learner.reload().click("[data-action=learners]").page, "dialog :is(button, svg)") == []
