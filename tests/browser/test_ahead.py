"""Answers that were worked out ahead are those that Python gives, and they need no Python."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from cangkul import Game
from tests.support.activities import ACTIVITIES, Page
from tests.support.browser.walk import take_core_path
from tests.support.scoring import NEED_PYTHON, pressed_alike
from tutorial import drill, lesson, question, show
from tutorial.activities.session import build
from tutorial.export import bundle
from tutorial.export.ahead import work_out

TRICK = Game({"Ani": "KC QC 4C 2H", "Budi": "9C 2S"}, lead="Budi", moves="9C", joker="void")
TEACHERS = lesson(
    show("Look.", TRICK),
    drill("win", TRICK),
    drill("mark", TRICK),
    question("?", right="Yes", wrong="No"),
    title="Ours",
    check=True,
).description
DESCRIPTIONS = [{"kind": kind, **keywords} for kind, keywords in ACTIVITIES] + [TEACHERS]
PRECOMPUTED = [
    description
    for description in DESCRIPTIONS
    if "play" in build(description).inner.precomputed_verbs or description["kind"] == "walkthrough"
]

COMPARE = """([ahead, messages]) => {
    const precomputed = new Precomputed(ahead);
    return messages.map((message) => precomputed.answer(message));
}"""


def wander(description, rng, count):
    """Messages and Python's own replies, from a learner who presses anything that needs no Python."""
    page = Page(**description)
    # Which problem comes next depends on the learner's outcomes.
    need_python = (*NEED_PYTHON, "next") if description["kind"] == "problems" else NEED_PYTHON
    for _tap in range(count):
        if all(action.startswith(need_python) for action in page.offered):
            page = Page(**description)
        offered = [action for action in page.offered if not action.startswith(need_python)]
        staying = [action for action in offered if not action.startswith(("goto", "back", "undo"))]
        action = None if rng.random() < 0.1 else rng.choice([*staying, rng.choice(offered)])
        yield {"log": page.log, "outcomes": page.outcomes, "action": action}, page.send(action)
        page.do(action)


def compare(page, description, trials):
    page.add_script_tag(content=bundle.source("hosts/ahead.js").replace("export class", "class"))
    asked = json.dumps([work_out(description), [message for message, _reply in trials]])
    answers = json.loads(page.evaluate(f"text => JSON.stringify(({COMPARE})(JSON.parse(text)))", asked))
    for (message, live), answer in zip(trials, answers, strict=True):
        assert {"id": 1, **(answer or {})} == live, message


@pytest.mark.parametrize("description", PRECOMPUTED, ids=lambda description: json.dumps(description)[:50])
def test_they_equal_the_live_ones_and_none_is_missing(visit, description):
    compare(visit().page, description, list(wander(description, Random(1), 300)))


@pytest.mark.parametrize("title", ["Tricks", "Check what you know", "The worked example"])
def test_the_same_presses_get_the_same_marks_alone_in_a_class_and_from_these(visit, room, title):
    item = room.assignments[room.key(title)]
    compare(visit().page, item.description, list(pressed_alike(room, item, Random(title), 200)))


def test_the_whole_core_path_and_a_link_to_a_step_need_no_python(visit, site):
    learner = visit(360, 640)
    learner.page.route("**/*.bin", lambda route: route.abort())
    take_core_path(learner.open(site.address))
    learner.open(site.url("03-digging") + "#dig-long").press("draw").hears("You dig up")
    expect(learner.page.locator("[data-notice]")).to_have_count(0)


@pytest.mark.parametrize("saving", [False, True])
@pytest.mark.slow
def test_python_and_the_course_are_fetched_when_idle_unless_data_is_being_saved(visit, site, saving):
    learner, fetched = visit(), []
    page = learner.page
    page.clock.install()
    page.add_init_script(
        f"""Object.defineProperty(navigator, 'connection', {{value: {{saveData: {json.dumps(saving)}}}}});
        if (location.host) navigator.serviceWorker.register = async () => {{ window.saved = true }}"""
    )
    page.on("request", lambda request: request.url.endswith(".bin") and fetched.append(request.url))
    learner.open(site.address).send("play KH").hears("Well played")
    page.clock.run_for(60_000)
    if not saving:
        page.wait_for_function("window.saved")
    assert bool(fetched) != saving and page.evaluate("!window.saved") == saving
    learner.press("another").hears("Take your turn")
    assert fetched


def test_a_closing_screen_goes_by_the_steps_that_are_done(visit):
    page = Page("lesson", name="passing")
    ids = [step.id for step in build(page.description).inner.steps]
    done, trials = dict.fromkeys(ids, "sr"), []
    for page.outcomes in ({}, done | {ids[0]: "", ids[2]: "s"}, done):
        trials.append(
            ({"log": page.log, "outcomes": page.outcomes, "action": "goto end"}, page.send("goto end"))
        )
    assert [bool(reply["view"]["cheer"]) for _message, reply in trials] == [False, False, True]
    compare(visit().page, page.description, trials)
