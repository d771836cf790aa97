"""This module serves the front end's scripts and style sheets, as files that a browser fetches only once."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tornado.web import HTTPError, RequestHandler

from tutorial.export import bundle

ROUTE = r"assets/\w+-([\w.]+)"
MIME_TYPES = {"js": "text/javascript", "css": "text/css"}
_BUNDLERS: dict[str, Callable[[], str]] = {
    "served.js": lambda: bundle.classic_script("hosts/served-host.js"),
    "plain.js": lambda: bundle.classic_script("hosts/plain-host.js"),
    "served.css": bundle.page_style,
    "room.js": lambda: bundle.script("hosts/room-host.js"),
    "room.css": lambda: bundle.table_style("fields", "results", "page", "prose", "room"),
}


class Asset(NamedTuple):
    path: str  # The path holds a hash of the text, so a cached copy is never stale.
    plain: bytes
    gzipped: bytes


@cache
def asset(name: str) -> Asset:
    """Return the asset with this name, such as "served.js". It is bundled when it is first asked for."""
    plain = _BUNDLERS[name]().encode()
    return Asset(f"assets/{hashlib.sha256(plain).hexdigest()[:10]}-{name}", plain, gzip.compress(plain))


class AssetHandler(RequestHandler):
    def get(self, name: str) -> None:
        if name not in _BUNDLERS:
            raise HTTPError(404)
        self.set_header("Content-Type", f"{MIME_TYPES[name.rpartition('.')[2]]}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(asset(name).gzipped)
        else:
            self.finish(asset(name).plain)
