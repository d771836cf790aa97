"""The desk lets phones in, and shuts them out. Nothing here listens: hosts/test_teach.py does, on loopback."""

import pytest

from tests.support.classroom import Class
from tutorial.classroom.network import Network


class Listener:
    host, is_taken = "", False

    def open(self, host):
        if self.is_taken:
            raise OSError("Port 8866 is in use.")
        self.host = host

    def shut(self):
        self.host = ""


class Laptop(Class):
    address, hosts = "http://127.0.0.1:8866/", ("192.168.43.7", "192.168.56.1")

    def network_for(self, store):
        self.listener = Listener()
        return Network(store, lambda: list(self.hosts), "http://{}:8866/".format, self.listener)

    @property
    def on_the_board(self):
        (block,) = self.board.view["beside"]
        door = block.get("door", block)
        assert bool(door["code"]) == bool(door["address"])
        return door["address"]


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path / "class.sqlite")
    yield laptop
    laptop.file.close()


def test_it_is_off_until_one_press_and_the_same_button_shuts_it(laptop):
    assert laptop.listener.host == laptop.on_the_board == ""
    assert (
        "If you let them in, anyone on this network" in laptop.desk.said()
        and "192.168.43.7" in laptop.desk.said()
    )
    laptop.desk.do("phones in")
    assert laptop.listener.host == "192.168.43.7" and laptop.on_the_board == "192.168.43.7:8866/join"
    assert "Anyone on this network can join" in laptop.desk.said()
    laptop.desk.do("tables", "access", "phones out")
    assert laptop.listener.host == laptop.on_the_board == ""
    laptop.crash()
    assert laptop.listener.host == ""


def test_the_board_cannot_let_them_in(laptop):
    assert laptop.board.send("phones in")["error"] == "refused"


def test_the_desk_chooses_among_the_laptops_addresses_and_no_other(laptop):
    assert laptop.desk.send("set host 0.0.0.0")["error"] == "refused"
    laptop.desk.do("set host 192.168.56.1", "phones in")
    assert laptop.listener.host == "192.168.56.1" and laptop.on_the_board == "192.168.56.1:8866/join"


@pytest.mark.parametrize(
    ("hours", "hosts", "listens_at"),
    [(0, Laptop.hosts[::-1], "192.168.43.7"), (24, Laptop.hosts, ""), (0, ["192.168.43.8"], ""), (0, [], "")],
)
def test_it_lasts_through_a_restart_only_on_the_same_day_at_the_same_address(
    laptop, hours, hosts, listens_at
):
    laptop.desk.do("phones in")
    laptop.now, laptop.hosts = laptop.now + hours * 3600, hosts
    laptop.crash()
    laptop.server.network.resume()
    assert laptop.listener.host == listens_at


def test_a_laptop_that_changes_its_network_is_off_there_until_the_next_press(laptop):
    laptop.desk.do("phones in")
    laptop.hosts = []
    laptop.server.network.find_hosts_again(), laptop.wait(5)
    assert "on no network" in laptop.desk.said() and "phones in" not in laptop.desk.offered
    laptop.hosts = ["10.0.0.5"]
    laptop.server.network.find_hosts_again(), laptop.wait(5)
    assert laptop.on_the_board == "" and laptop.desk.do("phones in") and laptop.listener.host == "10.0.0.5"


def test_a_port_that_is_taken_is_said_and_leaves_it_off(laptop):
    laptop.listener.is_taken = True
    assert "Port 8866 is in use" in laptop.desk.do("phones in").said("bad") and laptop.on_the_board == ""
    laptop.crash()
    laptop.server.network.resume()
    assert laptop.listener.host == ""
