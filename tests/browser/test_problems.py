"""The problems on a small phone: the level reaches the map, and every hand and house rule is in view."""

import json

import pytest
from playwright.sync_api import expect

from cangkul.strategy import solve
from tests.support.browser.fitting import phone
from tests.support.browser.learner import mostly_slow
from tutorial.activities.session import storage_key
from tutorial.lessons.tasks.playing.collection import at_level, our_problems


def open_at(learner, site, name, kind, *actions):
    """Open a page at a stored place."""
    place = json.dumps({"version": 1, "actions": actions})
    address = f"cangkul.1.actions:{storage_key({'kind': kind})}"
    learner.open(site.url(name)).page.evaluate(
        "([key, place]) => localStorage.setItem(key, place)", [address, place]
    )
    return learner.reload()


def test_a_third_perfect_problem_raises_her_level_which_the_map_shows_to_her_alone(visit, site):
    learner = open_at(phone(visit, (360, 640)), site, "31-problems", "problems", "level 1 2 0 2 0 0 0 0")
    game = at_level(1)[2].game()
    (first,) = solve(game, 2)
    (last,) = set(game.hands["Sari"]) - {first}
    learner.send(f"play {first}", f"play {last}").hears("Had you begun with")
    assert learner.page.evaluate("phoneFaults()") == []
    learner.press("next").hears("You have reached level 2!")
    tile = learner.page.locator("[data-lesson='31-problems']")
    learner.open(site.url("fa/00-start"))
    expect(tile).to_contain_text("مرحلهٔ ۲ از ۵")
    learner.open(site.url("00-start")).add_learner("Budi")
    expect(tile).to_contain_text("Go out, whatever they do")


@pytest.mark.parametrize("count", mostly_slow([2, 180], 2))
def test_the_problems_with_the_most_cards_fit(visit, site, count):
    learner = phone(visit, (360, 640))
    for problem in sorted(our_problems(), key=lambda each: len(" ".join(each.hands[1:]).split()))[-count:]:
        index = at_level(problem.level).index(problem)
        open_at(learner, site, "31-problems", "problems", f"level {problem.level} 0 0" + f" {index + 36}" * 5)
        assert learner.cards("Sari") == [*map(str, problem.game().hands["Sari"])]
        assert learner.page.evaluate("phoneFaults()") == []


def test_practise_shows_the_whole_name_of_a_house_rule(visit, site):
    learner = open_at(
        phone(visit, (360, 640)), site, "26-practise", "practice", 'drills [1, ["joker-void-mark"]]'
    )
    name = learner.page.get_by_text("Joker only without the suit", exact=True)
    expect(name).to_be_in_viewport(ratio=1)
    assert name.evaluate("each => each.scrollWidth <= each.clientWidth")
    assert learner.page.evaluate("phoneFaults()") == []
