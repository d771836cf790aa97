"""The core path, as benchmarks/path.py counts it. Nothing here is timed."""

import re
from html import unescape

import pytest

from benchmarks.path import measure
from cangkul import Rules
from tests.support.activities import LESSONS, PAGES, Page, at, explore
from tests.support.rule_names import NAMES
from tutorial.words.rules import how_to_play


@pytest.fixture(scope="module")
def path():
    return measure()


def words_on(screen):
    controls = [*screen.choices, *screen.controls, *screen.tools]
    return " ".join(
        [*(line.text for line in screen.lines), *(each.label for each in controls if each.enabled)]
    )


def test_it_takes_ten_minutes_at_most_and_digs_within_thirty_seconds(path):
    cost, screens = path
    assert cost.seconds <= 600 and cost.first_dig <= 30
    assert "you win" in words_on(screens[-1])


def test_the_check_leads_to_the_rule_card_which_is_seen_once_and_is_no_lesson_for_a_class():
    end = Page("lesson", name="check").do(*["next"] * 10)
    assert end.view["controls"][-1]["lesson"] == "33-real-cards"
    card = Page("rule_card").settle()
    assert card.stars == {"rule-card": 3} and card.reloaded().view["auto"] is None
    assert all(
        line in card.said() and line in unescape(card.view["below"][0]["html"])
        for line in how_to_play(Rules.of())
    )
    assert not (PAGES[4].lessons or PAGES[4].records)


def test_it_teaches_each_core_rule_by_doing_and_the_check_follows():
    taught = {rule for step in LESSONS["rules"].steps for rule in step.teaches}
    assert taught == {NAMES[f"C{number}"] for number in range(2, 14)}
    assert [page.notebook for page in PAGES[:5]] == [
        "00-ten-minutes",
        "05-worked-example",
        "07-first-hand",
        "08-check",
        "33-real-cards",
    ]


@pytest.mark.parametrize(
    ("word", "step"),
    [
        ("dig", "dig"),
        ("stock", "dig"),
        ("trick", "trick"),
        ("lead", "trick"),
        ("pass", "pass"),
        ("win", "out"),
    ],
)
def test_no_word_comes_before_the_step_that_teaches_it(path, word, step):
    first = next(screen for screen in path[1] if re.search(rf"\b{word}", words_on(screen), re.IGNORECASE))
    assert [each["id"] for each in first.steps if each["current"]] == [f"rule-{step}"]


def test_each_word_has_one_meaning_and_none_is_left_untaught(path):
    text = " ".join(map(words_on, path[1]))
    assert not re.search("ruling|★|wins? (the|a|this) trick|(first|this|next|each) hand", text)


@pytest.mark.parametrize("step", LESSONS["rules"].star_keys[:-1])
def test_each_move_leads_to_more_practice_in_one_tap(step):
    page = at(step)
    for action in explore(page)[0]:
        page.do(action).settle()
    (link,) = [tool["lesson"] for tool in page.view["tools"] if tool["action"] == "practice"]
    assert link.partition("#")[0] in [each.notebook for each in PAGES[8:13]]


def test_a_rule_is_given_in_full_once_and_again_after_a_mistake():
    page = Page("play").do("set hand_size 5", "set seats 2", "set people 2", "start 1")  # House rules.
    reasons = []
    while not page.view["cheer"] and "review A" not in page.offered:
        if "look" in page.offered:
            page.do("look")
        reasons += [line["text"] for line in page.view["lines"] if line["tone"] == "why"]
        tries = [action for action in page.offered if action.startswith(("draw", "pass", "play"))]
        for action in tries:
            if not page.do(action).said("bad"):
                break
            assert len(page.said("bad").split()) > 6
    assert sum("Any card may be led" in reason for reason in reasons) == 1
