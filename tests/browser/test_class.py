"""A class of real browsers: the desk, the board and three phones."""

import csv

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import parts
from tests.support.browser.engines import window_in
from tests.support.browser.learner import Learner, join, mostly_slow
from tests.support.phones import Phone
from tests.support.servers import teaching, until

NAMES = ["Ani", "<img src=x>", "نگار"]


def open_board(desk):
    with desk.page.expect_popup() as opened:
        desk.press("board")
    return Learner(opened.value).ready()


def test_a_whole_lesson_with_the_server_killed_in_a_vote_and_in_a_hand(visit, tmp_path):
    data = tmp_path / "class.sqlite"
    with teaching(data) as server:
        desk = visit().open(server.desk)
        board = open_board(desk)
        phones = [
            join(visit(360, 640), server, *each) for each in zip(NAMES, ["en", "es", "fa"], strict=True)
        ]
        ani, other, _negar = phones
        loaded = ani.page.evaluate(
            "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
        )
        assert 20_000 < loaded < 150_000
        expect(board.page.locator(f"{parts.DOOR} li")).to_have_text(sorted(NAMES))
        assert "pass" not in board.page.url and not board.page.locator(".ck img").count()
        desk.press("pace")
        ani.send("play 4S", "play KH").hears("Well played")
        expect(desk.page.locator('[data-pupil="Ani"] [data-cell=m]')).to_have_count(1)
        desk.click(f"{parts.COLUMN_HEADS} button").press("ask")
        ani.ready().hears("What would you play?").double_tap('[data-card="4S"]').hears("Your answer is in")
        server.process.kill()
    other.notices("lost").page.click('[data-card="KH"]')  # It is sent when the server is back.
    with teaching(data) as server:
        board.hears("Answered: 2 of 3").keys("PageDown")
        expect(board.page.locator('[data-card="4S"] b')).to_have_text("1")
        board.keys("PageDown").hears("The answer")
        ani.hears("You must follow suit")
        assert [phone.page.evaluate("phoneFaults()") for phone in phones] == [[], [], []]
        expect(desk.page.locator('[data-action="next"]')).to_be_visible()
        desk.press("tables")
        seats = [phone.page.locator(f"{parts.NEAR_SIDE} [data-seat]") for phone in phones]
        for seat, name in zip(seats, NAMES, strict=True):
            expect(seat).to_have_attribute("data-seat", name)
        (leader,) = [
            phone for phone, seat in zip(phones, seats, strict=True) if seat.get_attribute("aria-current")
        ]
        leader.click("[data-seat][aria-current] [data-card]")
        hands = [phone.cards(name) for phone, name in zip(phones, NAMES, strict=True)]
        server.process.kill()
    ani.notices("lost")
    with teaching(data) as server:
        other.reload()
        for phone, name, hand in zip(phones, NAMES, hands, strict=True):
            expect(phone.page.locator("[data-notice]")).to_have_count(0)
            assert phone.cards(name) == hand and phone.page.locator("[data-card]").count() == len(hand) + 1
        expect(desk.page.locator("[data-notice]")).to_have_count(0)
        with desk.press("results").page.expect_download() as saved:
            desk.press("download")
        assert len(saved.value.path().read_text(encoding="utf-8").splitlines()) == 4
        assert "Traceback" not in server.log


