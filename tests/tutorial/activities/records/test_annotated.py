import json
import re
from random import Random

import pytest

from tests.support.activities import Page
from tutorial.course.script import load_script

RECORD = load_script("first-hand").record


def start():
    return Page("annotated", record="first-hand", seat="Sari")


def test_the_learner_meets_every_part_of_the_game_from_a_full_deal():
    game = RECORD.game()
    assert {event.kind for event in game.events() if event.player == "Sari"} >= {
        "led",
        "followed",
        "dug",
        "passed",
        "picked-up",
        "went-out",
    }
    assert (len(RECORD.game(0).stock), len(game.stock)) == (24, 0)


def test_no_covered_card_is_ever_in_the_view():
    page = start()
    for ply, entry in enumerate(RECORD.entries):
        view = RECORD.game(ply).view("Sari")
        known = {str(card) for card in [*view.hand, *(card for event in view.events for card in event.cards)]}
        text = json.dumps(page.view, ensure_ascii=False).translate(str.maketrans("♠♥♦♣", "SHDC"))
        assert set(re.findall(r"\b(?:10|[2-9AKQJ])[SHDC]\b", text)) <= known
        page.do(f"play {entry.move}" if entry.player == "Sari" else "next")
    assert "you win" in page.said()
    assert page.stars == {"first-hand": 3}


def test_a_wrong_card_is_explained_and_changes_nothing():
    page = start().do("play 3H", *["next"] * 9)
    log = page.log
    page.do("play KC")
    assert "you hold the 6♦. You must follow suit" in page.said("bad")
    assert (page.cards("Sari", "wrong"), page.cards("Sari", "lit"), page.log) == (["KC"], ["6D"], log)


def test_hint_and_undo():
    page = start().do("hint")
    assert page.cards("Sari", "lit") == ["3H"]
    assert page.do("play 3H", "next", "next", "undo").log == []


@pytest.mark.parametrize("seed", range(3))
def test_off_the_script_the_others_play_on_and_one_click_returns(seed):
    page, rng = (
        start().do("play 3H", *["next"] * 9, "play 6D", *["next"] * 4, "draw", "play 8S", "next", "next"),
        Random(seed),
    )
    fork = page.log
    assert "That is allowed. The notes go another way." in page.do("play KC").said("why")
    while not page.settle().stars:
        cards = [action for action in page.offered if action.startswith("play")]
        page.do(rng.choice(cards + [action for action in page.offered if action in ("draw", "pass")]))
    assert "win" in page.said()
    assert all(action.startswith("play ") for action in page.log)
    own_way = page.log
    assert page.do("script").log[1:] == fork
    assert page.do("undo game").log[1:] == own_way


def test_the_page_cannot_probe_another_players_cards():
    assert start().do("play 3H").send("play 10S")["error"] == "refused"


def test_an_accidental_topple_is_not_blamed_on_the_learner():
    said = Page("annotated", record="em-pe-hand").do("next", "play topple").said()
    assert "The stock did not behave" in said and "That is allowed" not in said
