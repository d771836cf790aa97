"""The faults that users of Voilà and ipywidgets report, in a real browser."""

import os
import shutil
import subprocess

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from cangkul import Game, Record
from tests.servers import CANGKUL, Server, free_port, serving, started, until
from tests.visitor import fetch
from tutorial.course.sharing import Shared, pack_link
from tutorial.hosts import pages

BROKEN = """from tutorial import walkthrough
from tutorial.activities.records.walkthrough import Walkthrough
Walkthrough.on_next = lambda self, rest: secret_name
walkthrough("worked-example")"""


def test_the_address_opens_on_the_start_and_each_lesson_loads_from_this_host_alone(visit, voila):
    learner = visit().open(voila.address)
    expect(learner.page.locator("h1")).to_have_text("Learn Cangkul")
    for name in ("11-burro", "14-hands", "27-today"):
        expect(learner.open(voila.url(name)).page.locator(".ck-felt").first).to_be_visible()


def test_the_laboratory_has_sliders(visit, voila):
    page = visit().page
    page.goto(voila.url("20-laboratory"))
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_text("Wins in 400 hands")).to_be_visible()
    expect(page.get_by_alt_text("The same figures as bars")).to_be_visible()


def test_an_error_in_an_action_is_logged_and_shown_as_a_notice(visit, tmp_path):
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BROKEN)]), tmp_path / "broken.ipynb"
    )
    with serving("--notebooks", tmp_path, "--warm", 0) as server:
        learner, frames = visit(fails=True), []
        learner.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(str(frame)))
        )
        learner.open(server.address).press("next")
        expect(learner.page.locator("[data-notice=failed]")).to_contain_text("Something went wrong")
        assert "secret_name" in server.log
        assert frames and not any("secret_name" in frame for frame in frames)


def test_reloads_and_closed_tabs_free_their_kernels_and_ctrl_c_leaves_none(visit):
    with serving("--warm", 0) as server:
        learner = visit().open(server.url("01-cards"))
        for _ in range(2):
            learner.page.reload()
            learner.ready()
        until(lambda: len(server.kernels()) == 1, 20)
        learner.page.close(run_before_unload=True)
        until(lambda: not server.kernels(), 20)
        visit(fails=True).open(server.url("01-cards"))
        (kernel,) = server.kernels()
        assert server.interrupt() == 0
        assert not psutil.wait_procs([kernel], timeout=5)[1]


def test_with_no_beforeunload_moving_on_and_hasty_reloads_keep_one_seat(visit):
    with serving("--warm", 0) as server:
        learner = visit()
        learner.page.add_init_script(
            "addEventListener('beforeunload', event => event.stopImmediatePropagation(), true)"
        )
        learner.open(server.url("01-cards")).open(server.url("02-tricks"))
        for _ in range(5):
            learner.page.reload(wait_until="commit")
            learner.page.wait_for_timeout(1000)
        learner.ready().press("next").hears("You lead")
        until(lambda: len(server.kernels()) == 1, 20)
        assert "Traceback" not in server.log
        learner.page.goto("about:blank")


def test_a_table_lives_on_when_a_link_is_followed_and_the_load_is_stopped(visit, voila):
    learner = visit().open(voila.url("05-worked-example"))
    learner.page.route("**/07-first-hand*", lambda route: route.fulfill(status=204))  # The browser stays.
    with learner.page.expect_response("**/07-first-hand*"):
        learner.page.evaluate("document.querySelector('.ck-prose a[href^=\"07\"]').click()")
    learner.page.wait_for_timeout(500)
    learner.press("next").hears("A leads the 3♥")


def test_a_dead_kernel_is_reported_and_a_reload_comes_back_to_the_same_place(visit):
    with serving("--warm", 0) as server:
        learner = visit(fails=True).open(server.url("05-worked-example")).press("next", "next")
        server.kernels()[0].kill()
        learner.page.click("[data-action=next]")
        expect(learner.page.locator("[data-notice=lost]")).to_contain_text("stopped answering")
        with learner.page.expect_navigation():
            learner.page.click("[data-action=reload]")
        learner.hears("B passes").press("next").hears("C passes")


def open_a_persian_link(visit, server):
    fragment = pack_link(Shared(Record.from_game(Game.deal(seed=7)), "0"))
    learner = visit().open(f"{server.url('19-open', 'fa')}#{fragment}").send("play AS")
    expect(learner.page.locator(".ck")).to_have_attribute("dir", "rtl")
    expect(learner.page.locator("[data-zone=trick] [data-card=AS]")).to_be_visible()
    learner.page.click(".ck-home")
    expect(learner.page.locator(".ck-map")).to_be_visible()
    assert learner.page.url == server.url("00-start", "fa")


def test_language_and_links_survive_warm_kernels_and_a_prefix(visit):
    with serving("--prefix", "games/cangkul", "--warm", 2) as server:
        until(lambda: len(server.kernels()) == 2)
        assert server.address.endswith("/games/cangkul/")
        open_a_persian_link(visit, server)


@pytest.mark.slow
def test_behind_nginx_under_a_prefix_as_the_docs_configure_it(visit, tmp_path):
    docs = (pages.PACKAGE.parent / "docs/hosting.md").read_text(encoding="utf-8")
    location, port = docs.split("```nginx\n")[1].split("```")[0], free_port()
    with serving("--prefix", "/cangkul") as server:
        location = location.replace("http://127.0.0.1:8866", server.address.removesuffix("/cangkul/"))
        folders = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        config = f"daemon off; pid {tmp_path}/pid; error_log stderr; events {{}} http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {location} }} }}"
        (tmp_path / "nginx.conf").write_text(config, encoding="utf-8")
        nginx = subprocess.Popen([shutil.which("nginx"), "-c", tmp_path / "nginx.conf"])
        try:
            until(
                lambda: any(each.laddr.port == port for each in psutil.Process(nginx.pid).net_connections())
            )
            open_a_persian_link(visit, Server(nginx, tmp_path / "log", f"http://127.0.0.1:{port}/cangkul/"))
        finally:
            nginx.terminate()
            nginx.wait()


@pytest.mark.slow
def test_twenty_loads_in_a_row_on_a_busy_machine(visit, voila):
    hogs = [
        subprocess.Popen(
            [CANGKUL[0], "-c", "import time\nend = time.time() + 600\nwhile time.time() < end: pass"]
        )
        for _ in range(os.cpu_count())
    ]
    try:
        for _ in range(20):
            learner = visit().open(voila.url("05-worked-example")).press("next").hears("A leads the 3♥")
            learner.page.goto("about:blank")
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()


def test_jupyterlab_shows_the_stored_pictures_and_then_a_live_table(visit, tmp_path):
    env = {
        name: str(tmp_path / name)
        for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")
    }
    with started([*CANGKUL, "lab", "--no-browser", "--port", free_port()], tmp_path, env) as server:
        until(lambda: "Control-C" in server.log)
        assert (tmp_path / "cangkul-course" / "05-worked-example.ipynb").is_file()
        origin, _, token = server.address.partition("/lab")
        learner = visit(1280, 900, fails=True)
        page = learner.page
        page.goto(f"{origin}/lab/tree/05-worked-example.ipynb?{token.partition('?')[2]}")
        expect(page.locator(".jp-RenderedSVG img").first).to_be_visible()
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        learner.ready().press("next").keys("ArrowRight").hears("B passes")
        assert fetch(f"{origin}/api/contents")[0] == 403
