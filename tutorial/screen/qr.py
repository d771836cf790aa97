"""This module shows an address to other devices, as a link or a QR code, and says whether they could open it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from tutorial.words.language import _

from . import blocks
from .protocol import FieldsBlock, QrBlock
from .screen import Control

MARGIN_SQUARES = 4  # The standard asks for a blank border of this width.
MOST_QR_CHARACTERS = 1800  # A phone cannot read the code of a longer address from a wall.


def qr_code(address: str) -> QrBlock:
    from segno.encoder import encode  # It is slow to import, and seldom needed.

    rows = encode(address, error="L", micro=False).matrix  # type: ignore[no-untyped-call]
    path = "".join(
        f"M{x} {y}.5h1"
        for y, row in enumerate(rows, MARGIN_SQUARES)
        for x, dark in enumerate(row, MARGIN_SQUARES)
        if dark
    )
    return QrBlock(
        kind="qr", label=_("A QR code of the link"), size=len(rows) + 2 * MARGIN_SQUARES, path=path
    )


def works_elsewhere(address: str) -> bool:
    """Return whether another device could open this address."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    host = parts.hostname or ""
    if parts.scheme not in ("http", "https") or host == "localhost" or host.endswith(".localhost"):
        return False
    try:
        return not (ip_address(host).is_loopback or ip_address(host).is_unspecified)
    except ValueError:
        return bool(host)


def qr_code_if_useful(address: str) -> list[QrBlock]:
    """Return the QR code of an address, or none if a phone could not read the code or open the address."""
    return [qr_code(address)] if works_elsewhere(address) and len(address) <= MOST_QR_CHARACTERS else []


def link_field(label: str, address: str) -> FieldsBlock:
    """Return a field that shows an address, with a button that copies it."""
    copy = Control("copy-link", _("Copy"), effect="copy", text=address)
    return blocks.fields(blocks.field("link", label, address, "copy"), button=copy)
