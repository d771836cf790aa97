"""A screen claims nothing that the learner has not done, gives no answer away, and says why something is missing."""

from base64 import b64encode

import pytest

from cangkul import Record
from cangkul.notation import tidy
from cangkul.strategy import play_out, thumb_bot
from tests.support.activities import DRILLS, LESSONS, Page, at
from tutorial.activities.play import ladder
from tutorial.words.language import _, use_language


@pytest.mark.parametrize("name", [name for name, lesson in LESSONS.items() if not lesson.check])
def test_a_lesson_cheers_only_when_every_step_is_done_and_else_leads_to_those_that_are_not(name):
    first, *_middle, last = ids = [step.id for step in LESSONS[name].steps]
    done = dict.fromkeys(ids, "sr")
    for outcomes, left in [({}, ids), (done | {first: "", last: "s"}, [first, last])]:
        page = Page("lesson", name=name, outcomes=outcomes).do("goto end")
        assert page.said() == "Some steps are still to do." and not page.view["cheer"]
        buttons = page.view["beside"][0]["controls"]
        assert [button["action"] for button in buttons] == [f"goto {step}" for step in left]
    assert Page("lesson", name=name, outcomes=done).do("goto end").view["cheer"]


@pytest.mark.parametrize(
    ("beaten", "level", "is_won", "counts"),
    [(0, 3, False, False), (0, 1, True, False), (1, 3, True, False), (2, 3, False, True), (3, 1, True, True)],
)
def test_a_saved_game_beats_no_level_of_the_ladder(beaten, level, is_won, counts):
    games = ((seed, ladder.deal(level - 1, str(seed))) for seed in range(50))
    seed, game = next(
        (seed, game) for seed, game in games if play_out(game, thumb_bot, 1).has_won(ladder.YOU)
    )
    record = Record.from_game(play_out(game, thumb_bot, 1) if is_won else game)
    text = f"# free play ladder: {level} {seed}\n{record}"
    page = Page("play").do(f"beaten {beaten}", f"set file {b64encode(text.encode()).decode()}")
    assert page.view["boards"] and ("does not count" in page.said("bad")) != counts
    rungs = page.do("leave").view["beside"][0]["rungs"]
    assert [rung["note"] for rung in rungs].count("Beaten") == beaten


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        (["set seed kelas 4B", "deal"], "must be a number"),
        (["set seed 007", "deal"], "no 0 in front"),
        (["set seed 2"], "as the seed deals them"),
        (["set lead 1"], "first lead"),
    ],
)
def test_the_editor_says_why_it_has_no_deal_code(actions, reason):
    page = Page("editor")
    assert "code" in page.fields and reason not in str(page.view)
    assert "code" not in page.do(*actions).fields and reason in str(page.view["below"])


def test_no_drill_opens_with_a_card_outlined_but_a_card_that_she_digs_is():
    assert [step for step in DRILLS if "'mark': 'new'" in str(at(step).view["boards"])] == []
    assert len(at("dig-long").do("draw").cards("Sari", "new")) == 1


@pytest.mark.parametrize("code", ["en", "fa"])
def test_people_at_one_screen_are_numbered_and_keep_their_names_in_another_language(code):
    def names(page):
        return sorted(seat["name"] for seat in page.table["seats"])

    with use_language(code):
        page = Page("play").do("set people 2", "set seats 3", "set length match", "start")
        wanted = sorted(["Budi", *(tidy(_("Player {number}", number=each)) for each in (1, 2))])
    assert names(page) == names(page.reloaded()) == names(page.do("again")) == wanted
    assert names(Page("play", log=["set people 2", "set seats 3", "sit 7"])) == ["A", "B", "Budi"]
