"""The count of good choices that a review gives to the course map."""

from base64 import b64encode
from random import Random

import pytest

from tests.support.activities import Page
from tutorial.activities.play import free_play
from tutorial.activities.session import replay


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setitem(free_play.DEPTHS, "quick", 100)


def game_of(page):
    return replay(page.description, page.log).inner.table.game


def dealt(*settings):
    settings = ("seed 5", "seats 2", "hand_size 4", "ending fewest-cards", *settings)
    return Page("play").do(*(f"set {setting}" for setting in settings), "start")


def finished(page):
    rng = Random(1)
    while not (game := game_of(page.settle())).is_over:
        page.do(f"play {rng.choice(game.legal_moves())}")
    return page


def counted(page, player="Sari"):
    return page.do(f"review {player}").settle().view.get("reviewed")


def saved_and_opened(page):
    (control,) = [
        each for block in page.view["below"] for each in block.get("controls", []) if "file" in each
    ]
    return Page("play").do(f"set file {b64encode(control['file'][1].encode()).decode()}")


def test_it_is_counted_as_the_review_counts_cost_and_only_once_all_is_judged():
    page = finished(dealt())
    assert "reviewed" not in page.view and "reviewed" not in page.do("review Sari").view
    count = page.settle().view["reviewed"]
    costs = [row[-1] for row in page.do("figures").view["beside"][1]["rows"][1:]]
    assert (count["good"], count["total"]) == (costs.count("0%"), len(costs))
    assert page.reloaded().view["reviewed"] == count


@pytest.mark.parametrize(("deals_won", "good"), [(50, 0), (97, 1), (100, 1)])
def test_a_choice_is_good_unless_another_clearly_wins_more(deals_won, good):
    moves = [f"play {move}" for move in ("10H", "draw", "draw", "5H", "QC")]
    tally = f"tally 0 100 {2**deals_won - 1:x} {2**100 - 1:x}"  # The first mask is that of the 10H.
    count = counted(Page("play").do("set hand_size 2", "set seats 2", "sit 0", *moves, tally))
    assert (count["good"], count["total"]) == (good, 1)


def test_a_choice_with_a_hint_or_an_undo_is_left_out_and_the_deal_keeps_its_key():
    whole, undone = counted(finished(dealt())), dealt()
    undone.do(f"play {game_of(undone).legal_moves()[0]}", "undo")
    for page in (dealt().do("hint"), undone):
        count = counted(finished(page.reloaded()))
        assert (count["key"], count["total"]) == (whole["key"], whole["total"] - 1)


def test_another_deal_has_another_key():
    assert counted(finished(dealt()))["key"] != counted(finished(dealt("seed 6")))["key"]


@pytest.mark.parametrize("length", ["hand", "match"])
def test_a_game_from_a_file_does_not_count(length):
    assert counted(saved_and_opened(finished(dealt(f"length {length}"))).reloaded()) is None


def test_a_game_at_a_shared_screen_does_not_count():
    page = finished(dealt("people 2"))
    assert counted(page, game_of(page).players[0]) is None
