"""An ordinary notebook, with all that a teacher puts in one, on each stage."""

import subprocess
import wave

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import parts
from tests.support.browser.hosts import hosted
from tests.support.browser.learner import mostly_slow
from tests.support.notebooks import tagged
from tests.support.servers import CANGKUL, serving
from tests.support.visitor import fetch

WIDE = "|" + "Round|" * 14 + "\n|" + "-|" * 14


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (week := tmp_path_factory.mktemp("teacher") / "Class" / "week 2").mkdir(parents=True)
    Image.new("RGB", (900, 30), "red").save(week / "card.png")
    with wave.open(str(week / "say é.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    for name in ("sheet.csv", "key.csv"):
        (week / name).write_text(name, encoding="utf-8")
    cells = [
        new_code_cell("%%html\n<img src=card.png><iframe src='about:blank' width=560 />"),
        new_markdown_cell(
            f"# Inner\n\n$\\frac12$ [Sheet](sheet.csv) <audio controls src='say é.wav'></audio>\n\n{WIDE}"
        ),
        tagged(new_markdown_cell("KEY [key](key.csv)"), "remove-cell"),
        tagged(new_code_cell("from tutorial import *; print('KEY')"), "remove-cell"),
        tagged(new_code_cell("print('KEY')"), "skip-execution"),
        tagged(new_code_cell("1 / 0  # KEY"), "raises-exception"),
        tagged(
            new_code_cell("print('wait', end='\\r', flush=True); print(open('sheet.csv').read())"),
            "hide-output",
        ),
        new_code_cell("question('How many suits?', right='Four', wrong='Two')"),
        new_markdown_cell("## The end"),
    ]
    nbformat.write(new_notebook(cells=cells), week / "in.ipynb")
    top = nbformat.writes(
        new_notebook(cells=[new_markdown_cell("## Top\n\n[On](<week 2/in.ipynb#The-end>)")])
    )
    (week.parent / "top.ipynb").write_text(top, encoding="utf-8-sig")
    return week.parent


@pytest.fixture(scope="module")
def published(folder):
    site = folder.parent / "store" / "cards"
    ran = subprocess.run([*CANGKUL, "publish", site, "--course", folder], capture_output=True, check=True)
    assert not ran.stderr
    assert {path.name for path in (site / "files").rglob("*.*")} == {"sheet.csv", "say é.wav"}
    return site


@pytest.fixture(params=mostly_slow(["voila", "site", "single"], "voila"))
def start(request, folder):
    if request.param == "voila":
        with serving("--course", folder, "--warm", 0) as server:
            yield server.address
            for name in ("key.csv", "in.ipynb", "sheet.csv/../key.csv"):
                assert fetch(f"{server.address}files/week%202/{name}")[0] == 404
            assert "Traceback" not in server.log
    elif request.param == "site":
        with hosted(request.getfixturevalue("published")) as site:
            yield site.address
    else:
        yield (request.getfixturevalue("published") / "cangkul.html").as_uri()


def test_it_is_as_jupyter_shows_it(visit, start):
    learner = visit(360, 640).open(start)
    page = learner.page
    expect(page.locator(parts.MAP)).to_contain_text("week 2")
    page.click("[data-lesson=top]")
    page.click("main a:text-is('On')")
    learner.click("[data-zone=choices] button:has-text('Four')").hears("Yes!")
    assert page.locator("main pre").all_text_contents() == [
        "ZeroDivisionError: division by zero",
        "sheet.csv\n",
    ]
    assert "KEY" not in page.locator("main").inner_html() and page.locator("details pre").is_hidden()
    assert page.evaluate("document.querySelector('main img').naturalWidth") == 900
    assert page.locator("main img").bounding_box()["y"] < page.locator(".ck").bounding_box()["y"]
    assert page.locator("mfrac").is_visible() and page.evaluate("document.documentElement.scrollWidth") == 360
    page.wait_for_function("document.querySelector('audio').duration === 1")
    with page.expect_download() as download:
        page.click("main a:text-is('Sheet')")
    assert (
        download.value.suggested_filename == "sheet.csv"
        and download.value.path().read_bytes() == b"sheet.csv"
    )
