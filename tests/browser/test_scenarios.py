"""The same scenarios under Voilà, on the site and in the single file."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TEACHERS_RECORD
from tests.support.activities import PAGES
from tests.support.browser import parts
from tests.support.browser.learner import open_record, usually_in
from tests.support.browser.walk import play_until, take_core_path, take_lesson


@usually_in("site")
def test_the_worked_example_by_mouse_and_keys(visit, course):
    learner = visit().open(course.url("05-worked-example"))
    learner.press(*["next"] * 4).send("answer C").hears("the cards run out before C's turn")
    learner.send("answer B").hears("Yes!").keys(*["ArrowRight"] * 11).hears("A got rid of three cards")
    assert learner.cards("B") == ["4S", "10S", "3H", "7H", "9H", "6D"]
    learner.keys("ArrowLeft").hears("C plays the 7♥")
    expect(learner.page.locator("[data-zone=trick] [data-card]")).to_have_count(2)
    learner.press("restart", "autoplay").hears("A leads the 3♥")


@usually_in("site")
def test_a_hand_with_a_double_click_a_wrong_card_and_a_reload(visit, course):
    learner = visit().open(course.url("07-first-hand"))
    assert learner.cards("Budi") == []
    learner.page.dblclick('[data-card="3H"]', delay=120)
    learner.ready().hears("You lead the 3♥")
    assert len(learner.cards("Sari")) == 3
    play_until(learner, "play JH").send("play JH").hears("You must follow suit")
    expect(learner.page.locator("[data-mark=lit]")).to_have_attribute("data-card", "8S")
    learner.page.reload()
    learner.hears("Eko plays the 5♠").press("undo", "hint").hears("Hint: play the 3♥")


@usually_in("voila")
def test_the_core_path_and_then_a_lesson_by_clicking(visit, course):
    learner = take_core_path(visit().open(course.url("00-start")))
    learner.page.click(parts.HOME)
    expect(learner.page.locator("[data-lesson]", has_text="✓")).to_have_count(4)
    expect(learner.page.locator("[data-action=continue]")).to_have_attribute("href", re.compile("33-real"))
    learner.click("[data-lesson='02-tricks']").hears("trick")
    take_lesson(learner, next(page for page in PAGES if page.notebook == "02-tricks"))
    expect(learner.page.locator(parts.CHEER)).to_contain_text("27 / 27")


@usually_in("single")
def test_a_missed_question_leads_back_to_its_step(visit, course):
    learner = visit().open(course.url("08-check")).send("goto check-out").press("next")
    learner.page.get_by_text("Question 8").click()
    learner.hears("When several pass")


@usually_in("voila")
def test_from_the_editor_to_a_learner_by_link_with_names_kept_as_text(visit, course):
    teacher = visit().open(course.url("17-editor"))
    teacher.page.fill("[name=record]", TEACHERS_RECORD.replace("4C", "9S"))
    teacher.hears("Line 3: The card 9S appears twice")
    expect(teacher.page.locator("[name=record]")).to_have_value(TEACHERS_RECORD.replace("4C", "9S"))
    teacher.page.set_input_files(
        "[name=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": TEACHERS_RECORD.encode("utf-16")}
    )
    teacher.hears("Tap a card").send("pick KD", "put 1")
    expect(teacher.page.locator("[name=record]")).to_have_value(re.compile("hand Bo: 5H 4C KD"))
    with teacher.page.expect_download() as saved:
        teacher.page.click("[data-action=download]")
    assert "hand Bo: 5H 4C KD" in saved.value.path().read_text(encoding="utf-8")
    teacher.press("share")
    expect(teacher.page.get_by_text("works only on this computer")).to_be_visible()
    link = teacher.page.input_value("[name=link]")

    pupil = visit().open(link[:-6]).hears("cut short or changed")
    pupil.page.goto(link)
    pupil.hears("<b>Ana is about to lead").press("next").hears("<img src=x onerror=alert(1)>")
    assert pupil.cards("Bo") == ["5H", "4C", "KD"]
    assert pupil.page.locator(".ck img, .ck b, .ck i").count() == 0


@usually_in("voila")
def test_presenting_with_a_clicker(visit, course):
    teacher = visit(1024, 768).open(course.url("05-worked-example")).press("present")
    teacher.page.wait_for_function("document.fullscreenElement?.className === 'ck'")
    teacher.keys("PageDown", "Space", "ArrowDown", "PageDown").hears("Who picks up")
    expect(teacher.page.locator("[data-tone=good]")).to_have_count(0)
    teacher.keys("PageDown").hears("B passed first, and takes the only card").keys("PageDown").hears(
        "B takes the 3♥"
    )
    assert teacher.send("cover B").cards("B") == []
    teacher.press("whatif").send("play KS").hears("A leads the K♠").press("return").keys("PageUp").hears(
        "D passes"
    )
    teacher.press("present")
    teacher.page.wait_for_function("!document.fullscreenElement")


@usually_in("single")
def test_free_play_with_the_coach_and_its_review(visit, course):
    learner = visit().open(course.url("15-play")).choose("game", "burro-deitado").choose("seats", "2")
    learner.field("seed").fill("3")
    learner.press("start", "hint")
    expect(learner.page.locator(".ck table")).to_contain_text("±")
    while not learner.page.locator("[data-action=review]").count():
        learner.page.evaluate(
            """() => {
                const cards = [...document.querySelectorAll('[data-send^=play]')];
                const sure = document.querySelector('[data-action=next]:enabled, [data-card][data-mark=lit], [data-primary]:enabled');
                (sure?.dataset.action === 'review' || sure?.dataset.action === 'again' ? null : sure ?? cards[0])?.click();
            }"""
        )
        learner.ready()
    learner.press("review").hears("wins!").press("figures")
    expect(learner.page.locator(".ck figure circle").first).to_be_attached()


@usually_in("voila")
def test_a_worksheet_is_shown_and_printed(visit, course):
    teacher = visit().open(course.url("18-print")).choose("sheet", "worksheet")
    expect(teacher.page.frame_locator("iframe").locator("h1").last).to_have_text("Answers: Cangkul, sheet 1")
    teacher.page.evaluate(
        "document.querySelector('iframe').contentWindow.print = () => { document.title = 'printed' }; 0"
    )
    assert teacher.press("print").page.title() == "printed"


@usually_in("site")
def test_twenty_five_cards_on_a_phone_can_each_be_tapped(visit, course):
    hand = [
        rank + suit
        for suit in "SH"
        for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    ][:25]
    others = "".join(f"hand Player {n}: {n}C {n}D\n" for n in range(2, 8))
    learner = open_record(visit(360, 740, has_touch=True), course, f"hand A: {' '.join(hand)}\n{others}")
    assert learner.overflow() == []
    learner.page.locator("[data-seat=A]").evaluate("seat => seat.scrollIntoView({block: 'center'})")
    reached = learner.page.locator("[data-seat=A] [data-card]").evaluate_all(
        """cards => cards.filter(card => {
            const {x, y} = card.getBoundingClientRect();
            return [[3, 3], [42, 3], [3, 42], [42, 42]].every(([dx, dy]) => card.contains(document.elementFromPoint(x + dx, y + dy)));
        }).length"""
    )
    assert reached == 25
    learner.page.tap('[data-card="9H"]')
    learner.hears("You lead the 9♥")


@usually_in("site")
@pytest.mark.parametrize("lesson", ["13-family", "21-questions"])
def test_pages_without_cards(visit, course, lesson):
    page = visit().page
    page.goto(course.url(lesson))
    expect(
        page.locator(".ck table tbody tr" if lesson == "13-family" else f"{parts.PROSE} img")
    ).to_have_count(5 if lesson == "13-family" else 6)
    assert ("in Python" not in page.inner_text("main")) and ("plot_shares(" in page.inner_text("main")) == (
        lesson != "13-family"
    )


@usually_in("voila")
def test_a_teacher_adds_a_question_and_a_mistake_on_a_phone(visit, course):
    teacher = visit(360, 640, has_touch=True).open(course.url("17-editor"))
    teacher.page.fill("[name=record]", "hand Ana: 3H 9S\nhand Bo: 5H 4C\nmoves:\nAna 9S")
    expect(teacher.page.locator("[name=name0]")).to_have_value("Ana")
    for label in ("Play moves", "Ask this move as a question", "Add a mistake"):
        teacher.page.get_by_role("button", name=label).tap()
        teacher.ready()
    expect(teacher.hears("Play the mistake").status).to_be_in_viewport()
    teacher.click('[data-card="3H"]').hears("This is a variation")
    teacher.page.fill("[name=note]", "Bo wins this.")
    written = re.compile(r"Ana 9S!\n\(\nAna 3H\? +# Bo wins this.\n\)")
    expect(teacher.page.locator("[name=record]")).to_have_value(written)
    assert not teacher.reload().hears("This is a variation").overflow()
