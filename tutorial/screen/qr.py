"""This module makes a QR code of an address, and says whether another device could open that address."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from tutorial.words.language import _

from .protocol import QrBlock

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
