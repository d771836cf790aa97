"""The map, the list of learners, the board's address and the browser's Back are what they seem."""

from playwright.sync_api import expect

from tests.support.activities import LESSONS, at, explore
from tests.support.browser.learner import usually_in
from tutorial.export import bundle


def test_the_map_gives_the_score_of_the_check_and_no_other_figure(visit, site):
    first, second, *_others = (step.id for step in LESSONS["check"].steps)
    wrong = next(each for each in at(first).offered if at(first).do(each).said("bad"))
    learner = visit().open(site.url("08-check")).send(wrong, *explore(at(first))[0], f"goto {second}")
    learner.send(*explore(at(second))[0]).open(site.url("08-check") + "#end").hears("1 of 10")
    tile = learner.open(site.url("00-start")).page.locator('[data-lesson="08-check"]')
    expect(tile).to_have_text("Check what you knowRight at the first try: 1 of 10.")


@usually_in("site")
def test_a_new_learner_does_not_begin_in_the_check_and_erasing_her_adds_nobody(visit, course):
    learner = visit().open(course.url("00-ten-minutes")).add_learner("Ani")
    page = learner.open(course.url("08-check")).hears("?").add_learner("Budi").page
    expect(page.locator(".ck-map")).to_be_visible()
    for selector in ("[data-action=learners]", "[data-learner=Budi] + button", "[data-action=erase-learner]"):
        page.click(selector)
    learner.loads("[data-action=erase]")
    expect(page.locator("dialog [data-learner] bdi")).to_have_text(["Ani"])
    expect(learner.reload().page.locator("dialog")).to_have_count(0)


def test_the_boards_address_is_broken_only_between_its_parts(visit):
    page, parts = visit().page, ["http://", "192.168.100.205", ":8866", "/join", "?code=4821"]
    page.add_script_tag(content=bundle.script("draw/room.js") + ";window.drawDoor = drawDoor", type="module")
    page.wait_for_function("Boolean(window.drawDoor)")
    lines = page.evaluate(
        """address => {
            document.body.append(drawDoor({words: "", address, code: null, count: "", names: []}));
            const element = document.querySelector(".ck-address");
            element.style.cssText = "font-family: monospace; width: 16ch; overflow-wrap: anywhere";
            const lines = {}, texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            for (let text; (text = texts.nextNode()); )
                for (const [index, letter] of [...text.data].entries()) {
                    const range = new Range();
                    range.setStart(text, index), range.setEnd(text, index + 1);
                    const {top} = range.getBoundingClientRect();
                    lines[top] = (lines[top] ?? "") + letter;
                }
            return Object.values(lines);
        }""",
        "".join(parts),
    )
    assert lines == ["http://", "192.168.100.205", ":8866/join?", "code=4821"]


@usually_in("site")
def test_the_browsers_back_leaves_one_form_of_the_builder_at_a_time(visit, course):
    teacher = visit(360, 640, stand_in=course.url("rules").startswith("http")).open(course.url("00-start"))
    page = teacher.open(course.url("28-make-a-lesson")).press("compose").send("append question").page
    teacher.field("text").fill("Who leads?")
    for then_shown in ("[data-action=edit]:has-text('Who leads?')", "[data-action=compose]", ".ck-map"):
        page.evaluate("setTimeout(() => history.back())")
        expect(page.locator(then_shown)).to_be_visible()
    teacher.open(course.url("28-make-a-lesson")).press("visit", "leave").page.evaluate(
        "setTimeout(() => history.back())"
    )
    expect(page.locator(".ck-map")).to_be_visible()
