"""A tap means what was under the finger when it was aimed. These run in real time."""

import pytest
from playwright.sync_api import expect

from tests.support.activities import LESSONS, at, explore
from tests.support.browser import parts
from tests.support.browser.learner import mostly_slow

NEXT = "[data-action=next]"


@pytest.fixture(params=mostly_slow([(360, 640), (1280, 720)], (360, 640)), ids=["phone", "desktop"])
def learner(visit, request):
    return visit(*request.param, stand_in=True, brisk=False)


@pytest.fixture
def on_a_phone(visit):
    return visit(360, 640, stand_in=True, brisk=False, has_touch=True)


def step_of(learner):
    return learner.page.locator("[aria-current=step]").get_attribute("data-send").removeprefix("goto ")


@pytest.mark.slow
def test_a_learner_who_knows_all_ten_and_taps_twice_gets_ten(on_a_phone, site):
    learner = on_a_phone.open(site.url("08-check"))
    for step in LESSONS["check"].steps:
        for action in explore(at(step.id))[0]:
            learner.double_tap(f'[data-send="{action}"]')
        learner.double_tap(NEXT)
    learner.hears("10 of 10")


def test_a_double_tap_on_next_or_skip_goes_one_step(learner, site):
    learner.open(site.url("01-cards"))
    for step in LESSONS["cards"].steps[1:5]:
        assert step_of(learner.double_tap(NEXT)) == step.id


def test_real_touches_and_keys_too(on_a_phone, site):
    page = on_a_phone.open(site.url("01-cards")).page
    point = on_a_phone.middle(NEXT)
    page.touchscreen.tap(*point)
    page.touchscreen.tap(*point)
    assert step_of(on_a_phone.ready()) == "deal"
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    assert step_of(on_a_phone.ready()) == "suits"
    on_a_phone.open(site.url("08-check")).send("answer 7").page.focus(NEXT)
    page.keyboard.press("Enter")
    on_a_phone.hears("has dealt").page.keyboard.press("Enter")
    expect(on_a_phone.ready().page.locator("[data-zone=choices] [data-mark]")).to_have_count(0)


def test_a_double_tap_on_next_lesson_does_not_skip_its_first_step(visit, single):
    learner = visit(360, 640, stand_in=True, brisk=False).open(single.url("01-cards"))
    learner.page.evaluate("document.querySelector('[data-send=\"goto highest-ace\"]').click()")
    learner.ready().press("next").double_tap("[data-action=lesson]")
    expect(learner.page.locator(parts.TITLE)).to_have_text("Tricks")
    expect(learner.page.locator("[data-zone=trick] [data-card]")).to_have_count(0)


def test_quick_taps_step_through_the_moves_of_a_step_but_not_out_of_it(on_a_phone, site):
    on_a_phone.open(site.url("03-digging")).tap_at(*[on_a_phone.middle(NEXT)] * 5, gap=60)
    assert step_of(on_a_phone.ready().hears("Budi plays the 9♥")) == "dig"


@pytest.mark.parametrize("held", [False, True])
def test_quick_taps_through_a_record_all_count(learner, site, held):
    learner.open(site.url("19-open")).field("typed").fill(
        "hand A: 3H 4H 5H\nhand B: 2H 6H 7C\nmoves:\nA 3H\nB 2H\nA 4H\nB 6H\nB 7C"
    )
    point = learner.press("load").middle(NEXT)
    if held:
        learner.hold()
    learner.tap_at(*[point] * 4, gap=40).release().hears("B plays the 6♥")


@pytest.mark.parametrize("held", [False, True])
def test_three_fast_marks_and_their_check_all_count(on_a_phone, site, held):
    learner = on_a_phone.live().open(site.url("02-tricks") + "#follow-all").hears("Tap every card")
    points = [
        learner.middle(each)
        for each in ("[data-card='2S']", "[data-card='9S']", "[data-card=AS]", "[data-action=check]")
    ]
    if held:
        learner.hold()
    learner.tap_at(points[0], *points, gap=30).release().hears("Yes!")
    expect(learner.page.locator("[data-send='goto follow-all']")).to_have_attribute("data-stars", "★★★")


