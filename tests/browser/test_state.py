"""Nothing that was typed or played is lost. docs/pages.md has the rules."""

import re

import pytest
from playwright.sync_api import expect

from cangkul import Game, Record
from tests.support.browser import parts
from tests.support.browser.learner import Learner
from tests.support.tools import launch
from tutorial.course.sharing import Shared, link
from tutorial.export import bundle

MINE = "title: Mine\nhand Ana: 3H 9S\nhand Bo: 5H 4C\n"
SHARED = Shared(Record.from_game(Game.deal(seed=7)), "0")


@pytest.fixture
def learner(visit):
    return visit(stand_in=True)


@pytest.fixture
def teacher(learner, site):
    learner.open(site.url("17-editor")).field("record").fill(MINE)
    return learner.ready()


def in_a_match(learner, site):
    learner.open(site.url("15-play")).choose("length", "match").field("seed").fill("7")
    return learner.press("start").send("play AS")


def type_with_a_pause(learner, name, first, second):
    learner.field(name).press_sequentially(first)
    learner.notices("waiting").field(name).press_sequentially(second)


def test_a_code_typed_while_python_really_loads_is_whole(visit, site):
    learner, held = visit(), []
    learner.page.route("**/*wasm.bin", lambda route: held.append(route))
    type_with_a_pause(learner.open(site.url("19-open")), "typed", "1C4-", "482Q")
    learner.page.click("[data-action=load]")
    expect(learner.field("typed")).to_have_value("1C4-482Q")
    held[0].continue_()
    learner.hears("Your lead")


@pytest.mark.parametrize("name", ["record", "title"])
def test_typing_outlasts_a_held_answer_and_a_reload_before_it(teacher, name):
    before = teacher.hold().field(name).input_value()
    teacher.field(name).press("Control+End")
    type_with_a_pause(teacher, name, "# one ", "two")
    expect(teacher.field(name)).to_have_value(f"{before}# one two")
    teacher.page.reload()
    expect(teacher.release().field(name)).to_have_value(f"{before}# one two")
    expect(teacher.field("record")).to_have_value(re.compile("Mine.*# one two", re.DOTALL))


def test_nothing_can_be_typed_or_saved_before_the_place_is_back(teacher):
    page, downloads = teacher.hold().page, []
    page.on("download", lambda download: downloads.append(download))
    page.reload()
    teacher.notices("restoring")
    for selector in ("[name=record]", "[name=title]", "[data-action=download]", "[data-action=deal]"):
        page.click(selector, force=True)
        page.keyboard.type("x")
    expect(teacher.release().reload().field("record")).to_have_value(MINE)
    assert not downloads


def test_saving_waits_for_what_was_typed(teacher):
    teacher.hold().field("title").fill("Newer")
    with teacher.page.expect_download() as saved:
        teacher.page.click("[data-action=download]")
        teacher.release()
    assert "title: Newer" in saved.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("in_two_tabs", [False, True])
def test_a_title_on_its_way_and_typing_in_the_record_are_both_kept(teacher, in_two_tabs):
    other = teacher.another_tab() if in_two_tabs else teacher
    teacher.hold().field("title").fill("Newer")
    expect(other.hold().field("title")).to_have_value("Newer")
    record = other.field("record")
    record.fill(MINE.replace("5H 4C", "5H"))
    record.press("ArrowLeft")
    other.release()
    record.press_sequentially(" 2D")
    expect(record).to_have_value(re.compile(r"title: Newer\n.*hand Bo: 5H 2D\n", re.DOTALL))


def test_an_edit_is_carried_into_a_changed_text_only_where_its_place_is_plain(visit):
    page = visit().page
    page.add_script_tag(content=bundle.script("state/merge.js").removeprefix("export "))

    def merged(*texts):
        text = page.evaluate("texts => mergeTexts(...texts)", ["\n".join(each) for each in texts])
        return text and text.replace("\n", "")

    assert merged("abc", "Tabc", "aBc") == "TaBc" and merged("abc", "abcT", "ac") == "acT"
    assert merged("abc", "Tabc", "abcd") == "Tabcd" and merged("abc", "abcT", "xabc") == "xabcT"
    assert merged("abc", "aTc", "aBc") is None and merged("abc", "abcb", "aBc") is None
    assert merged("abc", "Tabc", "abc") == "Tabc"


def test_typing_over_the_lines_of_a_change_on_its_way_is_kept_and_the_page_says_so(teacher):
    teacher.hold().field("title").fill("Newer")
    typed = MINE.replace("Mine", "Typed")
    teacher.notices("waiting").field("record").fill(typed)
    expect(teacher.release().notices("crossed").field("record")).to_have_value(typed)
    expect(teacher.press("undo").field("title")).to_have_value("Newer")


def test_deal_does_nothing_while_a_match_is_on_its_way_back(learner, site):
    in_a_match(learner, site).hold().page.reload()
    learner.notices("restoring").page.click("[data-action=start]", force=True)
    assert len(learner.release().reload().cards("Sari")) == 6


def test_a_dropped_answer_is_asked_for_again(learner, site):
    learner.live().open(site.url("07-first-hand")).page.evaluate(
        "window.patience = 300; const delays = [Infinity, Infinity]; window.nextDelay = () => delays.pop(); 0"
    )
    learner.send("play 3H").hears("You lead the 3♥")
    expect(learner.page.locator("[data-notice]")).to_have_count(0)


