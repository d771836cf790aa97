"""The faults that users of Voilà and ipywidgets report, in a real browser."""

import json
import os
import re
import shutil
import subprocess
from contextlib import closing
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
import websocket
from playwright.sync_api import expect

from cangkul import Game, Record, __version__
from tests.support.browser import parts
from tests.support.notebooks import write_notebook
from tests.support.servers import CANGKUL, Server, free_port, serving, started, until
from tests.support.visitor import fetch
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
        expect(learner.open(voila.url(name)).page.locator(parts.FELT).first).to_be_visible()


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


@pytest.mark.slow
def test_with_no_beforeunload_moving_on_and_hasty_reloads_keep_one_seat(visit):
    with serving("--warm", 0) as server:
        learner = visit()
        learner.page.add_init_script(
            "addEventListener('beforeunload', event => event.stopImmediatePropagation(), true)"
        )
        learner.open(server.url("01-cards")).open(server.url("02-tricks"))
        for _ in range(5):
            before = set(server.kernels())
            learner.page.reload(wait_until="commit")
            learner.ready()  # The table is drawn, and its kernel is left while it starts.
            until(lambda before=before: set(server.kernels()) - before)
        learner.ready().press("next").hears("You lead")
        until(lambda: len(server.kernels()) == 1, 20)
        assert "Traceback" not in server.log
        learner.page.goto("about:blank")


def test_a_table_lives_on_when_a_link_is_followed_and_the_load_is_stopped(visit, voila):
    learner = visit().open(voila.url("05-worked-example"))
    learner.page.route("**/07-first-hand*", lambda route: route.fulfill(status=204))  # The browser stays.
    with learner.page.expect_response("**/07-first-hand*"):
        learner.page.evaluate(f"document.querySelector('{parts.PROSE} a[href^=\"07\"]').click()")
    learner.page.wait_for_timeout(500)  # Time for a farewell, which must not be said.
    learner.press("next").hears("A leads the 3♥")


def test_after_a_dead_kernel_the_page_gets_another_and_with_no_server_it_says_so(visit):
    with serving("--warm", 0) as server:
        learner = visit().open(server.url("05-worked-example")).press("next", "next")
        learner.page.evaluate("window.same = true")
        server.kernels()[0].kill()
        learner.press("next").hears("C passes")
        assert learner.page.evaluate("window.same") and len(server.kernels()) == 1
    learner.page.click("[data-action=next]")
    expect(learner.page.locator("[data-notice=lost]")).to_contain_text("stopped answering")
    with serving("--warm", 0, "--port", urlsplit(server.address).port):
        learner.hears("D passes")


SLOW = """import os
from tutorial import walkthrough
from tutorial.activities.records.walkthrough import Walkthrough
usual = Walkthrough.on_next
def slowly(self, rest):
    while not os.path.exists("go"):
        pass
    return usual(self, rest)
table = walkthrough("worked-example")
display(table)
Walkthrough.on_next = slowly"""


def test_a_slow_answer_comes_and_is_worked_out_once_and_no_socket_is_given_up(visit, tmp_path):
    write_notebook(tmp_path / "slow.ipynb", "# Slow", SLOW)
    learner, sockets, sent, received = visit(brisk=False), [], [], []

    def watch(socket):
        sockets.append(socket)
        socket.on("framesent", lambda text: sent.append(text))
        socket.on("framereceived", lambda text: received.append(text))

    def wait_for(words, times=1):
        until(lambda: learner.page.wait_for_timeout(20) or sum(words in text for text in received) >= times)

    learner.page.on("websocket", watch)
    learner.page.clock.install()
    with serving("--notebooks", tmp_path, "--warm", 0) as server:
        learner.open(server.url("slow"))
        wait_for('"msg_type": "comm_info_reply"')
        learner.page.click("[data-action=next]")
        wait_for('"msg_type": "comm_msg"')
        for count in range(1, 5):
            learner.page.clock.fast_forward(9000)
            wait_for('"msg_type": "kernel_info_reply"', count)
        expect(learner.page.locator("[data-notice=waiting]")).to_be_visible()
        (tmp_path / "go").touch()
        expect(learner.ready().page.locator("[data-notice]")).to_have_count(0)
        assert len(sockets) == 1 and sum('"comm_msg"' in text for text in sent) == 1


