"""Own pace: the room does the marking, and the desk sees it."""

from random import Random

import pytest

from tests.support.classroom import Class, our_assignments
from tests.support.notebooks import write_course
from tests.support.phones import controls_in
from tutorial.actions.audience import PUPIL
from tutorial.activities.session import replay
from tutorial.classroom.lessons.assignments import assignments_of
from tutorial.hosts.folder.gathering import gather


def test_the_teacher_sees_each_pupils_step_her_first_tries_and_who_seems_stuck(room):
    ani, budi, citra, dian = room.join("Ani", "Budi", "Citra", "Dian")
    room.desk.do("pace")
    ani.do("play KH", "next")
    budi.do("play 4S", "play KH", "next")
    citra.do("play 4S", "play 7C")
    rows = [room.row(name) for name in ("Ani", "Budi", "Citra", "Dian")]
    assert [row["cells"][0] for row in rows] == ["rNnnnnnn", "mNnnnnnn", "Wnnnnnnn", "Nnnnnnnn"]
    assert [row["flag"] for row in rows] == ["", "", "stuck", ""]
    room.wait(61)
    ani.do("draw"), budi.close()
    assert [room.row(name)["flag"] for name in ("Ani", "Budi", "Dian")] == ["", "away", "stuck"]
    (missed,) = room.desk.missed
    assert (missed["rule"], missed["count"], missed["names"]) == (
        "Following suit",
        "Missed by 2 of 3",
        "Budi and Citra",
    )
    room.desk.do(room.desk.roster["columns"][0][1][0]["action"])
    assert "Dewi played ♥" in room.board.said() and not dian.moves
    room.desk.do("pace")
    assert ani.view["boards"][0]["dig"]


def test_a_first_try_cannot_be_taken_back(room):
    (ani,) = room.join("Ani")
    room.set_work("Tricks")
    index = room.number_of("Tricks", "win-it")
    loser = min(ani.do(f"step {index}").moves, key=lambda move: ("2345678910JQKA".find(move[5:-1]), move))
    for move in [loser, *ani.moves]:
        ani.do("step 0", f"step {index}", move)
        while ani.view["auto"]:
            ani.do(ani.view["auto"]["action"])
    assert room.row("Ani")["cells"][0][index].lower() == "m"


@pytest.mark.parametrize(
    "forged",
    [
        "reveal",
        "marked",
        "right check-deal",
        "slipped rule-follow 0",
        "goto end",
        "present",
        "another 1",
        "whatif",
        "pause",
        "expel 1",
        "results",
        "delete 1",
        "lesson x",
        "step 99",
    ],
)
def test_a_pupil_can_do_only_what_her_screen_offers(room, forged):
    (ani,) = room.join("Ani")
    room.desk.do("pace")
    stored = room.stored()
    assert ani.send(forged)["error"] == "refused" and room.stored() == stored


@pytest.mark.parametrize(
    "forged", ["pause", "tables", "results", "delete 1", "person 1", "rename 1 X", "phone"]
)
def test_the_board_has_none_of_the_desks_powers_and_neither_its_key_nor_any_mark(room, forged):
    (ani,) = room.join("Ani")
    room.desk.do("pace")
    ani.do("play 4S")
    assert room.board.send(forged)["error"] == "refused"
    everything = "".join(room.board.heard)
    assert (
        room.server.store.settings["desk"] not in everything
        and "roster" not in everything
        and "Missed" not in everything
    )


def test_a_pupil_hears_nothing_of_another_pupils_work(room):
    ani, budi = room.join("Ani", "Budi Santoso")
    room.desk.do("pace")
    before = list(ani.heard)
    budi.do("play 4S", "play KH", "next")
    assert ani.heard == before and "Santoso" not in "".join(before)


@pytest.mark.parametrize("title", [item.title for item in our_assignments().values()])
def test_each_lesson_and_record_can_be_finished_and_links_to_no_other_page(room, title):
    (ani,), rng = room.join("Ani"), Random(title)
    room.set_work(title)
    for _tap in range(3000):
        assert not [each for each in controls_in(ani.view) if each.get("effect")]
        if room.row("Ani")["flag"] == "done":
            break
        onward = [
            each for each in ani.offered if each.startswith(("play", "draw", "pass", "answer", "retry"))
        ]
        if "check" in ani.offered:
            step = next(each for each in ani.view["steps"] if each["current"])["action"]
            ani.do(
                *replay(room.assignments[room.key(title)].description, [step]).question(PUPIL).right, "check"
            )
        elif ani.view["auto"]:
            ani.do(ani.view["auto"]["action"])
        elif "script" in ani.offered:
            ani.do("script")
        else:
            ani.do(rng.choice(onward or [ani.view["forward"] or "next"]))
    assert "Finished: 1 of 1" in room.board.said()


def test_a_pupil_goes_from_lesson_to_lesson_and_may_choose(room):
    (ani,) = room.join("Ani")
    room.set_work("The worked example", "Digging")
    ani.do(*["next"] * 15)
    assert ani.view["controls"][-1]["label"] == "Next lesson: Digging"
    assert ani.do(ani.view["controls"][-1]["action"]).view["title"] == "Digging"
    ani.do("lessons", f"lesson {room.key('The worked example')}")
    assert "Move 15" in ani.view["counter"]
    room.set_work()
    assert "Look at the board" in ani.said()


def test_the_results_add_up(room):
    ani, budi = room.join("Ani", "Budi")
    room.desk.do("pace")
    ani.do("play KH"), budi.do("play 4S")
    room.desk.do("follow", "ask")
    ani.do("play 4S")
    room.desk.do("count", "revote")
    ani.do("play KH")
    room.desk.do("tables")
    room.play_out([ani, budi], Random(0))
    rows = room.results()
    assert list(rows["Ani"].values())[:7] == ["0", "1", "1", "1", "0", "1", "1"]
    assert list(rows["Budi"].values())[:7] == ["0", "1", "0", "0", "0", "0", "1"]
    assert rows["Ani"]["How to play Cangkul: Right at the first try"] == "1"
    assert [row["Wins"] for row in rows.values()] == [
        str(int(phone.seats[0]["badge"] == "Winner")) for phone in (ani, budi)
    ]


def test_a_teachers_own_course_works_and_a_class_outlasts_a_change_of_course(tmp_path):
    room = Class(
        tmp_path / "class.sqlite",
        assignments_of(gather(write_course(tmp_path / "town"), is_whole=True).course),
    )
    assert [item.title for item in room.assignments.values()] == ["How we play", "One drill"]
    ani = room.phone("es").do("join Ani")
    room.desk.do("pace")
    ani.do("next", "play 4C")
    assert room.row("Ani")["cells"] == ["sWnn", "n"]
    assert (room.desk.missed[0]["rule"], room.desk.missed[0]["where"]) == (
        "Who leads next",
        "How we play, step 2",
    )
    room.desk.do(f"lesson {room.key('How we play')} 3", "ask")
    ani.do(next(each["action"] for each in ani.view["choices"] if each["label"] == "Cinco"))
    room.assignments = our_assignments()
    room.crash()
    assert (
        room.results()["Ani"]["How we play: Steps tried"]
        == room.results()["Ani"]["Right in the first vote"]
        == "1"
    )
    room.desk.do("pace")
    assert ani.moves
    room.file.close()
