"""A pupil is not her phone: coming back, handing a phone on, and two rows that are one pupil."""

from random import Random

import pytest

from tests.support.classroom import Page
from tutorial.results.dates import day_of

RIGHT, WRONG = "play KH", "play 4S"


def first_cells(room, name):
    return room.row(name)["cells"][0][:2].lower()


def test_a_known_phone_is_in_within_the_meeting_and_is_asked_at_the_next(room):
    (ani,) = room.join("Ani")
    room.crash()
    assert "You are in, Ani!" in ani.close().open().said()
    room.next_meeting()
    assert ani.open().said("main") == "Are you Ani?" and room.row("Ani")["note"] == "absent"
    assert "You are in, Ani!" in ani.do("its-me").said() and room.row("Ani")["note"] == ""


def test_a_cookie_gives_no_place_in_another_class(room):
    (ani,) = room.join("Ani")
    room.desk.do("classes", "add-class 4B", "meet 2")
    assert (ani.view["title"], ani.said("main")) == ("4B", "What is your name?")
    ani.do("join Ani")
    assert room.names == ["Ani"] and "Ani · 4B" in ani.view["counter"] and "4B" in room.board.view["title"]


def test_two_pupils_share_a_phone_and_each_keeps_her_marks_and_her_place(room):
    (phone,) = room.join("Ani")
    room.desk.do("pace")
    phone.do(RIGHT, "next", "not-me", "join Budi", WRONG, "not-me", "join ANI")
    assert phone.said("main") == "Are you the Ani who was here before?"
    assert phone.do("its-me").view["steps"][1]["current"]
    assert [first_cells(room, name) for name in room.names] == ["rn", "wn"]
    assert [room.row(name)["note"] for name in room.names] == ["by name", "no phone"]


def test_after_not_me_the_phones_older_tabs_can_do_nothing(room):
    (older,) = room.join("Ani")
    room.desk.do("pace")
    newer, aimed = Page(room, "pupil", older.device), older.state["log"]
    newer.do("not-me", "join Budi")
    room.crash()
    older.send(WRONG, aimed)
    assert not older.offered and older.send(WRONG)["error"] == older.send("join Eve")["error"] == "refused"
    assert [first_cells(room, name) for name in room.names] == ["nn", "nn"]
    assert newer.moves and Page(room, "pupil", older.device).moves


def test_nobody_takes_the_place_of_one_who_is_present_even_with_her_phone_locked(room):
    (ani,) = room.join("Ani")
    ani.close()
    room.wait(3600)
    room.crash()
    (other,) = room.join("ani")
    assert "You are in, ani 2!" in other.said() and "Who is ani 2?" in str(room.desk.view["below"])
    room.desk.press("A new pupil")
    assert "Who is" not in str(room.desk.view["below"]) and "Ani!" in ani.open().said()


def test_nobody_takes_the_place_of_one_who_holds_cards_and_a_bot_plays_them_out(room):
    ani, *others = room.join("Ani", "Budi", "Citra")
    room.desk.do("tables")
    hand = ani.hand
    ani.do("not-me ask", "not-me")
    (ani,) = room.join("Ani")
    assert ani.seats[0]["name"] == "Ani 2" and ani.hand != hand
    room.play_out([ani, *others], Random(1))
    assert others[0].view["controls"][0]["action"] == "again"
    for phone in others:
        phone.do("again")
    assert "Ani" not in [seat["name"] for seat in others[0].seats]


def test_not_me_in_a_game_asks_first_and_her_own_phone_can_take_her_back(room):
    ani, *_others = room.join("Ani", "Budi", "Citra")
    room.desk.do("tables")
    hand = ani.hand
    assert "Leave the game, Ani?" in ani.do("not-me ask").said() and ani.press("Go on playing").hand == hand
    assert ani.do("not-me ask", "not-me", "join Ani", "its-me").hand == hand and len(room.names) == 3


def test_the_cards_of_a_game_that_the_class_has_left_keep_nobody_out(room):
    phone, *_others = room.join("Budi", "Ani", "Citra")
    room.desk.do("tables", "pace")
    phone.do("not-me", "join Eka")
    assert "Budi ·" in room.join("Budi")[0].do("its-me").view["counter"] and "Budi 2" not in room.names


def test_a_claim_of_a_listed_pupil_who_has_never_come_shows_and_can_be_undone(room):
    room.desk.do("class 1", "list 1", "read-names Ani", "add-names", "dismiss", "pace")
    room.join("Ani")[0].do("its-me", WRONG)
    assert room.row("Ani")["note"] == "by name"
    room.desk.do("person 1", "unmerge 1 0")
    assert [room.results()[name]["Steps tried"] for name in ("Ani", "Ani 2")] == ["", "1"]


def test_two_who_ask_for_one_place_at_once_do_not_both_get_it(room):
    room.join("Ani")
    room.next_meeting()
    one, other = room.join("Ani", "Ani")
    asked = other.state["log"]
    one.do("its-me")
    other.visitor.refresh()
    other.send("its-me", asked)
    assert "Ani!" in one.said() and "What is your name?" in other.said()


