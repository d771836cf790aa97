"""The course as people install it."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from tests.support.browser.hosts import SingleFile
from tests.support.browser.learner import mostly_slow
from tests.support.servers import started
from tests.support.visitor import fetch
from tutorial.hosts import pages

ROOT = Path(__file__).parents[2]
NOT_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": ""}


def environment(folder, *requirements):
    venv.create(folder, symlinks=os.name != "nt")
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", folder, "install", "--quiet", *requirements],
        check=True,
        env=os.environ | {"PYTHONPATH": ""},
    )
    return scripts


def serves(visit, command, folder, env, lessons="*"):
    with started([command, "serve", "--no-browser", "--port", 0, "--warm", 0], folder, env) as server:
        learner = visit().open(server.url("05-worked-example")).press("next").hears("A leads the 3♥")
        learner.page.goto("about:blank")
        for path in sorted(pages.course_folder().glob(f"{lessons}.ipynb")):
            status, html = fetch(server.url(path.stem, "fa"))
            assert status == 200 and 'data-notice="failed"' not in html, path.name
            assert ("model_id" in html) == (
                path.name < "21" or "26" <= path.name < "32" or "33" <= path.name < "6" or "24-" in path.name
            ), path.name
            for kernel in re.findall('"kernelId": "([^"]+)"', html):  # A page with no table has none.
                headers = {"Cookie": "_xsrf=1234", "X-XSRFToken": "1234"}
                fetch(f"{server.address}api/kernels/{kernel}", "DELETE", headers)
        assert "Traceback" not in server.log


@pytest.mark.parametrize("flag", mostly_slow(["--course", "--notebooks"]))
def test_the_wheel_serves_and_publishes_from_a_persian_folder_in_a_locale_that_is_not_utf8(
    visit, tmp_path, flag
):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT],
        check=True,
        capture_output=True,
    )
    scripts = environment(tmp_path / "env", "--no-deps", *tmp_path.glob("*.whl"))
    # Borrow the dependencies, and only them, from the environment that runs the tests.
    (packages,) = (tmp_path / "env").glob("**/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    env = NOT_UTF8 | {"JUPYTER_PATH": str(Path(sys.prefix, "share", "jupyter"))}
    folder = tmp_path / "کلاس هفتم ب"
    folder.mkdir()
    serves(visit, scripts / "cangkul", folder, env, "[02][14]-*")

    own = pages.read_notebook(pages.course_folder() / "07-first-hand.ipynb")
    own.cells[0].source = "# Our own first hand"
    (folder / "07-first-hand.ipynb").write_bytes(pages.nbformat.writes(own).encode())
    command = [scripts / "cangkul", "publish", "--single-file", "course.html", flag, "."]
    subprocess.run(command, cwd=folder, env=os.environ | env, check=True)
    learner = (
        visit()
        .open(SingleFile(folder / "course.html").url("07-first-hand"))
        .send("play 3H")
        .hears("You lead the 3♥")
    )
    assert learner.page.title().startswith("Our own first hand")


@pytest.mark.slow
@pytest.mark.parametrize("versions", ["newest", "lowest"])
def test_pip_install_from_git(visit, tmp_path, versions):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    pins = [each.split(",")[0].replace(">=", "==") for each in declared] if versions == "lowest" else []
    scripts = environment(tmp_path / "env", f"git+{ROOT.as_uri()}", *pins)
    (tmp_path / "empty").mkdir()
    serves(visit, scripts / "cangkul", tmp_path / "empty", {"PYTHONPATH": ""})
