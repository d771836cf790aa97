"""A browser's storage as a release left it. Add to this; never change it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.stored import PLACES

STORED = {
    "progress": {"stars": {"aim": 3, "deal": 3, "dig": 3, "dig-once": 2}, "last": "dig-once"},
    "settings": {"fourColours": True},
    "actions:annotated-c6f49d4ab9a3": {"actions": ["play 3H"]},
    "actions:lesson-2e45344b2b18": {"actions": ["goto dig-long", "play draw", "slips 1"]},
    "actions:play-d6c5a8c991f5": {
        "actions": ["set game burro", "set seats 4", "set people 1", "set level easy", "start 7"]
    },
    "actions:walkthrough-45868e27bc86": {"actions": ["goto 6"]},
    "actions:editor-efcaa2e8363e": {"actions": ["set record hand Ana: 3H\nhand Bo: 3H"]},
}


def test_stored_progress_and_hands_open_whole(visit, site):
    learner = visit(stand_in=True).open(site.address)
    learner.page.evaluate(
        "all => Object.entries(all).forEach(([key, value]) => localStorage.setItem(`cangkul:${key}`, JSON.stringify({...value, version: 1})))",
        STORED,
    )
    page = learner.open(site.address).page
    expect(page.locator("[data-lesson='03-digging'][data-next]")).to_contain_text("2/7")
    expect(page.locator("html")).to_have_attribute("data-ck-four-colours", "")
    learner.open(site.url("07-first-hand")).hears("You lead the 3♥")
    learner.open(site.url("03-digging")).hears("You dig up the 4♠")
    learner.open(site.url("05-worked-example")).hears("A leads the 7♥")
    assert learner.open(site.url("15-play")).hears("Your lead").cards("A") == ["12O", "4E", "5E", "5B"]
    learner.open(site.url("17-editor")).hears("3H appears twice")


def test_all_that_8068601_left_in_a_browser_opens_whole(visit, site):
    learner = visit(stand_in=True).open(site.address)
    lines = (
        (Path(__file__).parents[1] / "stored/browser-8068601.jsonl").read_text(encoding="utf-8").splitlines()
    )
    learner.page.evaluate("all => all.forEach(pair => localStorage.setItem(...JSON.parse(pair)))", lines)
    page = learner.reload().page
    expect(page.locator("[data-lesson='02-tricks'][data-next]")).to_contain_text("1/9")
    expect(page.locator("html")).to_have_attribute("data-ck-four-colours", "")
    learner.open(site.url("00-ten-minutes"))
    expect(page.locator("[data-action=goto]").first).to_have_attribute("data-stars", "★★")
    learner.open(site.url("02-tricks")).hears("Yes!")
    learner.open(site.url("03-digging")).hears("Budi digs up the 8♣")
    learner.open(site.url("08-check") + "#end").hears("0 of 10")


def test_a_learners_file_that_0_3_0_saved_opens_whole(visit, site):
    learner = visit(stand_in=True).open(site.url("00-ten-minutes"))
    learner.page.click("[data-action=learners]")
    with learner.page.expect_navigation():
        learner.page.set_input_files(
            "[name=progress]", Path(__file__).parents[1] / "stored/Ani.progress.json"
        )
    expect(learner.hears("You dig up").page.locator("[data-action=learners]")).to_have_text("Ani")
    expect(learner.page.locator("[data-action=goto]").first).to_have_attribute("data-stars", "★★")


def test_the_last_page_and_the_tries_are_read(visit, site):
    learner = visit(stand_in=True).open(site.address)
    progress = {
        "stars": {},
        "page": "04-passing",
        "tries": {"share-count": [1798200000000, True]},
        "version": 1,
    }
    learner.page.evaluate("text => localStorage.setItem('cangkul:progress', text)", json.dumps(progress))
    expect(learner.reload().page.locator("[data-action=continue]")).to_contain_text("Passing")
    learner.open(site.url("26-practise")).press("plan").hears("How many cards")


def test_each_place_in_mid_play_is_found_by_its_page_and_left_as_it_was(visit, site):
    learner = visit(stand_in=True).pace(1e6).open(site.address)
    for (place,) in (each.values for each in PLACES):
        key, stored = (
            f"cangkul:actions:{place['key']}",
            json.dumps({"actions": place["actions"], "version": 1}),
        )
        learner.page.evaluate(
            "([key, stored]) => { localStorage.clear(); localStorage[key] = stored }", [key, stored]
        )
        learner.open(site.url(place["page"]))
        assert not place["says"] or learner.hears(place["says"])
        for seat in place["cards"].keys() - {"trick"}:
            assert learner.cards(seat) == place["cards"][seat].split()
        for name, value in place["fields"].items():
            expect(learner.field(name)).to_have_value(value)
        moved = "Object.entries(localStorage).filter(([key]) => key.endsWith(end)).map(([, text]) => text)"
        assert learner.page.evaluate(f"end => {moved}", f"actions:{place['key']}") == [stored]
