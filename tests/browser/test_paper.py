"""The print views, rendered to PDF."""

import io

import pytest
from pypdf import PdfReader

from tests.browser.learner import mostly_slow
from tests.tutorial.driver import Page
from tutorial.words.language import languages, speaking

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
]


@pytest.mark.parametrize("lang", mostly_slow(languages(), "en", "fa"))
def test_each_sheet_fills_its_pages_on_a4_and_on_letter(visit, lang):
    page = visit().page
    for settings, count, words in SHEETS:
        with speaking(lang):
            page.set_content(
                Page("printing").do(*(f"set {each}" for each in settings)).view["below"][0]["html"]
            )
        for paper in ("A4", "Letter"):
            printed = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
            assert len(printed) == count, (settings, paper)
            assert lang != "en" or words in " ".join(printed[-1].extract_text().split())
