"""No stored place keeps anyone out, and no table waits for ever."""

from random import Random

import pytest

from tutorial.classroom.pages import pupil
from tutorial.lessons.tasks.playing.puzzle import Puzzle


def fail_win_it(page):
    page.do("step 7", "play 4H")
    while page.view["auto"]:
        page.do(page.view["auto"]["action"])
    return page


@pytest.fixture
def break_puzzles(monkeypatch):
    """From then on, a puzzle cannot be drawn once a move has been made in it."""
    usual = Puzzle.screen

    def break_them():
        monkeypatch.setattr(
            Puzzle,
            "screen",
            lambda self, audience: usual(self, audience) if self.game.ply == self.base else 1 / 0,
        )
        monkeypatch.setattr(pupil, "_working", pupil._working.__wrapped__)

    return break_them


def test_a_pupil_can_play_a_failed_puzzle_out_and_come_back(room):
    (ani,) = room.join("Ani")
    room.set_work("Tricks")
    assert "What if?" in fail_win_it(ani).do("whatif").view["counter"]
    room.crash()
    assert "What if?" in ani.view["counter"] and "retry" in ani.do("return").offered


@pytest.mark.parametrize("restart", [False, True])
def test_a_pupils_place_that_cannot_be_drawn_goes_back_to_its_step_with_her_marks(
    room, break_puzzles, restart, caplog
):
    ani, budi = room.join("Ani", "Budi")
    room.set_work("Tricks")
    budi.do("step 2")
    fail_win_it(ani)
    marks, others = room.row("Ani")["cells"], budi.view
    break_puzzles()
    if restart:
        room.crash()
    else:
        ani.close().open()
    assert ani.view["steps"][7]["current"] and "play 4H" in ani.offered
    assert room.row("Ani")["cells"] == marks and budi.view == others and "ZeroDivisionError" in caplog.text


def test_the_boards_place_does_too_even_as_the_server_starts(room, break_puzzles):
    room.put_up("Tricks", "win-it")
    room.board.do("play 4H")
    break_puzzles()
    room.crash()
    assert room.board.view["steps"][7]["current"] and "play 4H" in room.board.offered
    assert room.board.view["presenting"] and room.desk.pressed("follow")


@pytest.fixture
def two_have_asked(room):
    phones = room.join("Ani", "Budi", "Citra")
    room.desk.do("tables")
    room.play_out(phones, Random(1))
    ani, budi, citra = phones
    ani.do("again"), budi.do("again")
    assert "Waiting for the others" in ani.said()
    return ani, citra


@pytest.mark.parametrize("presses", [["bot 3"], ["person 3", "expel 3"]])
def test_a_table_deals_as_soon_as_the_desk_has_dealt_with_the_one_who_left(room, two_have_asked, presses):
    ani, citra = two_have_asked
    citra.close()
    room.desk.do(*presses)
    assert ani.view["boards"][0]["ply"] == 0


def test_it_deals_by_itself_if_she_stays_away_but_not_for_a_reload(room, two_have_asked):
    ani, citra = two_have_asked
    citra.close().open()
    room.run_jobs()
    assert "Waiting for the others" in ani.said()
    citra.close()
    room.run_jobs()
    assert ani.view["boards"][0]["ply"] == 0
