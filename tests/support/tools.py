"""Finds or installs the programs that the tests need. One that cannot be had is a failure, not a skip."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

from tutorial.hosts.publish.runtime import cache_folder

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
GECKODRIVER = Path(sys.prefix, "geckodriver")


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("CANGKUL_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"CANGKUL_CHROMIUM names no program: {chosen}")
    found = [*map(shutil.which, NAMES), playwright.chromium.executable_path, *PLACES]
    return next((path for path in found if path and Path(path).is_file()), None)


def find_shell() -> str | None:
    """Chromium with no window of its own, which saves a second of work for each learner in a test."""
    return None if os.environ.get("CANGKUL_CHROMIUM") else shutil.which("chromium-headless-shell")


def launch(playwright: Playwright, path: str | None = None, **options: Any) -> Browser:
    path = path or find_chromium(playwright)
    if path is None:
        raise RuntimeError("No Chromium was found. `python run.py test` installs one.")
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    return playwright.chromium.launch(executable_path=path, args=quiet, **options)


def find_webkit() -> Path | None:
    """WebKitGTK's browser, if its driver and a screen to run it on are here too."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        return None
    return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)


def find_firefox() -> tuple[str, str] | None:
    """Firefox and geckodriver."""
    firefox = os.environ.get("CANGKUL_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER / "bin")
    return (firefox, driver) if firefox and driver else None


@cache
def apt_update() -> None:
    subprocess.call(["apt-get", "update", "-qq"])


def apt_install(*packages: str) -> bool:
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    apt_update()
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.call(command, stdout=subprocess.DEVNULL, env=quiet) == 0


def playwright_install(name: str) -> bool:
    return subprocess.call([sys.executable, "-m", "playwright", "install", name]) == 0


def install_browsers(playwright: Playwright) -> None:
    """Debian's builds where they can be had, and otherwise Playwright's own."""
    if not find_chromium(playwright):
        apt_install("chromium", "fonts-dejavu-core")
    if shutil.which("chromium") and not shutil.which("chromium-headless-shell"):
        apt_install("chromium-headless-shell")  # Without it, the tests are only slower.
    if not find_chromium(playwright) and not playwright_install("chromium"):
        sys.exit("Chromium could not be installed. Install it, or set CANGKUL_CHROMIUM to its path.")

    if not find_webkit():
        apt_install("webkit2gtk-driver", "xvfb", "xauth")
    if not find_webkit() and not playwright_install("webkit"):
        sys.exit("WebKit could not be installed. On Debian, install webkit2gtk-driver and xvfb.")

    micromamba = shutil.which("micromamba")
    if not find_firefox() and (micromamba or shutil.which("geckodriver")):
        apt_install("firefox-esr")
    if not find_firefox() and micromamba:  # Debian has no geckodriver.
        subprocess.call([micromamba, "create", "-qy", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver"])
    if not find_firefox() and not playwright_install("firefox"):
        sys.exit("Firefox could not be installed. Install it, and put geckodriver on the PATH.")


def npm_package(name: str) -> Path:
    """Its unpacked folder. It is fetched once, and nothing in it is run by npm."""
    folder = cache_folder() / "tests" / name
    if not folder.is_dir():
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(
                [shutil.which("npm") or "npm", "pack", "--silent", "--ignore-scripts", name],
                cwd=scratch,
                check=True,
                capture_output=True,
            )
            shutil.unpack_archive(next(Path(scratch).glob("*.tgz")), scratch, filter="data")
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, "package"), folder)
    return folder


def main() -> None:
    with sync_playwright() as playwright:
        install_browsers(playwright)
    if "nginx" in sys.argv and not shutil.which("nginx") and not apt_install("nginx-light"):
        sys.exit("The slow tests need nginx on the PATH.")


if __name__ == "__main__":
    main()