def test_typing_outlasts_news_from_the_room_and_a_dead_line_comes_back(visit, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server:
        desk, ani, lines = visit(360, 640).open(server.desk), visit(360, 640), []
        ani.page.clock.install()
        ani.page.route_web_socket("**/socket*", lambda line: lines.append((line, line.connect_to_server())))
        ani.open(f"{server.address}join").page.fill("[name=name]", "Ani")
        ani.keys("Enter").hears("You are in")
        desk.click('[data-pupil="Ani"] button').page.fill("[name=name]", "Anita")
        Phone(server).do("join Budi")
        desk.page.locator('[data-pupil="Budi"]').wait_for()
        lines[0][1].on_message(lambda _lost: None)  # The Wi-Fi has gone, and nothing says so.
        desk.press("rename").page.locator('[data-pupil="Anita"]').wait_for()
        assert "Anita" not in ani.status.inner_text() and not desk.overflow()
        ani.page.clock.fast_forward(13_000)
        ani.hears("You are in, Anita!")


@pytest.mark.parametrize("engine", mostly_slow(["webkit", "firefox"], "webkit"))
def test_a_pupil_joins_votes_and_comes_back_in_another_engine(engine, playwright, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server, window_in(engine, playwright) as window:
        window.open(f"{server.address}join").type("[name=name]", "Ani")
        window.click("[data-action=join]").hears("You are in, Ani!")
        desk = Phone(server, "desk").do("follow", "ask")
        window.hears("What would you play?").click('[data-card="7C"]').hears("Your answer is in")
        window.open(f"{server.address}join").hears("Your answer is in")
        assert until(lambda: "Answered: 1 of 1" in desk.do(None).said())
        window.click("[data-action=not-me]").hears("What is your name?")


@pytest.mark.slow
def test_the_three_pages_pass_axe_in_every_mode(visit, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server:
        desk = visit().open(server.desk)
        pages = [
            desk,
            open_board(desk),
            join(visit(360, 640), server, "Ani"),
            visit().open(f"{server.address}join"),
        ]
        for verb in ("names", "follow", "ask", "count", "pace", "tables", "pause", "classes", "results"):
            desk.press(verb)
            for each in pages[1:]:
                each.reload()  # So that it surely shows the new mode.
            for each in pages:
                found = Axe().run(each.page, options={"iframes": False}).response["violations"]
                assert not [(fault["id"], fault["nodes"][0]["html"]) for fault in found], (
                    verb,
                    each.page.url,
                )


def test_a_clicker_passes_over_the_desks_menu_and_a_new_key_shuts_the_old_pages(visit, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server:
        old = server.desk
        desk, seen = visit().open(old).press("follow"), visit().open(old)
        menu = desk.page.locator("[name=lesson]")
        menu.focus()
        (lesson,) = menu.select_option(label="The worked example")
        desk.hears("A is about to lead").ready().keys("PageDown").hears("A leads the 3♥")
        for key, words in [("ArrowLeft", "A is about to lead"), ("ArrowRight", "A leads the 3♥")]:
            menu.focus()
            desk.keys(key).hears(words)
        expect(menu).to_have_value(lesson)

        desk.send("confirm rekey", "rekey").hears("new key")
        expect(seen.page.locator("h1")).to_have_text("This page is the teacher's")
        assert desk.page.url != old and desk.page.url in server.log
        desk.reload().click(parts.LANGUAGES).click("a[hreflang=id]").hears("3♥")


def test_a_pasted_list_a_shared_phone_and_a_csv_for_a_decimal_comma(visit, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server:
        desk = visit(locale="id-ID").open(f"{server.desk}&lang=en").press("classes")
        desk.page.fill('input[name^="class-"]', "4A")
        desk.press("add-class", "class", "list").page.fill("[name=names]", "x" * 100_001)
        desk.press("read-names").hears("too long to be a list")
        desk.paste("names", "No\tNama\n1\tAni\n2\t=Budi;\n3\tCitra" + "\t\n" * 2000)
        desk.press("read-names", "add-names", "pace")
        assert desk.page.request.post(f"{server.address}desk/paste?key=wrong", data="x").status == 403

        older = join(visit(360, 640), server, "Ani").hears("Are you Ani?").press("its-me").send("play 4S")
        phone = older.another_tab().press("not-me")
        older.hears("This page has been left")
        phone.page.fill("[name=name]", "=A1;B")
        phone.press("join").reload().send("play KH").hears("Well played")
        assert phone.page.evaluate("phoneFaults()") == []
        expect(desk.page.locator('[data-pupil="Citra"]')).to_contain_text("absent")
        with desk.press("results").page.expect_download() as saved:
            desk.press("download")
        rows = list(csv.reader(saved.value.path().read_text("utf-8-sig").splitlines(), delimiter=";"))
        assert [(row[0], row[3]) for row in rows[1:]] == [
            ("'=A1;B", "1"),
            ("Ani", "0"),
            ("Budi", ""),
            ("Citra", ""),
        ]
        assert saved.value.suggested_filename.startswith("4A 20")