def test_impatient_taps_on_a_slow_answer_act_once(on_a_phone, site):
    learner = on_a_phone.live().open(site.url("08-check")).send("answer 7").hold()
    learner.tap_at(*[learner.middle(NEXT)] * 3, gap=450).release()
    assert step_of(learner) == "check-lead"


def test_a_double_tap_on_undo_shows_nobody_anothers_cards(learner, site):
    learner.open(site.url("15-play")).choose("people", "2").field("seed").fill("21")
    learner.press("start", "look").send("play 9S").press("look").double_tap("[data-action=undo]")
    assert learner.hears("Pass the screen to Player 1").cards("Player 1") == []


def test_a_tap_aimed_at_next_as_the_hand_ends_leaves_the_result_in_sight(on_a_phone, site):
    learner = on_a_phone.open(site.url("15-play"))
    record = b"hand A: 3H 9S\nhand B: 5H\nmoves:\nA 3H"
    learner.page.set_input_files("[name=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": record})
    learner.page.evaluate(
        """async () => {
            const until = async (selector) => {
                while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
                return document.querySelector(selector);
            };
            const {x, y} = (await until('[data-action=next]')).getBoundingClientRect();
            await until('[data-action=review]');
            const tap = {clientX: x + 20, clientY: y + 20, detail: 1, bubbles: true};
            window.landed = document.elementFromPoint(tap.clientX, tap.clientY).closest('button').dataset.action;
            document.elementFromPoint(tap.clientX, tap.clientY).dispatchEvent(new MouseEvent('click', tap));
        }"""
    )
    assert learner.ready().hears("B wins").page.evaluate("landed") == "review"


def test_an_arrow_on_an_answer_moves_along_the_answers(on_a_phone, site):
    page = on_a_phone.open(site.url("08-check")).page
    page.focus("[data-send='answer 5']")
    on_a_phone.keys("ArrowRight", "Enter").hears("Yes!")


@pytest.mark.slow
def test_a_long_dig_from_the_standing_stock_runs_on(on_a_phone, site):
    learner = on_a_phone.open(site.url("19-open"))
    learner.field("typed").fill(
        "game: burro-em-pe\nhand A: 2S 3S\nhand B: 4H 5C\nstock: 2C 3C 4C 7H 6C\nlead: B"
    )
    learner.press("load").hears("so dig").press("draw").page.click("[value=off]")
    learner.ready().click(parts.SETTINGS).click("[data-setting=steady]").click(parts.SETTINGS)
    learner.press("dig").hears("7♥")
    assert learner.cards("A") == ["2S", "3S", "7H", "2C", "3C", "4C"]


def test_a_second_tap_that_a_slow_phone_handles_late_loses_no_question(on_a_phone, site):
    learner = on_a_phone.open(site.url("08-check")).send(*explore(at("check-deal"))[0])
    learner.page.evaluate(
        """async ([clientX, clientY]) => {
            const tap = () => new MouseEvent('click', {clientX, clientY, detail: 1, bubbles: true, cancelable: true});
            const [first, second] = [tap(), tap()];
            document.elementFromPoint(clientX, clientY).dispatchEvent(first);
            await new Promise(resolve => setTimeout(resolve, 900));
            document.querySelector('[data-action=next]').dispatchEvent(second);
        }""",
        learner.middle(NEXT),
    )
    assert step_of(learner.ready()) == LESSONS["check"].steps[1].id


def test_tapping_or_pressing_faster_again_and_again_never_opens_the_next_hand(learner, site):
    learner.pace(1e6).open(site.url("15-play"))
    learner.field("seed").fill("21")
    learner.choose("people", "2").press("start", "look").send("play 9S").press("look")
    learner.click('[data-seat="Player 2"] [data-card$="S"]')
    point = learner.middle(NEXT)
    while not learner.page.locator("[data-action=look]").count():
        learner.page.mouse.click(*point)
        learner.ready()
    for _tap in range(2):
        learner.page.mouse.click(*point) if _tap else learner.keys("Enter")
        learner.page.wait_for_timeout(400)
    assert learner.page.locator("[data-seat] [data-card]").count() == 0