def test_two_pupils_of_one_name_are_never_guessed_at(room):
    room.join("Putri")
    room.next_meeting()
    assert "You are in, Putri 2!" in room.join("Putri")[0].do("not-me").said()
    room.next_meeting()
    (phone,) = room.join("putri")
    assert "putri 3" in phone.said()
    room.desk.press("Putri 2")
    assert "You are in, Putri 2!" in phone.said() and room.names == ["Putri", "Putri 2"]
    room.next_meeting()
    assert "Are you the Putri 2" in room.join("Putri 2")[0].said()


def test_a_short_name_that_the_desk_has_vouched_for_finds_its_pupil_next_time(room):
    room.desk.do("class 1", "list 1", "read-names Ani Lestari\nÁlvaro", "add-names", "dismiss")
    room.join("Ani", "Alvaro")
    room.desk.press("Ani Lestari").press("Álvaro")
    room.next_meeting()
    assert room.names == ["Ani Lestari", "Álvaro"] and "the Ani Lestari who" in room.join("ani")[0].said()


def test_no_phone_is_sent_another_pupils_name(room):
    room.join("Zuleika", "Ani")
    room.next_meeting()
    (phone,) = room.join("Ani")
    phone.do("its-me", "not-me", "join Z")
    assert "Zuleika" not in "".join(phone.heard)


@pytest.mark.parametrize("days", [0, 7], ids=["in the meeting", "a week later"])
def test_undoing_a_claim_moves_the_work_done_since_to_whoever_made_it(room, days):
    (ani,) = room.join("Ani")
    room.desk.do("pace")
    ani.do(RIGHT, "next", "not-me")
    hers = room.results()["Ani"]
    (other,) = room.join("Ani")
    other.do("its-me").do(other.moves[0])
    if days:
        room.next_meeting(days)
    room.crash()
    room.desk.do("person 1", "unmerge 1 0")
    assert hers.items() <= room.results()["Ani"].items() and room.results()["Ani 2"]["Steps tried"] == "1"
    assert days or "Ani 2" in other.view["counter"]


def test_a_merge_loses_no_mark_the_earlier_first_try_stands_and_it_can_be_undone(room):
    (budi,) = room.join("Budi")
    room.desk.do("pace")
    budi.do(RIGHT, "next")
    first_day = day_of(room.now)
    room.next_meeting()
    (new,) = room.join("Budy")
    room.desk.do("pace")
    new.do(WRONG, RIGHT, "next", "draw")
    before = room.results()
    asked = room.desk.do("person 2", "confirm merge 2 1").said("main")
    room.desk.do("merge 2 1")
    room.crash()
    assert asked == "Is Budy really Budi?" and "Budi" in new.view["counter"]
    row = room.desk.do("results 1", "set period term").roster["groups"][0]["rows"][0]
    assert (row["cells"][0][0], row["later"][0][0]) == ("r", "w")
    assert room.results(first_day)["Budi"]["Right at the first try"] == "1"
    assert room.results(day_of(room.now))["Budi"]["Right at the first try"] == "0"
    room.desk.do("person 1").press("Undo: Budy is not Budi")
    assert room.results() == before and "Budy" in new.view["counter"]


def test_of_two_first_tries_in_one_meeting_the_miss_stands_and_so_do_the_stars(room):
    ani, second = room.join("Ani", "Ani")
    room.desk.do("pace")
    ani.do(RIGHT), second.do(WRONG)
    room.desk.press("Ani")
    assert first_cells(room, "Ani") == "mn" and room.results()["Ani"]["Stars"] == "3"
    assert "What is your name?" in ani.said()
    room.desk.do("person 1", "unmerge 1 0")
    assert [first_cells(room, name) for name in room.names] == ["rn", "wn"]
    assert "Ani ·" in ani.view["counter"] and "Ani 2" in second.view["counter"]


@pytest.mark.parametrize("seed", range(3))
def test_any_merges_that_are_all_undone_leave_the_results_as_they_were(room, seed):
    rng, phones = Random(seed), room.join("Ana", "Bo", "Cy", "Di")
    for meeting in range(3):
        room.desk.do("pace")
        for phone in rng.choices(phones, k=25):
            phone.do(
                rng.choice([each for each in phone.offered if each not in ("not-me", "lessons", "whatif")])
            )
        if meeting < 2:
            room.next_meeting()
            phones = [phone.open().do("its-me") for phone in rng.sample(phones, len(phones) - 1)]
    before = room.results()
    while len(room.names) > 1:
        one, other = (room.pupil(name).id for name in rng.sample(room.names, 2))
        room.desk.do(f"person {one}", f"confirm merge {one} {other}", f"merge {one} {other}")
    (whole,) = room.results().values()
    assert int(whole["Stars"]) >= max(int(row["Stars"]) for row in before.values())
    room.crash()
    while merged := [pupil for pupil in room.server.room.members if pupil.merges]:
        room.desk.do(f"person {merged[0].id}", f"unmerge {merged[0].id} {len(merged[0].merges) - 1}")
    assert room.results() == before


def test_a_pupil_has_a_face_of_her_own_whatever_her_name(room):
    budi, ani = room.join("Budi", "Ani")
    budi.do("face frog")
    room.desk.do("tables")
    heads = {seat["name"]: seat["face"][:1] for seat in ani.seats}
    assert heads == {"Ani": [], "Budi": ["ck-head-frog"], "Dewi": ["ck-head-Dewi"]}
