"""On a phone, upright or on its side, the words, the cards and the controls are all in view. fit.js measures them."""

from dataclasses import replace
from functools import cache

import pytest

from cangkul import Game, Record
from tests.support.activities import PAGES, STEPS, Page, at, explore, presses
from tests.support.browser.learner import mostly_slow, open_record
from tests.support.browser.walk import action_for
from tutorial.course.in_use import RULES, START
from tutorial.course.script import load_script
from tutorial.lessons.steps import Show

both_ways = pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=["upright", "on its side"])
FURTHER = [page.notebook for page in PAGES].index("14-hands")  # The first page past the core rules.
HAND = [rank + suit for suit in "SH" for rank in [*"23456789", "10", *"JQKA"]][:25]

# Takes each action in turn, as soon as the table offers it, and measures every view on the way.
TAKE = """async (actions) => {
    const faults = [];
    for (const action of actions) {
        const wait = async (done, limit = performance.now() + 30_000) => {
            while (!done()) {
                if (performance.now() > limit) throw new Error(`${actions[0]}: ${action} never came`);
                await new Promise(resolve => setTimeout(resolve, 2));
            }
        };
        const control = () => document.querySelector(`.ck[aria-busy=false] [data-send="${action}"]:enabled`);
        await wait(control);
        control().click();
        await wait(() => document.querySelector('.ck[aria-busy=false]'));
        faults.push(...phoneFaults().map(fault => `${actions[0]}, ${action}: ${fault}`));
    }
    return faults;
}"""


@cache
def through(step_id):
    """The actions that show a step with each kind of words: as asked, after a mistake, with a hint, and solved."""
    step = STEPS[step_id]
    if isinstance(step, Show):
        return [f"goto {step.id}", *["next"] * presses(step)]
    page = at(step.id)
    tries = [action for action in page.offered if action.startswith(("answer", "play", "pass"))]
    wrong = [action for action in tries if Page(log=page.log, **page.description).do(action).said("bad")]
    longest = sorted(wrong, key=lambda action: len(Page(log=page.log, **page.description).do(action).said()))[
        -1:
    ]
    hint = ["hint"] if "hint" in page.offered else []
    return [f"goto {step.id}", *longest, f"goto {step.id}", *hint, *explore(page)[0]]


def faults_in(learner, site, lesson, code="en", folder=""):
    name = folder + lesson.notebook
    page = learner.open(site.url(name, code) if code == "en" else site.url(f"{code}/{name}")).page
    steps = [key for key in lesson.star_keys if key in STEPS]
    ways = [through(step_id) for step_id in steps]
    if steps:
        ways[-1] = [*ways[-1], "next"]
    if lesson.notebook == "05-worked-example":
        ways = [[*["next"] * 4, "answer C", "answer B", *["next"] * 11, "answer B", "answer A", "whatif"]]
    if lesson.notebook == "07-first-hand":
        entries = load_script("first-game").record.entries
        ways = [[action_for(e.move) if e.player == "Sari" else "next" for e in entries], ["full"]]
        entries = load_script("first-hand").record.entries
        ways.append([action_for(e.move) if e.player == "Sari" else "next" for e in entries])
    return page.evaluate("phoneFaults()") + [fault for way in ways for fault in page.evaluate(TAKE, way)]


def phone(visit, size):
    # The others move only when the test says so, and a drill's replies come at once.
    return visit(*size, stand_in=True, has_touch=True).pace(
        "(location.href.includes('first-hand') ? 1e6 : 0)"
    )


@pytest.mark.parametrize("size", mostly_slow([(360, 640), (640, 360)], (360, 640)), ids=str)
@pytest.mark.parametrize("code", mostly_slow(["en", "es", "fa", "id", "pt"], "en"))
def test_every_step_of_the_core_path_and_its_practice_fits(visit, site, size, code):
    learner = phone(visit, size)
    lessons = [
        replace(PAGES[0], notebook=START),
        *(page for page in PAGES[1:FURTHER] if page.notebook != RULES),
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
    page.add_style_tag(content=".ck-tools { translate: 0 -110px } .ck-far { translate: 200px }")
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
    assert out_of_view(learner.press("draw").page, ".ck-steady :is(p, button, .ck-course)") == []
    assert (
        out_of_view(learner.reload().click("[data-action=learners]").page, ".ck-learners :is(button, svg)")
        == []
    )
