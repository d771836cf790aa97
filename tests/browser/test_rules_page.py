"""The rules page, on each stage and on paper."""

import io
import re
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import parts
from tests.support.browser.learner import mostly_slow
from tests.support.rule_names import NAMES
from tests.support.visitor import fetch
from tutorial.words.language import _, languages, use_language


def title_in(code):
    with use_language(code):
        return _("# The rules of Cangkul").removeprefix("# ")


def test_it_is_one_tap_from_a_phones_table_and_each_rule_leads_to_its_drill(visit, course):
    learner = visit(360, 640, stand_in=True).open(course.url("02-tricks"))
    page = learner.page
    page.click("header a[href*=rules]")
    expect(page.locator("h1")).to_have_text("The rules of Cangkul")
    page.get_by_role("link", name="Sources", exact=True).click()
    expect(page.locator("#Sources")).to_be_in_viewport()
    page.click("#shared-pickup a")
    expect(page.locator("h1").first).to_contain_text("Passing")
    expect(page.locator(".ck [data-send^='play take'], .ck [data-send^=take]").first).to_be_visible()


def test_every_page_of_a_site_links_to_it(site_folder):
    for path in {*site_folder.rglob("*.html")} - {site_folder / "404.html"}:
        assert re.search(r'class="ck-to-rules" href="[^"]*rules', path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("code", languages())
def test_with_no_script_it_is_whole_and_begins_with_the_game_in_one_screen(visit, site, code):
    learner = visit(360, 640, java_script_enabled=False)
    page = learner.page
    page.goto(site.url("rules" if code == "en" else f"{code}/rules"))
    assert page.inner_text("h1") == title_in(code) and learner.overflow() == []
    assert set(NAMES.values()) <= set(
        page.locator(f"{parts.ILLUSTRATED_RULE}:has(figure svg)").evaluate_all(
            "all => all.map(each => each.id)"
        )
    )
    summary = page.locator("#in-short ol").bounding_box()
    assert summary["y"] + summary["height"] <= 640
    assert page.locator("use").evaluate_all(
        "all => all.every(use => document.querySelector(use.href.baseVal))"
    )


def test_under_voila_it_needs_no_kernel(voila):
    status, html = fetch(voila.url("rules", "es"))[:2]
    assert status == 200 and title_in("es") in html and 'id="shared-pickup"' in html
    assert '"kernelId"' not in html and '"kernelId"' in fetch(voila.url("01-cards"))[1]


@pytest.mark.parametrize("code", mostly_slow(languages()))
def test_it_prints_with_no_header_and_no_rule_parted_from_its_words(visit, site, code):
    page = visit().page
    page.goto(site.url("rules" if code == "en" else f"{code}/rules"))
    texts = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages]
    sheets = [
        " ".join(normalize("NFKC", text).split()) for text in texts
    ]  # That parts the ligature in "first".
    assert len(sheets) <= 14 and "Alexandre Pinto" in sheets[-1] + sheets[-2]
    if code == "en":
        assert "Course map" not in sheets[0]
        for rule in NAMES.values():
            ends = [
                page.inner_text(f"#{rule} {part}")
                for part in ("h3", "p:last-of-type > em:last-of-type >> nth=-1")
            ]
            assert any(all(words[:12] in sheet for words in ends) for sheet in sheets), rule
