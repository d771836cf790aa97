"""Homework, there and back: the builder, the link and the small file, the line, and the teacher's file."""

import time

import pytest
from playwright.sync_api import expect

from tests.stored import TEACHERS_BROWSER
from tests.support.browser import parts
from tests.support.browser.engines import window_in
from tests.support.browser.learner import mostly_slow, usually_in
from tests.support.garut import FILE, LESSON, line
from tests.support.lines import as_sent
from tests.support.servers import teaching
from tutorial.course.sharing import pack_lesson
from tutorial.export.small_file import small_file
from tutorial.lessons.file import read_lesson
from tutorial.results.hand_ins import HandIn, is_whole
from tutorial.teaching.teacher_file import HOMEWORK_KEY

SECRET = "rahasia"


def do_the_lesson(pupil, card):
    pupil.press("next").send(f"play {card}")
    if card == "4C":
        pupil.hears("Too low").press("retry").send("play KC")
    return (
        pupil.hears("Well played").press("next").send("answer 0").press("next").hears("Well done! </script>")
    )


def hand_in(pupil, name=None):
    if name:
        pupil.page.fill('input[name="learner"]', name)
    return pupil.press("hand-in").page.inner_text('[data-zone="hand-in"]')


def test_homework_names_the_steps_that_were_skipped_before_it_is_handed_in(visit, small):
    pupil = visit(360, 640).open(small.as_uri())
    pupil.page.keyboard.press("Escape")
    form = pupil.press("next", "next").send("answer 0").press("next").page.locator(parts.HAND_IN_FORM)
    expect(form).to_contain_text("Some steps are still to do. (2)")
    pupil.send("goto win", "play KC").hears("Well played").press("next", "next").hears("Well done!")
    expect(form).not_to_contain_text("still to do")


@usually_in("site")
def test_a_lesson_is_made_sent_done_by_two_on_one_phone_and_read_back(visit, course, tmp_path):
    teacher = visit(360, 640)
    fetched, frames, page = [], [], teacher.page
    page.on("request", lambda request: fetched.append(request.url))
    page.on("websocket", lambda socket: socket.on("framesent", frames.append))
    teacher.open(course.url("28-make-a-lesson")).page.set_input_files("[name=file]", FILE)
    teacher.send("edit win").field("text").fill("Take it!")
    teacher.press("leave", "handout").send("reworded win same", "make file")
    with page.expect_download() as saved:
        teacher.press("download-file")
    saved.value.save_as(tmp_path / "sent.html")
    assert not teacher.overflow() and (tmp_path / "sent.html").stat().st_size <= 400_000

    phone = visit(360, 640, offline=True).open((tmp_path / "sent.html").as_uri())
    sent = [hand_in(do_the_lesson(phone, "4C"), "Ani*")]
    assert phone.page.evaluate("phoneFaults()") == []
    phone = phone.another_tab()
    phone.page.fill('dialog [name="learner"]', "نگار")
    sent.append(hand_in(do_the_lesson(phone.loads("[data-action=add-learner]"), "KC")))

    teacher.open(course.url("29-homework"))
    page.fill(
        "[name=handed-in]",
        "\n".join(f"[09:3{count}] {SECRET}: *{each}* {SECRET}" for count, each in enumerate(sent)),
    )
    teacher.press("read-in").hears("2 new lines")
    if not page.url.startswith("file:"):  # A local file keeps no marks in the browser.
        teacher.reload()
    expect(page.locator('[data-pupil="Ani"] [data-cell=m]')).to_have_count(1)
    expect(page.locator('[data-pupil="نگار"] [data-cell=r]')).to_have_count(2)
    expect(page.locator(parts.MISSED_RULES)).to_contain_text("Who leads next")
    assert SECRET not in page.evaluate("JSON.stringify([localStorage, sessionStorage])") + str(frames) + str(
        fetched
    )


