"""The desk's say in who can reach the class: letting phones in, and at which address."""

from tutorial.classroom.network import Network
from tutorial.classroom.pages.board import code_of
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, left_to_right


def access_label(network: Network) -> str:
    return _("Phones: on") if network.is_open else _("Phones: off")


def add_way_in(screen: Screen, network: Network, address: str) -> None:
    """`address` is where phones can reach the server now, if anywhere."""
    if address and not network.is_open:  # Behind a proxy.
        screen.say("why", _("Anyone who can open {address} can reach the class.", address=_shown(address)))
        return
    if not network.host:
        screen.say("why", _("This computer is on no network. Connect it to the Wi-Fi or to a hotspot."))
        return
    at = _shown(network.address_at(network.host))
    if network.is_open:
        who = _("Anyone on this network can join the class and open the lessons, at {address}", address=at)
    else:
        who = _(
            "If you let them in, anyone on this network can join the class and open the lessons, at {address}",
            address=at,
        )
    screen.say("why", who)
    if network.listener:
        action = "phones out" if network.is_open else "phones in"
        label = _("Shut phones out") if network.is_open else _("Let phones in")
        screen.beside.append(blocks.buttons(Control(action, label, primary=not network.is_open)))
    if len(network.hosts) > 1 and not (network.listener and network.is_open):
        hosts = {host: host for host in network.hosts}
        screen.beside.append(blocks.fields(blocks.select("host", _("Address"), network.host, hosts)))


def _shown(address: str) -> str:
    return left_to_right(address.removeprefix("http://").rstrip("/"))


def access_screen(network: Network, address: str) -> Screen:
    screen = Screen(access_label(network))
    add_way_in(screen, network, address)
    screen.controls = [Control("phone", _("The desk on your phone"))] if address else []
    return screen


def phone_screen(address: str, key: str) -> Screen:
    screen = Screen(_("The desk on your phone"), beside=[code_of(f"{address}desk?key={key}")])
    screen.say("bad", _("Whoever scans this has your desk. Keep it off the projector."))
    return screen
