"""A teacher writes a course, and her pupil plays it on each stage."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import parts
from tests.support.browser.hosts import SingleFile, hosted
from tests.support.browser.learner import mostly_slow
from tests.support.notebooks import MARKUP, write_course
from tests.support.servers import CANGKUL, serving
from tests.support.visitor import fetch


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_course(tmp_path_factory.mktemp("teacher") / "Class <4B>")


@pytest.fixture(scope="module")
def published(folder):
    site = folder.parent / "store" / "cards"
    ran = subprocess.run([*CANGKUL, "publish", site, "--course", folder], capture_output=True, check=True)
    assert not ran.stderr
    return site


@pytest.fixture(params=mostly_slow(["voila", "site", "single"], "site"))
def start(request, folder):
    if request.param == "voila":
        with serving("--course", folder, "--warm", 0) as server:
            yield server.address
            assert fetch(server.url("01-cards"))[0] == 404 and "Traceback" not in server.log
    elif request.param == "site":
        with hosted(request.getfixturevalue("published")) as site:
            yield site.address
    else:
        yield SingleFile(request.getfixturevalue("published") / "cangkul.html").path.as_uri()


def test_a_pupil_plays_it_from_the_map_to_the_end(visit, start):
    learner = visit(360, 640, locale="es").open(start)
    page = learner.page
    expect(page.locator("h1").first).to_have_text("Class <4B>")
    expect(page.locator("[data-lesson] b")).to_have_text(["Our town", "One drill"])
    assert not page.locator("[hreflang]").count() and learner.overflow() == []
    page.click("[data-action=continue]")
    learner.hears(f"Budi has led a club. {MARKUP}")
    expect(page.locator(".ck")).to_have_count(1)
    learner.press("next").send("play 4C").hears("Too low: the 9 beats it.")
    assert not page.locator("[data-solved]").count() and page.evaluate("phoneFaults()") == []
    learner.press("retry").send("play KC")
    expect(page.locator("[data-solved]")).to_have_count(1)
    learner.press("another").hears("ends up highest").press("next").send("play KC").hears(
        "not the answer here"
    )
    learner.reload().hears("not the answer here").press("retry").send("play QC").press("next")
    learner.click("[data-zone=choices] button:has-text('Seven')").hears(MARKUP)
    assert page.evaluate("phoneFaults()") == []
    learner.click("[data-zone=choices] button:has-text('Five')").press("next")
    page.click("[data-action=lesson]")
    learner.hears("All by itself.").send("play QC").hears("Well played!")
    page.click(parts.HOME)
    expect(page.locator("[data-lesson]", has_text="✓")).to_have_count(2)


def test_the_site_has_her_pages_alone_and_not_her_notebooks(published):
    assert not list(published.rglob("*.ipynb")) and ".ipynb" not in (published / "index.html").read_text(
        encoding="utf-8"
    )
    assert {path.relative_to(published).as_posix() for path in published.rglob("*.html")} == {
        "index.html", "00-start.html", "2 our town.html", "10-alone.html", "cangkul.html", "404.html",
        "embed/2 our town.html", "embed/10-alone.html",
    }  # fmt: skip


def test_her_lesson_can_be_embedded(visit, published):
    with hosted(published) as site:
        learner = visit(320, 480).open(site.url("embed/2 our town")).hears(MARKUP)
        assert learner.press("next").send("play KC").page.evaluate("phoneFaults()") == []
        expect(learner.page.locator("[data-solved]")).to_have_count(1)
