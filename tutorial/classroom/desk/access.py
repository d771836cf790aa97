"""This module draws the desk's controls for letting phones in, and for choosing the address."""

from tutorial.classroom.network import Network
from tutorial.classroom.pages.board import cached_qr_code
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, left_to_right


def access_label(network: Network) -> str:
    return _("Phones: on") if network.is_open else _("Phones: off")


def add_access_controls(screen: Screen, network: Network, address: str) -> None:
    """Add to a screen a sentence on who can reach the class, and the controls that change that.

    `address` is where phones can reach the server, or is empty if they cannot.
    """
    if address and not network.is_open:  # The server is behind a proxy.
        screen.say(
            "why", _("Anyone who can open {address} can reach the class.", address=_address_to_show(address))
        )
        return
    if not network.host:
        screen.say("why", _("This computer is on no network. Connect it to the Wi-Fi or to a hotspot."))
        return
    shown_address = _address_to_show(network.address_at(network.host))
    if network.is_open:
        warning = _(
            "Anyone on this network can join the class and open the lessons, at {address}",
            address=shown_address,
        )
    else:
        warning = _(
            "If you let them in, anyone on this network can join the class and open the lessons, at {address}",
            address=shown_address,
        )
    screen.say("why", warning)
    if network.listener:
        action = "phones out" if network.is_open else "phones in"
        label = _("Shut phones out") if network.is_open else _("Let phones in")
        screen.beside.append(blocks.buttons(Control(action, label, primary=not network.is_open)))
    if len(network.hosts) > 1 and not (network.listener and network.is_open):
        hosts = {host: host for host in network.hosts}
        screen.beside.append(blocks.fields(blocks.select("host", _("Address"), network.host, hosts)))


def _address_to_show(address: str) -> str:
    return left_to_right(address.removeprefix("http://").rstrip("/"))


def access_screen(network: Network, address: str) -> Screen:
    screen = Screen(access_label(network))
    add_access_controls(screen, network, address)
    screen.controls = [Control("phone", _("The desk on your phone"))] if address else []
    return screen


def phone_screen(address: str, key: str) -> Screen:
    """Return the code that opens the desk on the teacher's phone. It holds the desk's key."""
    screen = Screen(_("The desk on your phone"), beside=[cached_qr_code(f"{address}desk?key={key}")])
    screen.say("bad", _("Whoever scans this has your desk. Keep it off the projector."))
    return screen
