"""Coming in, coming back, and being shown out."""

import json
from random import Random

import pytest

from tests.support.classroom import read_csv
from tests.support.phones import controls_in
from tutorial.classroom.server import LONGEST_MESSAGE_CHARS
from tutorial.classroom.visitor import MOST_MESSAGES_A_SECOND, MOST_MESSAGES_AT_ONCE
from tutorial.results.names import MOST_PUPILS


def test_a_second_ani_becomes_ani_2_and_a_long_name_still_fits(room):
    room.join("Ani", " ANI ", "ani", "x" * 40, "x" * 40, "علي", "علی")
    assert room.names == ["Ani", "ANI 2", "ani 3", "x" * 40, "x" * 38 + " 2", "علي", "علی 2"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "Type a name"),
        ("\u200b", "Type a name"),
        ("x" * 41, "at most 40"),
        ("A: b", "colon"),
        ("a\x00", "control"),
        ("\ud800", "control"),
    ],
)
def test_a_name_that_the_engine_would_refuse_is_refused_with_its_cause(room, name, cause):
    (phone,) = room.join(name)
    assert cause in phone.said("bad") and not room.names
    assert "You are in, Ani!" in phone.do("join Ani").said()


def test_joining_twice_is_one_pupil(room):
    phone = room.phone()
    door = phone.state["log"]
    for _tap in range(3):
        phone.send("join Ani", door)
    assert room.names == ["Ani"]


def test_the_class_has_a_limit(room):
    for count in range(MOST_PUPILS):
        room.server.room.add(f"P{count}")
    room.server.store.live.save_all()
    assert "The class is full: it has 500 pupils." in room.join("Ani")[0].said("bad")
    assert len(room.names) == MOST_PUPILS


def test_a_message_has_a_limit_of_size_and_of_rate_and_others_are_still_heard(room):
    ani, budi = room.join("Ani", "Budi")
    assert ani.send("x" * LONGEST_MESSAGE_CHARS)["error"] == "tooLong"
    ask = json.dumps({"id": 1, "log": [], "action": None})
    room.wait(60)
    errors = [room.server.hear(ani.visitor, ask).get("error") for _flood in range(100)]
    assert errors == [None] * MOST_MESSAGES_AT_ONCE + ["tooFast"] * (100 - MOST_MESSAGES_AT_ONCE)
    assert "error" not in budi.send(None)
    room.wait(0.9)
    assert sum("error" not in room.server.hear(ani.visitor, ask) for _flood in range(100)) in (
        MOST_MESSAGES_A_SECOND - 1,
        MOST_MESSAGES_A_SECOND,
    )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        b"\xff",
        "[" * 1999,
        '{"id": "1", "log": 1, "action": null}',
        '{"id": 1, "log": 1, "action": 5}',
    ],
)
def test_a_message_that_makes_no_sense_is_refused(room, text):
    assert room.server.hear(room.join("Ani")[0].visitor, text)["error"] == "refused"


def test_a_closed_door_keeps_out_strangers_but_not_those_who_are_in(room):
    (ani,), stranger = room.join("Ani"), room.phone()
    room.desk.do("door")
    assert "The door is closed." in stranger.said() and stranger.send("join Eve")["error"] == "refused"
    assert "You are in" in ani.close().open().said()
    room.desk.do("door")
    assert "You are in" in stranger.do("join Eve").said()


def test_a_removed_pupil_can_be_let_in_again_under_a_better_name_with_her_marks(room):
    (rude,) = room.join("Poo")
    room.desk.do("pace")
    rude.do("play KH")
    room.desk.do("person 1", "expel 1")
    assert "removed you" in rude.said() and "Poo" not in room.board.heard[-1]
    assert rude.send("next")["error"] == "refused"
    assert "Choose another name" in rude.do("join poo").said("bad")
    rude.do("join Sari")
    assert room.names == ["Sari"] and room.row("Sari")["cells"][0][0] == "R"


def test_the_desk_undoes_a_removal_and_renames_even_with_the_door_closed(room):
    ani, _budi = room.join("Ani", "Budi")
    room.desk.do("door", "person 1", "expel 1", "readmit 1", "person 1", "rename 1 a:b")
    assert "colon" in room.desk.said("bad")
    room.desk.do("rename 1 budi")
    assert room.names == ["budi 2", "Budi"] and "budi 2" in ani.said()


def test_a_new_device_is_given_a_pupils_seat_and_marks_from_the_desk(room):
    old, *_others = room.join("Ani", "Bo", "Cy")
    room.desk.do("pace")
    old.do("play KH")
    room.desk.do("tables")
    hand = old.hand
    (new,) = room.join("Ani")
    room.desk.do("person 4", "confirm merge 4 1", "merge 4 1")
    assert new.hand == hand and new.seats[0]["name"] == "Ani" and room.names == ["Ani", "Bo", "Cy"]
    assert not old.view["boards"] and "What is your name?" in old.said()
    room.desk.do("pace")
    assert room.row("Ani")["cells"][0][0] == "R"


def test_hidden_names_are_nowhere_on_the_board(room):
    phones = room.join("Zelda", "Yusuf", "Xena")
    room.desk.do("names")
    room.board.heard.clear()
    room.desk.do("pace", "follow", "ask", "tables", "watch 1")
    room.play_out(phones, Random(0))
    room.desk.do("watch 1", "code")
    assert len(room.board.heard) > 20
    assert not [name for name in ("Zelda", "Yusuf", "Xena") if name in "".join(room.board.heard)]
    room.desk.do("names")
    assert "Zelda" in room.board.heard[-1]


def test_a_name_stays_text_in_the_spreadsheet_and_on_paper(room):
    typed = ["=1+1", "+62 812", "-x", "@SUM(A1)", "007", 'A "b", c;=2', "<img src=x>", "نگار"]
    room.join(*typed)
    room.desk.do("results 1")
    name, text = next(control["file"] for control in controls_in(room.desk.view) if "file" in control)
    cells = set(read_csv(text))
    assert cells == {"'=1+1", "'+62 812", "'-x", "'@SUM(A1)", "'007", 'A "b", c;=2', "'<img src=x>", "نگار"}
    assert name.endswith(".csv") and text.startswith("\ufeff")
    html = room.desk.view["below"][-1]["html"]
    assert "&lt;img src=x&gt;" in html and "<img" not in html


def test_every_phone_rests_in_a_pause_and_comes_back_to_where_it_was(room):
    (ani,) = room.join("Ani")
    room.desk.do("tables")
    ani.do(ani.moves[0])
    before, stored = ani.view, room.stored()["table 1"]
    room.desk.do("pause")
    room.run_jobs()
    assert ani.offered == ["not-me ask"] and not ani.view["boards"] and room.stored()["table 1"] == stored
    room.desk.do("resume")
    assert ani.view == before
