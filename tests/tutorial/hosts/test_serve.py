"""A server for a room, reached through loopback alone."""

import asyncio
import json
import mimetypes
import re
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from itertools import takewhile
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
import websocket
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from tornado.websocket import WebSocketClosedError

from tests.support.servers import CANGKUL, serving, started, until
from tests.support.visitor import Visitor, fetch
from tutorial.cli.command import main
from tutorial.hosts.serve import address
from tutorial.hosts.serve.address import DEFAULT_PORT
from tutorial.hosts.serve.app import report_fault
from tutorial.hosts.serve.machine import mend_file_types
from tutorial.hosts.serve.pool import KernelPool, NoSeatError

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def shared_server():
    with serving("--host", "0.0.0.0", "--warm", 2) as server:
        yield server


def visitor(server):
    return Visitor(server.address, server.url("05-worked-example"))


def test_the_class_gets_an_address_and_a_qr_code(monkeypatch):
    monkeypatch.setattr(address, "network_addresses", lambda: ["192.0.2.7"])
    opened, lines = address.announcement("0.0.0.0", 8866, "/", moved=False)
    assert opened == "http://192.0.2.7:8866/"
    assert f"For the class: {opened}" in lines and "▀" in lines
    assert all(row.startswith("\x1b[97;40m") for row in lines.splitlines() if "▀" in row)  # White on black.
    assert "▀" not in address.announcement("127.0.0.1", 8866, "/", moved=False)[1]


def test_the_default_is_loopback_and_a_busy_port_is_passed_over_with_a_word_on_progress():
    with ExitStack() as stack:
        with suppress(OSError):  # It may be busy already.
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        server = stack.enter_context(started([*CANGKUL, "serve", "--no-browser", "--warm", 0]))
        until(lambda: "Ctrl-C" in server.log)
        assert f":{DEFAULT_PORT}/" not in server.address and "belongs to that port" in server.log
        listening = [
            each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"
        ]
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}


def test_a_port_that_was_asked_for_and_is_busy_is_an_error(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--no-browser", "--port", str(taken.getsockname()[1])]) == 1
    assert "is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    "path",
    [
        "voila/tree",
        "voila/api/contents",
        "api/contents",
        "api/kernels",
        "api/terminals",
        "voila/files/00-start.ipynb",
        "voila/render/../pyproject.toml",
        "voila/render/..%2Fpyproject.toml",
        "voila/render/absent.ipynb",
        "voila/static/..%2F..%2Flab%2Findex.html.j2",
        "voila/templates/lab/index.html.j2",
    ],
)
def test_a_visitor_reaches_no_file_and_no_list(shared_server, path):
    status, body = fetch(shared_server.address + path)
    assert status in (403, 404)
    assert "hatchling" not in body and "nbformat" not in body


def test_a_visitor_cannot_run_code(shared_server, tmp_path):
    guest, mark = visitor(shared_server), tmp_path / "ran"
    guest.send("execute_request", {"code": f"open({str(mark)!r}, 'w')", "silent": False})
    assert guest.do("next")["log"] == [
        "goto 1"
    ]  # The kernel takes messages in order, so that one has had its turn.
    assert not mark.exists()
    status, html = fetch(shared_server.url("05-worked-example", "fa');print('x"))
    assert status == 200 and '<html lang="en"' in html


def test_a_visitor_cannot_reach_another_learners_table(shared_server):
    one, other = visitor(shared_server), visitor(shared_server)
    assert one.kernel != other.kernel and other.kernel not in one.html
    one.tell({"id": 1, "log": [], "action": "next"}, other.model)
    assert one.do("goto 9")["log"] == ["goto 9"]
    other.socket.settimeout(1)
    with pytest.raises(websocket.WebSocketTimeoutException):
        while "goto" not in other.socket.recv():
            pass


def test_no_port_of_a_kernel_is_one_that_the_system_could_give_to_another(shared_server):
    kernel = visitor(shared_server).kernel
    (file,) = [each.cmdline()[-1] for each in shared_server.kernels() if kernel in each.cmdline()[-1]]
    given = json.loads(Path(file).read_text(encoding="utf-8"))
    assert len({port for name, port in given.items() if name.endswith("_port") and port < 32_768}) == 5


def test_a_malformed_message_changes_nothing(shared_server):
    guest = visitor(shared_server)
    before = guest.do("next")["view"]
    for junk in (None, [], {"id": 1, "log": 7}, {"id": 1, "log": [], "action": "__class__"}):
        guest.tell(junk)
    guest.send(
        "comm_msg", {"comm_id": guest.model, "data": {"method": "update", "state": {"_setup": {"key": 1}}}}
    )
    assert guest.do(None)["view"] == before


