"""What only the homework page has, and only the desk: moving pupils, the term's results, and what 0.3.0 stored."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.stored import FOLDER, TEACHERS_BROWSER
from tests.support.activities import LESSONS, Page
from tests.support.classroom import Class
from tests.support.garut import FILE, line, upload
from tests.support.homework import AtTheDesk, OnThePage, line_for
from tests.support.lines import NOON
from tutorial.lessons.editions import lesson_code
from tutorial.results.gradebook import pasting
from tutorial.teaching.teacher_file import HOMEWORK_KEY

MISS, DAY = ("sr", 2), 86_400
GARUT = lesson_code("garut")
OLD_LOG = TEACHERS_BROWSER[HOMEWORK_KEY]["actions"]


def test_a_first_paste_needs_no_set_up_and_its_class_can_be_named(page):
    assert page.paste(line("Ani", 1)).view["title"] == "My class"
    page.do("name-class 4A").add_class("4B")
    assert [each["class_name"] for each in page.view["above"][0]["controls"]] == ["4A", "4B"]
    assert "already" in page.add_class("4a").words and "Type a name" in page.add_class(" ").words


def test_a_pupils_whole_term_is_a_row_for_each_lesson(page):
    digging = line_for(LESSONS["digging"], "Budi", 2, time=NOON + 7 * DAY)
    page.paste(line("Ani", 1, win=MISS), digging).open_pupil("Ani")
    assert [(row["note"], row["cells"]) for row in page.rows] == [
        ("1 January · not handed in", []),
        ("25 December 2026 · 1/2", ["smr"]),
    ]


def test_deleting_everything_leaves_nothing(page):
    page.paste(line("Ani", 1)).press("The class: 1 pupil", "Delete everything", "Delete")
    assert page.page.log == []


def test_more_lines_than_can_be_kept_are_refused_and_change_nothing(page, monkeypatch):
    monkeypatch.setattr(pasting, "MOST_LINES", 2)
    before = page.paste(line("Ani", 1)).stored
    assert "At most 2 lines" in page.paste(line("Budi", 2), line("Citra", 3)).words and page.stored == before


def test_a_gradebook_that_cannot_be_read_is_not_dropped(page):
    for damage in [('"format":2', '"format":3'), ('"pupils":[', '"pupils":[7,')]:
        log = [action.replace(*damage) for action in page.paste(line("Ani", 1)).page.log]
        unreadable = Page("homework")
        unreadable.log = log
        assert unreadable.send(None)["error"] == "failed"


def test_the_homework_of_0_3_0_opens_whole_as_one_class_and_no_mark_is_better(clock):
    page = OnThePage(OLD_LOG)
    assert "Eve" in str(page.block("grid")) and "1 line is of “Garut”" in page.words
    assert "“Budi” comes from the phone that has handed in as Citra" in page.words
    assert page.do(f"set shown {GARUT}").cells == {
        "alvaro": "srw", "Ani Lestari": "smr n3n", "Citra": "uuu", "Dodi": "nnn!", "Eka": "nnn!", "Ivy Marsh": "srr",
        "Putri": "srr", "Putri 2": "shr", "Zaki": "nnn!",
    }  # fmt: skip
    assert page.do(f"set shown {lesson_code('cangkul/digging')}").cells["Dodi"] == "r" * 7
    assert "Ani" in page.undo_merge("Ani", "Ani Lestari").cells


def test_homework_that_0_3_0_stored_with_merges_in_a_circle_opens(clock):
    book = json.loads(OLD_LOG[0].removeprefix("book "))
    book["merged"]["00000002"] = "listed Ani"
    assert OnThePage([f"book {json.dumps(book)}"]).do(f"set shown {GARUT}").cells["Ani Lestari"] == "smr n3n"


def test_pupils_move_to_another_class_with_their_marks_and_their_lessons(clock):
    page = OnThePage(OLD_LOG).do("name-class 4A").add_class("4B").add_list("dodi\nWulan").open_class("4A")
    page.do("panel move").press("Dodi", "Putri 2", "Move them to 4B").do("set shown term")
    assert not {"Dodi", "Putri 2"} & page.cells.keys() and "Digging" not in str(page.block("grid"))
    assert page.open_class("4B").do("set shown term").cells == {
        "dodi": "✗ 6/6",
        "Putri 2": "1/2 ✗",
        "Wulan": "✗ ✗",
    }


def test_one_pupil_who_moves_makes_nobody_late_and_a_namesake_can_be_parted_from_her(page):
    page.add_class("4B").add_list("Putri\nWulan\nZaki").add_class("4A").add_list("Ani\nPutri").paste(
        line("Putri", 1)
    )
    assert page.open_pupil("Putri").press("Move to another class", "Move them to 4B").cells == {"Ani": "nnn!"}
    assert page.open_class("4B").cells == {"Putri": "srr", "Wulan": "nnn", "Zaki": "nnn"}
    assert page.undo_merge("Putri", "Putri").cells["Putri 2"] == "srr"


def test_the_desk_takes_a_lesson_with_no_restart_and_a_mended_one_keeps_its_marks(desk):
    room = desk.do("dismiss").room
    (ani,) = room.join("Ani")
    assert "not JSON" in room.desk.do("uploads").paste(upload(b"{")).said("bad")
    room.desk.paste(upload()).do("dismiss", "pace")
    key = next(key for key, item in room.server.store.assignments.items() if item.is_uploaded)
    room.desk.do(f"pick {key}")
    ani.do("lessons", f"lesson {key}", "next", "play KC")
    room.desk.do("follow", "uploads").paste(upload(FILE.read_bytes().replace(b"Win this", b"Take this")))
    room.crash()
    room.desk.do("pace")
    assert room.row("Ani")["cells"][-1].lower() == "srn" and "Take this" in ani.do("step 1").said()
    room.desk.do("follow", "uploads").paste(upload(FILE.read_bytes().replace(b'"win"', b'"win-2"', 1)))
    assert room.results()["Ani"]["Steps tried"] == "0"
    assert room.desk.do("results 1").roster["groups"][0]["rows"][0]["cells"] == ["snn", "r"]
    room.desk.do("dismiss", "uploads", f"unload {key}")
    assert room.results()["Ani"]["Right at the first try"] == "1"


def test_homework_joins_the_desks_term_and_is_no_attendance(desk):
    desk.room.join("Ani", "Budi")
    desk.paste(line("ani", 1, win=MISS), line("Wulan", 2)).press("A new pupil").restart()
    got = {
        name: (row["Right at the first try"], row["Times present"])
        for name, row in desk.room.results().items()
    }
    assert got == {"Ani": ("1", "1"), "Budi": ("0", "1"), "Wulan": ("2", "0")}
    assert desk.open_pupil("Ani").cells["25 December 2026"] == "smr"


@pytest.fixture
def old_desk(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript((FOLDER / "class-a8f2b03-homework.sql").read_text(encoding="utf-8"))
    teacher = AtTheDesk(tmp_path / "old.sqlite")
    yield teacher
    teacher.room.file.close()


def test_the_desks_homework_of_0_3_0_opens_whole_and_its_chat_counts_once(old_desk):
    def marks(room: Class):
        heads = ("Steps tried", "Right at the first try", "Stars", "Lessons finished")
        return {name: "".join(row[head] for head in heads) for name, row in room.results().items()}

    before = marks(old_desk.room)
    assert before == {"Ani": "2181", "Ani 2": "2291", "Budi": "0000", "Citra": "2160"}
    old_desk.paste(line("ani", 1, win=MISS), line("Ani", 2, time=NOON + 9))
    assert marks(old_desk.room) == before and not old_desk.questions
    assert old_desk.cells == {"Ani": "smr", "Ani 2": "srr", "Budi": "nnn!", "Citra": "srw"}