def test_no_other_word_of_the_chat_reaches_the_desks_server(visit, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server:
        desk, heard = visit(), []
        desk.page.on("websocket", lambda socket: socket.on("framesent", heard.append))
        desk.page.add_init_script(
            "const usual = fetch; window.posted = []; fetch = (to, how) => (posted.push(how.body), usual(to, how))"
        )
        desk.open(server.desk).press("class", "homework")
        whole = [as_sent(*line(f"Pupil {count}", count)) for count in range(12)]
        desk.page.fill("[name=handed-in]", f" {SECRET}\n".join([*whole, as_sent(*line("Cut", 99))[:-9], ""]))
        desk.press("read-in").hears("12 new lines").page.set_input_files("[name=edition]", FILE)
        expect(desk.page.locator("[data-pupil] [data-cell=r]")).to_have_count(24)
        expect(desk.page.get_by_role("table", name="Damaged lines")).to_contain_text("It is cut short")
        heard += desk.page.evaluate("Promise.all(posted.map((body) => body.text()))")
        assert "CK1" in str(heard) and SECRET not in str(heard).lower()


def test_a_link_opens_its_lesson_and_only_a_teachers_page_loads_her_python(visit, site):
    pupil, fetched = visit(360, 640, stand_in=True), []
    address = f"{site.url('30-your-lesson')}?homework#{pack_lesson(LESSON)}"
    pupil.page.on("request", lambda request: fetched.append(request.url))
    pupil.open(address[:-20]).hears("cut short")
    sent = hand_in(do_the_lesson(pupil.open(address).hears("<img src=x"), "4C").reload(), "Ani")
    found = HandIn(sent.split()[-1])
    assert found.steps == (("v", 3), ("sr", 2), ("r", 3)) and abs(found.time - time.time()) < 60
    learner = int(pupil.page.evaluate("JSON.parse(localStorage['cangkul.learner:1']).id"), 16)
    assert sent.endswith(line("Ani", learner, win=("sr", 2), time=found.time)[1])
    has_hers = {
        name: "-teachers.zip.bin" in pupil.page.request.get(site.url(name)).text()
        for name in ("30-your-lesson", "15-play", "29-homework")
    }
    assert list(has_hers.values()) == [False, False, True]


@pytest.mark.parametrize("engine", mostly_slow(["webkit", "firefox"], "webkit"))
def test_the_small_file_is_done_and_handed_in_in_another_engine(engine, playwright, small):
    with window_in(engine, playwright) as window:
        window.open(small.as_uri()).click("[data-action=goto]:last-child").click(
            '[data-send="answer 0"]'
        ).click("[data-action=next]")
        window.hears("still to do").type("[name=learner]", "Zé")
        sent = window.click("[data-action=hand-in]").run(
            "document.querySelector('[data-zone=hand-in]').textContent"
        )
    assert is_whole(code := HandIn(sent.split()[-1]), "Zé") and code.steps[-1] == ("r", 3)


def paste(teacher, *found):
    teacher.page.fill("[name=handed-in]", "\n".join(as_sent(*each) for each in found))
    return teacher.press("read-in")


def add_class(teacher, name):
    teacher.page.fill('input[name="class"]', name)
    return teacher.press("add-class")


def save_all(teacher, path):
    with teacher.page.expect_download() as saved:
        teacher.press("save-all")
    saved.value.save_as(path)
    return path


def squares(teacher, name):
    return teacher.page.locator(f'[data-pupil="{name}"] [data-cell]').evaluate_all(
        "all => all.map(each => each.dataset.cell).join('')"
    )


def test_classes_and_a_corrected_lesson_go_to_a_new_phone_in_one_file(visit, site, tmp_path):
    old = visit(360, 640, stand_in=True).open(site.url("28-make-a-lesson"))
    old.page.set_input_files("[name=file]", FILE)
    old.press("handout", "leave").open(site.url("29-homework"))
    add_class(old, "4A").send("panel list").field("names").fill(
        "Muhammad Rizky Ramadhan\tSri\nMuhammad Rizky Rahman\tAgus"
    )
    old.send("list-tap column 0", "add-names")
    paste(old, line("muhammad rizky rahman", 1, win=("sr", 2))).hears("1 new line")
    names = old.page.locator("[data-pupil] bdi")
    assert names.evaluate_all("all => all.map(each => each.scrollWidth <= each.clientWidth)") == [True, True]
    paste(add_class(old, "4B"), line("Zaki", 2)).open(site.url("28-make-a-lesson")).send("edit deal")
    old.field("right0").fill("Seven")
    old.field("wrong0").fill("Five")
    old.press("leave", "handout").open(site.url("29-homework"))
    expect(old.page.locator('[data-pupil="Zaki"] [data-cell=x]')).to_have_count(1)
    file = save_all(old, tmp_path / "all.json")
    old.page.click("[data-action=learners]")
    old.page.click("[data-action=edit-learner]")
    expect(old.page.get_by_role("dialog")).to_contain_text("are not in that file")

    new = visit(360, 640, stand_in=True).open(site.url("29-homework"))
    new.page.set_input_files(
        "[name=teacher-file]", {"name": "a.json", "mimeType": "", "buffer": b" " * 10_000_001}
    )
    expect(new.page.get_by_text("The most is 10 MB")).to_be_visible()
    new.page.set_input_files("[name=teacher-file]", file)
    new.hears("has been opened").reload().click('[data-class="4A"]')
    assert squares(new, "Muhammad Rizky Rahman") == "smxr"
    expect(new.open(site.url("28-make-a-lesson")).page.locator("[data-action=visit]")).to_have_count(1)


def test_among_local_files_marks_are_kept_only_in_the_teachers_file(visit, single, tmp_path):
    teacher, asked = visit(), []
    page = teacher.open(single.url("29-homework")).page
    page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.dismiss())
    page.evaluate(
        "([key, value]) => { localStorage[key] = JSON.stringify(value) }",
        [f"cangkul.{HOMEWORK_KEY}", TEACHERS_BROWSER[HOMEWORK_KEY]],
    )
    paste(teacher.reload(), line("Zuleika", 77)).hears("1 new line")
    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "Zuleika" not in stored and "Putri" in stored
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    page.set_input_files("[name=teacher-file]", save_all(teacher, tmp_path / "all.json"))
    teacher.hears("has been opened")
    assert "Putri" not in page.evaluate("JSON.stringify(localStorage)") and squares(teacher, "Putri")
    assert not teacher.reload().page.locator("[data-pupil]").count() and asked == ["beforeunload"]


def test_a_small_file_of_a_new_edition_opens_at_the_first_step_that_she_has_not_done(visit, small, tmp_path):
    mended = read_lesson(FILE.read_bytes().replace(b'"deal"', b'"deal-2"'), "mended")
    (tmp_path / "mended.html").write_text(small_file(mended), encoding="utf-8")
    pupil = do_the_lesson(visit(360, 640).open(small.as_uri()), "KC").reload().hears("Well done")
    pupil.open((tmp_path / "mended.html").as_uri()).hears("How many cards")
