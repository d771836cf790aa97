"""The page "Problems" follows the learner up and down, and repeats nothing until it must."""

import json

import pytest

from cangkul.strategy import solve
from tests.support.activities import Page
from tutorial.activities.session import replay
from tutorial.export.ahead import work_out
from tutorial.lessons.tasks.playing.collection import at_level


def inner(page):
    return replay(page.description, page.log, page.outcomes).inner


def solved(page, with_hint=False):
    page.do("hint" if with_hint else None)
    while not page.view["solved"]:
        game = inner(page).exercise.game
        page.do(f"play {solve(game, game.cards_left('Sari'))[0]}").settle()
    return page


def level_after(page, tries):
    """Each letter is one problem: solved at once, solved with a hint, or skipped."""
    for letter in tries:
        page = (page if letter == "s" else solved(page, with_hint=letter == "h")).do("next").reloaded()
    assert page.view["counter"] == f"Level {page.view['tile']['numbers']['number']} of 5"
    return page.view["tile"]["numbers"]["number"]


@pytest.mark.parametrize(
    ("tries", "level"),
    [
        ("rr", 1),
        ("rrr", 2),
        ("rrhr", 1),
        ("rrsr", 1),
        ("ssss", 1),
        ("rrrhs", 2),
        ("rrrhsh", 1),
        ("rrrssrs", 2),
    ],
)
def test_the_level_rises_with_three_perfect_problems_and_eases_with_three_missed(tries, level):
    assert level_after(Page("problems"), tries) == level


def test_a_change_of_level_is_announced_and_the_top_has_no_higher():
    assert "reached level 2" in solved(Page("problems", ["level 1 2 0 2 0 0 0 0"])).do("next").said("good")
    assert "easier" in Page("problems", ["level 3 0 2 3 3 2 0 0"]).do("next").said("note")
    top = solved(Page("problems", ["level 5 2 0 3 3 3 3 2"])).do("next")
    assert top.view["counter"] == "Level 5 of 5" and "level" not in top.said()


def test_stars_are_kept_for_each_problem_and_a_reload_does_not_forget_a_slip():
    page = Page("problems").do("play 10S").settle().do("retry").reloaded()
    solved(page)
    assert page.earned == {"problem/36": 2} and page.view["cheer"]["stars"] == 2
    assert "3 times in a row" in page.do("next").said("past")


def test_no_problem_comes_again_until_its_level_has_no_other():
    known = f"problem/{at_level(1)[4].deal}"  # It was done on another device.
    page, seen = Page("problems", outcomes={known: "r"}), []
    for _problem in range(36):
        seen.append(inner(page).step_id)
        page.do("next")
    assert len(set(seen[:35])) == 35 and known not in seen and seen[35] == seen[0]


def test_a_missed_problem_brings_its_like_to_practise():
    tried = Page("problems", ["level 3 0 0 3 3 0 0 0"]).do("hint").view["tried"]
    assert tried == {"key": "problem-pick-up", "missed": True}
    practice = Page("practice").do(f"plan {json.dumps({tried['key']: [1, True]})}")
    assert "Go out in 3 tricks" in practice.said()


@pytest.mark.parametrize(
    "place", ["level", "level 6 0 0 1 0 0 0 0", "level 2 3 0 1 0 0 0 0", "level 2 0 0 x 0 0 0 0"]
)
def test_a_damaged_place_begins_again(place):
    assert Page("problems", [place]).view["counter"] == "Level 1 of 5"


def test_a_site_answers_the_whole_first_problem_without_python_and_no_more():
    logs = [node["log"] for node in work_out({"kind": "problems"})["nodes"]]
    assert solved(Page("problems")).log in logs and len(logs) < 30
