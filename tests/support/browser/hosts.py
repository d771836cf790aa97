"""The three places where the course runs, each with the same way to a lesson's address, and its pace."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import Page

from tests.support.servers import hosting
from tutorial.actions.turns import READING_MS_PER_WORD, TO_LEARN, TO_PLAY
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


def hold_the_others(page: Page, ms: int | str) -> None:
    """On pages opened from now on, the others wait this long to move. `ms` may be JavaScript."""
    page.add_init_script(
        f"""const usual = setTimeout;
        const isPause = (ms) => {[*TO_LEARN[:3], *TO_PLAY[:3]]}.includes(ms) || (ms >= {TO_LEARN.dig} && (ms - {TO_LEARN.dig}) % {READING_MS_PER_WORD} === 0);
        window.setTimeout = (task, ms, ...rest) => usual(task, isPause(ms) ? {ms} : ms, ...rest)"""
    )
