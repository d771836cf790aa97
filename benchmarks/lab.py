"""A site's lab: its size, and the time from "Run this notebook" to a first result, at 10 Mbit/s with a cold cache."""

import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support.servers import CANGKUL, hosting
from tests.support.tools import launch

from .pages import Gzipping, gzipped

BYTES_A_SECOND, LATENCY, PIECE = 10e6 / 8, 0.02, 16_384


class SlowLine(Gzipping):
    """The browser's own throttling does not reach its workers, so the host shares out one slow line."""

    line, sent = threading.Lock(), 0

    def copyfile(self, source: Any, outputfile: Any) -> None:
        time.sleep(LATENCY)
        while piece := source.read(PIECE):
            with self.line:
                time.sleep(len(piece) / BYTES_A_SECOND)
                SlowLine.sent += len(piece)
            outputfile.write(piece)


def measure(folder: Path) -> None:
    files = [path for path in (folder / "lab").rglob("*") if path.is_file()]
    for path in files:
        if path.suffix == ".js":
            gzipped(path)  # Now, and not while the browser waits.
    with hosting(partial(SlowLine, directory=folder)) as site, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_default_timeout(180_000)
        page.goto(f"{site}21-questions.html")
        start = time.monotonic()
        page.click("[data-action=run-notebook]")
        page.wait_for_selector(".jp-Toolbar-kernelName:has-text('Pyodide')")
        readable = time.monotonic() - start
        page.click(".lm-MenuBar-item:has-text('Run')")
        page.click(".lm-Menu [data-command$=run-all], .lm-Menu [data-command$=run-all-cells]")
        page.wait_for_selector(".jp-OutputArea-output img")
        print(
            f"The notebook shows after {readable:.0f} s, and its first result after {time.monotonic() - start:.0f} s."
        )
    print(
        f"That took {SlowLine.sent / 1e6:.0f} MB, of {sum(path.stat().st_size for path in files) / 1e6:.0f} MB in lab/."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([*CANGKUL, "publish", scratch, "--lab"], check=True, stdout=sys.stderr)
        measure(Path(scratch))
