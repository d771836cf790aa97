"""The front end, as files that a browser fetches once."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tornado.web import HTTPError, RequestHandler

from tutorial.export import bundle

ROUTE = r"assets/\w+-([\w.]+)"
KINDS = {"js": "text/javascript", "css": "text/css"}
_TEXTS: dict[str, Callable[[], str]] = {
    "served.js": lambda: bundle.classic_script("hosts/served-host.js"),
    "plain.js": lambda: bundle.classic_script("hosts/plain-host.js"),
    "served.css": bundle.page_style,
    "room.js": lambda: bundle.script("hosts/room-host.js"),
    "room.css": lambda: bundle.table_style("results", "page", "prose", "room"),
}


class Asset(NamedTuple):
    path: str  # It changes with the text, so a cached copy is never stale.
    plain: bytes
    gzipped: bytes


@cache
def asset(name: str) -> Asset:
    plain = _TEXTS[name]().encode()
    return Asset(f"assets/{hashlib.sha256(plain).hexdigest()[:10]}-{name}", plain, gzip.compress(plain))


class AssetHandler(RequestHandler):
    def get(self, name: str) -> None:
        if name not in _TEXTS:
            raise HTTPError(404)
        self.set_header("Content-Type", f"{KINDS[name.rpartition('.')[2]]}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(asset(name).gzipped)
        else:
            self.finish(asset(name).plain)
