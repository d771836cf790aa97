"""What reaches the grid and the results, and what becomes of it when the course is mended."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.classroom import Class
from tests.support.stored_classes import stored_class
from tutorial import lesson, question
from tutorial.activities.session import lesson_in
from tutorial.classroom.lessons.assignments import assignments_of
from tutorial.classroom.storage import file, migrations
from tutorial.course.outline import Course, Page


def votes(room, name):
    row = room.results()[name]
    return [
        int(row[head]) for head in ("Questions answered", "Right in the first vote", "Right in a later vote")
    ]


def choose(page, label):
    return page.do(next(each["action"] for each in page.view["choices"] if each["label"] == label))


def course_of(*lessons):
    pages = [
        Page(f"page-{count}", "Page", lessons=(lesson_in(each.description),))
        for count, each in enumerate(lessons)
    ]
    return assignments_of(Course(tuple(pages), "Hers", "en"))


def mend(room, *lessons):
    room.assignments = course_of(*lessons)
    room.crash()


def cards(right="Five", wrong=("Seven", "Two"), title="Our town", **more):
    return lesson(question("How many cards?", right=right, wrong=wrong, id="cards"), title=title, **more)


@pytest.fixture
def town(tmp_path):
    room = Class(tmp_path / "town.sqlite", course_of(cards()))
    yield room
    room.file.close()


def test_a_wrong_answer_in_the_worked_example_is_a_miss(room):
    (ani,) = room.join("Ani")
    room.set_work("The worked example")
    while not ani.view["choices"]:
        ani.do("next")
    right = ani.view["choices"]
    while not ani.said("bad"):
        ani.do(right.pop()["action"])
    assert room.row("Ani")["cells"][0].lower().count("w") == 1
    assert (room.results()["Ani"]["Steps tried"], room.results()["Ani"]["Right at the first try"]) == (
        "1",
        "0",
    )


@pytest.mark.parametrize("way", [["next"] * 10, ["step 9", "next"]], ids=["skipping", "jumping"])
def test_a_lesson_is_not_finished_by_reaching_its_end(room, way):
    (ani,) = room.join("Ani")
    room.set_work("Check what you know")
    ani.do(*way)
    assert room.row("Ani")["flag"] != "done" and "Finished: 0 of 1" in room.board.said()
    assert room.results()["Ani"]["Lessons finished"] == "0"


def test_with_no_lesson_chosen_nobody_has_finished(room):
    room.join("Ani")
    room.set_work()
    assert "No lesson is chosen" in room.board.said() and room.row("Ani")["flag"] != "done"


def test_a_hint_is_help_and_neither_a_miss_nor_right_at_the_first_try(room):
    (ani,) = room.join("Ani")
    room.set_work("Tricks")
    place = room.number_of("Tricks", "win-it")
    ani.do(f"step {place}", "hint")
    assert room.row("Ani")["cells"][0][place] == "H"
    ani.do("play KH")
    while ani.view["auto"]:
        ani.do(ani.view["auto"]["action"])
    assert (
        room.row("Ani")["cells"][0][place] == "H" and room.results()["Ani"]["Right at the first try"] == "0"
    )


def test_a_question_that_is_put_again_counts_once_and_a_vote_in_one_column(town):
    ani, budi, citra = town.join("Ani", "Budi", "Citra")
    town.put_up("Our town")
    town.desk.do("ask")
    choose(ani, "Five"), choose(budi, "Two")
    town.desk.do("follow", "ask")
    choose(budi, "Five"), choose(citra, "Five")
    town.desk.do("reveal")
    assert [votes(town, name) for name in ("Ani", "Budi", "Citra")] == [[1, 1, 0], [1, 0, 1], [1, 0, 1]]


@pytest.mark.parametrize(
    ("mended", "right"),
    [
        (cards(wrong=("Seven", "Two", "Nine", "Three")), "Ani"),
        (cards(right="Seven", wrong=("Five", "Two")), "Budi"),
    ],
    ids=["an answer is added", "the right one is changed"],
)
def test_a_vote_stays_with_the_words_that_it_was_for(town, mended, right):
    phones = dict(zip(["Ani", "Budi"], town.join("Ani", "Budi"), strict=True))
    town.put_up("Our town")
    town.desk.do("ask")
    choose(phones["Ani"], "Five"), choose(phones["Budi"], "Seven")
    town.desk.do("count")
    mend(town, mended)
    counted = {each["label"]: each["votes"][0]["text"] for each in town.board.view["choices"]}
    assert {label for label, count in counted.items() if count == "1"} == {"Five", "Seven"}
    town.desk.do("reveal")
    assert [name for name, phone in phones.items() if phone.view["cheer"]] == [right]
    assert [name for name in phones if votes(town, name)[1]] == [right]


def test_votes_for_answers_that_have_gone_keep_the_marks_that_they_had(town):
    ani, budi = town.join("Ani", "Budi")
    town.put_up("Our town")
    town.desk.do("ask")
    choose(ani, "Five"), choose(budi, "Seven")
    mend(town, cards(right="Six", wrong=("Eight", "One")))
    assert town.desk.pressed("follow") and [votes(town, name)[1] for name in ("Ani", "Budi")] == [1, 0]


def test_a_mended_title_keeps_its_marks_and_its_one_column(town):
    (ani,) = town.join("Ani")
    town.set_work("Our town")
    choose(choose(ani, "Two"), "Five")
    before = town.row("Ani")["cells"]
    mend(town, cards(title="Our own town"))
    assert town.row("Ani")["cells"] == before == ["M"]
    choose(ani.do("step 0"), "Five")
    row = town.results()["Ani"]
    assert (row["Lessons finished"], row["Steps tried"], row["Right at the first try"]) == ("1", "1", "0")
    assert [head for head in row if head.endswith(": Steps tried")] == ["Our own town: Steps tried"]


def test_another_lesson_on_the_same_page_takes_none_of_its_marks(town):
    (ani,) = town.join("Ani")
    town.set_work("Our town")
    choose(ani, "Five")
    mend(town, lesson(question("Who deals?", right="Eko", wrong="Sari", id="cards"), title="Week 2"))
    assert town.row("Ani")["cells"] == ["N"]


class NeverWritten(str):
    def encode(self):
        raise sqlite3.OperationalError("disk I/O error")


def test_an_upgrade_of_the_file_that_is_cut_off_leaves_it_whole_for_the_next_start(tmp_path, monkeypatch):
    path = stored_class(tmp_path, "8068601")
    with closing(sqlite3.connect(path)) as database:
        before = list(database.iterdump())

    def cut_off(version, texts):
        """The disk fills when most of the parts have been written."""
        return migrations.upgraded(version, texts) | {(2, "one too many"): NeverWritten()}

    with monkeypatch.context() as patch, pytest.raises(file.StoreError):
        patch.setattr(file, "upgraded", cut_off)
        file.ClassFile(path)
    with closing(sqlite3.connect(path)) as database:
        assert list(database.iterdump()) == before and database.execute("PRAGMA user_version").fetchone() == (
            1,
        )
    for _start in range(2):
        room = Class(path, now=1_800_086_500.0)
        assert room.row("Ani")["cells"][1] == "nnnnnnnWn"
        room.file.close()
