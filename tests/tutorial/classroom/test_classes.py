"""Classes with names, their meetings, their lists and their results."""

from random import Random

import pytest

from tests.support.classroom import read_csv
from tests.support.phones import controls_in
from tutorial.results.dates import day_of

RIGHT, WRONG = "play KH", "play 4S"


@pytest.fixture
def three(room):
    room.desk.do("classes", "add-class 5A", "add-class 4B", "add-class 4A", "meet 3")
    return room


def bar(room):
    return [(each["label"], each["pressed"]) for each in room.desk.view["above"][0]["controls"][:-1]]


def is_on_the_disk(room, name):
    return any(name.encode() in path.read_bytes() for path in room.path.parent.iterdir())


def test_classes_are_named_sorted_and_changed_with_one_press(three):
    assert bar(three) == [("4A", True), ("4B", False), ("5A", False)]
    three.desk.press("5A")
    assert three.phone().view["title"] == "5A" and three.board.view["title"].startswith("5A · ")
    for name, cause in [
        (" 4a", "already"),
        ("", "Type a name"),
        ("x" * 41, "at most 40"),
        ("\ud800", "at most"),
    ]:
        assert cause in three.desk.do("classes", f"add-class {name}").said("bad")
        three.desk.do("dismiss")
    assert len(bar(three)) == 3


def test_pressing_another_class_and_then_this_one_goes_on_with_its_meeting(three):
    phones = three.join("Ani", "Budi", "Citra")
    three.desk.do("tables")
    hands = [phone.hand for phone in phones]
    three.desk.press("4B")
    three.crash()
    three.desk.press("4A")
    assert [phone.hand for phone in phones] == hands and three.results()["Ani"]["Times present"] == "1"


def test_a_meeting_that_a_wrong_press_ended_goes_on_as_it_was(three):
    phones = three.join("Ani", "Budi", "Citra")
    three.desk.do("tables")
    hands = [phone.hand for phone in phones]
    three.desk.press("4B").do("classes", "class 3", "reopen 3")
    assert [phone.hand for phone in phones] == hands


@pytest.mark.parametrize("restarts", [True, False])
def test_on_a_new_day_nobody_is_put_in_a_class_until_the_desk_has_said_which(three, restarts):
    (ani,) = three.join("Ani")
    three.desk.do("pace")
    aimed = ani.state["log"]
    three.now += 86_400
    if restarts:
        three.crash()
    ani.send(WRONG, aimed)
    early = three.phone()
    assert not ani.offered and early.send("join Budi")["error"] == "refused"
    assert three.desk.said("main") == "Which class has come?" and "Ani" not in three.board.heard[-1]
    three.desk.do("meet 2")
    assert (early.view["title"], ani.said("main")) == ("4B", "What is your name?")
    assert three.results(number=3)["Ani"]["Steps tried"] == "0"


def test_a_pasted_list_is_shown_before_it_counts_and_those_who_have_not_come_are_absent(three):
    three.join("budi")
    three.desk.do("class 3", "list 3").paste(
        "read-names Kelas 4A\n\n1. Ani\n2. Budi\n3. Putri\n4. Putri\n" + " " * 3000
    )
    read = {row["control"]["label"]: row["note"] for row in three.desk.view["below"][1]["rows"][:3]}
    assert read == {
        "Kelas 4A": "Left out: not numbered like the rest",
        "Ani": "",
        "Budi": "Already in the class",
    }
    assert three.names == ["budi"]
    three.desk.press("Add 3 pupils").do("list 3", "read-names Ani\nPutri\nPutri")
    assert "Keep this list" in str(three.desk.view["below"])
    three.desk.do("dismiss")
    assert three.join("ANI")[0].said("main") == "Are you Ani?"
    three.pages[-1].do("its-me")
    assert [three.row(name)["note"] for name in three.names] == ["", "by name", "absent", "absent"]
    assert "2 pupils are in" in three.board.heard[-1] and "Putri" not in three.board.heard[-1]


def test_a_list_for_another_class_and_one_that_is_too_long_for_it(three):
    names = [f"Pupil {chr(0x4E00 + count)}" for count in range(600)]
    three.desk.do("classes", "class 1", "list 1").paste("read-names " + "\n".join(names))
    assert "it has 500" in three.desk.do("add-names").said("bad")
    three.desk.paste("read-names " + "\n".join(names[:300])).do("add-names", "list 1")
    assert "full" in three.desk.paste("read-names " + "\n".join(names[300:])).do("add-names").said("bad")
    assert len(three.results(number=1)) == 300 and not three.names


def test_only_the_desk_can_send_a_held_action(three):
    assert not three.phone().paste("join Eve").said("bad") and not three.names


def test_deleting_a_pupil_or_a_class_takes_the_names_off_the_disk(three):
    three.join("Zuleika", "Zoraida", "Yusuf")
    three.desk.do("person 2", "confirm merge 2 1", "merge 2 1")
    three.next_meeting(number=3)
    assert "Delete Zuleika from the class “4A”?" in three.desk.do("person 1", "confirm erase 1").said()
    three.desk.do("erase 1")
    assert [is_on_the_disk(three, name) for name in ("Zuleika", "Zoraida", "Yusuf")] == [False, False, True]
    three.desk.do("class 3", "confirm delete 3", "delete 3")
    assert not is_on_the_disk(three, "Yusuf") and not is_on_the_disk(three, '"4A"')
    assert bar(three) == [("4B", False), ("5A", False)] and "Which class" in three.desk.said()


