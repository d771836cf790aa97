"""Two to eight taps a second in one place never pass an ending, or answer a question unseen."""

from random import Random

import pytest

from tests.support.activities import LESSONS, Page, at, explore
from tests.support.browser.learner import mostly_slow
from tests.support.browser.table import TappedTable, activity_named, answers_in
from tutorial.course.content import BOOK

GAPS_MS = (500, 400, 333, 200, 125)
PHONE, DESKTOP = (360, 640), (1280, 720)
EVERY_WALK = [[name, size] for name in [*LESSONS, *BOOK, "problems"] for size in (PHONE, DESKTOP)]


def is_ending(view):
    return "ending" in view or bool(view["cheer"] and view["cheer"]["big"])


@pytest.mark.parametrize(
    ("name", "size"), mostly_slow(EVERY_WALK, ["check", PHONE], ["last-of-all", PHONE], ["problems", PHONE])
)
def test_a_run_of_taps_stops_at_each_question_and_ending(visit, tmp_path, name, size):
    table, rng = TappedTable(visit(*size, brisk=False), tmp_path, activity_named(name)), Random(1)
    for run in range(25):
        action = table.way_on(rng)
        if not action or is_ending(table.view):
            break
        gap = GAPS_MS[run % len(GAPS_MS)]
        for view, sent, _then in table.tap(action, 4, gap)[1:]:
            # She has seen the question if she only digs again, or taps the same card or answer again.
            is_seen = sent == action and sent in answers_in(view)
            assert is_seen or not (answers_in(view) or is_ending(view)), (run, gap, action, sent)
        assert not table.page.url.endswith("#elsewhere")
    assert run > 3


@pytest.mark.parametrize("size", mostly_slow([PHONE, DESKTOP], PHONE))
@pytest.mark.parametrize("gap", mostly_slow(GAPS_MS, 333))
def test_faster_again_and_again_as_a_bot_goes_out_leaves_the_game_to_review(visit, tmp_path, size, gap):
    record = "hand A: 3H 9S\nhand B: 5H 4C\nhand C: 6H\nmoves:\nA 3H"
    game = Page("play").do(f"load {record}")
    table = TappedTable(visit(*size, brisk=False), tmp_path, game.description, *game.log)
    assert [sent for _view, sent, _then in table.tap("next", 12, gap)] == ["next", "next"]
    assert is_ending(table.view)
    table.tap("review A")


def test_a_run_on_skip_gives_up_one_problem(visit, tmp_path):
    table = TappedTable(visit(*PHONE, brisk=False), tmp_path, activity_named("problems"))
    assert len(table.tap("next", 6, 500)) == 1


def test_a_run_on_the_stock_digs_until_the_card_is_found_and_no_further(visit, tmp_path):
    record = "hand A: 2S 3S\nhand B: 4H 5C\nstock: 2C 3C 4C 7H 8C\nlead: B\nbegin: 1\nmoves:\nB 4H"
    table = TappedTable(
        visit(*PHONE, brisk=False), tmp_path, {"kind": "annotated", "record": record, "seat": "A"}
    )
    assert len(table.tap("draw", 7, 500)) == 4


def test_undo_does_not_come_to_lie_where_dig_was(visit, tmp_path):
    hand = " ".join(f"{rank}{suit}" for rank in range(2, 10) for suit in "SD")  # It makes the layout tight.
    record = f"hand A: {hand}\nhand B: 4H 5C\nstock: 2C 7H 8C\nlead: B\nmoves:\nB 4H"
    game = Page("play").do(f"load {record}")
    table = TappedTable(visit(*PHONE, brisk=False), tmp_path, game.description, *game.log)
    point = table.page.get_by_role("button", name="Dig", exact=True).bounding_box()
    table.tap("draw", 2, 700)
    undo = table.page.get_by_role("button", name="Undo").bounding_box()
    assert table.page.locator("[data-tight]").count() and undo["y"] + undo["height"] <= point["y"]


@pytest.mark.parametrize("gap", mostly_slow(GAPS_MS, 500))
def test_enter_again_and_again_answers_no_question_until_she_pauses_or_moves_the_focus(visit, tmp_path, gap):
    solved = at("check-deal").do(*explore(at("check-deal"))[0])
    table = TappedTable(visit(*DESKTOP, brisk=False), tmp_path, solved.description, *solved.log)
    table.page.focus("[data-send='another 1']")
    assert table.press_keys(["Enter"] * 5, gap) == ["another 1"]
    assert len(table.press_keys(["ArrowRight", "Enter"], gap)) == 1


def test_the_table_is_busy_for_as_long_as_a_run_would_be_ignored(visit, tmp_path):
    learner = visit(*PHONE, brisk=False)
    table = TappedTable(learner, tmp_path, activity_named("problems"))
    table.tap("next")
    table.page.evaluate("now += 500")
    table.page.wait_for_timeout(500)
    assert table.page.get_attribute(".ck", "aria-busy") == "true"
    table.page.evaluate("now += 200")
    learner.ready()