def spoil_models(page, lesson, times=None):
    """Give the widgets in the server's reply ids that its kernel does not have. Returns the list of requests."""
    asked = []

    def spoil(route):
        asked.append(route.request.url)
        if times is not None and len(asked) > times:
            return route.continue_()
        reply = route.fetch()
        route.fulfill(response=reply, body=re.sub(r'"model_id": "\w', '"model_id": "x', reply.text()))

    # Chromium takes a reply that was changed for one from the internet, which may not open a socket to loopback.
    page.context.grant_permissions(["local-network-access"])
    page.route(f"**/{lesson}.ipynb*", spoil)
    return asked


def test_a_table_whose_model_does_not_come_recovers_with_its_place(visit, voila):
    learner = visit().open(voila.url("05-worked-example")).press("next", "next")
    asked = spoil_models(learner.page, "05-worked-example", times=1)
    learner.reload().hears("B passes").press("next").hears("C passes")
    assert len(asked) == 2


def test_if_it_never_comes_the_page_stops_trying_and_says_so_in_her_language(visit, voila):
    learner = visit()
    asked = spoil_models(learner.page, "05-worked-example")
    learner.page.goto(voila.url("05-worked-example", "es"))
    expect(learner.page.locator("[data-notice=lost]")).to_contain_text("La mesa")
    learner.page.click("[data-action=next]")
    learner.page.wait_for_timeout(1500)  # Time for a fourth try, which must not come.
    assert len(asked) == 3 and learner.cards("A")
    learner.page.unroute("**/05-worked-example.ipynb*")
    with learner.page.expect_navigation():
        learner.page.click("[data-action=reload]")
    learner.press("next").hears("3♥")


def test_other_widgets_get_one_reload_and_then_a_way_to_try_again(visit, voila):
    page = visit(fails=True).page
    asked = spoil_models(page, "20-laboratory")
    with page.expect_response(lambda response: len(asked) > 1 and response.url == asked[-1]):
        page.goto(voila.url("20-laboratory", "id"))
    page.wait_for_load_state()
    expect(page.locator("[data-notice=failed] a")).to_have_text("Coba lagi")
    assert len(asked) == 2 and "Error displaying" not in page.inner_text("body")


def test_a_browser_so_busy_that_its_timers_are_late_still_has_a_table(visit, voila):
    """This is what made Voilà's widget manager give up on a model that had come."""
    learner = visit()
    learner.page.add_init_script(
        "{ const usual = setTimeout; setTimeout = (task, ms) => usual(task, ms === 100 ? 2600 : ms) }"
    )
    learner.open(voila.url("05-worked-example")).press("next").hears("A leads the 3♥")


def test_the_table_is_there_before_its_kernel_and_a_tap_waits_in_sight_and_nothing_jumps(visit, tmp_path):
    gate = tmp_path / "gate"
    (tmp_path / "sitecustomize.py").write_text(
        f"import os, sys, time\nwhile '-f' in sys.orig_argv and not os.path.exists({str(gate)!r}): time.sleep(0.1)",
        encoding="utf-8",
    )
    boxes = f"[...document.querySelectorAll('{parts.FRAME}, {parts.PROSE}')].map(each => each.getBoundingClientRect().toJSON())"
    with serving("--warm", 0, env={"PYTHONPATH": str(tmp_path)}) as server:
        learner = visit(360, 640)
        learner.page.goto(server.url("05-worked-example"), wait_until="commit")
        learner.ready().page.click("[data-action=next]")
        expect(learner.notices("waiting").page.locator("[data-action=next][data-sent]")).to_be_visible()
        before = learner.page.evaluate(boxes)
        assert learner.cards("A") == ["KS", "3H", "7H", "9H", "5C"] and len(before) > 2
        gate.touch()
        assert learner.hears("A leads the 3♥").page.evaluate(boxes) == before


