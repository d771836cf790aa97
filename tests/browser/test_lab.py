"""A teacher's notebook in a site's lab: run with nothing installed, edited, and got back."""

import subprocess

import pytest

from tests.support.browser.engines import PlaywrightWindow, window_in
from tests.support.browser.hosts import hosted
from tests.support.browser.learner import mostly_slow
from tests.support.notebooks import LESSON, write_notebook
from tests.support.servers import CANGKUL

LABORATORY = """
import decimal, kelas
from tutorial.laboratory import chance, league, simulate
display(simulate(["random"] * 2, 20, jobs=2).plot(), league("bots"), chance.check_margin(...))
from tutorial import free_play
def my_bot(view, rng):
    return view.legal[99]
display(free_play("burro-deitado", bots=[my_bot]))  # In this game, whoever can follow has a choice.
print(kelas.WORD, open("data.txt").read())
"""
OUTPUTS = "[...document.querySelectorAll('.jp-OutputArea-output')].map(each => each.textContent).join()"
CELLS = "document.querySelectorAll('.jp-Notebook .jp-Cell').length"
# JupyterLab's own script raises this for each request that is open when a starting kernel is restarted.
RESTARTED_EARLY = "Canceled future for "


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher") / "Class"
    write_notebook(folder / "1 town é.ipynb", "# Town", ("print('KEY')", "remove-cell"), LESSON, LABORATORY)
    write_notebook(
        folder / "2.ipynb", "# Two", ("x = 1", "remove-cell"), "import matplotlib; x; open('key.txt')"
    )
    files = {
        "kelas.py": "WORD = 'module'",
        "data.txt": "data",
        "key.txt": "KEY",
        "map.toml": "lab = ['kelas.py', 'data.txt']",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    site = folder.parent / "store" / "cards"
    command = [*CANGKUL, "publish", site, "--course", folder, "--lab"]
    return site, subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr


def test_the_command_says_what_it_published_and_what_will_fail_and_nothing_else_is_there(published):
    site, said = published
    assert "with the drills' answers" in said and "Copied to the lab: data.txt, kelas.py\n" in said
    assert "2.ipynb fails in the lab" in said and "NameError" in said and "2.ipynb imports matplotlib" in said
    assert "é.ipynb fails" not in said
    files = {path.name: path.read_text(encoding="utf-8") for path in (site / "lab/files").iterdir()}
    assert set(files) == {"00-start.ipynb", "1 town é.ipynb", "2.ipynb", "kelas.py", "data.txt"}
    assert not [name for name, text in files.items() if "KEY" in text or "output_type" in text]
    assert "lab/" not in (site / "sw.js").read_text(encoding="utf-8")


class ChromiumWindow(PlaywrightWindow):
    """Its waits outlast the page's own move to another address."""

    def __init__(self, page):
        super().__init__(page)
        self.wait = lambda script: page.wait_for_function(script, polling=200, timeout=120_000)


def tap(window, selector):
    window.wait(f"document.querySelector(`{selector}`)?.offsetHeight")
    window.tap(selector)


TO_THE_END = "document.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 1e6)"


def run_edit_and_get_back(window, site):
    window.go(site.url("1 town é"))
    tap(window, "[data-action=run-notebook]")
    window.wait(
        f"{CELLS} === 4 && !!document.querySelector('.jp-NotebookKernelStatus, .jp-Toolbar-kernelName')"
    )
    window.wait("document.querySelector('.jp-Toolbar-kernelName')?.textContent.includes('Pyodide')")
    tap(window, "[data-command='notebook:restart-run-all']")
    tap(window, ".jp-Dialog .jp-mod-accept")
    window.wait(f"{OUTPUTS}.includes('module data') || {OUTPUTS}.includes('Error')")
    said = window.run(OUTPUTS)
    assert (
        "module data" in said and "your own computer" in said and "Not yet" in said and "Warning" not in said
    )
    window.click(".ck [data-action=next]").hears("Win this trick")
    for control in (".ck [data-action=start]", ".ck [data-seat=Sari] [data-send^=play]"):
        # A notebook draws only the cells in sight, and the second table is below a small window.
        window.wait(f"({TO_THE_END}, !!document.querySelector(`{control}`))")
        window.wait("!document.querySelector('.ck[aria-busy=true]')")
        window.run(f"document.querySelector(`{control}`).click()")  # A tap may miss while the page scrolls.
    window.wait(f"{OUTPUTS}.includes('in my_bot: return view.legal[99]')")

    tap(window, "[data-command='notebook:insert-cell-below']")
    window.wait(f"{CELLS} === 5")
    window.wait(f"({SAVED_CELLS}) === 5")
    window.go(window.run("location.href"))
    window.wait(f"{CELLS} === 5 && {OUTPUTS}.includes('run the cells again')")
    window.go(site.url("1 town é"))
    tap(window, "[data-action=run-notebook] + a")
    tap(window, "[data-action=original]")
    window.wait(f"{CELLS} === 4")
    window.go(window.run("location.href").replace(".ipynb", " (1).ipynb"))
    window.wait(f"{CELLS} === 5")


# Autosave has no sign on the page, so this looks into the store. Each call gives what the last one found.
SAVED_CELLS = """(indexedDB.open(`JupyterLite Storage - ${new URL('..', location.href).pathname}`).onsuccess = ({target}) => {
    target.result.transaction('files').objectStore('files').getAll().onsuccess = (all) => {
        window.saved = all.target.result.find(file => file.path.includes('town'))?.content.cells.length;
        target.result.close();
    };
}, window.saved)"""

# A later page of the site would register its worker again, and so hide that the lab had removed it.
NO_NEW_WORKER = """if (location.host && !location.pathname.includes('/lab/'))
    navigator.serviceWorker.register = async () => {}"""
WORKERS = """ServiceWorkerContainer.prototype.getRegistrations.call(navigator.serviceWorker)
    .then(all => all.map(each => each.scope).sort())"""


@pytest.mark.parametrize("engine", mostly_slow(["chromium", "firefox", "webkit"], "chromium"))
def test_run_all_works_and_her_edits_are_kept_until_she_wants_the_original(
    playwright, visit, published, engine
):
    with hosted(published[0]) as site:
        if engine == "chromium":  # Here it also may ask no other host, and no page may raise.
            learner = visit(1280, 2000, service_workers="allow", brisk=False, excused=[RESTARTED_EARLY])
            learner.open(site.url("1 town é")).page.wait_for_function("navigator.serviceWorker.controller")
            learner.page.add_init_script(NO_NEW_WORKER)
            run_edit_and_get_back(ChromiumWindow(learner.page), site)
            assert learner.page.evaluate(WORKERS) == [site.address, f"{site.address}lab/"]
        else:
            with window_in(engine, playwright) as window:
                run_edit_and_get_back(window, site)
