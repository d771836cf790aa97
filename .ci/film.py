"""Film a dig in the published course, for the README."""

import io
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import FloatRect, Page, sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.servers import CANGKUL  # noqa: E402
from tests.support.tools import launch  # noqa: E402

# What is tapped, and the seconds that are then filmed.
SCRIPT = [(None, 1.6), (".ck-pile", 1), (".ck-pile", 1), (".ck-pile", 1.6), (".ck-near [data-mark=lit]", 2.6)]


def film(page: Page) -> list[tuple[Image.Image, float]]:
    """Each frame, with the time at which it was taken."""
    stage: FloatRect | None = page.locator(".ck-stage").first.bounding_box()
    frames = []
    for target, seconds in SCRIPT:
        if target:
            page.click(target)
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            frames.append((Image.open(io.BytesIO(page.screenshot(clip=stage))).convert("RGB"), now))
    return frames


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        course = Path(folder) / "cangkul.html"
        subprocess.run([*CANGKUL, "publish", "--single-file", str(course)], check=True)
        page = launch(playwright).new_page(viewport={"width": 860, "height": 640})
        page.goto(f"{course.as_uri()}#/00-ten-minutes")
        page.click('.ck[aria-busy=false] [data-send="goto rule-dig"]')
        page.wait_for_timeout(1000)
        frames = film(page)
    palette = frames[-1][0].quantize(255)
    first, *rest = (
        image.quantize(palette=palette, dither=Image.Dither.NONE) for image, _taken in frames[:-1]
    )
    times = [taken for _image, taken in frames]
    durations = [round(1000 * (after - before)) for before, after in pairwise(times)]
    first.save(ROOT / "docs/dig.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
