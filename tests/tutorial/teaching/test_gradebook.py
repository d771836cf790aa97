"""The one gradebook. Each test runs on the homework page and at the desk."""

from random import Random

import pytest

from tests.support.activities import LESSONS
from tests.support.garut import FILE, LESSON, line, link_of_version_1, upload
from tests.support.homework import line_for
from tests.support.lines import NOON
from tutorial.course.sharing import pack_lesson
from tutorial.export.small_file import small_file
from tutorial.lessons.file import read_lesson
from tutorial.results.hand_ins import HandIn, Sender

MISS, DAY = ("sr", 2), 86_400
DIGGING, TRICKS = LESSONS["digging"], LESSONS["tricks"]
NEWER = read_lesson(FILE.read_bytes().replace(b'"deal"', b'"deal-2"'), "newer")


def test_the_grid_the_missed_rules_and_the_csv_stay_after_a_restart(teacher):
    teacher.paste(
        line("Ani", 1, win=MISS),
        line("=Budi", 2, win=("hr", 2), deal=("ssss", 1)),
        line("Citra", 3, deal=("s", 0)),
    ).restart()
    assert teacher.cells == {"=Budi": "shm", "Ani": "smr", "Citra": "srw"}
    assert [row["note"] for row in teacher.rows] == ["0/2", "1/2", "1/2"]
    assert [(rule["rule"], rule["names"]) for rule in teacher.block("missed")["rules"]] == [
        ("Cards dealt", "=Budi and Citra"),
        ("Who leads next", "Ani"),
    ]
    assert [(name, row["Right at the first try"], row["Lessons finished"]) for name, row in teacher.csv.items()] == [
        ("'=Budi", "0", "1"), ("Ani", "1", "1"), ("Citra", "1", "0"),
    ]  # fmt: skip


def test_a_line_counts_once_and_her_first_try_stands_with_her_later_stars_beside_it(teacher):
    first, again = line("Ani", 1, win=MISS, deal=("", 0)), line("ani!", 1, win=("srr", 3), time=NOON + DAY)
    assert teacher.paste(first, again, first).cells == {"Ani": "smr n3n"}
    assert "0 new lines" in teacher.paste(first).words


def test_a_slip_that_is_handed_in_and_then_finished_is_right_after_a_slip(teacher):
    assert teacher.paste(line("Ani", 1, win=("s", 0))).cells == {"Ani": "swr"}
    assert teacher.paste(line("Ani", 1, win=MISS, time=NOON + 60)).cells == {"Ani": "smr"}


def test_no_change_of_one_letter_in_a_line_becomes_a_mark(teacher):
    name, code = line("Ani", 1)
    changed = [
        (name, code[:at] + other + code[at + 1 :])
        for at in range(len(code))
        for other in "07Z"
        if other != code[at]
    ]
    teacher.paste(*changed, ("Budi", code), (name, code[:-1]))
    assert len(teacher.block("grid")["rows"]) == len(changed) + 3 and "0 new lines" in teacher.words


def test_the_csv_has_no_idle_column_and_no_zero_for_work_that_was_not_handed_in(teacher):
    ani, budi = teacher.add_list("Ani\nBudi").paste(line("Ani", 1, win=MISS)).csv.values()
    assert not {"Games", "Wins", "Questions answered", "Times present"} & ani.keys()
    assert {head: figure for head, figure in budi.items() if figure} == {
        "Lessons handed in": "0",
        "Lessons not handed in": "1",
    }
    assert (ani["Right at the first try"], ani["Steps asked"]) == ("1", "2")


# Whose a line is


@pytest.mark.parametrize(
    ("listed", "typed"),
    [("Marsh Ivy", "Ivy Marsh"), ("O’Neil", "o'neil"), ("Anne-Marie", "Anne Marie"), ("Álvaro", "alvaro")],
)
def test_a_name_finds_its_pupil_whatever_its_case_accents_punctuation_and_order(teacher, listed, typed):
    assert teacher.add_list(f"{listed}\nZaki").paste(line(typed, 1)).cells == {listed: "srr", "Zaki": "nnn!"}


