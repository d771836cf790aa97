"""What only a published site has to do."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from cangkul import Game, Record
from tests.support.browser import parts
from tests.support.browser.hosts import hosted
from tests.support.servers import until
from tutorial.course.sharing import Shared, link
from tutorial.hosts.publish.build import missing_page
from tutorial.hosts.publish.write import write_site


def test_without_python_a_walkthrough_steps_and_the_page_says_what_is_wrong_once_it_is_needed(visit, site):
    learner = visit()
    learner.page.route("**/*.bin", lambda route: route.abort())
    learner.open(site.url("05-worked-example"))
    learner.press(*["next"] * 4).send("answer B").hears("Yes!").press("next")
    learner.page.reload()
    expect(learner.hears("B takes the 3♥").page.locator("[data-notice]")).to_have_count(0)
    learner.page.click("[data-action=whatif]")
    expect(learner.page.locator("[data-notice=unloaded]")).to_contain_text("could not be loaded")


def test_a_damaged_runtime_is_reported(visit, site):
    learner = visit()
    learner.page.route("**/*wasm.bin", lambda route: route.fulfill(body=route.fetch().body()[:100_000]))
    learner.open(site.url("15-play"))
    expect(learner.page.locator("[data-notice=unloaded]")).to_be_visible()


def test_an_action_taken_while_python_loads_is_kept(visit, site):
    learner, held = visit(), []
    learner.page.route("**/*wasm.bin", lambda route: held.append(route))
    learner.open(site.url("15-play")).page.click("[data-action=start]")
    expect(learner.page.locator("[data-notice=waiting]")).to_be_visible()
    held[0].continue_()
    learner.hears("Your lead")


def test_with_javascript_off_the_rules_and_the_example_can_be_read(visit, site, single):
    page = visit(java_script_enabled=False).page
    page.goto(site.address)
    assert "Indonesian card game" in page.inner_text("main")
    page.get_by_role("link", name="The worked example", exact=True).click()
    assert "B passed, and so picks up the 9♥, 7♥ and 3♥" in page.inner_text("main")
    page.goto(single.path.as_uri())
    assert "B passed, and so picks up the 9♥, 7♥ and 3♥" in page.inner_text("body")
    expect(page.locator(".ck-alarm[lang=id]")).to_contain_text("iPhone")
    assert "iPhone" not in visit().open(single.url("01-cards")).page.inner_text("body")


def test_a_small_file_whose_script_cannot_run_says_what_to_do(visit, small):
    page = visit(java_script_enabled=False).page
    page.goto(small.as_uri())
    assert "Ask your teacher for the link" in page.inner_text("body")
    assert "iPhone" not in visit().open(small.as_uri()).page.inner_text("body")


def test_a_teachers_record_has_a_page_whose_two_tables_share_one_python(visit, site):
    learner = visit().open(site.address)
    learner.page.get_by_role("link", name="<i>Class</i> *7B*").click()
    expect(learner.page.locator(".ck")).to_have_count(2)
    learner.send("play 3H").hears("<img src=x").press("whatif")
    expect(learner.page.locator("[data-action=return]")).to_be_visible()
    assert len(learner.page.workers) == 1


def test_every_link_leads_to_a_file(site_folder):
    pages = [path for path in site_folder.rglob("*.html") if path.name != "cangkul.html"]
    for path in pages:
        html = path.read_text(encoding="utf-8")
        for address in re.findall(r' (?:href|src)="(?!data:|#|https:)([^"?#]*)', html):
            assert (path.parent / address).is_file(), (path, address)


@pytest.mark.parametrize("place", ["site", "single"])
def test_a_notebook_can_be_downloaded(visit, request, place):
    page = visit().open(request.getfixturevalue(place).url("03-digging")).page
    with page.expect_download() as saved:
        page.get_by_text("Download this notebook").click()
    assert "A dig in Python" in saved.value.path().read_text(encoding="utf-8")


def test_after_one_visit_it_works_offline_and_a_new_release_keeps_the_progress(
    visit, site_folder, publication, tmp_path
):
    folder, learner = tmp_path / "school" / "cards", visit(service_workers="allow")
    page = learner.page
    shutil.copytree(site_folder, folder)
    with hosted(folder) as site:
        learner.open(site.address)
        page.wait_for_function("navigator.serviceWorker.controller")
        (old,) = page.evaluate("caches.keys()")
        learner.open(site.url("01-cards")).press("next")

        publication.style += "h1 { color: rgb(1, 2, 3) }"
        write_site(folder, publication.site(None))
        learner.open(site.url("00-start"))
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
        until(lambda: old not in page.evaluate("caches.keys()"))
    # The server has gone.
    learner.open(site.url("15-play", "en")).press("start").hears("Your lead")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    expect(learner.open(site.address).page.locator("[data-lesson='01-cards']")).to_contain_text("1/7")


@pytest.mark.slow
def test_offline_in_another_language_the_root_a_link_the_switch_and_the_teachers_pages_all_work(
    visit, site_folder
):
    learner = visit(service_workers="allow", locale="id")
    page, failing = learner.page, site_folder.parent.parent / "out-of-order"
    with hosted(site_folder) as site:
        learner.open(site.address)
        page.wait_for_function("navigator.serviceWorker.controller")
        embed = f"{site.address}es/embed/03-digging.html"
        learner.open(embed)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        failing.touch()
        try:
            expect(learner.open(site.url("02-tricks")).page.locator("html")).to_have_attribute("lang", "id")
        finally:
            failing.unlink()
    # The server has gone.
    expect(learner.open(site.address).page.locator("html")).to_have_attribute("lang", "id")
    page.goto(link(site.url("19-open"), Shared(Record.from_game(Game.deal(seed=7)), "0")))
    page.click(parts.LANGUAGES)
    page.click("a[hreflang=es]")
    expect(page.locator(".ck[lang=es] [data-seat=A] [data-card]")).to_have_count(7)
    expect(learner.open(f"{site.address}fa?lang=fa").page).to_have_url(f"{site.address}fa/?lang=fa")
    expect(learner.open(embed).press("next").page.locator(".ck")).to_have_attribute("lang", "es")
    learner.open(site.url("28-make-a-lesson", "en")).press("compose")
    expect(page.get_by_role("button", name="+ Words")).to_be_visible()


def test_an_unknown_path_has_a_page_that_leads_home_even_if_the_site_was_not_told_its_address(
    visit, site, site_folder
):
    assert 'href="https://example.org/cards/"' in (site_folder / "404.html").read_text(encoding="utf-8")
    assert "/cards/assets/*\n  Access-Control-Allow-Origin: *" in (site_folder / "_headers").read_text(
        encoding="utf-8"
    )
    page = visit().page
    page.route(
        "**/no/such",
        lambda route: route.fulfill(status=404, body=missing_page(None), content_type="text/html"),
    )
    page.goto(f"{site.address}no/such")
    expect(page.locator("main a")).to_have_attribute("href", site.address)


@pytest.mark.parametrize(
    ("agent", "asks"), [("Safari/605.1.15", True), ("Gecko/20100101 Firefox/153.0", False)]
)
def test_lasting_storage_is_asked_for_where_that_shows_no_prompt(visit, site, agent, asks):
    learner = visit(stand_in=True, user_agent=agent)
    learner.page.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => { window.asked = true }"
    )
    learner.open(site.url("00-ten-minutes")).send("play KH").hears("Well played")
    assert learner.page.evaluate("window.asked === true") == asks
