"""The reasons to come back: the ladder and the day's deal."""

from base64 import b64encode
from random import Random

import pytest

from tests.support.activities import Page
from tutorial.activities.play.ladder import RUNGS


def play_out(page, rng):
    while not any(action.startswith(("review", "day")) for action in controls(page.settle())):
        moves = [action for action in page.offered if action.startswith(("play", "draw", "pass"))]
        page.do(rng.choice(moves))
    return page


def controls(page):
    return [control["action"] for control in page.view["controls"]]


def seats(page):
    return {seat["name"] for seat in page.table["seats"]}


def test_one_tap_deals_the_first_rung_and_the_options_are_folded_away():
    page = Page("play")
    assert page.said() == "Can you beat Budi?" and controls(page) == ["start"]
    assert all(block.get("fold") for block in page.view["beside"] if block["kind"] == "fields")
    assert seats(page.do("start")) == {"Sari", "Budi"}


def test_a_win_climbs_one_rung_and_a_loss_costs_nothing():
    results = set()
    for seed in range(8):
        page = play_out(Page("play", ["beaten 1", f"climb {seed}"]), Random(seed))
        won = "you win" in page.said()
        results.add(won)
        assert bool(page.view["cheer"]) == won
        again = Page("play", page.do("leave").log)
        assert again.said() == ("Can you beat Budi and Dewi?" if won else "Can you beat Dewi?")
    assert results == {True, False}


@pytest.mark.parametrize("beaten", range(len(RUNGS) + 1))
def test_each_rung_seats_its_opponents_with_their_faces(beaten):
    page = Page("play", [f"beaten {beaten}"]).do("start")
    assert seats(page) == {"Sari", *RUNGS[min(beaten, len(RUNGS) - 1)]}
    assert all(seat.get("face") for seat in page.table["seats"] if seat["name"] != "Sari")


def test_other_games_leave_the_ladder_where_it_was():
    page = Page("play", ["beaten 2"]).do("set game burro", "start", "leave", "usual")
    assert page.said() == "Can you beat Budi and Dewi?"


def won(page):
    """The game that is dealt next, played until it has been won."""
    for seed in range(60):
        tried = play_out(Page("play", page.log).do("start"), Random(seed))
        if "you win" in tried.said():
            return tried
    raise AssertionError("this deal was never won")


def test_going_back_to_the_last_game_takes_no_rung_away():
    second = won(won(Page("play")).do("leave"))
    back = Page("play", second.do("undo game").log)
    assert back.view["counter"] == "Level 1 of 6"
    assert back.do("leave").said() == "Can you beat Budi and Dewi?"


def test_a_game_that_has_ended_does_not_push_out_one_that_could_go_on():
    page = won(Page("play")).do("leave", "start")
    hand = page.do(f"play {page.cards('Sari')[0]}").cards("Sari")
    assert page.do("undo game", "leave", "undo game").cards("Sari") == hand


@pytest.mark.parametrize("beaten", [1, 3])
def test_a_game_of_the_ladder_that_was_saved_and_loaded_still_counts(beaten):
    saved = won(Page("play", ["beaten 1"])).view["below"][-1]["controls"][-1]["file"][1]
    *before_the_win, last_move = saved.splitlines()
    upload = b64encode("\n".join(before_the_win).encode()).decode()
    page = Page("play", [f"beaten {beaten}"]).do(f"set file {upload}", f"play {last_move.split()[-1]}")
    assert page.view["counter"] == "Level 2 of 6"
    assert page.do("leave").said() == ("Can you beat Eko?" if beaten == 3 else "Can you beat Budi and Dewi?")


def test_a_day_gives_everyone_the_same_cards_and_the_same_replies():
    one, other = (play_out(Page("daily").do("day 2026-12-25"), Random(1)) for _pupil in range(2))
    assert one.log == other.log
    assert Page("daily").do("day 2026-12-26").cards("Sari") != Page("daily").do("day 2026-12-25").cards(
        "Sari"
    )


def test_a_day_has_one_try_and_no_help():
    page = Page("daily").do("day 2026-12-25")
    log = page.do(f"play {page.cards('Sari')[0]}").log
    assert page.do("day 2026-12-25").log == log and not {"hint", "undo"} & set(page.offered)
    assert all(page.send(action)["error"] == "refused" for action in ("hint", "undo", "day soon"))


def test_the_result_is_one_line_that_names_no_card():
    page = play_out(Page("daily").do("day 2026-12-25"), Random(1))
    line = page.said("note")
    assert line == page.view["controls"][0]["text"]
    assert line.startswith("Cangkul 2026-12-25: I ") and not set(line) & set("\n♠♥♦♣")
    assert set(line.split()[-1]) <= set("●▼×")