def test_a_first_name_alone_waits_with_the_likely_pupil_first_and_is_asked_once(teacher):
    teacher.add_list("Budi\nIvy Marsh\nZaki").paste(line("Ivy", 1))
    assert set(teacher.cells.values()) == {"nnn!"}
    assert "Zaki. 1 line is waiting for you to say whose it is" in teacher.words
    assert list(*teacher.questions.values())[:2] == ["Ivy Marsh", "A new pupil"]
    teacher.press("Ivy Marsh").paste(line_for(DIGGING, "Ivy", 1))
    assert teacher.cells["Ivy Marsh"] == "r" * 7 and not teacher.questions


@pytest.mark.parametrize(
    ("listed", "pastes"),
    [
        ("Putri\nPutri", [[1]]),
        ("Putri", [[1, 2]]),
        ("", [[1, 2]]),
        ("Putri", [[1], [2]]),
        ("", [[1], [2]]),
    ],
    ids=[
        "two are listed",
        "two in a paste",
        "two in a first paste",
        "a second id",
        "a second id and no list",
    ],
)
def test_a_name_that_two_may_have_is_never_guessed_at(teacher, listed, pastes):
    if listed:
        teacher.add_list(listed)
    for learners in pastes:
        teacher.paste(*(line("Putri", learner) for learner in learners))
    assert len(teacher.questions) == len(pastes[-1])
    assert list(teacher.cells.values()).count("srr") == len(pastes) - 1


@pytest.mark.parametrize("together", [True, False])
def test_a_new_name_on_one_id_is_asked_about_and_another_childs_first_tries_are_unknown(teacher, together):
    budi = line("Budi", 1, win=MISS)
    citra = [line("Citra", 1, win=("srr", 3), time=NOON + 60), line_for(DIGGING, "Citra", 1, time=NOON + 99)]
    teacher.add_list("Budi\nCitra")
    for paste in [[*citra, budi]] if together else [[budi], citra]:
        teacher.paste(*paste)
    assert "“Citra” comes from the phone that has handed in as Budi" in teacher.words
    teacher.press("Another child").do("set shown term")
    assert teacher.cells == {"Budi": "1/2 ✗", "Citra": "? 6/6"}
    assert (
        teacher.csv["Citra"]["Steps tried"] == "7" and teacher.block("missed")["rules"][0]["names"] == "Budi"
    )
    assert teacher.delete("Budi").do("set shown term").cells == {"Citra": "? 6/6"}


def test_the_same_child_under_a_new_name_keeps_one_row(teacher):
    teacher.paste(line("Budi", 1, win=("s", 0)), line("Budi Santoso", 1, win=MISS, time=NOON + 60))
    assert teacher.press("The same child as Budi").cells == {"Budi": "smr"}


def test_an_id_that_another_class_knows_by_another_name_is_asked_about(teacher):
    teacher.add_class("4A").paste(line("Budi", 1, win=MISS)).add_class("2C")
    teacher.paste(line("Citra", 1, win=MISS, time=NOON + 60))
    assert teacher.press("Another child").cells == {"Citra": "uuu"}
    assert teacher.open_class("4A").cells == {"Budi": "smr"}


@pytest.mark.parametrize("deleted", ["marks", "class"])
def test_her_first_tries_stay_unknown_when_the_other_childs_lines_are_deleted(teacher, deleted):
    teacher.add_class("4A").paste(line("Budi", 1, win=MISS)).add_class("2C")
    teacher.paste(line("Citra", 1, win=MISS, time=NOON + 60)).press("Another child").open_class("4A")
    if deleted == "marks":
        teacher.press("Delete these marks")
    else:
        teacher.open_class_menu().press("Delete this class")
    teacher.do(teacher.view["controls"][1]["action"])
    assert teacher.open_class("2C").cells == {"Citra": "uuu"}


def test_her_own_line_that_another_class_has_turned_away_costs_her_nothing(teacher):
    teacher.add_class("4A").add_list("Ani").paste(line("Dewi", 1, deal=("", 0))).press("Nobody in this class")
    assert teacher.add_class("4B").paste(line("Dewi", 1, time=NOON + 60)).cells == {"Dewi": "srr"}


