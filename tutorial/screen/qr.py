"""An address as a code to scan, and whether another device could open it."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from tutorial.words.language import _

from .protocol import QrBlock

MARGIN = 4  # Squares, as the standard asks.
MOST_QR_CHARACTERS = 1800  # Past this, a phone cannot read the code from a wall.


def qr_code(address: str) -> QrBlock:
    from segno.encoder import encode  # Slow to import, and seldom needed.

    rows = encode(address, error="L", micro=False).matrix  # type: ignore[no-untyped-call]
    path = "".join(
        f"M{x} {y}.5h1" for y, row in enumerate(rows, MARGIN) for x, dark in enumerate(row, MARGIN) if dark
    )
    return QrBlock(kind="qr", label=_("A QR code of the link"), size=len(rows) + 2 * MARGIN, path=path)


def works_elsewhere(address: str) -> bool:
    """Whether another device could open this address."""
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
