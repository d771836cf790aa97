"""At 360 px, in each language, nothing that she needs in order to answer or to choose is cut short.

`cutText` in fit.js finds what is.
"""

from random import Random

import pytest

from tests.support.activities import PAGES
from tests.support.browser.learner import join, mostly_slow
from tests.support.browser.table import TappedTable, activity_named, answers_in
from tests.support.phones import Phone
from tests.support.servers import teaching
from tutorial.course.content import BOOK
from tutorial.words.language import use_language

LANGUAGES = ["en", "es", "fa", "id", "pt"]
TABLES = [page.notebook for page in PAGES if page.lessons or page.records]
FORMS = ["00-start", "15-play", "26-practise", "27-today", "31-problems", "14-hands", "13-family"]
FORMS += ["17-editor", "18-print", "19-open", "29-homework"]
USUAL = ["05-worked-example", "08-check", "47-budis-last-card", "15-play"]
# Goes to each step of the page's lesson in turn, and gathers what is cut there.
EACH_STEP = """async () => {
    const cut = cutText();
    for (const {dataset} of document.querySelectorAll('.ck-step[data-action=goto]')) {
        document.querySelector(`.ck-step[data-send="${dataset.send}"]`).click();
        do await new Promise(resolve => setTimeout(resolve, 5));
        while (document.querySelector('.ck[aria-busy=true]'));
        cut.push(...cutText());
    }
    return [...new Set(cut)];
}"""


def address(site, name, code):
    return site.url(name if code == "en" else f"{code}/{name}")


@pytest.mark.parametrize(
    ("code", "names"),
    [
        pytest.param("id", USUAL, id="usual"),
        *(pytest.param(code, FORMS + TABLES, id=code, marks=pytest.mark.slow) for code in LANGUAGES),
    ],
)
def test_no_page_or_step_has_cut_text(visit, site, code, names):
    learner = visit(360, 640, stand_in=True).pace(1e6)
    cut = {name: learner.open(address(site, name, code)).page.evaluate(EACH_STEP) for name in names}
    assert {name: texts for name, texts in cut.items() if texts} == {}


@pytest.mark.parametrize("code", mostly_slow(LANGUAGES, "id"))
def test_no_form_of_the_builder_has_cut_text(visit, site, code):
    teacher = visit(360, 640, stand_in=True).open(address(site, "28-make-a-lesson", code))
    cut = teacher.page.evaluate("cutText()")
    for action in ("compose", "append drill", "leave", "append question"):
        cut += teacher.send(action).page.evaluate("cutText()")
    teacher.field("right0").fill("Budi, karena kartunya tertinggi")
    assert cut + teacher.page.evaluate("cutText()") == []


@pytest.mark.parametrize("code", mostly_slow(LANGUAGES, "id"))
@pytest.mark.parametrize("name", mostly_slow([*BOOK, "problems"], "stop-dewi"))
def test_no_later_screen_of_a_game_has_cut_text(visit, tmp_path, name, code):
    with use_language(code):
        table, rng = TappedTable(visit(360, 640, brisk=False), tmp_path, activity_named(name)), Random(1)
        cut, tried = [], set()
        for _tap in range(30):
            cut += table.page.evaluate("cutText()")
            # She guesses, but never makes the same mistake twice.
            untried = [each for each in answers_in(table.view) if (table.view["topic"], each) not in tried]
            if action := untried[0] if untried else table.way_on(rng):
                tried.add((table.view["topic"], action))
                table.tap(action)
        if name in BOOK:
            table.page.evaluate("now += 2000")
            table.page.click("[data-action=history]")
    assert cut + table.page.evaluate("cutText()") == []


@pytest.mark.parametrize("code", mostly_slow(LANGUAGES, "id"))
def test_no_page_of_a_live_class_has_cut_text(visit, tmp_path, code):
    with teaching(tmp_path / "class.sqlite") as server:
        pupil = join(visit(360, 640), server, "Muhammad Rizky Ramadhan", code)
        Phone(server).do("join Muhammad Rizky Rahman")
        desk = visit(360, 640).open(f"{server.desk}&lang={code}")
        # The label under a card of the trick has room for two short lines. The seat has the whole name.
        pupil.page.add_style_tag(content=".ck-slot .ck-label { display: none }")
        cut = {}
        for verb in ("follow", "pace", "person", "tables", "podium", "class", "results"):
            desk.click(f"[data-send^={verb}]")
            cut[verb] = [text for each in (desk, pupil) for text in each.ready().page.evaluate("cutText()")]
    assert {verb: texts for verb, texts in cut.items() if texts} == {}


@pytest.mark.slow
def test_no_served_page_has_cut_text(visit, voila):
    learner = visit(360, 640).pace(1e6)
    cut = {name: learner.open(voila.url(name, "id")).page.evaluate(EACH_STEP) for name in USUAL}
    assert {name: texts for name, texts in cut.items() if texts} == {}


def test_the_measure_notices_a_cut_title_and_a_narrow_menu(visit, site):
    page = visit(360, 640).open(site.url("15-play")).page
    page.add_style_tag(content=".ck .ck-title bdi { width: 9px } .ck [name=game] { width: 60px !important }")
    page.add_style_tag(content=".ck :is(.ck-title bdi, select) { white-space: nowrap !important }")
    assert {"Play", "Cangkul"} <= {*page.evaluate("cutText()")}


def test_an_upright_phone_can_present_without_scrolling_and_in_words_that_can_be_read(visit, site):
    teacher = visit(360, 640, stand_in=True).open(site.url("00-ten-minutes"))
    page = teacher.click(".ck-settings summary").page
    assert page.locator("[data-action=present]").bounding_box()["y"] < 200
    size = teacher.press("present").status.evaluate("status => parseFloat(getComputedStyle(status).fontSize)")
    assert size >= 14 and page.locator("[data-presenting]").evaluate("all => all.scrollHeight <= innerHeight")
    assert not page.locator(".ck-menu").is_visible()
