"""Tests of questions and variations in the editor, and in whatever carries a record from there."""

import json
from random import Random

import pytest

import tutorial
from cangkul import Record
from tests.stored import QUESTIONS
from tests.support.activities import Page
from tutorial.activities.session import lesson_in
from tutorial.course.sharing import pack_lesson, unpack_lesson, unpack_link
from tutorial.lessons.file import read_lesson
from tutorial.teaching.positions import PositionEditor

RECORD = Record.read(QUESTIONS)
TEXT = str(RECORD)


def editor(text=TEXT):
    return Page("editor").do(f"set record {text}")


def text(page):
    return page.fields["record"]["value"]


def tap(page, *actions):
    """Take actions that the page offers, as a teacher could."""
    for action in actions:
        assert action in page.offered
        page.do(action)
    return page


def test_a_question_and_its_variations_are_made_by_tapping():
    page = editor(TEXT.partition("# What")[0].replace("begin: 3\n", "")).do("goto 3")
    tap(page, "play 8C", "set mark right")
    page.do("set intro What do you lead?", "set note Nobody can follow a club.")
    tap(page, "add right", "play QC").do("set note Either club will do.")
    assert "Q♣ in place of 8♣" in page.said()
    tap(page, "goto 4", "add mistake", "play 5S").do("set note Budi's last card may be a spade.")
    tap(page, "play 9S", "goto 4", "back", "set begin 3", "next").do("pass")
    assert text(page) == TEXT
    assert "add mistake" not in page.do("goto 4").offered  # Every legal move has its line now.


def test_adding_a_move_that_is_there_already_is_explained_and_can_be_cancelled():
    page = editor().do("goto 4 3.0", "remove 3.0", "add mistake")
    before = text(page)
    assert "already" in page.do("play 5S").said("bad") and "already" in page.do("play 8C").said("bad")
    assert "Play the mistake" in Page("editor", page.log).said()
    assert text(tap(page, "goto 4")) == before and "add right" in page.offered


def test_a_variation_is_removed_once_and_undo_brings_it_back():
    page = tap(editor().do("goto 4"), "goto 4 3.0", "remove 3.0")
    assert "QC!" not in text(page) and "5S?" in text(page) and "Undo" in page.said()
    assert page.send("remove 3.0")["error"] == "refused"
    assert text(page.do("undo")) == TEXT


def test_marks_can_be_changed_and_taken_off_and_the_variations_stay():
    page = editor().do("goto 4 3.0", "set mark mistake", "goto 4", "set mark none", "set begin 0")
    assert text(page) == str(
        Record.parse(TEXT.replace("QC!", "QC?").replace("8C!", "8C").replace("begin: 3", ""))
    )


def test_playing_a_variations_first_move_enters_it_and_back_leaves_it():
    page = editor().do("goto 3", "play 5S", "next")
    assert text(page) == TEXT and page.log[-1] == "goto 5 3.1"
    assert page.do("back", "back").log[-1] == "goto 3"


def test_a_renamed_player_is_renamed_in_the_variations():
    assert Record.parse(text(editor().do("set name1 Bo"))) == Record.parse(
        TEXT.replace("Budi 9S", "Bo 9S")
        .replace("Budi 3H", "Bo 3H")
        .replace("Budi pass", "Bo pass")
        .replace("Budi:", "Bo:")
    )


@pytest.mark.parametrize(
    ("actions", "lines_left", "comment"),
    [
        (["pick QC", "put 4"], [["5S", "9S"]], "# Sari QC! # Either club will do."),
        (["pick 2S", "put 1", "pick 9S", "put 4"], [["QC"], ["5S"]], "# Budi 9S"),
        (["pick 8C", "put 4"], [], "# Sari 5S? # Budi's last card may be a spade."),
    ],
)
def test_what_no_longer_fits_is_kept_as_comments_and_the_teacher_is_told(actions, lines_left, comment):
    page = editor().do(*actions)
    entries = Record.parse(text(page)).entries
    assert [[each.move for each in line] for entry in entries for line in entry.variations] == lines_left
    assert comment in text(page).splitlines() and "kept as comments" in page.said("bad")


def test_whatever_is_tapped_leaves_a_record_that_reads_and_a_place_that_reloads():
    page, rng, seen = editor().do("goto 4"), Random(1), set()
    for _tap in range(250):
        verbs = ("goto", "add", "remove", "play", "pass", "set", "back", "next", "undo")
        action = rng.choice([action for action in page.offered if action.startswith(verbs)])
        seen.add(page.do(action) and action.split()[0])
        assert "Line " not in page.said("bad") and Page("editor", page.log).log == page.log
        if not Record.parse(text(page)).questions:
            page.do(f"set record {TEXT}", "goto 4")
    assert {"add", "remove", "undo"} <= seen


def test_a_link_keeps_the_whole_record_and_so_does_the_page_that_opens_it():
    link = editor().do("share 0 https://example.org/19-open.html").fields["link"]["value"]
    assert unpack_link(link).record == RECORD
    assert f"load {TEXT}" in Page("opener").do("open " + link.partition("#")[2]).log


def test_the_notebook_cell_plays_the_whole_record(monkeypatch):
    typed = TEXT.replace("Either", 'Say """ or \\n or \\')
    calls = []
    monkeypatch.setattr(
        tutorial, "annotated_hand", lambda text, seat: calls.append((Record.parse(text), seat))
    )
    exec(editor(typed).do("cell").fields["cell"]["value"], {})
    assert calls == [(Record.parse(typed), "Sari")]


def test_a_lesson_keeps_the_marks_of_its_positions_in_its_file_its_link_and_the_builder(tmp_path):
    steps = tutorial.show("Look.", RECORD), tutorial.question("Who?", TEXT, right="Dewi", wrong="Budi")
    table = tutorial.lesson(*steps, title="Marks")
    table.save(tmp_path / "a.lesson.json")
    content = (tmp_path / "a.lesson.json").read_bytes()
    assert json.loads(content)["steps"][1]["position"] == TEXT
    for lesson in (read_lesson(content, "a"), unpack_lesson(pack_lesson(lesson_in(table.description)))):
        assert (lesson.steps[0].positions, lesson.steps[1].position) == ((TEXT,), TEXT)
    assert PositionEditor(TEXT).position == TEXT
