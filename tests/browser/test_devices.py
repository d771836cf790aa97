"""Old browsers, high contrast, and text that runs both ways."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import parts
from tests.support.browser.learner import open_record
from tutorial.export import bundle


def test_the_style_and_the_script_use_nothing_newer_than_the_oldest_browsers():
    text = "".join(path.read_text(encoding="utf-8") for path in bundle.WEB.rglob("*.[cj]s*"))
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL)
    too_new = (
        r"light-dark\(|:has\(|@starting-style|popover|checkVisibility|withResolvers|groupBy|URL\.(canP|p)arse"
    )
    assert not re.findall(too_new, code)
    assert code.count(" user-select:") == code.count("-webkit-user-select:") > 0


def test_a_served_table_comes_without_abort_signal_any(visit, voila):
    learner = visit()
    learner.page.add_init_script("delete AbortSignal.any")
    learner.open(voila.url("05-worked-example")).press("next").hears("A leads the 3♥")
    expect(learner.page.locator(parts.LOADING)).to_have_count(0)


@pytest.mark.parametrize("lack", ["DecompressionStream", "WebAssembly"])
def test_a_browser_too_old_for_python_is_told_so(visit, site, single, lack):
    learner = visit(fails=True)
    learner.page.add_init_script(f"delete window.{lack}")
    learner.open(site.url("05-worked-example")).press("next").hears("A leads the 3♥")
    learner.open(site.url("15-play")).notices("tooOld")
    assert "connection" not in learner.page.inner_text("body")
    learner.page.goto(single.url("07-first-hand"))
    expect(learner.page.get_by_text("too old").first).to_be_visible()


def test_a_browser_that_cannot_run_the_parts_that_it_fetched_is_not_sent_to_its_connection(visit, site):
    learner = visit(fails=True)
    learner.page.add_init_script(
        "const Real = Worker; Worker = function () { return new Real('data:text/javascript,%') }"
    )
    learner.open(site.url("15-play")).notices("tooOld")


def test_in_forced_colours_the_turn_the_marks_and_the_switches_still_show(visit, site):
    learner = visit(stand_in=True, forced_colors="active").open(site.url("02-tricks") + "#follow-one")
    page = learner.hears("Dewi has led").click(parts.SETTINGS).page

    def style(selector, name, part=None):
        return page.locator(selector).first.evaluate(
            "(each, [name, part]) => getComputedStyle(each, part)[name]", [name, part]
        )

    assert style(f"[aria-current=true] {parts.SEAT_NAME}", "backgroundColor") == "rgb(255, 211, 92)"
    assert (
        style("[data-card][data-mark=lit]", "boxShadow") != "none" != style("[data-place^=slot]", "boxShadow")
    )
    on, off = (style(f"[aria-checked={state}]", "backgroundImage", "::before") for state in ("true", "false"))
    assert len({on, off, "none"}) == 3


PLACES = """(element, letters) => [...letters].map(letter => {
    const range = new Range(), node = element.firstChild, index = node.data.lastIndexOf(letter);
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    return range.getBoundingClientRect().x;
})"""


def test_a_persian_name_does_not_split_the_card_after_it(visit, site):
    teacher = visit(stand_in=True).open(site.url("17-editor"))
    teacher.field("record").fill("hand Bo: 4H\n")
    teacher.field("record").press_sequentially("hand سارا: 3H 9S")
    for text in (
        teacher.ready().field("record").input_value(),
        teacher.send("pick 9S", "put 1").field("record").input_value(),
    ):
        line = next(line for line in text.splitlines() if "سارا" in line)
        # A text area does not say where its letters are, so the same line is laid out beside it.
        twin = teacher.page.evaluate_handle(
            "line => document.body.appendChild(Object.assign(document.createElement('p'), {textContent: line}))",
            line,
        )
        places = twin.evaluate(PLACES, "س3H")
        assert places == sorted(places)


def test_an_english_note_on_a_persian_page_runs_its_own_way(visit, site):
    learner = visit(stand_in=True, locale="fa")
    open_record(learner, site, "hand A: 3H 4H\nhand B: 2H\nmoves:\n# Lead high!\nA 4H")
    expect(learner.page.locator(".ck")).to_have_attribute("dir", "rtl")
    first, last = learner.page.get_by_text("Lead high!").evaluate(PLACES, "L!")
    assert first < last
