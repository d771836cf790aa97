"""Lines that come back: on the homework page, and at the desk."""

import pytest

from tests import lines
from tests.lines import NOON, sent
from tests.phones import controls_in
from tests.tutorial.classroom.driver import Class, read_csv
from tests.tutorial.driver import LESSONS, Page
from tests.tutorial.teaching.garut import EDITIONS, FILE, LESSON, line, upload
from tutorial.course.sharing import pack_lesson
from tutorial.export.small_file import small_file

MISS, DAY = ("sr", 2), 86_400


def pasted(*found):
    return Page("homework").do(sent(*found, editions=EDITIONS))


def block(page, kind):
    return next(each for each in page.view["beside"] + page.view["below"] if each["kind"] == kind)


def cells(page):
    rows = block(page, "roster")["groups"][0]["rows"]
    return {
        row["name"]: " ".join([*row["cells"], *row.get("later", []), row["note"]]).strip() for row in rows
    }


def csv_of(page):
    return read_csv(next(each["file"][1] for each in controls_in(page.view) if "file" in each))


def test_the_grid_the_missed_rules_and_the_csv_stay_after_a_reload():
    page = pasted(
        line("Ani", 1, win=MISS),
        line("=Budi", 2, win=("hr", 2), deal=("ssss", 1)),
        line("Citra", 3, deal=("s", 0)),
    ).reloaded()
    assert cells(page) == {"=Budi": "shm", "Ani": "smr", "Citra": "srw"}
    assert [(rule["rule"], rule["names"]) for rule in block(page, "missed")["rules"]] == [
        ("Cards dealt", "=Budi and Citra"),
        ("Who leads next", "Ani"),
    ]
    assert [(name, row["Right at the first try"], row["Lessons finished"]) for name, row in csv_of(page).items()] == [
        ("'=Budi", "0", "1"), ("Ani", "1", "1"), ("Citra", "1", "0"),
    ]  # fmt: skip


def test_a_line_counts_once_and_her_first_try_stands_with_her_later_stars_beside_it():
    first, again = line("Ani", 1, win=MISS, deal=("", 0)), line("Ani L", 1, win=("srr", 3), time=NOON + DAY)
    page = pasted(again, first, first)
    assert cells(page) == cells(pasted(again)) == {"Ani L": "smr n3n"}
    assert "0 new lines" in page.do(sent(first)).said()


def test_no_change_of_one_letter_in_a_line_becomes_a_mark():
    name, code = line("Ani", 1)
    changed = [
        (name, code[:at] + other + code[at + 1 :])
        for at in range(len(code))
        for other in "07Z"
        if other != code[at]
    ]
    page = pasted(*changed, ("Budi", code), (name, code[:-1]))
    assert len(block(page, "grid")["rows"]) == len(changed) + 3 and "0 new lines" in page.said()


def test_lessons_are_kept_apart_and_ours_need_no_file():
    digging = LESSONS["digging"]
    ours = "Ani", lines.code(digging.id, {step.id: ("r", 3) for step in digging.steps}, "Ani", 1, NOON + 5)
    page = pasted(line("Ani", 1), line("Budi", 2), ours)
    assert cells(page) == {"Ani": "r" * 7, "Budi": "n" * 7 + " not handed in"}
    assert cells(page.do("set shown all"))["Ani"] == "srr rrrrrrr"


@pytest.mark.parametrize(
    "way",
    [upload(), f"set link https://a.org/b.html#{pack_lesson(LESSON)}", "small"],
    ids=["file", "link", "small"],
)
def test_an_unknown_edition_waits_for_its_file_or_its_link(way):
    page = Page("homework").do(sent(line("Ani", 1)))
    assert "1 line is of “Garut”" in str(page.view["beside"])
    assert "No line is of that lesson" in page.do(
        upload(FILE.read_bytes().replace(b'"look"', b'"see"'))
    ).said("bad")
    assert cells(page.do(upload(small_file(LESSON).encode()) if way == "small" else way)) == {"Ani": "srr"}


def test_two_ids_with_one_name_are_two_rows_until_she_merges_them():
    page = pasted(
        line("Ani", 1), line("Ani", 2, win=MISS, time=NOON + 5), line("Ani", 3, deal=MISS, time=NOON + DAY)
    )
    apart, (one, two, three) = cells(page), (lines.digits(each, 8) for each in (1, 2, 3))
    assert list(apart) == ["Ani", "Ani 2", "Ani 3"]
    page.do(f"sender {two}", f"unite {one}", f"sender {three}", f"unite {one}", "panel")
    assert cells(page)["Ani"][:3] == "smr"  # On one day the miss stands, and otherwise the earlier try.
    assert cells(page.do(f"part {two}", f"part {three}")) == apart


def test_the_list_shows_who_has_not_handed_in_and_deleting_leaves_no_name():
    page = pasted(line("alvaro", 1), line("Zuleika", 2)).do(
        "panel list", "set names 1. Álvaro\n2. Budi\n3. Zuleika", "enrol"
    )
    assert block(page, "text")["text"] == "Not handed in: Budi"
    assert "Delete Zuleika" in page.do(f"panel wiping {lines.digits(2, 8)}").said()
    assert "Zuleika" not in str(page.do(f"wipe {lines.digits(2, 8)}").log) and "alvaro" in cells(page)
    assert page.do("panel wiping all", "wipe all").log == []


@pytest.fixture
def room(tmp_path):
    room = Class(tmp_path / "class.sqlite")
    yield room
    room.file.close()


def test_the_desk_takes_a_lesson_with_no_restart_and_a_mended_one_keeps_its_marks(room):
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
    room.desk.do("follow", "uploads", f"unload {key}")
    assert room.results()["Ani"]["Right at the first try"] == "1"


def test_the_desk_takes_the_same_paste_into_a_classs_term(room):
    room.join("Ani", "Budi")
    paste = sent(
        line("ani", 1, win=MISS),
        line("Ani", 2, time=NOON + 9),
        line("Budi", 3, deal=("", 0)),
        ("Eve", line("Ani", 1)[1]),
    )
    room.desk.do("class 1", "homework 1").paste(paste)
    assert "3 lines are of “Garut”" in str(room.desk.view["beside"]) and "Eve" in str(
        room.desk.view["beside"]
    )
    assert "3 new lines" in room.desk.paste(upload()).said() and "Who is Ani 2?" in str(
        room.desk.view["below"]
    )
    assert (
        "1 new line"
        in room.desk.paste(sent(line("ani", 1, win=MISS), line("Budi", 3, time=NOON + DAY))).said()
    )
    room.crash()
    got = {
        name: (row["Right at the first try"], row["Times present"]) for name, row in room.results().items()
    }
    assert got == {"Ani": ("1", "1"), "Ani 2": ("2", "0"), "Budi": ("2", "1")}