def test_past_the_cap_the_room_is_full_until_a_page_has_gone_even_without_a_word():
    with serving("--max-learners", 2, "--warm", 0) as server:
        stays, leaves = visitor(server), visitor(server)
        status, html = fetch(server.url("01-cards"))
        assert status == 503 and "The room is full" in html
        assert len(server.kernels()) == 2
        for _ in range(2):
            leaves.socket.close()
            leaves = visitor(server)
        assert stays.do("next")["log"] == leaves.do("next")["log"] == ["goto 1"]


def test_a_kernel_that_is_still_starting_keeps_its_seat():
    pool = KernelPool(seats=1)
    pool._kernels["starting"] = ServerKernelManager()
    with pytest.raises(NoSeatError):
        pool._make_room()


def test_a_kernel_that_was_left_is_freed_in_time_even_if_its_seat_is_not_needed():
    impatient = "from tutorial.hosts.serve.pool import KernelPool; KernelPool.closed_after.default_value = 3.0; from tutorial.cli import main; main()"
    with started(
        [sys.executable, "-c", impatient, "serve", "--no-browser", "--port", 0, "--warm", 0]
    ) as server:
        visitor(server).socket.close()
        until(lambda: not server.kernels(), 20)


def loading_page(server):
    """A connection that has asked for a lesson, and reads nothing."""
    parts = urlsplit(server.url("01-cards"))
    page = socket.create_connection((parts.hostname, parts.port))
    page.sendall(f"GET {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\n\r\n".encode())
    return page


def test_a_page_that_is_left_while_it_loads_frees_its_kernel():
    with serving("--warm", 0) as server:
        with loading_page(server):
            until(server.kernels)
        until(lambda: not server.kernels(), 20)
        assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "seconds", [0, 1, *(pytest.param(each, marks=pytest.mark.slow) for each in (0.5, 2, 3))]
)
def test_a_server_that_is_stopped_while_pages_are_rendered_ends_and_leaves_no_kernel(seconds):
    with serving("--warm", 0) as server, ExitStack() as pages:
        for _page in range(3):
            pages.enter_context(loading_page(server))
        until(server.kernels)
        time.sleep(seconds)
        kernels = server.kernels()
        assert server.interrupt() == 0
        assert not psutil.wait_procs(kernels, timeout=5)[1] and "Traceback" not in server.log


def test_a_page_can_say_farewell_before_its_kernel_has_started(tmp_path):
    """The server may finish a page that was left, and never see its connection close."""
    gate = tmp_path / "gate"
    (tmp_path / "sitecustomize.py").write_text(
        f"import os, sys, time\nwhile '-f' in sys.orig_argv and not os.path.exists({str(gate)!r}): time.sleep(0.1)",
        encoding="utf-8",
    )
    with serving("--warm", 0, env={"PYTHONPATH": str(tmp_path)}) as server:
        parts = urlsplit(server.url("01-cards"))
        with closing(HTTPConnection(parts.netloc, timeout=60)) as connection:
            connection.request("GET", parts.path)
            page = connection.getresponse()
            before_the_farewell = b"".join(takewhile(lambda line: b'"pagehide"' not in line, page))
            (kernel,) = re.findall(r'"kernelId": "([^"]+)"', before_the_farewell.decode())
            token = SimpleCookie("; ".join(page.headers.get_all("Set-Cookie")))["_xsrf"].value
            headers = {"Cookie": f"_xsrf={token}", "X-XSRFToken": token}
            assert fetch(f"{server.address}voila/api/shutdown/{kernel}", "POST", headers)[0] == 204
            assert server.kernels()
            gate.touch()
            assert b"</html>" in page.read()
            until(lambda: not server.kernels(), 20)
        assert "Traceback" not in server.log


def with_open_files(soft, hard):
    limit = f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, ({soft}, {hard} or r.getrlimit(r.RLIMIT_NOFILE)[1]))"
    code = f"{limit}; from tutorial.cli import main; main()"
    return started([sys.executable, "-c", code, "serve", "--no-browser", "--port", 0, "--warm", 0])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.slow
def test_sixty_learners_get_a_table_with_the_open_files_of_a_mac():
    with with_open_files(256, None) as server, ThreadPoolExecutor(3) as door:
        learners = list(door.map(lambda _: visitor(server), range(60)))
        assert [learner.do("next")["log"] for learner in learners] == [["goto 1"]] * 60
        assert "Traceback" not in server.log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_limit_that_cannot_be_raised_makes_a_smaller_room_and_says_so():
    with with_open_files(256, 512) as server:
        assert "the room has 24 seats" in server.log


@pytest.mark.slow
def test_thirty_who_move_on_every_ten_seconds_never_fill_the_room():
    def learn(place):
        time.sleep(place / 3)
        for _ in range(5):
            learner = visitor(server)  # This raises if the room is full.
            assert learner.do("next")["log"] == ["goto 1"]
            time.sleep(10)
            learner.socket.close()

    with with_open_files(256, None) as server, ThreadPoolExecutor(30) as class_:
        list(class_.map(learn, range(30)))
        assert "Traceback" not in server.log


