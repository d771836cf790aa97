"""Loading and clicking in Chromium: a bare Voilà page, the course under Voilà, and the site."""

import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browser.hosts import Quiet, hold_the_others
from tests.support.servers import CANGKUL, hosting, serving
from tests.support.tools import launch
from tutorial.course.in_use import our_course
from tutorial.course.sharing import pack_lesson

from .bare import bare_voila

LOADS, CLICKS = 3, 100
SLOW = 2e6  # Bits a second. Below this the line alone decides, and one load is enough.
# Each line's bits a second, and its latency in ms.
Line = tuple[float, int] | None
LINES: dict[str, Line] = {"On loopback": None, "At 10 Mbit/s": (10e6, 20), "At 1.6 Mbit/s": (1.6e6, 150)}

# Both are timed inside the page, from the start of navigation or from the click.
FIRST_ANSWER = """([control, proof]) => new Promise(resolve => {
    let shown = 0;
    const look = () => {
        if (shown && document.body.innerText.includes(proof)) return resolve([shown, performance.now()]);
        const button = document.querySelector(control);
        if (button && !shown) { shown = performance.now(); button.click(); }
        setTimeout(look, 4);
    };
    look();
})"""
CLICK = """selector => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
    }).observe(document.querySelector('[role=status]'), {childList: true, subtree: true});
    document.querySelector(selector).click();
})"""


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes())


class Gzipping(Quiet):
    """Compresses text, as file hosts do."""

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if path.suffix not in (".html", ".js", ".css"):
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(path))))
        self.end_headers()
        return BytesIO(gzipped(path))


class Load(NamedTuple):
    shown: float  # Seconds until the control is on the screen, and with it the prose and the cards.
    answered: float
    size: int  # Bytes by then, over HTTP and the websocket.


def new_page(browser: Browser, line: Line) -> Page:
    page = browser.new_context(viewport={"width": 1280, "height": 720}).new_page()
    if line:
        rate, latency = line[0] / 8, line[1]
        conditions = {
            "offline": False,
            "latency": latency,
            "downloadThroughput": rate,
            "uploadThroughput": rate,
        }
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", conditions)
    return page


def visit(page: Page, url: str) -> Page:
    if ".html" not in url:
        time.sleep(4)  # For the last visit's kernel to go, and a spare one to be started.
    page.goto(url, wait_until="commit")
    return page


def leave(page: Page) -> None:
    page.goto("about:blank")
    page.context.close()


def first_answer(browser: Browser, url: str, control: str, proof: str, line: Line, after: str = "") -> Load:
    """With a cold cache, or else `after` another page. The websocket's frames count as they are, uncompressed."""
    page, frames = new_page(browser, line), []
    if after:
        visit(page, after).locator(".ck, .jupyter-button").first.wait_for(timeout=120_000)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))
    shown, answered = visit(page, url).evaluate(FIRST_ANSWER, [control, proof])
    size = sum(frames)
    page.wait_for_load_state()  # A page that is still arriving has no size yet.
    size += page.evaluate(
        "time => performance.getEntries().reduce((sum, each) => sum + (each.startTime < time && each.transferSize || 0), 0)",
        answered,
    )
    leave(page)
    return Load(shown / 1000, answered / 1000, size)


def clicks(browser: Browser, url: str) -> float:
    """The 95th percentile, in ms, of a card played in free play and taken back. Python answers each."""
    page = new_page(browser, None)
    hold_the_others(page, 60_000)
    visit(page, url).evaluate(FIRST_ANSWER, ['[data-action="start"]', "Your lead"])
    times = []
    for count in range(CLICKS):
        page.wait_for_selector(".ck[aria-busy=false]")
        times.append(page.evaluate(CLICK, '[data-action="undo"]' if count % 2 else "[data-send^=play]"))
    leave(page)
    return float(statistics.quantiles(times, n=20)[-1])


def compare(trials: dict[str, Callable[[], Load]], line: Line) -> None:
    rounds = [
        {name: trial() for name, trial in trials.items()}
        for _ in range(1 if line and line[0] < SLOW else LOADS)
    ]
    for name in trials:
        shown, answered, size = (
            statistics.median(each[name][column] for each in rounds) for column in range(3)
        )
        print(
            f"  {name:26} shown {shown:6.2f} s, answered {answered:6.2f} s {size / 1000:8.0f} kB", flush=True
        )


def main(folder: Path) -> None:
    subprocess.run([*CANGKUL, "publish", str(folder)], check=True, stdout=sys.stderr)
    with (
        bare_voila() as bare,
        serving() as course,
        hosting(partial(Gzipping, directory=folder)) as site,
        sync_playwright() as playwright,
    ):
        browser, step = launch(playwright), ('[data-action="next"]', "A leads the 3♥.")
        link = pack_lesson(our_course().named("rules"))
        for label, line in LINES.items():
            print(f"{label}:")
            load = partial(first_answer, browser, line=line)
            compare({
                "bare Voilà, a button": partial(load, bare.address, ".jupyter-button", "pressed"),
                "bare Voilà, again": partial(load, bare.address, ".jupyter-button", "pressed", after=bare.address),
                "Voilà, first step": partial(load, course.url("05-worked-example"), *step),
                "Voilà, a second lesson": partial(load, course.url("05-worked-example"), *step, after=course.url("04-passing")),
                "site, first step": partial(load, f"{site}05-worked-example.html", *step),
                "site, first drill answer": partial(load, f"{site}index.html", '[data-card="KH"]', "Well played!"),
                "site, a game's answer": partial(load, f"{site}40-three-aces.html", '[data-card="2D"]', "A low card goes first"),
                "site, first deal": partial(load, f"{site}15-play.html", '[data-action="start"]', "Your lead"),
                "site, a link to a lesson": partial(load, f"{site}30-your-lesson.html?homework#{link}", '[data-card="KH"]', "Well played!"),
            }, line)  # fmt: skip
        for name, url in [("Voilà", course.url("15-play")), ("site", f"{site}15-play.html")]:
            print(
                f"From a click to the changed table, 95th percentile, {name}: {clicks(browser, url):.0f} ms"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
