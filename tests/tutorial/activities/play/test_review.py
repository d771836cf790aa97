"""A move of a finished game is tried again, with a hint, a reason and the tricks that came before it."""

import pytest

from tests.support.activities import Page

# B digs for spades, and is left with one card. A then leads a heart, and B goes out.
RECORD = "hand A: KS 2S 3H 4H\nhand B: 9H\nstock: 5S\nmoves:\nA KS\nB draw\nB 5S\nA 3H\nB 9H"


@pytest.fixture(scope="module")
def log():
    another_game = ["load hand A: 2C 3C\nhand B: 4C 5C", "leave"]
    return Page("play").do(*another_game, f"load {RECORD}", "review A").settle().log


def test_the_button_names_no_card(log):
    labels = {
        block["control"]["action"]: block["control"]["label"] for block in Page("play", log).view["beside"]
    }
    assert labels["retry 3"] == "Try trick 2 again"


@pytest.mark.parametrize("actions", [["hint"], ["play 2S"], ["figures", "play 2S"]])
def test_the_reason_tells_the_two_cards_apart_and_shows_its_trick(log, actions):
    page = Page("play", log).do("retry 3", *actions)
    (line,) = [line for line in page.view["lines"] if line["tone"] == "note"]
    assert (
        line["text"]
        == "B has shown that they have no spades. B is nearly out, and may be able to follow hearts."
    )
    assert [(turn["label"], turn["notes"]) for turn in line["trick"]["turns"] if turn["isProof"]] == [
        ("B", ["dug 1"])
    ]


def test_a_retry_has_a_hint_and_no_trick_that_came_later(log):
    page = Page("play", log).do("retry 3")
    assert [trick["label"] for trick in page.view["history"]["tricks"]] == ["Trick 1"]
    assert "hint" in page.offered and page.do("hint").cards("A", "lit") == ["2S"]


def test_the_way_to_another_game_is_not_beside_the_way_back_and_is_not_called_back(log):
    view = Page("play", log).do("retry 3").view
    assert [control["action"] for control in view["controls"] + view["tools"]] == ["summary", "hint"]
    assert [control["label"] for control in view["below"][-1]["controls"]] == ["Switch to your other game"]
