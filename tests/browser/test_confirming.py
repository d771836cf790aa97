"""The button that confirms a loss never lies under the one that asked for it, on any page or size of screen."""

import json

import pytest

from tests.support import garut
from tests.support.activities import Page
from tests.support.browser.learner import join, mostly_slow
from tests.support.browser.table import TappedTable
from tests.support.homework import OnThePage
from tests.support.phones import Phone
from tests.support.servers import teaching
from tutorial.export.bundle import WEB

each_size = pytest.mark.parametrize(
    "size", mostly_slow([(360, 640), (390, 844), (640, 360), (1280, 720)], (390, 844))
)
LINES = [garut.line("Ani", 1), garut.line("Budi", 2)]


def ask_and_check(page, selector):
    """Press the button that asks, and check that the one that confirms is drawn clear of it."""
    asking = page.locator(selector).first
    asking.evaluate("button => button.closest('details')?.setAttribute('open', '')")
    asking.scroll_into_view_if_needed()
    asked = asking.bounding_box()
    asking.click()
    confirms = page.locator("[data-confirms]").bounding_box()
    assert (
        confirms["y"] >= asked["y"] + asked["height"] or confirms["y"] + confirms["height"] <= asked["y"]
    ), selector


def test_every_file_that_draws_such_a_button_is_tried_here():
    sources = [*WEB.parent.rglob("*.py"), *WEB.rglob("*.js")]
    marks = ("confirms=True", '"data-confirms": true')
    names = {path.name for path in sources if any(mark in path.read_text(encoding="utf-8") for mark in marks)}
    assert names == {"confirm.py", "door.py", "homework_screens.py", "lesson_form.py", "learners.js"}


@each_size
def test_in_a_live_class(visit, tmp_path, size):
    with teaching(tmp_path / "class.sqlite") as server:
        ani, budi = join(visit(*size), server, "Ani"), Phone(server).do("join Budi")
        Phone(server, "desk").do("tables")
        if budi.do(None).has_turn:
            budi.do(budi.moves[0])
        else:
            ani.click("button[data-send^=play]")
        ask_and_check(ani.ready().page, "[data-send='not-me ask']")
        desk = visit(*size).open(server.desk)

        def ask_and_cancel(*actions):
            for action in actions:
                ask_and_check(desk.page, f"[data-send^='confirm {action}']")
                desk.click("button:has-text('Cancel')")

        ask_and_cancel("rekey", "deal", "deal 1", "seats", "podium")
        desk.click("[data-pupil=Ani] button")
        ask_and_cancel("erase", "merge")
        desk.press("class")
        ask_and_cancel("delete 1")


@each_size
@pytest.mark.parametrize(
    ("way_there", "action"),
    [
        (OnThePage.open_class_menu, "delete-class"),
        (OnThePage.open_class_menu, "delete-all"),
        (lambda teacher: teacher.open_pupil("Ani"), "delete-pupil"),
        (lambda teacher: teacher, "delete-marks"),
    ],
)
def test_on_the_homework_page(visit, tmp_path, size, way_there, action):
    homework = way_there(OnThePage().paste(*LINES)).page
    table = TappedTable(visit(*size), tmp_path, homework.description, *homework.log)
    ask_and_check(table.page, f"[data-send^='confirm {action}']")


@each_size
def test_for_a_lesson_that_is_too_large_for_undo(visit, tmp_path, size):
    lesson = json.loads(garut.FILE.read_text(encoding="utf-8"))
    lesson["steps"] = [lesson["steps"][0] | {"id": f"s{count}", "text": "a " * 900} for count in range(60)]
    builder = Page("builder").do(garut.upload(json.dumps(lesson).encode()))
    table = TappedTable(visit(*size), tmp_path, builder.description, *builder.log)
    ask_and_check(table.page, "[data-send=delete-lesson]")


@each_size
def test_for_a_learner(visit, small, size):
    page = visit(*size).open(small.as_uri()).add_learner("Ani").page
    page.click("[data-learner=Ani] + button")
    ask_and_check(page, "[data-action=erase-learner]")
