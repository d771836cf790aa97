"""The teacher's file: saved on one phone, and opened on another."""

import json

import pytest

from tests.stored import TEACHERS_BROWSER
from tests.support.activities import LESSONS, Page
from tests.support.garut import FILE, line, upload
from tests.support.homework import BUILDER, SITE, OnThePage, line_for
from tutorial.teaching.teacher_file import HOMEWORK_KEY

EDITOR = next(key for key in TEACHERS_BROWSER if "editor" in key)


@pytest.fixture
def old_phone(page):
    page.build(upload(), f"handout {SITE}")
    page.values[EDITOR] = TEACHERS_BROWSER[EDITOR]
    page.add_class("4A").add_list("Ani\nBudi\nCitra").paste(line("Ani", 1, win=("sr", 2)), line("Bud", 2))
    return page.press("Budi").add_class("4B").paste(line("Zaki", 3)).open_class("4A")


def lessons(teacher):
    return [each["controls"][0]["label"] for each in teacher.build("leave", "leave").view["beside"][1:-2]]


def test_a_new_phone_gets_it_all_back_and_opening_it_twice_changes_nothing(old_phone):
    text = json.dumps(json.loads(old_phone.save()), indent=1)  # As an editor might leave it.
    new = OnThePage().open(text)
    assert new.cells == old_phone.cells and new.open_class("4B").cells == {"Zaki": "srr"}
    assert new.values[EDITOR]["actions"] == TEACHERS_BROWSER[EDITOR]["actions"]
    assert new.values.keys() == old_phone.values.keys() and not new.block("teacher-file")["isUnsaved"]
    before = new.stored, dict(new.values)
    assert (new.open(text).stored, new.values) == before
    assert lessons(new) == lessons(old_phone) != []


def test_she_is_told_of_marks_that_are_in_no_file_until_she_has_saved_them(old_phone):
    def is_unsaved():
        return old_phone.restart().block("teacher-file")["isUnsaved"]

    assert is_unsaved() and old_phone.save() and not is_unsaved()
    assert old_phone.do("set shown term").paste(line("Bud", 2)) and not is_unsaved()
    assert old_phone.paste(line("Citra", 4)) and is_unsaved()


def test_two_phones_that_have_gone_their_own_ways_are_merged(old_phone):
    new = OnThePage().open(old_phone.save()).paste(line("Citra", 4)).merge("Budi", "Ani")
    old_phone.paste(line_for(LESSONS["digging"], "Bud", 2), line("Wulan", 5)).press("A new pupil")
    new.open(old_phone.save()).do("set shown term")
    assert (
        sorted(new.cells) == ["Ani", "Citra", "Wulan"]
        and "6/6" in new.cells["Ani"]
        and "2/2" in new.cells["Citra"]
    )
    assert new.block("teacher-file")["isUnsaved"] and not new.questions


def test_answers_that_were_given_on_another_phone_come_with_its_file(old_phone):
    text = old_phone.paste(line("Cit", 4), line("Wulan", 5)).save()
    other = OnThePage().open(text).press("Citra", "A new pupil")
    assert other.open(text).block("teacher-file")["isUnsaved"]
    assert old_phone.open(other.save()).cells == other.cells and not old_phone.questions


def test_two_phones_that_gave_one_name_two_ids_are_asked_and_one_list_makes_one_row(old_phone):
    other = OnThePage().open(old_phone.save()).add_list("Dodi").paste(line("Citra", 4), line("Dodi", 6))
    old_phone.add_list("Dodi").paste(line("Citra", 5, win=("sr", 2))).open(other.save())
    assert old_phone.cells == {"Ani": "smr", "Budi": "srr", "Citra": "smr", "Dodi": "srr"}
    assert len(old_phone.questions) == 1


def test_a_listed_pupil_whom_another_phone_merged_into_a_new_row_gets_its_marks(old_phone):
    other = (
        OnThePage().open(old_phone.save()).paste(line("Cici", 4)).press("A new pupil").merge("Citra", "Cici")
    )
    assert old_phone.open(other.save()).cells == {"Ani": "smr", "Budi": "srr", "Citra": "srr"}


def test_an_edition_that_becomes_known_is_in_no_file_yet(page):
    page.editions = []
    page.paste(line("Ani", 1)).save()
    assert page.open_lesson(FILE.read_bytes()).block("teacher-file")["isUnsaved"]


def test_a_lesson_that_differs_becomes_one_copy_and_hers_keeps_its_id(old_phone):
    text = old_phone.save()
    old_phone.build("leave", "set title Mended")
    assert "added as a copy" in old_phone.open(text).words and "copy" not in old_phone.open(text).words
    assert [title[-6:] for title in lessons(old_phone)] == ["(copy)", "Mended"]
    assert "visit garut" in Page("builder", old_phone.values[BUILDER]["actions"]).offered


def test_the_editor_keeps_its_game_and_undo_leads_to_the_files(old_phone):
    new = OnThePage(values={EDITOR: {"actions": Page("editor").do("set title Tuesday").log}})
    editor = Page("editor", new.open(old_phone.save()).open(old_phone.save()).values[EDITOR]["actions"])
    assert [editor.fields["title"]["value"], editor.do("undo").fields["title"]["value"]] == [
        "Tuesday",
        "Monday",
    ]


def test_a_file_brings_a_deleted_pupil_back_under_her_listed_name_with_no_question():
    teacher = OnThePage().add_list("Budi Santoso\nBudi Hartono").paste(line("Budi", 1)).press("Budi Santoso")
    saved, cells = teacher.save(), teacher.cells
    teacher.delete("Budi Santoso").open(saved).press("Bring them back")
    assert teacher.cells == cells and not teacher.questions
    assert "left out" not in teacher.open(saved).words and teacher.cells == cells


def test_neither_an_older_file_nor_the_chat_on_a_new_phone_brings_a_deleted_pupil_back(old_phone):
    older = old_phone.save()
    assert "1 deleted line was left out" in old_phone.delete("Ani").open(older).words
    assert list(old_phone.cells) == ["Budi", "Citra"] and "Ani" not in old_phone.stored
    new = OnThePage().open(old_phone.save()).paste(line("Ani", 1, win=("sr", 2)))
    assert new.press("Bring them back", "A new pupil").cells["Ani"] == "smr"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda text: text.replace("Citra", "Citro"), "damaged"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "newer"),
        (lambda text: text.replace("cangkul-teacher", "cangkul-learner"), "not a teacher's file"),
        (lambda _text: "[" * 100_000, "not a teacher's file"),
        (lambda _text: "", "not a teacher's file"),
    ],
    ids=["cut", "changed", "newer", "a learner's", "nested", "empty"],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause_and_changes_nothing(old_phone, damage, cause):
    text = damage(old_phone.save())
    new = OnThePage().paste(line("Eka", 9))
    before = new.stored
    assert cause in new.open(text).page.said("bad") and (new.stored, new.values) == (before, {})


def test_what_0_3_0_left_among_local_files_is_erased_only_by_a_file_that_holds_it_all(old_phone):
    left = {HOMEWORK_KEY: TEACHERS_BROWSER[HOMEWORK_KEY]}
    local = OnThePage(left[HOMEWORK_KEY]["actions"], dict(left)).do("name-class 4A")
    text = local.save()
    assert local.values == left and local.open(old_phone.save()).values[HOMEWORK_KEY]
    assert local.open(text).values[HOMEWORK_KEY] is None