def test_mistakes_among_the_notebooks_get_one_line_each_and_no_page_hangs(tmp_path):
    sources = {
        "good": "import helper, tutorial; tutorial.walkthrough(helper.NAME)",
        "dies": "import os; os._exit(1)",
        "raises": "1 / 0",
    }
    for name, source in sources.items():
        nbformat.write(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), tmp_path / f"{name}.ipynb"
        )
    files = {"helper.py": "NAME = 'worked-example'", "torn.ipynb": "{"}
    for name, text in (files | dict.fromkeys(["tutorial.py", "anywidget.py"], "raise SystemExit")).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with serving("--notebooks", tmp_path, "--warm", 0) as server:
        assert Visitor(server.address, server.url("good")).do("next")["log"] == ["goto 1"]
        assert all('data-notice="failed"' in fetch(server.url(name))[1] for name in ("dies", "raises"))
        assert fetch(server.url("torn"))[0] == 404
        gone = "api/kernels/11111111-1111-1111-1111-111111111111"  # As a page asks of a restarted server.
        for path in ("voila/labextensions/no/such.js", gone, f"{gone}/channels"):
            assert fetch(server.address + path)[0] == 404
        said = [line.split(":")[0] for line in server.log.splitlines()]
        failed = ["A cell of dies.ipynb failed", "A cell of raises.ipynb failed"]
        assert [line.partition(" (")[0] for line in said[:3]] == [
            "torn.ipynb is not a notebook that can be read",
            "dies.ipynb, cell 1",
            "raises.ipynb, cell 1",
        ]
        assert said[5:] == [*failed, "torn.ipynb is not a notebook that can be read"]


def test_a_kernel_that_cannot_start_does_not_hang_the_page(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\nif '-f' in sys.orig_argv: os._exit(1)", encoding="utf-8"
    )
    with serving("--warm", 0, env={"PYTHONPATH": str(tmp_path)}) as server:
        html = fetch(server.url("01-cards"))[1]
        assert (
            "data-setup" in html and "data-widget" not in html
        )  # A browser then says so: see test_voila.py.
        assert "Traceback" not in server.log


def test_a_page_that_is_left_before_its_answer_is_no_fault_and_any_other_error_is(caplog):
    with closing(asyncio.new_event_loop()) as loop:
        for error in (WebSocketClosedError(), KeyError("real")):
            report_fault(loop, {"message": "Task exception was never retrieved", "exception": error})
    assert [type(record.exc_info[1]) for record in caplog.records] == [KeyError]


def test_scripts_keep_their_type_whatever_the_system_says():
    mimetypes.add_type("text/plain", ".js")
    mend_file_types()
    assert mimetypes.guess_type("voila.js")[0] == "text/javascript"


def test_the_front_end_is_a_cached_and_compressed_file_and_no_widget_carries_it(shared_server):
    guest = visitor(shared_server)
    with closing(HTTPConnection(urlsplit(shared_server.address).netloc)) as connection:
        connection.request(
            "GET", re.findall(r'src="(/assets/[^"]+)"', guest.html)[0], headers={"Accept-Encoding": "gzip"}
        )
        headers = connection.getresponse().headers
    assert headers["Content-Encoding"] == "gzip" and "immutable" in headers["Cache-Control"]
    guest.send("comm_msg", {"comm_id": guest.model, "data": {"method": "request_state"}})
    while '"_esm"' not in (message := guest.socket.recv()):
        pass
    assert len(message) < 12_000


AS_ON_WINDOWS = """
import selectors
from tutorial.hosts.serve import machine
machine.MOST_SOCKETS = 110
usual = selectors.DefaultSelector.select
def select(self, timeout=None):
    if len(self.get_map()) > machine.MOST_SOCKETS:
        raise SystemExit("too many file descriptors in select()")
    return usual(self, timeout)
selectors.DefaultSelector.select = select
from tutorial.cli import main
main()
"""


@pytest.mark.slow
def test_where_the_event_loop_can_watch_few_sockets_the_room_is_full_before_it_dies():
    command = [sys.executable, "-c", AS_ON_WINDOWS, "serve", "--no-browser", "--port", 0, "--warm", 0]
    with started(command) as server, ExitStack() as stack:
        learners = []
        with pytest.raises(RuntimeError, match="503"):
            for _ in range(20):
                learners.append(visitor(server))
        assert "The room is full" in fetch(server.url("01-cards"))[1] and len(learners) >= 5
        parts = urlsplit(server.address)
        idle = [
            stack.enter_context(socket.create_connection((parts.hostname, parts.port), 30))
            for _ in range(120)
        ]
        assert [learner.do("next")["log"] for learner in learners] == [["goto 1"]] * len(learners)
        assert [each.recv(1) for each in idle] == [b""] * len(idle)  # The server has closed them.
        assert fetch(server.url("rules"))[0] == 200
