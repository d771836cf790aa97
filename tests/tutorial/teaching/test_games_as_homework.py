"""A game is set, handed in and read back as a lesson is."""

import json

import pytest

from cangkul import Record
from tests.support import lines
from tests.support.activities import PAGES, Page
from tutorial.activities.session import build
from tutorial.classroom.desk.results import TermResults
from tutorial.course.content import BOOK
from tutorial.course.in_use import our_course, use_course
from tutorial.course.outline import Course
from tutorial.course.outline import Page as CoursePage
from tutorial.course.script import load_script
from tutorial.course.sharing import Shared, pack_link
from tutorial.export.frontend import setup
from tutorial.lessons.editions import lesson_code
from tutorial.lessons.scoring import mark_of
from tutorial.results.gradebook.marks import Marker
from tutorial.screen.render import fields_of
from tutorial.words.language import use_language

RECORD = """\
title: Ace first
hand Sari: AS 3H
hand Budi: 5S 9H 2C
moves:
# Which card gets you out?
Sari AS! # An ace.
(
Sari 3H?
)
Budi 5S
Sari 3H
"""
SLIP_THEN_RIGHT = ("play 3H", "script", "play AS", "next", "play 3H")
SITE = "https://example.org/cards/"
RECORDS = [json.loads(record) for page in PAGES for record in page.records]


def block_of(pupil):
    return next((block for block in pupil.view["beside"] if block["kind"] == "hand-in"), None)


def handed_in(pupil, name, learner=1):
    """Her line, made as the page makes it: from what is stored under the keys of the block."""
    keys, block = setup(pupil.description)["steps"], block_of(pupil)
    stored = {keys.get(step, step): letters for step, letters in pupil.outcomes.items()}
    game = build(pupil.description)
    for action in pupil.log:
        game.act(action)
    outline = game.inner.game_outline
    marks = [(stored.get(key, ""), mark_of(stored.get(key, "")).stars) for key in block["keys"]]
    code = lines.code(
        outline.id, dict(zip((step.id for step in outline.steps), marks, strict=True)), name, learner
    )
    assert block["edition"] in code
    return name, code


def set_game(teacher, title):
    options = fields_of(teacher.view)["assigned"]["options"]
    return teacher.do(f"set assigned {next(code for code, label in options if label == f'Game: {title}')}")


def step_names(teacher):
    return [step["label"] for step in teacher.block("roster")["columns"][0][1]]


def played_through(pupil, name):
    for entry in load_script(name).record.entries:
        assert not block_of(pupil)
        pupil.do(f"play {entry.move}")
    return pupil


def watched(*answers):
    """Watch the worked example, with these answers to its first question."""
    pupil = Page("walkthrough", record="worked-example")
    while "next" in pupil.offered:
        assert not block_of(pupil)
        if pupil.view["choices"]:
            pupil.do(*answers)
            answers = ()
        pupil.do("next")
    return pupil


def test_every_record_of_the_course_can_be_set_and_has_words_for_each_step(teacher):
    games = [build(description).inner.game_outline for description in RECORDS]
    assert games == our_course().games and len({game.id for game in games}) == len(RECORDS) >= 10
    assert all(step.words for game in games for step in game.steps)
    offered = dict(fields_of(teacher.view)["assigned"]["options"])
    assert [offered[lesson_code(game.id)] for game in games] == [f"Game: {game.title}" for game in games]


def test_the_worked_example_counts_only_the_questions_that_she_tried(teacher):
    set_game(teacher, "The worked example").paste(
        handed_in(watched("answer B"), "Ani", 1),
        handed_in(watched("answer C", "answer B"), "Budi", 2),
        handed_in(watched(), "Cici", 3),
    )
    assert teacher.restart().cells == {"Ani": "rnnnnns", "Budi": "mnnnnns", "Cici": "nnnnnns"}
    assert [row["note"] for row in teacher.rows] == ["1/1", "0/1", "✓"]
    assert step_names(teacher)[::3] == [
        "Trick 1 · Who picks up?",
        "Trick 2 · Who leads next?",
        "Watched to the end",
    ]
    assert block_of(watched())["asked"] == []


def test_passing_over_optional_questions_still_finishes_the_worked_example(page):
    page.paste(handed_in(watched(), "Cici"))
    homework = build(page.page.description)
    homework.act(page.page.log[0])
    gradebook, book = homework.inner.gradebook, homework.inner.book
    assert [work.is_finished for work in Marker(gradebook, book).work_of(book.pupils[0]).values()] == [True]


def test_a_short_game_opens_from_its_link_keeps_its_place_and_is_marked_as_done(teacher):
    pupil = played_through(Page("shelf").do("open dry-stock"), "dry-stock")
    assert block_of(pupil.reloaded().do("open dry-stock", "open The-points")) == block_of(pupil)
    teacher.add_list("Ani\nBudi")
    set_game(teacher, load_script("dry-stock").title).paste(handed_in(pupil, "Ani"))
    assert teacher.cells == {"Ani": "s", "Budi": "n!"} and step_names(teacher) == ["Played to the end"]
    assert teacher.do("set shown term").cells == {"Ani": "✓", "Budi": "✗"}


