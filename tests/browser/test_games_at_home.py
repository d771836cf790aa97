"""A game as homework, the page on real cards, and the good choices on the map."""

import json

from playwright.sync_api import expect

from tests.support.browser import parts
from tutorial.activities.session import storage_key

# The tally says that her one choice in this game lost every deal, and that the other card won them all.
FINISHED = [
    "set hand_size 2",
    "set seats 2",
    "sit 0",
    "play 10H",
    "play draw",
    "play draw",
    "play 5H",
    "play QC",
    f"tally 0 1000 0 {2**1000 - 1:x}",
]


def test_the_worked_example_is_set_handed_in_and_read_back(visit, site):
    teacher = visit(360, 640, stand_in=True).open(site.url("29-homework"))
    teacher.field("assigned").select_option(label="Game: The worked example")
    link = teacher.press("show-link").field("link").input_value()
    assert link == site.url("05-worked-example") + "?homework"

    pupil = visit(360, 640).open(link)
    pupil.press(*["next"] * 4).send("answer C", "answer B").press(*["next"] * 11)
    expect(pupil.page.locator('[data-action="hand-in"]')).to_be_in_viewport(ratio=1)
    expect(pupil.page.locator(".ck [data-primary]")).to_have_text(["Hand in"])
    assert pupil.page.evaluate("phoneFaults()") == []
    pupil.press("hand-in").page.fill('input[name="learner"]', "Ani")
    line = pupil.press("hand-in").page.inner_text('[data-zone="hand-in"]')
    expect(pupil.page.locator('[data-action="copy-line"]')).to_be_in_viewport()

    teacher.page.fill('[name="handed-in"]', line)
    expect(teacher.press("read-in").page.locator('[data-pupil="Ani"]')).to_contain_text("0/1")
    expect(teacher.page.get_by_text("Trick 1 · Who picks up?").first).to_be_attached()


def test_the_rule_card_needs_no_python_and_continue_then_passes_it(visit, site):
    learner = visit(360, 640)
    learner.page.route("**/*.bin", lambda route: route.abort())
    learner.open(site.url("33-real-cards")).hears("Deal 7 cards each")
    learner.page.wait_for_function("JSON.stringify(localStorage).includes('rule-card')")
    assert not learner.reload().overflow()
    expect(learner.page.frame_locator("iframe").locator("h1")).to_have_text("Cangkul")
    learner.open(site.url("00-start"))
    expect(learner.page.locator('[data-action="continue"]')).to_have_attribute("href", "15-play.html?lang=en")
    expect(learner.page.locator(f'[data-lesson="33-real-cards"] {parts.PROGRESS}')).to_have_text("✓")


def test_a_reviewed_game_counts_once_on_the_map(visit, site):
    learner = visit(360, 640, stand_in=True).open(site.url("15-play"))
    page, key = learner.page, storage_key({"kind": "play"})
    earlier = {f"game-{index}": [index + 1, 1, 4] for index in range(6)} | {"damaged": [9, 5, 2]}
    stored = {
        "progress": {"reviews": earlier},
        f"actions:{key}": {"actions": FINISHED},
    }
    for name, value in stored.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)",
            [f"cangkul.1.{name}", json.dumps({"version": 1, **value})],
        )
    learner.reload().press("review", "figures").reload().press("figures").open(site.url("00-start"))
    shown = page.locator('[data-zone="good-choices"]')
    expect(shown).to_contain_text("Good choices in your last 5 reviewed games: 4 of 17")
    expect(shown.locator("li")).to_have_count(7)
    assert not learner.overflow()
