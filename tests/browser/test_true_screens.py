"""The map, the list of learners and the browser's Back do what they seem to."""

from playwright.sync_api import expect

from tests.support.activities import LESSONS, at, explore
from tests.support.browser.learner import usually_in


def test_the_map_gives_the_score_of_the_check_and_no_other_figure(visit, site):
    first, second, *_others = (step.id for step in LESSONS["check"].steps)
    wrong = next(each for each in at(first).offered if at(first).do(each).said("bad"))
    learner = visit().open(site.url("08-check")).send(wrong, *explore(at(first))[0], f"goto {second}")
    learner.send(*explore(at(second))[0]).open(site.url("08-check") + "#end").hears("1 of 10")
    tile = learner.open(site.url("00-start")).page.locator('[data-lesson="08-check"]')
    expect(tile).to_have_text("Check what you knowRight at the first try: 1 of 10.")


@usually_in("site")
def test_a_new_learner_does_not_begin_in_the_check_and_erasing_her_adds_nobody(visit, course):
    learner = visit().open(course.url("00-ten-minutes")).add_learner("Ani")
    page = learner.open(course.url("08-check")).hears("?").add_learner("Budi").page
    expect(page.locator("[data-action=continue]")).to_be_visible()
    for selector in ("[data-action=learners]", "[data-learner=Budi] + button", "[data-action=erase-learner]"):
        page.click(selector)
    learner.loads("[data-action=erase]")
    expect(page.locator("dialog [data-learner] bdi")).to_have_text(["Ani"])
    expect(learner.reload().page.locator("dialog")).to_have_count(0)
