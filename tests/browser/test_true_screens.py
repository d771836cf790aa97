"""The map, the list of learners and the browser's Back do what they seem to."""

from playwright.sync_api import expect

from tests.support.activities import LESSONS, at, explore


def test_the_map_gives_the_score_of_the_check_and_no_other_figure(visit, site):
    first, second, *_others = (step.id for step in LESSONS["check"].steps)
    wrong = next(each for each in at(first).offered if at(first).do(each).said("bad"))
    learner = visit().open(site.url("08-check")).send(wrong, *explore(at(first))[0], f"goto {second}")
    learner.send(*explore(at(second))[0]).open(site.url("08-check") + "#end").hears("1 of 10")
    tile = learner.open(site.url("00-start")).page.locator('[data-lesson="08-check"]')
    expect(tile).to_have_text("Check what you knowRight at the first try: 1 of 10.")
