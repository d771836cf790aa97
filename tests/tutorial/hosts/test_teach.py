"""`cangkul teach` as a process, with real sockets on loopback."""

import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest
import websocket

from tests.support.phones import Phone, board_key, desk_key
from tests.support.servers import CANGKUL, started, teaching, until
from tests.support.visitor import Visitor, fetch
from tutorial.hosts.teach.sockets import CROWDED, LARGEST_FRAME_BYTES, MOST_TABS

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with teaching(tmp_path_factory.mktemp("data") / "class.sqlite", "--prefix", "/7b") as server:
        yield server
        assert server.interrupt() == 0 and "Traceback" not in server.log, server.log


def close_code(phone):
    while (frame := phone.socket.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
        pass
    return int.from_bytes(frame.data[:2])


def test_a_pupil_costs_no_kernel_and_the_course_is_served_too(server):
    assert "You are in" in Phone(server).do("join Ani").said() and not server.kernels()
    assert "view" in Visitor(server.address, server.url("03-digging")).do("next")
    assert "What is your name?" in fetch(f"{server.address}Join/")[1]


def test_the_desk_lets_phones_in_at_one_address_through_a_restart_and_shuts_them_out(tmp_path):
    """Two more addresses of the loopback range stand in for a laptop's networks."""
    code = "from tutorial.hosts.serve import address as a; a.network_addresses = lambda: ['127.0.0.2', '127.0.0.3']; from tutorial.cli import main; main()"
    command = [
        sys.executable,
        "-c",
        code,
        "teach",
        "--no-browser",
        "--port",
        0,
        "--data",
        tmp_path / "class.sqlite",
    ]

    def listening(server):
        sockets = psutil.Process(server.process.pid).net_connections()
        return {each.laddr.ip for each in sockets if each.status == "LISTEN"}

    with started(command) as server:
        assert listening(server) == {"127.0.0.1"}
        assert "127.0.0.2" in Phone(server, "desk").do("phones in").said()
        assert listening(server) == {"127.0.0.1", "127.0.0.2"}
    with started(command) as server:
        until(lambda: listening(server) == {"127.0.0.1", "127.0.0.2"})
        ani = Phone(replace(server, address=server.address.replace("127.0.0.1", "127.0.0.2"))).do("join Ani")
        desk = Phone(server, "desk").do("phones out")
        assert listening(server) == {"127.0.0.1"}
        with pytest.raises((websocket.WebSocketException, ConnectionError)):
            ani.do(None)
        until(lambda: "Here: 0 of 1" in desk.do(None).roster["groups"][0]["heading"])
        assert "Traceback" not in server.log


@pytest.mark.parametrize("sign", [name for name in ("SIGHUP", "SIGQUIT") if hasattr(signal, name)])
def test_after_a_closed_terminal_the_class_is_one_whole_file(tmp_path, sign):
    with teaching(tmp_path / "class.sqlite") as server:
        Phone(server).do("join Zuleika")
        for _the_shell_and_the_system in range(2):
            server.process.send_signal(getattr(signal, sign))
        assert server.process.wait(30) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["class.sqlite"]
    assert b"Zuleika" in (tmp_path / "class.sqlite").read_bytes()


def test_without_its_key_nothing_of_the_desk_answers(server):
    board = board_key(server)
    for page in ["desk", "desk?key=", "desk?key=%D8%A7", f"desk?key={board}", "board", "board?pass=x"]:
        status, html = fetch(server.address + page)
        assert status == 403 and "ck-room" not in html
    for role, key in [("desk", "x" * 22), ("desk", board), ("board", "x" * 22), ("pupil", "short")]:
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Phone(server, role, key)
    assert (
        desk_key(server)
        not in fetch(f"{server.address}board?pass={board}")[1] + fetch(f"{server.address}join")[1]
    )


@pytest.mark.parametrize("role", ["pupil", "desk"])
def test_a_socket_from_another_origin_is_refused(server, role):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Phone(server, role, origin="http://example.org")


def test_a_huge_message_and_a_fifth_tab_close_a_socket_with_the_reason(server):
    tabs = [Phone(server, key="one-device-with-many-tabs") for _tab in range(MOST_TABS + 1)]
    assert close_code(tabs[0]) == CROWDED
    assert tabs[1].send("x" * 3000)["error"] == "tooLong"
    tabs[1].socket.send("x" * (LARGEST_FRAME_BYTES + 1))
    with suppress(ConnectionError):
        assert close_code(tabs[1]) == 1009
    assert "view" in tabs[2].send(None)


def test_a_flood_and_a_stalled_connection_hold_up_nobody_else(server):
    """Neither reads a thing. The flood is not read either, so it stops when the system's buffers are full."""
    small = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)]
    stalled, flooder, ani = (
        Phone(server, sockopt=small).do(f"join {name}") for name in ("Stalled", "Flood", "Good")
    )
    sent = []

    def flood():
        with suppress(websocket.WebSocketException, OSError):
            while True:
                sent.append(flooder.socket.send(json.dumps({"id": 1, "log": [], "action": "x" * 1900})))

    thread = threading.Thread(target=flood)
    thread.start()
    until(lambda: len(sent) > 200)
    desk = Phone(server, "desk").do("follow")
    for step in range(25):
        desk.do(f"step {step % 8}")
        assert ani.do(None).said() == desk.said()
    assert len(sent) < 10_000
    errors = [flooder.receive().get("error") for _reply in range(70)]
    flooder.socket.abort()
    thread.join()
    assert "tooFast" in errors and stalled.do(None).said() == desk.said()


def test_killed_in_a_hand_it_comes_back_at_the_same_address_and_its_worker_does_not_stay(tmp_path):
    with teaching(tmp_path / "class.sqlite") as first:
        ani, desk = Phone(first).do("join Ani"), first.desk
        Phone(first, "desk").do("tables")
        ani.do(None).do(ani.moves[0])
        hand, workers = ani.hand, psutil.Process(first.process.pid).children()
        refused = subprocess.run(
            [*CANGKUL, "teach", "--data", tmp_path / "class.sqlite"], capture_output=True, text=True
        )
        assert refused.returncode == 1 and "is in use" in refused.stderr and "Traceback" not in refused.stderr
        first.process.kill()
        until(lambda: not [each for each in workers if each.is_running() and each.status() != "zombie"])
    with teaching(tmp_path / "class.sqlite") as second:
        back = Phone(second, key=ani.key)
        assert second.desk == desk and set(hand) <= set(back.hand) and workers
        until(lambda: back.do(None).has_turn)  # The bots have gone on.
    assert [path.name for path in tmp_path.iterdir()] == ["class.sqlite"]
