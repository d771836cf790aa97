"""The three places where the course runs, each with the same way to a lesson's address."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from tests.servers import hosting
from tutorial.activities.session import respond
from tutorial.words.language import use_language


@dataclass
class Site:
    address: str

    def url(self, lesson: str, lang: str | None = None) -> str:
        return f"{self.address}{lesson}.html" + (f"?lang={lang}" if lang else "")


@dataclass
class SingleFile:
    path: Path

    def url(self, lesson: str, lang: str | None = None) -> str:
        return self.path.as_uri() + (f"?lang={lang}" if lang else "") + f"#/{lesson}"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Host(Quiet):
    """Also answers for `stand_in.js`, and fails on demand."""

    def do_GET(self) -> None:
        if Path(self.directory, "out-of-order").exists():
            self.send_error(503)
        else:
            super().do_GET()

    def do_POST(self) -> None:
        lang, description, message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with use_language(lang):
            reply = json.dumps(respond(description, message)).encode()
        with suppress(ConnectionError):  # The page may have been left.
            self.send_response(200)
            self.end_headers()
            self.wfile.write(reply)


@contextmanager
def hosted(folder: Path) -> Iterator[Site]:
    """Serve a site under a prefix, as GitHub Pages does."""
    with hosting(partial(Host, directory=folder.parent.parent)) as address:
        yield Site(f"{address}{folder.parent.name}/{folder.name}/")
