"""A table alone, in a frame of someone else's article; and a position saved as a picture."""

import gzip
import io
from base64 import b64decode

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.activities import PAGES
from tests.support.browser import parts
from tests.support.browser.engines import window_in
from tests.support.browser.fitting import faults_in, phone
from tests.support.browser.learner import mostly_slow
from tutorial.course.script import shipped_names

WITH_LESSONS = [page for page in PAGES if page.lessons]


def article(page, site, frame):
    """On another origin than the site's, with text above and below the frame."""
    address = site.address.replace("127.0.0.1", "localhost") + "licences.txt"
    page.goto(address)
    page.set_content(f'<div style="height:200px"></div>{frame}<div style="height:3000px"></div>')
    return page.frame_locator("iframe")


def framed(site, name, more=""):
    return f'<iframe src="{site.url(f"embed/{name}")}" width="320" height="480" {more}></iframe>'


def test_every_lesson_walkthrough_and_hand_has_one_in_each_language(site_folder):
    wanted = {page.notebook for page in WITH_LESSONS} | {"05-worked-example", "07-first-hand", "14-hands"}
    for folder in (site_folder, site_folder / "fa"):
        names = {path.stem for path in (folder / "embed").iterdir()}
        assert wanted | {"hand-monday", "hand-monday-2"} <= names
        assert len({f"14-hands-{hand}" for hand in shipped_names()} & names) == 8


@pytest.mark.parametrize(
    ("width", "height", "code"),
    mostly_slow(
        [
            [320, 480, "en"],
            [760, 520, "en"],
            [480, 480, "en"],
            [320, 640, "id"],
            [320, 560, "id"],
            [600, 480, "id"],
            *([320, 480, code] for code in ("es", "fa", "id", "pt")),
        ],
    ),
)
def test_nothing_is_cut_off_at_any_step(visit, site, width, height, code):
    learner = phone(visit, (width, height))
    learner.page.add_init_script(
        "if (location.host) localStorage['cangkul.settings'] = '{\"version\": 1, \"steady\": false}'"
    )
    shown = [page for page in PAGES if page.lessons or page.notebook == "05-worked-example"]
    assert [fault for page in shown for fault in faults_in(learner, site, page, code, "embed/")] == []


def test_a_walkthrough_is_small_and_fetches_no_python_until_asked(visit, site):
    learner, answers = visit(320, 480), []
    learner.page.on("response", lambda response: answers.append(response))
    learner.open(site.url("embed/05-worked-example")).press("next", "next").hears("B passes")
    learner.page.wait_for_timeout(2500)  # A page of the site would have begun by now.
    assert sum(len(gzip.compress(each.body())) for each in answers) <= 60_000
    assert not learner.page.workers and not [each for each in answers if each.url.endswith(".bin")]
    learner.press("whatif")
    expect(learner.page.locator("[data-action=return]")).to_be_visible()


def test_it_leaves_the_articles_keys_and_scrolling_alone(visit, site):
    page = visit(360, 400).page
    table = article(page, site, framed(site, "05-worked-example"))
    table.locator(".ck[aria-busy=false]").wait_for()
    first = table.locator("[role=status]").inner_text()
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("scrollY === 40")
    page.mouse.move(150, 300)
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY === 340")
    assert table.locator("[role=status]").inner_text() == first
    table.locator("[data-action=next]").click()
    expect(table.locator("[role=status]")).to_contain_text("A leads the 3♥")
    assert page.evaluate("scrollY") == 340
    page.keyboard.press("PageDown")
    page.wait_for_function("scrollY > 500")


def test_it_works_where_storage_is_denied_and_says_nothing_of_it(visit, site):
    page = visit().page
    table = article(page, site, framed(site, "08-check", 'sandbox="allow-scripts"'))
    table.locator(".ck[aria-busy=false] [data-send='answer 7']").click()
    expect(table.locator("[data-solved]")).to_have_count(1)
    assert page.frames[1].evaluate("try { localStorage } catch (error) { error.name }") == "SecurityError"
    expect(table.locator("[data-notice]")).to_have_count(0)


def test_the_snippet_is_copied_and_its_language_can_be_chosen(visit, site):
    learner = visit(permissions=["clipboard-read", "clipboard-write"]).open(site.url("05-worked-example"))
    learner.click("details:has([data-snippet]) > summary").click("[data-copied]")
    expect(learner.page.locator("[data-copied]")).to_have_text("Copied!")
    snippet = learner.page.evaluate("navigator.clipboard.readText()")
    assert 'src="https://example.org/cards/embed/05-worked-example.html"' in snippet
    snippet = snippet.replace("https://example.org/cards/", site.address).replace(".html", ".html?lang=id")
    expect(article(learner.page, site, snippet).locator(".ck[lang=id] [data-seat=A]")).to_be_visible()


def share_of_white(png):
    pixels = Image.open(io.BytesIO(png)).convert("L").histogram()
    return sum(pixels[240:]) / sum(pixels)


def test_a_saved_picture_shows_what_the_felt_shows(visit, site):
    learner = visit().open(site.url("05-worked-example")).press("next")
    on_screen = learner.page.locator(parts.BOARDS).screenshot()
    with learner.click(parts.SETTINGS).page.expect_download() as saved:
        learner.page.get_by_role("button", name="Save as a picture").click()
    png = saved.value.path().read_bytes()
    assert saved.value.suggested_filename == "cangkul.png" and Image.open(io.BytesIO(png)).width >= 1200
    assert share_of_white(png) == pytest.approx(share_of_white(on_screen), rel=0.2)


def test_in_webkit_an_embed_steps_and_a_picture_is_made(playwright, site):
    with window_in("webkit", playwright) as window:
        window.open(site.url("embed/05-worked-example")).click("[data-action=next]").hears("A leads the 3♥")
        window.run(
            "void (HTMLCanvasElement.prototype.toBlob = function () { window.png = this.toDataURL() })"
        )
        window.click(parts.SETTINGS).click("[data-action=picture]")
        assert share_of_white(b64decode(window.wait("window.png").partition(",")[2])) > 0.05


def test_in_a_sandboxed_frame_that_cannot_fetch_python_the_connection_is_not_blamed(visit, site):
    learner = visit(fails=True).live()
    table = article(learner.page, site, framed(site, "05-worked-example", 'sandbox="allow-scripts"'))
    table.locator("[data-action=next]").click()
    expect(table.locator("[data-notice=framed]")).to_contain_text("a tab of its own")


def test_an_embed_of_a_spanish_game_brings_that_packs_drawings(visit, site):
    learner = visit(320, 480).open(site.url("embed/14-hands-burro-hand")).send("play 12O")
    undrawn = "uses => uses.filter(use => !document.querySelector(use.getAttribute('href'))).length"
    uses = learner.page.locator("[data-card] use")
    assert uses.count() and uses.evaluate_all(undrawn) == 0