def test_pasting_the_list_again_does_not_bring_a_merged_row_back(teacher):
    teacher.add_list("Ani Lestari").paste(line("Annie", 1)).press("A new pupil").merge("Ani Lestari", "Annie")
    assert list(teacher.add_list("Ani Lestari\nWulan").cells) == ["Annie", "Wulan"]


def test_a_wrong_answer_to_who_is_this_can_be_taken_back(teacher):
    teacher.add_list("Ani\nBudi").paste(line("Bud", 1)).press("Ani").open_pupil("Ani")
    teacher.press(next(label for label in teacher.labels if label.startswith("“Bud”")))
    assert teacher.press("Budi").cells == {"Ani": "nnn!", "Budi": "srr"}


def test_a_list_that_comes_after_the_lines_asks_about_names_that_are_only_alike(teacher):
    teacher.paste(line("ani", 1), line("budi", 2), line("Wulan", 3)).add_list("Ani Lestari\nBudi")
    assert teacher.press("Ani Lestari").cells == {"Ani Lestari": "srr", "budi": "srr", "Wulan": "srr"}


def test_a_name_with_an_initial_is_asked_about_and_makes_no_second_child(teacher):
    teacher.paste(line("Citra D.", 1), line("Dodi", 2)).add_list("Citra Dewi\nDodi")
    assert teacher.press("Citra Dewi").cells == {"Citra Dewi": "srr", "Dodi": "srr"}


def test_of_two_pupils_with_one_name_only_the_one_who_is_deleted_goes(teacher):
    assert list(teacher.add_list("Putri\nPutri\nZaki").paste(line("Zaki", 1)).delete("Putri").cells) == [
        "Putri 2",
        "Zaki",
    ]


def test_merges_in_a_circle_end_and_can_be_undone(teacher):
    teacher.add_list("Ani").paste(line("Annie", 1), line("Ani Lestari", 2, win=MISS, time=NOON + 5))
    apart = teacher.press("A new pupil", "A new pupil").cells
    teacher.merge("Annie", "Ani").merge("Ani", "Ani Lestari")
    assert teacher.cells == {"Ani Lestari": "smr"}  # On one day the miss stands.
    assert teacher.undo_merge("Ani", "Ani Lestari").undo_merge("Annie", "Ani").cells == apart


@pytest.mark.parametrize(
    ("time", "cells"), [(NOON + 2 * DAY, "srr"), (2**32, "smr")], ids=["later", "in 2106"]
)
def test_her_earlier_phones_first_try_stands_unless_a_clock_is_wrong(teacher, time, cells):
    teacher.paste(line("Ani", 1)).paste(line("Ani", 2, win=MISS, time=time)).press("Ani (has another phone)")
    assert teacher.cells == {"Ani": cells} and "Set on 25 December 2026" in teacher.words
    assert "2027-01-1" in str(teacher.blocks) and "2106" not in str(teacher.blocks)


def test_a_deleted_pupil_stays_deleted_and_leaves_no_name_until_she_is_brought_back(teacher):
    chat = [line("Ani", 1), line("Zuleika", 2)]
    teacher.paste(*chat).delete("Zuleika").paste(*chat)
    assert list(teacher.cells) == ["Ani"] and "1 deleted line was left out" in teacher.words
    assert "Zuleika" not in teacher.stored
    assert teacher.press("Bring them back").cells == {"Ani": "srr", "Zuleika": "srr"}


# Classes, and what was set


def test_each_class_has_its_own_list_grid_and_lessons(teacher):
    teacher.add_class("4A").add_list("Ani\nPutri").paste(line("Putri", 1))
    teacher.add_class("4B").add_list("Putri\nZaki").paste(line_for(DIGGING, "Putri", 2))
    assert teacher.cells == {"Putri": "r" * 7, "Zaki": "n" * 7 + "!"}
    assert teacher.open_class("4A").do("set shown term").cells == {"Ani": "✗", "Putri": "2/2"}


