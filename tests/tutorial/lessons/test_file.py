"""The lesson file: saved, read back, written by hand, and refused."""

import json
from dataclasses import replace

import pytest

from cangkul import Game, Record
from tests.support.activities import Page
from tests.support.drills import drills
from tests.support.lessons import BY_HAND, MARKUP, POSITION, SHARED, TRICK, choose, with_step
from tutorial import drill, lesson, question, show
from tutorial.activities.session import lesson_in, storage_key
from tutorial.course.in_use import our_course
from tutorial.lessons.file import MOST_BYTES, MOST_STEPS, LessonFileError, as_text, read_lesson
from tutorial.lessons.tasks import TASKS


def read(data):
    return read_lesson(json.dumps(data).encode(), "town.lesson.json")


@pytest.mark.parametrize("ours", our_course().lessons, ids=lambda each: each.id)
def test_each_of_our_lessons_is_read_back_the_same(ours):
    assert read_lesson(as_text(ours).encode(), "ours") == ours


def test_every_argument_of_a_notebook_is_saved_and_read_back(tmp_path):
    played = TRICK.after("KC")
    made = lesson(
        show(
            "Two.",
            played,
            Game(TRICK.at(0).hands, lead="Budi", joker="void"),
            since=0,
            covered=True,
            lit=True,
        ),
        show("Rows.", rows={"Low": "2O 3O", "High": "1O"}, game="burro", teaches="rank follow"),
        show("Words."),
        show("More words."),
        drill(
            "win",
            TRICK,
            "Cheaply.",
            wrong={"KC": "Too dear."},
            notes={"QC": "Yes."},
            pointer=True,
            id="cheap",
        ),
        drill("play", TRICK, right="QC"),
        drill("spot", played, slip=("KC", "2H")),
        drill("pickup", SHARED, notes={"Nobody": "Look again."}),
        question("Which?", SHARED, right=["b", "c"], wrong={"a": "No."}, why="So.", order=["c", "a", "b"]),
        question("Which again?", SHARED, right=["b", "c"], wrong="d"),
        title="همه",
        closing="Done.",
        check=True,
    )
    made.save(path := tmp_path / "all.lesson.json")
    assert lesson(path).description == lesson(str(path)).description == made.description


@pytest.mark.parametrize("task", TASKS)
def test_any_drill_is_read_back_the_same(task):
    for step in drills(task, 3):
        made = lesson_in(lesson(step, title="Any").description)
        assert read_lesson(as_text(made).encode(), "any") == made


def test_one_written_by_hand_is_the_lesson_that_a_notebook_makes_with_the_same_keys(tmp_path):
    game = Record.parse(POSITION).game()
    made = lesson(
        show(MARKUP, game),
        drill("win", game, notes={"4C": "Too low."}),
        question("How many?", right=5, wrong={7: MARKUP}),
        title=BY_HAND["title"],
    )
    (path := tmp_path / "town.lesson.json").write_text(json.dumps(BY_HAND), encoding="utf-8")
    assert lesson(path).description == made.description
    assert storage_key(lesson(path).description) == storage_key(made.description)
    page = Page(**lesson(path).description)
    assert page.said() == MARKUP and choose(page.do("next", "next"), "7").said("bad") == MARKUP


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_is_read_as_windows_saves_it(encoding):
    text = json.dumps(BY_HAND, ensure_ascii=False, indent=1).replace("\n", "\r\n").replace("\\n", "\\r\\n")
    assert read_lesson(text.encode(encoding), "town") == read(BY_HAND)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (with_step(kind="quiz"), ", step 2: Its “kind” must be one of: show, drill, question"),
        (with_step(kind="drill", task="win"), ", step 2: “position” is missing"),
        (with_step(kind="drill", task="jump", position=POSITION), ", step 2: there is no task 'jump'"),
        (
            with_step(kind="drill", task="win", position=POSITION, right="4C"),
            ", step 2: .*does not do the task",
        ),
        (with_step(kind="drill", task="win", position="hand A: 1H\nhand B: 2H"), ", step 2: Line 1.*1H"),
        (with_step(kind="drill", task="spot", position=POSITION, slip=3), ", step 2: .*spot"),
        (with_step(kind="show", txet="Look."), ", step 2: There is no key “txet” here. The keys are: kind"),
        (with_step(kind="show", text=["Look."]), ", step 2: “text” must be a text"),
        (with_step(kind="show", text="\ud800"), ", step 2: “text” must be a text"),
        (with_step(kind="show", rows={"Low": "2H"}, game="poker"), ", step 2: .*poker"),
        (with_step(kind="question", text="?", right=True), ", step 2: “right” must be a text"),
        (BY_HAND | {"steps": []}, ": “steps” must be a list of steps"),
        (BY_HAND | {"title": " "}, ": a lesson needs a title"),
        (BY_HAND | {"format": 2, "new": 1}, ": This lesson is in format 2. Use a newer release"),
        (BY_HAND | {"format": 0}, ": This is not a lesson file"),
        ({"cells": []}, ": There is no key “cells”"),
        ([BY_HAND], ": This is not a lesson file"),
        (BY_HAND | {"steps": [{"kind": "show"}] * (MOST_STEPS + 1)}, ": A lesson may have at most 500 steps"),
        (BY_HAND | {"closing": "x" * MOST_BYTES}, ": A lesson file may be at most 2 MB"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_mistake_is_refused_with_the_files_name_the_steps_number_and_the_cause(data, words):
    with pytest.raises(LessonFileError, match=f"^town.lesson.json{words}"):
        read(data)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "Line 1, column 1: this is not JSON"),
        (b'{"format": 1,\n "title": "A",\n}', "Line [23], column"),
        ('{"title": "Lección"}'.encode("cp1252"), "Save it as plain text, in UTF-8"),
        (b'{"format": 1, "title": "A", "title": "B"}', "“title” is given twice"),
        (b"[" * 100_000, "This is not a lesson file"),
    ],
    ids=range(5),
)
def test_what_is_not_sound_json_is_refused_with_its_cause(content, words):
    with pytest.raises(LessonFileError, match=f"^town: .*{words}"):
        read_lesson(content, "town")


def test_a_position_is_never_the_name_of_a_file_or_of_a_hand(tmp_path):
    (path := tmp_path / "hand.cangkul").write_text(POSITION, encoding="utf-8")
    for name in (str(path), "worked-example"):
        with pytest.raises(LessonFileError, match="step 2: "):
            read(with_step(kind="show", positions=[name]))


def test_the_limits_leave_room_for_the_longest_lesson():
    longest = max(
        (step for each in our_course().lessons for step in each.steps), key=lambda step: len(repr(step))
    )
    steps = tuple(replace(longest, id=f"step-{count}") for count in range(MOST_STEPS))
    assert len(as_text(replace(our_course().lessons[0], steps=steps)).encode()) < MOST_BYTES