def test_a_teachers_table_and_one_inside_another_widget_both_answer(visit, tmp_path):
    cells = ['walkthrough("long-dig")', 'import ipywidgets; ipywidgets.VBox([walkthrough("worked-example")])']
    write_notebook(tmp_path / "both.ipynb", "# Both", *cells)
    with serving("--notebooks", tmp_path, "--warm", 0) as server:
        page = visit().open(server.url("both")).page
        for table in (page.locator(".ck").first, page.locator(".widget-vbox .ck")):
            table.locator("[data-action=next]").click()
            expect(table.locator(parts.COUNTER)).to_contain_text("Move 1 of")
        expect(page.locator(parts.LOADING)).to_have_count(0)


def open_a_persian_link(visit, server):
    fragment = pack_link(Shared(Record.from_game(Game.deal(seed=7)), "0"))
    learner = visit().open(f"{server.url('19-open', 'fa')}#{fragment}").send("play AS")
    expect(learner.page.locator(".ck")).to_have_attribute("dir", "rtl")
    expect(learner.page.locator("[data-zone=trick] [data-card=AS]")).to_be_visible()
    learner.page.click(parts.HOME)
    expect(learner.page.locator(parts.MAP)).to_be_visible()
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
            learner = visit().open(voila.url("05-worked-example")).press(*["next"] * 15)
            expect(learner.page.locator(parts.COUNTER)).to_have_text("Move 15 of 15")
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
    env["PATH"] = os.defpath  # As where no virtual environment is active.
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
        save_from_the_table_and_reopen(
            page, origin, token, tmp_path / "cangkul-course" / "05-worked-example.ipynb"
        )
        assert fetch(f"{origin}/api/contents")[0] == 403
        if os.name != "nt":
            assert f"[{tmp_path / 'cangkul-course'}] [{__version__}]" in in_a_new_terminal(origin, token)


def save_from_the_table_and_reopen(page, origin, token, path):
    """Ctrl+S saves, though no other shortcut reaches Jupyter. With no kernel, the table is a picture again."""
    cells = page.locator(".jp-Cell").count()
    for key in ("x", "Control+s"):
        page.keyboard.press(key)
    until(lambda: "widget-view" in path.read_text(encoding="utf-8"))
    assert page.locator(".jp-Cell").count() == cells
    query = token.partition("?")[2]
    page.goto("about:blank")
    assert "widget-view" in fetch(f"{origin}/api/contents/{path.name}?{query}")[1]
    (session,) = json.loads(fetch(f"{origin}/api/sessions?{query}")[1])
    fetch(f"{origin}/api/sessions/{session['id']}?{query}", "DELETE")
    page.goto(f"{origin}/lab/tree/{path.name}")
    expect(page.get_by_text("run the cells again")).to_be_visible()
    expect(page.locator(".jp-RenderedSVG img").first).to_be_visible()


def in_a_new_terminal(origin, token):
    """Where File, New, Terminal begins, and whether it finds the command."""
    query = token.partition("?")[2]
    name = json.loads(fetch(f"{origin}/api/terminals?{query}", "POST")[1])["name"]
    address = f"ws{origin.removeprefix('http')}/terminals/websocket/{name}?{query}"
    with closing(
        websocket.create_connection(address, timeout=60, http_no_proxy=["127.0.0.1", "localhost"])
    ) as line:
        line.send(json.dumps(["stdin", 'echo "[$PWD] [$(cangkul --version)]" $((6 * 7))\n']))
        shown = ""
        while "] 42" not in shown:
            shown += str(json.loads(line.recv())[1])
    return shown