def test_a_paste_into_the_wrong_class_offers_the_right_one_and_leaves_nothing_behind(teacher):
    teacher.add_class("4A").paste(line("Ani", 1), line("Budi", 2)).add_class("4B")
    teacher.paste(line_for(DIGGING, "Ani", 1), line_for(DIGGING, "Budi", 2), line_for(DIGGING, "Wulan", 3))
    assert set(teacher.press("Move them to 4A").cells) == {"Ani", "Budi", "Wulan"}
    assert not teacher.open_class("4B").rows and "Marks of" not in str(teacher.blocks)


def test_the_last_paste_can_be_undone(teacher):
    before = teacher.paste(line("Ani", 1)).cells
    teacher.paste(line_for(DIGGING, "Ani", 1), line("Budi", 2)).paste(line("Budi", 2))
    assert teacher.press("Undo the last paste: 2 lines").cells == before
    assert teacher.paste(line("Budi", 2)).cells == {"Ani": "srr", "Budi": "srr"}


def test_a_pupil_is_late_only_for_what_is_set_for_her_class(teacher):
    teacher.add_list("Ani\nBudi").do(f"set assigned {line_for(TRICKS, 'Ani', 1)[1].lesson}")
    assert "Set on 1" in teacher.words and "Not handed in: Ani and Budi" in teacher.words
    teacher.paste(line("Ani", 1)).press("This was not set for this class").paste(
        line("Ani", 1, time=NOON + 9)
    )
    assert teacher.do("set shown term").cells == {"Ani": "✗ 2/2", "Budi": "✗ "}
    assert [row[1:] for row in teacher.block("grid")["rows"][1:]][1] == ["–", "1/2"]


def test_deleting_a_lessons_marks_asks_first_and_leaves_the_others(teacher):
    teacher.paste(line_for(DIGGING, "Ani", 1)).paste(line("Ani", 1)).press("Delete these marks")
    assert "How we play" in teacher.words
    teacher.do(teacher.view["controls"][1]["action"])
    assert teacher.do("set shown term").cells == {"Ani": "6/6"}


# Editions


@pytest.mark.parametrize("way", ["file", "small file", "link"])
def test_an_unknown_edition_waits_for_its_file_or_its_link_and_she_is_not_late(teacher, way):
    teacher.editions = []
    teacher.paste(line("Ani", 1))
    assert "1 line is of “Garut”" in teacher.words and "1 line is waiting for its lesson" in teacher.words
    assert "Not handed in" not in teacher.words and teacher.csv["Ani"]["Steps tried"] == ""
    assert (
        "No line is of that lesson"
        in teacher.open_lesson(FILE.read_bytes().replace(b'"look"', b'"see"')).words
    )
    if way == "link":
        teacher.paste(links=[pack_lesson(LESSON)])
    else:
        teacher.open_lesson(FILE.read_bytes() if way == "file" else small_file(LESSON).encode())
    assert teacher.cells == {"Ani": "srr"}


def test_a_chats_links_give_both_editions_and_a_late_line_of_the_older_renumbers_nothing(teacher):
    teacher.editions = []
    chat = [line_for(NEWER, "Budi", 2, "v"), line("Ani", 1, deal=MISS, time=NOON + DAY)]
    teacher.paste(*chat, links=[link_of_version_1(LESSON), pack_lesson(NEWER)])
    assert teacher.cells == {"Ani": "srx m", "Budi": "srr x"} and "Not handed in" not in teacher.words
    assert [row["note"] for row in teacher.rows] == ["1/1", "2/2"] and not teacher.block("missed")["rules"]


def test_a_late_line_of_an_older_edition_from_elsewhere_can_be_put_right_by_the_chat_or_by_hand(teacher):
    teacher.editions = []
    teacher.paste(line_for(NEWER, "Budi", 2, "v"), links=[pack_lesson(NEWER)])
    mistaken = teacher.paste(line("Ani", 1, time=NOON + DAY)).open_lesson(FILE.read_bytes()).cells
    assert mistaken["Budi"] == "srx r"
    assert (
        teacher.paste(line("Ani", 1), links=[pack_lesson(LESSON), pack_lesson(NEWER)]).cells["Budi"]
        == "srr x"
    )
    assert teacher.press("Count the replaced steps instead").restart().cells == mistaken
    assert teacher.press("Count the replaced steps instead").cells["Budi"] == "srr x"