def test_an_older_tab_follows_the_editor_and_both_stay_usable(teacher):
    newer = teacher.another_tab()
    newer.field("title").fill("Newer")
    expect(teacher.field("record")).to_have_value(re.compile("title: Newer"))
    teacher.send("pick KD", "put 0")
    expect(newer.field("record")).to_have_value(re.compile("title: Newer.*hand Ana: 9S 3H KD", re.DOTALL))
    expect(newer.reload().field("record")).to_have_value(re.compile("title: Newer.*KD", re.DOTALL))


def test_a_tab_that_has_not_heard_of_newer_work_cannot_write_over_it(visit, site):
    older = visit(stand_in=True)
    older.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation(), true)")
    newer = older.pace(60_000).open(site.url("07-first-hand")).another_tab().pace(60_000).reload()
    newer.send("play 3H")
    older.send("play JH").notices("elsewhere").hears("You lead the 3♥")
    newer.reload().hears("You lead the 3♥")
    older.press("next").hears("Budi plays")


def test_a_full_storage_is_shown_until_saving_works_again(teacher):
    teacher.page.evaluate(
        "for (let size = 2 ** 22, n = 0; size >= 1; ) try { localStorage[n++] = 'x'.repeat(size) } catch { size /= 2 }"
    )
    teacher.field("title").fill("A longer title")
    expect(teacher.notices("unsaved").ready().field("record")).to_have_value(re.compile("A longer title"))
    teacher.page.evaluate(
        "Object.keys(localStorage).filter(key => /^\\d/.test(key)).forEach(key => delete localStorage[key])"
    )
    teacher.field("title").fill("Kept")
    expect(teacher.ready().page.locator("[data-notice]")).to_have_count(0)
    expect(teacher.reload().field("title")).to_have_value("Kept")


@pytest.mark.slow
def test_three_records_of_a_megabyte_are_kept(teacher):
    for name in ("One", "Two", "Three"):
        text = MINE.replace("Mine", name) + f"# {'x' * 97}\n" * 9990
        teacher.page.set_input_files(
            "[name=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()}
        )
        expect(teacher.field("title")).to_have_value(name)
    expect(teacher.reload().field("title")).to_have_value("Three")


def test_a_place_that_cannot_be_opened_is_kept_until_the_learner_gives_it_up(teacher):
    teacher.page.route("**/python", lambda route: route.fulfill(json={"error": "failed"}), times=1)
    assert "Mine" in teacher.reload().notices("unreadable").page.evaluate("JSON.stringify(localStorage)")
    expect(teacher.press("discard").field("title")).to_be_editable()


def test_a_link_stays_in_the_address_until_its_hand_is_saved(learner, site):
    page = learner.open(site.address).hold().page
    page.goto(link(site.url("19-open"), SHARED))
    page.reload()
    page.click(parts.LANGUAGES)
    page.click("a[hreflang=es]")
    page.wait_for_url(re.compile("/es/19-open.*#v2-"))
    assert "AS" in learner.release().cards("A") and "#" not in page.url
    assert "AS" in learner.reload().cards("A")


def test_a_link_outlasts_a_change_of_language_in_the_single_file_too(visit, single):
    learner = visit(stand_in=True)
    learner.page.goto(link(single.url("19-open"), SHARED))
    learner.page.click(parts.LANGUAGES)
    learner.page.click("a[hreflang=es]")
    learner.page.wait_for_url(re.compile(r"lang=es#/19-open/v2-"))


def test_new_game_can_be_undone(learner, site):
    in_a_match(learner, site).press("leave").hears("Cangkul").reload().press("undo")
    assert len(learner.cards("Sari")) == 6
    expect(learner.page.locator(".ck table")).to_contain_text("Wins")


def test_the_map_is_up_to_date_when_it_comes_from_the_back_forward_cache(playwright, site):
    with launch(playwright, ignore_default_args=["--disable-back-forward-cache"]) as browser:
        learner = Learner(browser.new_page(service_workers="block")).open(site.address)
        page = learner.page
        page.evaluate("addEventListener('pageshow', event => { window.cached = event.persisted })")
        learner.open(site.url("01-cards")).press("next")
        page.evaluate("setTimeout(() => history.back())")
        tile = "document.querySelector('[data-lesson=\"01-cards\"]')?.textContent"
        page.wait_for_function(f"window.cached && {tile}.includes('1/7')")


def test_typing_that_another_tab_wrote_over_before_it_saw_it_gets_a_notice(learner, site):
    other = learner.open(site.url("17-editor")).another_tab()
    learner.hold().field("title").fill("Monday")
    key = other.page.wait_for_function(
        "Object.keys(localStorage).find(key => localStorage[key].includes('Monday'))"
    ).json_value()
    other.page.evaluate("key => { localStorage[key] = JSON.stringify({version: 1, actions: []}) }", key)
    learner.notices("elsewhere")


def test_print_waits_for_the_sheet_that_was_chosen(learner, site):
    page = learner.open(site.url("18-print")).hold().page
    page.evaluate(
        """const frame = document.querySelector('iframe');
        const spy = () => { frame.contentWindow.print = () => { document.title = frame.contentDocument.title } };
        document.addEventListener('load', spy, true);
        spy()"""
    )
    page.select_option("[name=sheet]", "worksheet")
    page.click("[data-action=print]")
    assert learner.notices("waiting").page.title().startswith("On paper")
    expect(learner.release().page).to_have_title("Worksheet")
