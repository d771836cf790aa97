"""A mark belongs to what was asked: a lesson is handed out, mended, and handed out again."""

import pytest

from tests.stored import TEACHERS_BROWSER
from tests.support.activities import Page
from tests.support.garut import LESSON, upload
from tests.support.homework import BUILDER, SITE, line_for, saved_lesson
from tests.support.lines import NOON
from tutorial.course.sharing import pack_lesson, unpack_lesson

HAND_OUT = f"handout {SITE}"
SWAP = ["edit deal", "set right0 Seven", "set wrong0 Five", "leave"]


def handed(builder):
    return unpack_lesson(builder.fields["link"]["value"])


def new_ids(builder):
    return [old.id for old, new in zip(LESSON.steps, handed(builder).steps, strict=True) if old.id != new.id]


@pytest.mark.parametrize(
    ("changes", "renewed"),
    [
        (SWAP, ["deal"]),
        (["edit win", "set task play", "leave"], ["win"]),
        (["edit win", "cards", "pick AC", "put 0", "leave", "leave"], ["win"]),
        (
            [
                "edit deal",
                "set why Because.",
                "leave",
                "edit look",
                "set text Look!",
                "leave",
                "set title Ours",
            ],
            [],
        ),
        ([*SWAP, "undo", "undo"], []),
    ],
    ids=["the key", "the task", "the position", "words that ask nothing", "a change that is undone"],
)
def test_a_step_gets_a_new_id_when_what_it_asks_has_changed(changes, renewed):
    builder = Page("builder").do(upload(), *changes, HAND_OUT)
    assert new_ids(builder) == renewed
    assert handed(builder.reloaded().do("leave", HAND_OUT)) == handed(builder)


@pytest.mark.parametrize(("answer", "renewed"), [("same", []), ("new", ["deal"])])
def test_if_only_words_have_changed_she_is_asked_and_cancel_hands_nothing_out(answer, renewed):
    builder = Page("builder").do(upload(), "edit deal", "set text How many now?", "leave", HAND_OUT)
    assert "Now: How many now? · ✓ Five" in builder.said() and "stores" not in builder.view
    builder.do("leave", HAND_OUT).do(f"reworded deal {answer}")
    assert new_ids(builder) == renewed and builder.view["stores"]


def test_a_file_that_is_saved_has_the_new_ids_too_and_undo_does_not_bring_an_old_id_back():
    builder = Page("builder").do(upload(), *SWAP)
    assert "download-lesson" not in str(builder.view)
    swapped = saved_lesson(builder.do("save-lesson")).steps[2].id
    assert len({"deal", swapped, saved_lesson(builder.do("undo", "undo")).steps[2].id}) == 3


def test_the_draft_that_0_3_0_stored_is_the_first_edition_to_compare_with():
    builder = Page("builder", TEACHERS_BROWSER[BUILDER]["actions"])
    assert new_ids(builder.reloaded().do(HAND_OUT)) == [] and new_ids(builder.do(*SWAP, HAND_OUT)) == ["deal"]


def test_a_mended_key_gives_nobody_a_tick_for_the_wrong_answer(page):
    wrong_key = handed(page.build(upload(), *SWAP, HAND_OUT))
    page.paste(line_for(wrong_key, "Ani", 1, "v"), line_for(wrong_key, "Budi", 2, "v", "r", "sr"))
    mended = handed(
        page.build("leave", "edit deal", "set right0 Five", "set wrong0 Seven", "leave", HAND_OUT)
    )
    page.paste(line_for(mended, "Budi", 2, "v", time=NOON + 99))
    assert page.cells == {"Ani": "srx r", "Budi": "srr m"} and not page.block("missed")["rules"]
    assert [(row["Right at the first try"], row["Lessons finished"]) for row in page.csv.values()] == [
        ("1", "1"),
        ("2", "1"),
    ]


def test_a_deleted_step_follows_the_others_by_its_words_and_counts_nowhere(page):
    first = handed(page.build(upload(), "edit deal", "set teaches ", "leave", HAND_OUT))
    second = handed(page.build("leave", "drop win", HAND_OUT))
    page.paste(line_for(second, "Budi", 2, "v", "sr")).paste(
        line_for(first, "Ani", 1, "v", "s", time=NOON + 10**6)
    )
    assert page.cells == {"Ani": "sr w", "Budi": "sm x"}
    assert page.block("grid")["rows"][2:] == [
        ["2", "How many cards do we deal?"],
        ["a", "Replaced, and not counted: Win this trick."],
    ]
    assert [rule["rule"] for rule in page.block("missed")["rules"]] == ["How many cards do we deal?"]


def test_a_pupil_who_opens_a_new_edition_starts_at_the_first_step_that_she_has_not_done():
    pupil = Page("linked").do(f"open {pack_lesson(LESSON)}", "next", "play KC").settle().do("next")
    pupil.do(next(each["action"] for each in pupil.view["choices"] if each["label"] == "Five"), "next")
    assert pupil.do(f"open {pack_lesson(LESSON)}").view["cheer"]["big"]
    mended = handed(Page("builder").do(upload(), *SWAP, HAND_OUT))
    assert "How many cards" in pupil.reloaded().do(f"open {pack_lesson(mended)}").said()
    assert "How many cards" in pupil.do("close").reloaded().do(f"open {pack_lesson(mended)}").said()
