"""Practise: what is chosen for a learner, and a round of five."""

from random import Random

import pytest

from tests.support.activities import DRILLS, LESSONS, Page, explore
from tutorial.activities.lessons.revision import Try, choose
from tutorial.course.in_use import our_course

FIRST = LESSONS["rules"].star_keys


def rules_chosen(tries=None, seed=0):
    return [DRILLS[key].teaches[0] for key in choose(our_course(), tries or {}, 5, Random(seed))]


@pytest.mark.parametrize("seed", range(5))
def test_a_newcomer_gets_five_different_rules_of_the_first_lesson(seed):
    chosen = rules_chosen(seed=seed)
    assert len(set(chosen)) == 5 and set(chosen) <= {DRILLS[key].teaches[0] for key in FIRST}


@pytest.mark.parametrize("seed", range(5))
def test_what_was_missed_comes_first_and_then_what_was_seen_longest_ago(seed):
    tries = {key: Try(time, False) for time, key in enumerate(FIRST, 1)} | {"joker-wins": Try(99, True)}
    wanted = [DRILLS[key].teaches[0] for key in ["joker-wins", *FIRST[:4]]]
    assert rules_chosen(tries=tries, seed=seed) == wanted


def test_a_round_is_five_fresh_drills_whose_stars_add_up():
    page, keys = Page("practice").do("plan {}"), []
    for _drill in range(5):
        assert "next" not in page.offered
        tried = None
        for action in explore(page)[0]:
            tried = page.do(action).view["tried"] or tried
            while page.view["auto"]:
                tried = page.do(page.view["auto"]["action"]).view["tried"] or tried
        keys.append(tried["key"])
        assert not tried["missed"] and not page.outcomes  # The lessons' own stars are left alone.
        page.do("next")
    assert len(set(keys)) == 5 and (page.view["cheer"]["stars"], page.view["cheer"]["of"]) == (15, 15)


@pytest.mark.parametrize("action", ["plan", "plan [1, 2]", 'plan {"a": "x"}', 'drills [1, ["gone"]]', "next"])
def test_damaged_progress_is_refused(action):
    assert Page("practice").send(action)["error"] == "refused"