def test_one_slow_clock_does_not_change_which_edition_counts(teacher):
    teacher.editions = []
    newer = [
        line_for(NEWER, name, 5 + days, "v", time=NOON + days * DAY)
        for name, days in [("Budi", 1), ("Citra", 2), ("Dodi", -3)]
    ]
    teacher.paste(line("Ani", 1), *newer).open_lesson(small_file(NEWER).encode()).open_lesson(
        FILE.read_bytes()
    )
    assert teacher.cells["Ani"] == "srx r"


def test_an_older_edition_on_the_desk_does_not_displace_the_one_that_was_handed_in(desk):
    desk.editions = []
    desk.do("dismiss", "uploads", upload()).back().paste(
        line_for(NEWER, "Budi", 2, "v"), links=[pack_lesson(NEWER)]
    )
    assert desk.cells == {"Budi": "srr"}


# Both at once

CHILDREN = ["Ani Lestari", "Budi", "Citra Dewi", "Putri Ayu", "Putri Sari"]


def a_terms_lines(rng):
    """Each line with the child who made it. Some have two phones or a short name, and two share a phone."""
    phones = [(child, child, place) for place, child in enumerate(CHILDREN)]
    phones += [("Ani Lestari", "Ani", 10), ("Putri Ayu", "Putri", 11), ("Putri Sari", "Putri", 12)]
    phones += [("Citra Dewi", "Citra", 1), ("Budi", "Budi S", 1)]
    chat = []
    for minute, (child, typed, learner) in enumerate(rng.choices(phones, k=25)):
        lesson, time = rng.choice([LESSON, DIGGING]), NOON + rng.randrange(5) * DAY + 60 * minute
        marks = rng.choices(["r", "sr", "s", "hr", ""], k=len(lesson.steps))
        chat.append((child, line_for(lesson, typed, learner, *marks, time=time)))
    return chat


def answer_truly(teacher, children):
    """`children` has the child behind each sender's digest."""
    while teacher.questions:
        digest, answers = next(iter(teacher.questions.items()))
        same = [action for action in answers.values() if children.get(action.split()[-1]) == children[digest]]
        named = [action for label, action in answers.items() if label.partition(" (")[0] == children[digest]]
        teacher.do(*named or [each for each in same if each.startswith("same-child")][:1])


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 40))]
)
def test_any_pastes_merges_and_undos_give_the_same_rows_and_marks_in_both(page, desk, seed):
    chat = a_terms_lines(Random(seed))
    children = {Sender.of(HandIn(code), name).digest: child for child, (name, code) in chat}
    for teacher in (page, desk):
        rng = Random(f"{seed} {type(teacher).__name__}")  # So each gets its own order.
        teacher.add_list("\n".join(CHILDREN))
        for size in [*rng.choices(range(1, 12), k=5), len(chat)]:
            teacher.paste(*(each for _child, each in rng.sample(chat, size)))
            undo = [label for label in teacher.labels if label.startswith("Undo the last")]
            if size < len(chat) and rng.random() < 0.3:
                teacher.press(*undo)
            answer_truly(teacher, children)
            if teacher.rows and rng.random() < 0.5:
                one, other = rng.sample(CHILDREN, 2)
                teacher.merge(one, other).undo_merge(one, other)
        teacher.restart().merge(*Random(seed).sample(CHILDREN, 2))
    for shown in {code.lesson for _child, (_name, code) in chat}:
        assert page.do(f"set shown {shown}").cells == desk.do(f"set shown {shown}").cells
        assert page.csv == desk.csv and len(page.csv) == len(CHILDREN) - 1
    in_the_term = desk.room.results()
    assert page.do("set shown term").csv == desk.do("set shown term").csv
    for name, row in page.csv.items():
        heads = ("Steps tried", "Right at the first try", "Lessons finished", "Stars")
        assert [row[head] for head in heads] == [in_the_term[name][head] for head in heads]
