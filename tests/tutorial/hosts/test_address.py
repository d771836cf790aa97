"""Where a server listens, on systems other than this one."""

import signal
import socket

import pytest

from tutorial.hosts.serve import address, machine
from tutorial.hosts.serve.stopping import console_event

WINDOWS = """
Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0        10.20.0.1      10.20.0.31     35
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281
"""
MAC = """
Destination        Gateway            Flags        Netif Expire
default            10.20.0.1          UGScg          en0
192.168.56         link#14            UC        vboxnet0      !
"""
LINUX = """Iface\tDestination\tGateway\tFlags
en0\t00000000\t0100140A\t0003
vboxnet0\t0038A8C0\t00000000\t0001
"""
ADAPTERS = [("vboxnet0", "192.168.56.1"), ("en0", "10.20.0.31")]


@pytest.mark.parametrize("routes", [WINDOWS, MAC, LINUX])
def test_the_default_routes_address_comes_before_a_virtual_machines(routes):
    assert address.rank_addresses(ADAPTERS, routes) == ["10.20.0.31", "192.168.56.1"]


def test_with_no_default_route_the_addresses_of_homes_and_hotspots_come_first():
    assert address.rank_addresses([("a", "172.17.0.1"), *ADAPTERS], "") == [
        "192.168.56.1",
        "10.20.0.31",
        "172.17.0.1",
    ]


@pytest.mark.parametrize("host", ["0.0.0.0", "127.0.0.1"])
def test_a_port_at_which_another_program_answers_is_busy_even_if_it_could_be_bound(monkeypatch, host):
    monkeypatch.setattr(address, "bind_sockets", lambda port, host: [port])  # As Windows and macOS allow.
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with pytest.raises(OSError, match="is in use"):
            address.listen(host, taken)
        monkeypatch.setattr(address, "DEFAULT_PORT", taken)
        assert address.listen(host, None) > [taken]


def test_on_windows_the_seats_are_as_many_as_its_sockets_allow(monkeypatch):
    monkeypatch.setattr(machine, "MOST_SOCKETS", 512)
    assert (
        machine.raise_file_limit_for_seats(60, 30) == 48 and machine.raise_file_limit_for_seats(20, 30) == 20
    )


def test_a_closed_console_on_windows_stops_the_server_and_waits_for_it(monkeypatch):
    happened = []
    monkeypatch.setattr(signal, "raise_signal", happened.append)
    assert not console_event(0, happened.append) and not happened
    assert console_event(2, happened.append) and happened == [signal.SIGTERM, 30]