def test_the_first_game_is_handed_in(teacher):
    pupil = played_through(Page("annotated", record="first-hand", seat=None), "first-game")
    assert teacher.paste(handed_in(pupil, "Ani")).cells == {"Ani": "s"}


def test_a_game_of_the_book_is_marked_question_by_question(teacher):
    script = load_script(BOOK[0])
    pupil = Page("annotated", record=script.name, seat=None).do("hint")
    while not block_of(pupil):
        moves = [action for action in pupil.log if action.startswith("play ")]
        to_come = script.record.entries[script.record.begin + len(moves) :]
        pupil.do("next" if "next" in pupil.offered else f"play {to_come[0].move}")
    set_game(teacher, script.title).paste(handed_in(pupil, "Ani"))
    questions = [script.intro(ply) for ply in script.record.questions]
    assert teacher.cells == {"Ani": "h" + "r" * (len(questions) - 1) + "s"}
    assert [name[:20] for name in step_names(teacher)[:-1]] == [words[:20] for words in questions]


def test_a_game_with_questions_on_a_page_of_the_course(page):
    description = {"kind": "annotated", "record": RECORD, "seat": None}
    own = CoursePage("my game", "Mine", games=(build(description).inner.game_outline,))
    with use_course(Course.from_own_data(json.loads(json.dumps(Course((own,)).as_data())))):
        set_game(page.restart(), "Ace first").do(f"show-link {SITE}00-start.html")
        assert fields_of(page.view)["link"]["value"] == f"{SITE}my%20game.html?homework"
        page.paste(handed_in(Page(**description).do(*SLIP_THEN_RIGHT), "Ani"))
    assert page.cells == {"Ani": "ms"} and step_names(page)[0] == "Which card gets you out?"


def test_hand_in_waits_until_the_last_answer_has_been_read_and_is_not_offered_to_a_presenter():
    pupil = Page("annotated", record="hand A: AS KS\nhand B: 5S 2C\nmoves:\nA AS!\n").do("play AS")
    assert not block_of(pupil) and block_of(pupil.do("next")) and not block_of(pupil.do("present"))


@pytest.mark.parametrize(
    ("address", "link"),
    [
        (f"{SITE}00-start.html?lang=id", f"{SITE}14-hands.html?homework#long-dig"),
        ("file:///home/cangkul.html#/00-start", "14-hands.html?homework#long-dig"),
        ("http://localhost:8866/voila/render/00-start.ipynb", "14-hands.html?homework#long-dig"),
    ],
)
def test_the_page_gives_the_link_or_says_that_it_needs_a_site(page, address, link):
    field = fields_of(set_game(page, "A long dig").do(f"show-link {address}").view)["link"]
    assert field["value"] == link and ("published site" in field["label"]) != link.startswith(SITE)
    with use_language("id"):
        assert fields_of(page.do(f"show-link {address}").view)["link"]["value"] == link.replace(
            "#", "&lang=id#"
        )


def test_the_desk_gives_the_end_of_the_link_and_counts_the_game_in_the_term(desk):
    assert (
        fields_of(set_game(desk, "The worked example").view)["link"]["value"]
        == "05-worked-example.html?homework"
    )
    desk.paste(handed_in(watched("answer B"), "Ani"))
    term = TermResults(desk.room.server.store, 1).of_period("term")
    ((key, marks),) = term.rows[0].marks.items()
    assert desk.room.server.store.assignments[key].title == "The worked example"
    assert sorted(each.earliest.first for each in marks.values()) == ["right", "seen"]


def link_to(text, mode="0"):
    return pack_link(Shared(Record.parse(text), mode))


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_teachers_game_is_read_back_with_its_link_or_its_record(teacher, way):
    teacher.paste(handed_in(Page("opener").do(f"open {link_to(RECORD)}", *SLIP_THEN_RIGHT), "Ani"))
    remarked = RECORD.replace("3H?", "3H!")
    assert "not known here" in teacher.words
    assert "No line is of that lesson" in teacher.paste(links=[link_to(remarked), link_to(RECORD)[:40]]).words
    reworded = RECORD.replace("Which card", "What")
    teacher.paste(links=[link_to(reworded, "watch")]) if way == "link" else teacher.open_lesson(
        reworded.encode()
    )
    assert teacher.restart().cells == {"Ani": "ms"} and step_names(teacher)[0] == "What gets you out?"


def test_a_linked_game_that_keeps_no_marks_has_no_hand_in():
    moves = ("play AS", "play 5S", "play 3H")
    assert not block_of(Page("opener").do(f"open {link_to(RECORD, '1')}", *moves))
    assert not block_of(Page("opener").do(f"open {link_to(RECORD, 'watch')}", "next", "next", "next"))


def test_the_homework_page_reads_no_record(page, monkeypatch):
    line = handed_in(watched(), "Ani")
    load_script.cache_clear()
    monkeypatch.setattr(Record, "parse", None)
    assert set_game(page, "A long dig").paste(line).restart().cells == {"Ani": "nnnnnns"}
