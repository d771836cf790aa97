"""Home, the end of a game and the menus, as a child on a small phone meets them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import parts

ON_THE_SCREEN = """(parts) => parts.length > 0 && parts.every((part) => {
    const box = part.getBoundingClientRect();
    return box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth && box.width > 0;
})"""


def assert_in_sight(learner, *selectors):
    assert [each for each in selectors if not learner.page.locator(each).evaluate_all(ON_THE_SCREEN)] == []


def test_settings_close_and_offer_only_what_this_table_has(visit, site):
    learner = visit(360, 640, stand_in=True).open(site.url("00-ten-minutes"))
    menu = learner.page.locator(parts.SETTINGS_MENU)
    expect(learner.click(parts.SETTINGS).page.locator("[data-setting=steady]")).to_have_count(0)
    learner.page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    learner.click(parts.SETTINGS).page.mouse.click(20, 560)
    expect(menu).to_be_hidden()
    learner.click(parts.SETTINGS).click(parts.LANGUAGES)
    expect(menu).to_be_hidden()
    expect(learner.page.locator("a[hreflang=id]")).to_be_visible()


def test_more_practice_keeps_the_path_and_home_fits_the_phone(visit, site):
    learner = visit(360, 640, stand_in=True).open(site.url("00-start"))
    learner.send("play KH").click(parts.HOME)
    expect(learner.page.locator(parts.OWN_BADGE)).to_be_in_viewport()
    learner.click("a[data-action=practice]").page.wait_for_url("**/02-tricks*")
    learner.press("next").page.go_back()
    learner.hears("Well played")
    learner.open(site.url("02-tricks")).press("next").open(site.url("00-start"))
    expect(learner.page.locator("[data-action=continue]")).to_contain_text("How to play")
    expect(learner.page.locator(f"{parts.OWN_BADGE} [role=img]")).to_have_text("★ 3")
    assert_in_sight(learner, f"{parts.OWN_BADGE} svg", f"{parts.PORCH} a", f"[data-next] {parts.PICTURE}")
    assert learner.page.locator(f"{parts.FOLDED_PARTS} summary").all_inner_texts() == [
        "For teachers",
        "For programmers",
    ]


def test_from_right_to_left_a_stops_count_lies_on_its_picture(visit, site):
    learner = visit(360, 640, stand_in=True).open(site.url("fa/00-ten-minutes")).send("play KH")
    stop = learner.ready().open(site.url("fa/00-start")).page.locator("[data-lesson='00-ten-minutes']")
    count, picture = (stop.locator(each).bounding_box() for each in (parts.PROGRESS, parts.PICTURE))
    assert stop.locator(parts.PROGRESS).inner_text() == "۱/۸"
    assert picture["x"] < count["x"] + count["width"] / 2 < picture["x"] + picture["width"]


def test_a_table_does_not_repeat_its_pages_title_except_where_it_is_the_screen(visit, site):
    page = visit(stand_in=True).open(site.url("02-tricks")).page
    title = page.locator(f"{parts.TITLE} bdi").first
    expect(title).to_be_hidden()
    page.set_viewport_size({"width": 360, "height": 640})
    expect(title).to_be_visible()


def play_to_the_end(learner):
    learner.page.wait_for_function(
        """([ending, ...choices]) => {
            if (document.querySelector(ending)) return true;
            const first = (selector) => document.querySelector(`.ck[aria-busy=false] ${selector}`);
            choices.map(first).find(Boolean)?.click();
        }""",
        arg=[
            parts.ENDING,
            f"{parts.CONTROLS} [data-primary]",
            "[data-mark=lit]",
            f"{parts.NEAR_SIDE} [aria-current] button[data-card]",
        ],
        polling=30,
        timeout=120_000,
    )


@pytest.mark.parametrize("language", ["en", pytest.param("es", marks=pytest.mark.slow)])
def test_the_days_deal_ends_on_the_screen_and_is_not_called_todays_tomorrow(visit, site, language):
    learner = visit(360, 640, stand_in=True, now="2026-12-25T12:00:00").pace(0)
    play_to_the_end(learner.open(site.url("27-today", language)).press("day"))
    assert_in_sight(
        learner, f"{parts.WINNER} svg", f"{parts.ENDING} li", "[data-tone=note]", "[data-action=copy]"
    )
    title = learner.page.locator(f"{parts.TITLE} bdi").first
    todays = title.inner_text()
    learner.page.clock.set_fixed_time("2026-12-26T00:01:00")
    learner.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(title).not_to_have_text(todays)
    expect(learner.page.locator("[data-action=day][data-primary]")).to_be_visible()
    learner.open(site.url("00-start", language))
    assert "27-today" not in learner.page.locator("[data-action=continue]").get_attribute("href")


def test_by_keyboard_a_failed_puzzle_and_a_wrong_answer_lead_on(visit, site):
    learner = visit(stand_in=True).pace(0).open(site.url("02-tricks") + "#win-it")
    learner.page.locator("[data-send='play 4H']").press("Enter")
    expect(learner.page.locator("[data-action=retry]")).to_be_focused()
    learner.open(site.url("05-worked-example"))
    while not learner.page.locator("[data-zone=choices] button").count():
        learner.press("next")
    before = learner.page.locator(parts.COUNTER).inner_text()
    learner.page.locator("[data-zone=choices] button").first.press("Enter")
    expect(learner.page.locator("[data-zone=choices] [data-mark=wrong]")).to_be_visible()
    learner.page.wait_for_selector(".ck[aria-busy=false]")
    learner.page.keyboard.press("ArrowRight")
    expect(learner.page.locator(parts.COUNTER)).not_to_have_text(before)


def test_while_python_comes_the_table_is_dealt_and_its_bytes_are_counted(visit, site):
    learner, held = visit(360, 640), []
    learner.page.route("**/*.wasm.bin", lambda route: held.append(route))
    learner.open(site.url("15-play")).page.click("[data-action=start]")
    expect(learner.page.locator(f"[data-seat=Budi] {parts.BACKS}")).to_be_visible()
    learner.page.wait_for_function("document.querySelector('progress').position > 0.3")
    assert learner.page.evaluate("document.querySelector('progress').position") < 0.5
    held[0].continue_()
    expect(learner.page.locator("[data-seat=Sari] button[data-card]")).to_have_count(7, timeout=60_000)
    expect(learner.page.locator("progress")).to_have_count(0)