def test_a_lesson_goes_on_next_week_and_one_that_is_set_again_begins_afresh(room):
    (ani,) = room.join("Ani")
    room.set_work("The worked example", "How to play Cangkul")
    ani.do(WRONG, RIGHT, "next", "lessons", f"lesson {room.key('The worked example')}", *["next"] * 15)
    room.next_meeting()
    room.desk.do("pace")
    steps = ani.open().do("its-me").view["steps"]
    assert steps[0]["earned"] == 2 and steps[1]["current"]
    room.set_work("The worked example")
    assert "Move 0" in ani.view["counter"] and "Finished: 0 of 1" in room.board.said()


def test_results_show_a_day_or_the_term_and_say_what_to_teach(three):
    ani, budi, _citra = three.join("Ani", "Budi", "Citra")
    three.desk.do("pace")
    ani.do(WRONG), budi.do(WRONG)
    first = day_of(three.now)
    three.next_meeting(number=3)
    three.desk.do("pace")
    ani.open().do("its-me", RIGHT)

    def shown(period):
        view = three.desk.do(f"set period {period}").view
        name, text = next(control["file"] for control in controls_in(view) if "file" in control)
        return (
            name,
            read_csv(text),
            [(row["note"], row["cells"][0][0]) for row in three.desk.roster["groups"][0]["rows"]],
        )

    three.desk.do("results 3")
    assert shown(day_of(three.now))[2] == [("", "r"), ("absent", "n"), ("absent", "n")]
    assert shown(first)[::2] == (f"4A {first}.csv", [("", "w"), ("", "w"), ("", "n")])
    _name, rows, _cells = shown("term")
    heads = ("Right at the first try", "Right at the latest try", "Times present", "Missed: Following suit")
    assert [rows["Ani"][head] for head in heads] == ["0", "1", "2", "1"]
    (missed,) = three.desk.missed
    assert (missed["names"], missed["since"]) == ("Budi", "Right since: Ani")
    days = three.desk.do("person 1").view["below"][0]["rows"][1:]
    assert [day[1:] for day in days] == [["1", "1", "3"], ["1", "0", "0"]]
    three.desk.do("dismiss", missed["control"]["action"])
    assert "follow suit" in three.board.said().lower() and three.board.view["title"] == "4A · Tricks"


def test_an_absent_pupil_has_no_zeros_on_paper_or_in_the_csv(room):
    room.desk.do("class 1", "list 1", "read-names Ani", "add-names", "results 1")
    assert {head: figure for head, figure in room.results()["Ani"].items() if figure} == {
        "Times present": "0"
    }
    assert "<th>Ani (absent)</th><td>–</td>" in room.desk.view["below"][1]["html"]


def test_a_wrong_vote_is_a_miss_of_its_rule_and_is_kept_after_the_meeting(room):
    ani, budi = room.join("Ani", "Budi")
    room.desk.do("follow", "ask")
    ani.do(WRONG), budi.do(RIGHT)
    room.next_meeting()
    room.crash()
    assert room.desk.do("results 1").missed[0]["names"] == "Ani"
    assert "with wrong votes" in room.desk.missed[0]["count"] and "with wrong votes" in room.csv()
    assert [row["Right in the first vote"] for row in room.results().values()] == ["0", "1"]


def test_the_desk_reads_no_class_but_the_one_that_it_shows(three, monkeypatch):
    read, opened = three.file.read, []
    monkeypatch.setattr(three.file, "read", lambda number: opened.append(number) or read(number))
    three.desk.do("results 3", "classes", "class 1", "results 1")
    three.join("Ani")
    assert opened == [1]


def test_the_board_has_the_standings_with_faces_and_ends_on_their_podium(room):
    phones = room.join("Ani", "Budi", "Citra")
    room.desk.do("tables")
    room.play_out(phones, Random(0))
    (winner,) = [phone for phone in phones if phone.seats[0]["badge"]]
    name, (standings,) = winner.seats[0]["name"], room.board.view["beside"]
    first, *others = standings["rows"]
    assert (first["name"], first["wins"], [row["rank"] for row in others]) == (name, "1 win", [0, 0])
    assert first["face"] and standings["door"]["code"] and f"{name}: 1 win" in phones[0].said()
    room.desk.do("podium")
    assert room.board.view["beside"][0]["rows"] == [first]
    assert ["on the podium" in phone.said() for phone in phones] == [phone is winner for phone in phones]


def test_a_stand_ins_win_is_called_the_bots(room):
    phones = room.join("Ani", "Budi", "Citra")
    room.desk.do("tables", "bot 1", "bot 2", "bot 3", "watch 1")
    room.run_jobs()
    room.desk.do("bot 1", "bot 2", "bot 3")
    for page in (room.board, *phones):
        assert "Bot for" in page.said() and "You win" not in page.said() and not page.view["cheer"]
    assert "No pupil has won" in room.desk.do("watch 1", "podium").said()


def test_a_clicker_reveals_the_last_answer_before_it_moves_on_and_cover_does_not_take_it_back(room):
    room.put_up("The worked example")
    while room.board.view["forward"] != "reveal":
        room.board.do("next")
    answer = room.board.do("reveal").view["choices"]
    assert room.board.do("cover A").view["choices"] == answer
    room.board.do("cover A")
    was_asking = False
    while not (forward := room.board.view["forward"]).startswith("lesson"):
        was_asking = forward == "reveal"
        room.board.do(forward)
    assert was_asking and "Move 15" in room.board.view["counter"]
