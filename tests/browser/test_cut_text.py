"""At 360 px, in each language, nothing that she needs in order to answer or to choose is cut short.

`cutText` in fit.js finds what is.
"""

import pytest

from tests.support.activities import PAGES
from tests.support.browser.learner import mostly_slow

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
