"""The print views, rendered to PDF."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.support.activities import Page
from tests.support.browser import parts
from tests.support.browser.learner import mostly_slow, usually_in
from tutorial.words.language import languages, use_language

TOWN = ["hand_size 5", "opening turned", "ending fewest-cards", "joker forced", "pickup casual"]
SHEETS = [
    (["sheet rules", *TOWN], 1, "the fewest cards win"),
    (["sheet worksheet", *TOWN], 2, "Fewest cards win, sheet 1"),
    (["sheet rules", "play_on True", "joker void"], 1, "only a player without the suit"),
    (["sheet rules", "game burro-em-pe"], 1, "If you topple it"),
    (["sheet example"], 2, "B could not follow"),
    (["sheet worksheet", "seed <b>"], 2, "Answers: Cangkul, sheet <b>"),
    (["sheet worksheet", "game burro-40"], 2, "Answers: Burro, 40 cards"),
    (["sheet worksheet", "game burro-em-pe"], 2, "Answers: Burro em Pé"),
    (["sheet scores", "game burro"], 1, "penalty point"),
    (["sheet plan", "learners 30"], 1, "6 tables of 4 and 2 tables of 3"),
    (["sheet phones"], 1, "Own pace"),
    (["sheet chance"], 1, "41 to 45"),
    (["sheet bots"], 1, "37 to 45"),
]


@pytest.mark.parametrize("lang", mostly_slow(languages(), "fa"))
def test_each_sheet_fills_its_pages_on_a4_and_on_letter(visit, lang):
    page = visit().page
    for settings, count, words in SHEETS:
        with use_language(lang):
            page.set_content(
                Page("printing").do(*(f"set {each}" for each in settings)).view["below"][0]["html"]
            )
        for paper in ("A4", "Letter"):
            printed = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
            assert len(printed) == count, (settings, paper)
            assert lang != "en" or words in " ".join(printed[-1].extract_text().split())


def printed_words(page):
    return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(page.pdf())).pages]


@usually_in("site")
def test_the_browsers_own_print_gives_the_whole_worksheet_and_nothing_else(visit, course):
    learner = visit().open(course.url("18-print")).choose("sheet", "worksheet")
    questions, answers = printed_words(learner.page)
    assert "Answers: Cangkul" in answers and "Course map" not in questions and "Print" not in questions
    assert learner.page.locator(parts.PRINTED).count() == 0 and learner.field("sheet").is_visible()


@pytest.mark.parametrize("chosen", [False, True], ids=["the device's", "chosen"])
def test_a_dark_page_prints_in_dark_ink(visit, site, chosen):
    learner = visit(color_scheme="light" if chosen else "dark").open(site.url("02-tricks"))
    if chosen:
        learner.click(parts.SETTINGS).click("[data-setting=dark]")

    def brightness():
        colours = learner.page.locator("h1, [role=status] [data-tone]").evaluate_all(
            "all => all.map(each => getComputedStyle(each).color)"
        )
        return [int(re.findall(r"\d+", colour)[1]) for colour in colours]

    assert min(brightness()) > 180
    learner.page.emulate_media(media="print")
    assert max(brightness()) < 100
