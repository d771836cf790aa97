"""Choosing a language, in all three places."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.activities import NOTEBOOKS
from tests.support.browser import parts
from tests.support.browser.learner import mostly_slow, usually_in
from tutorial.words.language import _, use_language


def said(code, message, **fields):
    with use_language(code):
        return _(message, **fields)


@usually_in("site")
def test_the_browsers_language_is_the_default_and_switching_keeps_the_position(visit, course):
    learner, neighbour = visit(locale="es-MX"), visit(locale="id")
    learner.open(course.url("05-worked-example")).press("next", "next")
    neighbour.open(course.url("05-worked-example")).press("next", "next")
    learner.hears(said("es", "{name} passes.", name="B"))
    neighbour.hears(said("id", "{name} passes.", name="B"))
    learner.page.click(parts.LANGUAGES)
    learner.page.click("a[hreflang=pt]")
    expect(learner.page.locator("h1").first).to_have_text(said("pt", "The worked example"))
    learner.hears(said("pt", "{name} passes.", name="B")).press("whatif").hears(
        said("pt", "Choose any move for {name}, or press Next for a likely one.", name="C")
    )
    learner.open(course.url("00-start"))
    expect(learner.page.locator("html")).to_have_attribute("lang", "pt")


def test_a_link_with_a_language_in_it_does_not_choose_for_later_visits(visit, course):
    learner = visit(locale="id", stand_in=True).open(course.url("05-worked-example", "en"))
    expect(learner.page.locator("html")).to_have_attribute("lang", "en")
    expect(learner.open(course.url("00-start")).page.locator("html")).to_have_attribute("lang", "id")


@usually_in("site")
def test_persian_reads_right_to_left_but_the_felt_and_the_cards_are_not_mirrored(visit, course):
    learner = visit().pace(1e6).open(course.url("07-first-hand", "fa"))
    page = learner.page
    learner.send("play 10H")  # No bot replies, so the sentence stays.
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    left, right, words = (
        page.locator(each).bounding_box()["x"]
        for each in ("[data-seat=Budi]", "[data-seat=Eko]", "[role=status]")
    )
    assert words < left < right
    places = learner.status.locator("[data-suit]").first.evaluate(
        """name => [0, 1, 2].map(index => {
            const range = new Range();
            range.setStart(name.firstChild, index);
            range.setEnd(name.firstChild, index + 1);
            return range.getBoundingClientRect().x;
        })"""
    )
    assert places == sorted(places)
    assert re.search("[۰-۹]", page.inner_text("[data-zone=stock]"))


def test_the_site_loads_only_the_language_in_use(visit, site):
    learner, asked = visit(), []
    learner.page.on("request", lambda request: asked.append(request.url))
    learner.open(f"{site.address}es/15-play.html").press("start")
    assert [found[1] for url in asked if (found := re.search(r"-(\w\w)\.bin", url))] == ["es"]


@pytest.mark.parametrize("code", mostly_slow(["es", "fa", "id", "pt"]))
def test_no_lesson_overflows_a_phone(visit, site, code):
    learner = visit(360, 740)
    learner.page.route("**/*.bin", lambda route: None)
    for notebook in NOTEBOOKS:
        learner.page.goto(f"{site.address}{code}/{notebook}.html")
        learner.page.wait_for_function(f"!document.querySelector('{parts.STILL}')")
        assert learner.overflow() == [], notebook
